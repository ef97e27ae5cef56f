/* Loops, which are unrolled as they are emitted or else stay loops. To unroll is to emit the test
 * and the body again and again. The builder folds the counter, so a test that is false ends it:
 *
 *     for (uint i = 0; i < 2; i++) sum += a[i];    becomes    sum += a[0]; sum += a[1];
 *
 * This is complete unrolling by partial evaluation. Where a test is not constant, the iterations
 * before it have been peeled, and the rest stay a loop. plan_loop chooses between the two. */
#include "codegen/builder/instruction.h"
#include "codegen/builder/ssa.h"
#include "codegen/emit/call.h"
#include "codegen/emit/environment.h"
#include "codegen/emit/loop_form.h"
#include "codegen/emit/stmt.h"
#include "codegen/emit/trips.h"
#include "codegen/emit/unroll_count.h"
#include "support/diagnostics.h"
#include "support/limits.h"

/* How much a loop without [unroll] may weigh when unrolled. It is worth more where it keeps an
 * array in registers, and any price where it makes a constant that DXIL requires. */
enum { SMALL_WEIGHT = 20, ARRAY_WEIGHT = 128 };
/* PSV0 tells whether a signature is indexed, so such a loop is unrolled about when DXC's is. */
enum { SIGNATURE_WEIGHT = 39 };

/* Of a test that is emitted twice. */
enum { MOST_REPEATED_WEIGHT = 16 };

typedef struct RolledLoop {
    const Stmt *stmt;
    struct RolledLoop *outer;
    LLVMBasicBlockRef header;
    bool was_tried; /* it was to be unrolled, and could not be */
} RolledLoop;

/* Why a loop is unrolled. */
typedef enum { IF_WORTH_IT, FOR_A_CONSTANT, AS_ASKED } Reason;

typedef struct Plan {
    Reason reason;
    uint32_t trips;    /* or UNKNOWN_TRIPS */
    bool is_cut_short; /* after `trips`, by [unroll(n)] */
} Plan;

/* Adds the value, what it is computed from, and the blocks of the phis among those. */
static void gather_sources(Emitter *e, LLVMValueRef value, Map *sources) {
    VEC(LLVMValueRef) waiting = {0};
    VEC_PUSH(&e->c->arena, waiting, value);
    while (waiting.count) {
        value = waiting.items[--waiting.count];
        if (!ir_opcode(value) || map_get(sources, value))
            continue;
        builder_step(e->b);
        *map_slot(&e->c->arena, sources, value) = value;
        if (ir_opcode(value) == LLVMPHI)
            *map_slot(&e->c->arena, sources, LLVMGetInstructionParent(value)) = value;
        for (unsigned i = 0; i < (unsigned)LLVMGetNumOperands(value); i++)
            VEC_PUSH(&e->c->arena, waiting, LLVMGetOperand(value, i));
    }
}

static void ask_to_unroll(Emitter *e, const RolledLoop *loop) {
    void **attempt = map_slot(&e->c->arena, &e->feedback->to_unroll, loop->stmt);
    *attempt = *attempt ? *attempt : e->module;
}

/* What this attempt has asked for holds from the next on, so that it treats a loop in one way. */
static bool is_unrolled_for_constant(const Emitter *e, const Stmt *loop) {
    const Module *attempt = map_get(&e->feedback->to_unroll, loop);
    return attempt && attempt != e->module;
}

/* The loops whose variables make the value are to blame. If those have been tried, or it went
 * through memory, the innermost of the others may be. */
void emit_require_constant(Emitter *e, LLVMValueRef value) {
    if (LLVMIsConstant(value) || !e->rolled_loop)
        return;
    Map sources = {0};
    gather_sources(e, value, &sources);
    const RolledLoop *innermost = NULL;
    bool has_blamed = false;
    for (const RolledLoop *loop = e->rolled_loop; loop; loop = loop->outer) {
        if (loop->was_tried)
            continue;
        innermost = innermost ? innermost : loop;
        if (map_get(&sources, loop->header)) {
            ask_to_unroll(e, loop);
            has_blamed = true;
        }
    }
    if (innermost && !has_blamed)
        ask_to_unroll(e, innermost);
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

/* A test that has been passed before the loop, and does not change, is no exit at its end. At its
 * start it is one, so the next attempt leaves it there. */
static void report_endless(Emitter *e, const Stmt *loop, bool tests_last) {
    if (tests_last == loop->tests_last)
        diag_fatal(e->c, loop->loc, ENDLESS_LOOP_MESSAGE);
    *map_slot(&e->c->arena, &e->feedback->endless, loop) = e;
}

/* Returns whether it is a loop at all, and its test the only way out. */
static bool emit_rolled(Emitter *e, const Stmt *loop, Block *exit, bool tests_last) {
    Builder *b = e->b;
    uint32_t ways_out = count_ways_out(e, exit), exits = exit->predecessors.count;
    Loop *open = flow_open_loop(b);
    RolledLoop rolled = {loop, e->rolled_loop, open->header->llvm,
                         is_unrolled_for_constant(e, loop)};
    e->rolled_loop = &rolled;
    env_declare_written(e, effects_of_stmt(e, loop));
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
        report_endless(e, loop, tests_last);
    instruction_locate(b, back_edge);
    if (loop->hint == HINT_LOOP)
        ir_set_metadata(back_edge, METADATA_LOOP_HINT, NULL, 0);
    return exit->predecessors.count == exits + 1 && count_ways_out(e, exit) == ways_out + 1;
}

/* Loop rotation: `while (t) s` becomes `if (t) do s while (t)`. Each trip then takes one branch,
 * and a driver may move out of the loop what it now knows to run. */
static void emit_kept(Emitter *e, const Stmt *loop, Block *exit) {
    if (loop->tests_last || !loop_has_test(loop) || !e->b->optimizes ||
        effects_of_expr(e, loop->expr)->weight > MOST_REPEATED_WEIGHT ||
        map_get(&e->feedback->endless, loop)) {
        emit_rolled(e, loop, exit, loop->tests_last);
    } else if (emit_test(e, loop, exit)) {
        Block *inner_exit = flow_new_block(e->b);
        emit_rolled(e, loop, inner_exit, true);
        flow_enter(e->b, inner_exit);
    }
}

/* An [unroll] that fails is an error only where it certainly is one in DXC. The loop may yet turn
 * out to be dead, so check_module reports that. */
static void emit_open_ended(Emitter *e, const Stmt *loop, Block *exit, Reason reason) {
    if (reason != AS_ASKED) {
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

/* Whether unrolling is to be given up after so many iterations. A loop with a test of its own gets
 * as many as any can have. One that only data can end, as `while (true)` with a `break`, gets
 * fewer. */
static bool seems_endless(const Stmt *loop, Plan plan, uint32_t trips, bool has_other_ways_out) {
    if (plan.trips != UNKNOWN_TRIPS || (plan.reason == AS_ASKED && !has_other_ways_out))
        return false;
    return trips == (loop_has_test(loop) || !has_other_ways_out ? LIMIT_UNROLL_COUNT
                                                                : LIMIT_OPEN_UNROLL_COUNT);
}

/* Where the end is not known beforehand, iterations are laid out for as long as the test is
 * constant. If that leaves some to do, they stay a loop. So do any beyond those expected, as when
 * the bound turns out to be in memory. One that seems endless is left alone by the next attempt. */
static void emit_unrolled(Emitter *e, const Stmt *loop, Block *exit, Plan plan) {
    uint32_t ways_out = count_ways_out(e, exit);
    for (uint32_t trips = 0; e->b->is_reachable; trips++) {
        if (plan.is_cut_short && trips == plan.trips)
            return;
        if (trips > LIMIT_UNROLL_COUNT)
            diag_fatal(e->c, loop->loc,
                       "cannot unroll the loop: it does not end within %d iterations",
                       LIMIT_UNROLL_COUNT);
        uint32_t exits = exit->predecessors.count;
        if (!(loop->tests_last && !trips) && !emit_test(e, loop, exit))
            return;
        bool is_open_ended =
            plan.trips == UNKNOWN_TRIPS ? exit->predecessors.count > exits : trips == plan.trips;
        bool is_endless = seems_endless(loop, plan, trips, count_ways_out(e, exit) > ways_out);
        if (is_endless)
            *map_slot(&e->c->arena, &e->feedback->endless, loop) = e;
        if (is_open_ended || is_endless) {
            emit_open_ended(e, loop, exit, plan.reason);
            return;
        }
        emit_iteration(e, loop, exit, NULL);
    }
}

/* Unrolling makes constants, which are folded more exactly than a GPU computes. So where rounding
 * is kept, the loop that a position comes from stays a loop, whatever else its body does. */
static uint32_t most_trips_worth_unrolling(Emitter *e, const Stmt *loop) {
    if (loop->hint == HINT_LOOP || !e->b->optimizes)
        return 1;
    const Effects *body = effects_of_stmt(e, loop->body);
    if (e->b->keeps_rounding && !effects_only_fill_signature(body))
        return 1;
    uint32_t most_weight = body->indexes_signature ? SIGNATURE_WEIGHT
                           : body->indexes_array   ? ARRAY_WEIGHT
                                                   : SMALL_WEIGHT;
    uint32_t trips = most_weight / (body->weight + 1);
    return trips ? trips : 1;
}

static Plan plan_loop(Emitter *e, const Stmt *loop) {
    bool needs_constant = is_unrolled_for_constant(e, loop);
    if (loop->unroll_count && (needs_constant || unroll_count_limits(loop)))
        return (Plan){AS_ASKED, loop->unroll_count, .is_cut_short = true};
    Reason reason = loop->hint == HINT_UNROLL && !loop->unroll_count ? AS_ASKED
                    : needs_constant                                 ? FOR_A_CONSTANT
                                                                     : IF_WORTH_IT;
    if (loop_constant_test(loop) && !loop_constant_test(loop)->constant.bits)
        return (Plan){reason, 1};
    uint32_t most_trips = reason != IF_WORTH_IT ? LIMIT_UNROLL_COUNT
                          : loop->unroll_count  ? loop->unroll_count
                                                : most_trips_worth_unrolling(e, loop);
    return (Plan){reason, trips_count(e, loop, most_trips)};
}

void emit_loop(Emitter *e, const Stmt *loop) {
    loop = loop_form(e, loop);
    Block *exit = flow_new_block(e->b);
    Plan plan = plan_loop(e, loop);
    if (plan.trips != UNKNOWN_TRIPS ||
        (plan.reason != IF_WORTH_IT && !map_get(&e->feedback->endless, loop))) {
        bool was_speculative = e->b->in_speculative_unroll;
        e->b->in_speculative_unroll |= plan.reason != AS_ASKED && plan.trips > 1;
        emit_unrolled(e, loop, exit, plan);
        e->b->in_speculative_unroll = was_speculative;
    } else {
        emit_kept(e, loop, exit);
        if (plan.reason == AS_ASKED)
            diag_warning(e->c, WARN_NOT_UNROLLED, loop->loc, FAILED_UNROLL_MESSAGE);
    }
    flow_enter(e->b, exit);
}
