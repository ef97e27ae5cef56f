/* Loops, which are unrolled as they are emitted or else stay loops. */
#include "codegen/builder/instruction.h"
#include "codegen/builder/ssa.h"
#include "codegen/emit/binding.h"
#include "codegen/emit/call.h"
#include "codegen/emit/stmt.h"
#include "codegen/emit/trips.h"
#include "support/diagnostics.h"
#include "support/limits.h"

/* How much a loop without [unroll] may weigh when unrolled. It is worth more where it keeps an
 * array in registers, and any price where it makes a constant that DXIL requires. */
enum { SMALL_WEIGHT = 20, ARRAY_WEIGHT = 128, MOST_REQUIRED_TRIPS = 256 };

typedef struct RolledLoop {
    const Stmt *stmt;
    struct RolledLoop *outer;
    bool was_tried; /* it was to be unrolled, and could not be */
} RolledLoop;

static uint32_t most_trips_worth_unrolling(Emitter *e, const Stmt *loop) {
    const Effects *body = effects_of_stmt(e, loop->body);
    if (map_get(&e->lessons->to_unroll, loop))
        return MOST_REQUIRED_TRIPS;
    if (loop->hint == HINT_LOOP || !e->b->optimizes)
        return 1;
    uint32_t trips = (body->indexes_array ? ARRAY_WEIGHT : SMALL_WEIGHT) / (body->weight + 1);
    return trips ? trips : 1;
}

void emit_require_constant(Emitter *e, LLVMValueRef value) {
    const RolledLoop *loop = LLVMIsConstant(value) ? NULL : e->rolled_loop;
    while (loop && loop->was_tried)
        loop = loop->outer;
    if (loop)
        *map_slot(&e->c->arena, &e->lessons->to_unroll, loop->stmt) = e;
}

/* Goes on past the test, and returns whether anything does. */
static bool emit_test(Emitter *e, const Stmt *loop, Block *exit) {
    if (!loop->expr || !e->b->is_reachable)
        return e->b->is_reachable;
    Block *next = flow_new_block(e->b);
    emit_branch(e, loop->expr, next, exit, NULL);
    return flow_enter(e->b, next);
}

/* The body and the step. `open` is NULL in a loop that is being unrolled. */
static void emit_iteration(Emitter *e, const Stmt *loop, Block *exit, Loop *open) {
    Exits exits = {exit, flow_new_block(e->b)}, *outer = e->exits;
    e->exits = &exits;
    emit_stmt(e, loop->body);
    e->exits = outer;
    if (open)
        flow_keep_waves_in_loop(e->b, open, exits.on_continue, &e->module->break_placeholder);
    if (flow_enter(e->b, exits.on_continue) && loop->step)
        emit_expr(e, loop->step);
}

/* The edges so far that leave the loop or its function. */
static uint32_t count_ways_out(const Emitter *e, const Block *exit) {
    return exit->predecessors.count + e->frame->exit->predecessors.count;
}

/* Returns whether it is a loop at all, and its test the only way out. */
static bool emit_rolled(Emitter *e, const Stmt *loop, Block *exit, bool tests_last) {
    Builder *b = e->b;
    uint32_t ways_out = count_ways_out(e, exit), exits = exit->predecessors.count;
    RolledLoop rolled = {loop, e->rolled_loop, map_get(&e->lessons->to_unroll, loop)};
    e->rolled_loop = &rolled;
    Loop *open = flow_open_loop(b);
    binding_declare_written(e, effects_of_stmt(e, loop));
    if (tests_last || emit_test(e, loop, exit))
        emit_iteration(e, loop, exit, open);
    if (tests_last)
        emit_test(e, loop, exit);
    b->loc = loop->loc;
    LLVMValueRef back_edge = flow_close_loop(b, open);
    ssa_close_loop(b, open);
    e->rolled_loop = rolled.outer;
    if (!back_edge)
        return false;
    if (count_ways_out(e, exit) == ways_out)
        diag_fatal(e->c, loop->loc, ENDLESS_LOOP_MESSAGE);
    instruction_locate(b, back_edge);
    if (loop->hint == HINT_LOOP)
        ir_set_metadata(back_edge, METADATA_LOOP_HINT, NULL, 0);
    return exit->predecessors.count == exits + 1 && count_ways_out(e, exit) == ways_out + 1;
}

/* An [unroll] that fails is an error only where it certainly is one in DXC. The loop may yet turn
 * out to be dead, so check_module reports that. */
static void emit_open_ended(Emitter *e, const Stmt *loop, Block *exit) {
    if (loop->hint != HINT_UNROLL) {
        emit_rolled(e, loop, exit, true);
        return;
    }
    bool is_hopeless = trips_depend_on_input(e, loop) && e->c->options->language > HLSL_2016;
    LLVMValueRef test = emit_rolled(e, loop, exit, true) && is_hopeless
                            ? LLVMGetBasicBlockTerminator(VEC_LAST(exit->predecessors)->llvm)
                            : NULL;
    if (!test) {
        diag_warning(e->c, WARN_NOT_UNROLLED, loop->loc, FAILED_UNROLL_MESSAGE);
        return;
    }
    instruction_locate(e->b, test);
    ir_set_metadata(test, METADATA_FAILED_UNROLL, NULL, 0);
}

/* Where the end is not known beforehand, iterations are laid out for as long as the test is
 * constant. If that leaves some to do, they stay a loop. So do any beyond those expected, as when
 * the bound turns out to be in memory. A loop that goes on and on, such as `while (true)` with a
 * `break` that depends on data, is left alone by the next attempt. */
static void emit_unrolled(Emitter *e, const Stmt *loop, Block *exit, uint32_t expected_trips) {
    uint32_t ways_out = count_ways_out(e, exit);
    for (uint32_t trips = 0; e->b->is_reachable; trips++) {
        if (loop->unroll_count && trips == loop->unroll_count)
            return;
        if (trips > LIMIT_UNROLL_COUNT)
            diag_fatal(e->c, loop->loc,
                       "cannot unroll the loop: it does not end within %d iterations",
                       LIMIT_UNROLL_COUNT);
        uint32_t exits = exit->predecessors.count;
        if (!(loop->tests_last && !trips) && !emit_test(e, loop, exit))
            return;
        bool is_open_ended = expected_trips == UNKNOWN_TRIPS ? exit->predecessors.count > exits
                                                             : trips == expected_trips;
        bool is_endless = expected_trips == UNKNOWN_TRIPS && trips == MOST_REQUIRED_TRIPS &&
                          (loop->hint != HINT_UNROLL || count_ways_out(e, exit) > ways_out);
        if (is_endless)
            *map_slot(&e->c->arena, &e->lessons->endless, loop) = e;
        if (is_open_ended || is_endless) {
            emit_open_ended(e, loop, exit);
            return;
        }
        emit_iteration(e, loop, exit, NULL);
    }
}

static bool runs_once(const Stmt *loop) {
    const Expr *test = loop->expr;
    while (test && test->kind == EXPR_CONVERT)
        test = test->operands[0];
    return test && test->kind == EXPR_CONSTANT && !test->constant.bits;
}

static uint32_t trips_to_unroll(Emitter *e, const Stmt *loop) {
    if (loop->unroll_count)
        return loop->unroll_count;
    if (runs_once(loop))
        return 1;
    bool is_asked = loop->hint == HINT_UNROLL;
    return trips_count(e, loop,
                       is_asked ? LIMIT_UNROLL_COUNT : most_trips_worth_unrolling(e, loop));
}

void emit_loop(Emitter *e, const Stmt *loop) {
    Block *exit = flow_new_block(e->b);
    uint32_t trips = trips_to_unroll(e, loop);
    bool is_asked = loop->hint == HINT_UNROLL;
    bool is_wanted = is_asked || map_get(&e->lessons->to_unroll, loop);
    if (trips != UNKNOWN_TRIPS || (is_wanted && !map_get(&e->lessons->endless, loop))) {
        bool forgave = e->b->forgives_undefined;
        e->b->forgives_undefined |= !is_asked && trips > 1;
        emit_unrolled(e, loop, exit, trips);
        e->b->forgives_undefined = forgave;
    } else {
        emit_rolled(e, loop, exit, loop->tests_last);
        if (is_asked)
            diag_warning(e->c, WARN_NOT_UNROLLED, loop->loc, FAILED_UNROLL_MESSAGE);
    }
    flow_enter(e->b, exit);
}
