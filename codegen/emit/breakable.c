/* A driver has to rebuild statements from our blocks, and vkd3d-proton often fails at a jump out of
 * two loops or switches at once. So a `return` or a `continue` leaves all but the outermost by
 * `break`:
 *
 *     for (...) {                        for (...) {
 *         switch (x) {                       bool returned = false;
 *         case 1: return;                    switch (x) { case 1: returned = true; break; }
 *         }                                  if (returned) return;
 *     }                                  } */
#include "codegen/emit/breakable.h"

#include "codegen/emit/call.h"
#include "codegen/emit/effects.h"
#include "codegen/emit/stmt.h"
#include "codegen/emit/variable.h"

typedef struct Breakable {
    struct Breakable *outer; /* in the same function */
    bool is_switch;
    /* A bool for each kind of jump that leaves this one by `break`, or NULL. */
    Place *returned, *continued;
} Breakable;

static void set_flag(Emitter *e, const Place *flag, bool value) {
    place_store(e, flag, value_of_scalar(e, flag->type, const_bool(e->b, value)));
}

static Place *new_flag(Emitter *e) {
    Place *flag = place_copy(e, variable_new(e, NULL, type_scalar(e->c, SCALAR_BOOL)));
    set_flag(e, flag, false);
    return flag;
}

static void jump_or_break(Emitter *e, const Place *flag, Block *target) {
    if (flag)
        set_flag(e, flag, true);
    flow_jump(e->b, flag ? e->exits->on_break : target);
}

void emit_jump_to_return(Emitter *e) {
    const Breakable *innermost = e->frame->breakable;
    jump_or_break(e, innermost ? innermost->returned : NULL, e->frame->exit);
}

void emit_continue(Emitter *e) {
    jump_or_break(e, e->frame->breakable->continued, e->exits->on_continue);
}

/* Returns whether there was a flag to test, and the code goes on. */
static bool jump_if(Emitter *e, const Place *flag, void (*jump)(Emitter *e)) {
    if (!flag || !e->b->is_reachable)
        return false;
    Block *jumps = flow_new_block(e->b), *goes_on = flow_new_block(e->b);
    flow_branch(e->b, place_load(e, flag).scalars[0], jumps, goes_on);
    if (flow_enter(e->b, jumps))
        jump(e);
    return flow_enter(e->b, goes_on);
}

void emit_breakable(Emitter *e, const Stmt *stmt, StatementEmitter *emit) {
    Frame *frame = e->frame;
    Breakable breakable = {frame->breakable, stmt->kind == STMT_SWITCH};
    if (breakable.outer && effects_of_stmt(e, stmt)->return_count)
        breakable.returned = new_flag(e);
    if (breakable.is_switch && breakable.outer && breakable.outer->is_switch &&
        stmt_continues(stmt))
        breakable.continued = new_flag(e);
    frame->breakable = &breakable;
    emit(e, stmt);
    frame->breakable = breakable.outer;
    /* There is no result yet, which would otherwise be carried round a loop. */
    if (jump_if(e, breakable.returned, emit_jump_to_return))
        variable_forget(e, &frame->result);
    jump_if(e, breakable.continued, emit_continue);
}
