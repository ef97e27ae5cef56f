/* A driver has to rebuild statements from our blocks, and vkd3d-proton often fails at a jump out of
 * two loops or switches at once. So a `return` leaves all but the outermost by `break`:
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
    Place returned;          /* a bool, if there is an outer one and a `return` inside */
} Breakable;

static void set_returned(Emitter *e, const Breakable *breakable, bool returned) {
    const Place *flag = &breakable->returned;
    place_store(e, flag, value_of_scalar(e, flag->type, const_bool(e->b, returned)));
}

void emit_jump_to_return(Emitter *e) {
    const Breakable *innermost = e->frame->breakable;
    bool breaks = innermost && innermost->outer;
    if (breaks)
        set_returned(e, innermost, true);
    flow_jump(e->b, breaks ? e->exits->on_break : e->frame->exit);
}

/* On the other path there is no result yet, which would otherwise be carried round a loop. */
static void return_if(Emitter *e, LLVMValueRef returned) {
    Block *returns = flow_new_block(e->b), *goes_on = flow_new_block(e->b);
    flow_branch(e->b, returned, returns, goes_on);
    if (flow_enter(e->b, returns))
        emit_jump_to_return(e);
    if (flow_enter(e->b, goes_on))
        variable_forget(e, &e->frame->result);
}

void emit_breakable(Emitter *e, const Stmt *stmt, StatementEmitter *emit) {
    Frame *frame = e->frame;
    Breakable breakable = {frame->breakable};
    bool has_flag = breakable.outer && effects_of_stmt(e, stmt)->return_count;
    if (has_flag) {
        breakable.returned = variable_new(e, NULL, type_scalar(e->c, SCALAR_BOOL));
        set_returned(e, &breakable, false);
    }
    frame->breakable = &breakable;
    emit(e, stmt);
    frame->breakable = breakable.outer;
    if (has_flag && e->b->is_reachable)
        return_if(e, place_load(e, &breakable.returned).scalars[0]);
}
