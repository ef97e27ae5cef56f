#include "codegen/emit/trips.h"

#include "codegen/builder/ssa.h"
#include "codegen/emit/environment.h"

enum { MOST_BOUNDS = 4 };

typedef struct {
    const Expr *items[MOST_BOUNDS];
    uint32_t count;
} Bounds;

/* The parts of a condition, joined by &&, on which the body has no influence. */
static void find_bounds(Emitter *e, const Effects *body, const Expr *condition, Bounds *bounds) {
    if ((condition->kind == EXPR_LOGICAL || condition->kind == EXPR_BINARY) &&
        condition->op == OP_AND) {
        find_bounds(e, body, condition->operands[0], bounds);
        find_bounds(e, body, condition->operands[1], bounds);
    } else if (bounds->count < MOST_BOUNDS && effects_leave_alone(e, body, condition)) {
        bounds->items[bounds->count++] = condition;
    }
}

/* Whether the step only updates plain variables, from values that the body leaves alone. */
static bool only_counts(Emitter *e, const Effects *body, const Expr *step) {
    if (step->kind == EXPR_COMMA)
        return only_counts(e, body, step->operands[0]) && only_counts(e, body, step->operands[1]);
    if (step->kind != EXPR_UPDATE && step->kind != EXPR_ASSIGN)
        return false;
    const Expr *counter = step->operands[0];
    if (counter->kind == EXPR_SWIZZLE)
        counter = counter->operands[0];
    if (counter->kind != EXPR_VAR || !type_is_numeric(counter->type))
        return false;
    const Place *place = env_place(e, counter->var);
    return place->kind == PLACE_VARIABLE && !place_is_shared(place) && place->columns->count == 1 &&
           effects_leave_alone(e, body, counter) && effects_leave_alone(e, body, step->operands[1]);
}

/* Runs the bounds and the step on their own, which builds nothing while all is constant. */
static uint32_t run_to_end(Emitter *e, const Stmt *loop, Bounds bounds, uint32_t most_trips) {
    for (uint32_t trips = 0; trips <= most_trips; trips++) {
        uint32_t kept = 0;
        for (uint32_t i = 0; i < bounds.count; i++) {
            LLVMValueRef holds = emit_expr(e, bounds.items[i]).scalars[0];
            if (holds == const_bool(e->b, false))
                return trips;
            if (ir_is_int(holds))
                bounds.items[kept++] = bounds.items[i];
        }
        if (!(bounds.count = kept))
            break;
        emit_expr(e, loop->step);
    }
    return UNKNOWN_TRIPS;
}

uint32_t trips_count(Emitter *e, const Stmt *loop, uint32_t most_trips) {
    const Effects *body = effects_of_stmt(e, loop->body);
    if (!loop->expr || !loop->step || !only_counts(e, body, loop->step))
        return UNKNOWN_TRIPS;
    Bounds bounds = {0};
    find_bounds(e, body, loop->expr, &bounds);

    const Effects *step = effects_of_expr(e, loop->step);
    Value *counters = NEW_ARRAY(&e->c->arena, Value, step->targets.count);
    for (uint32_t i = 0; i < step->targets.count; i++)
        counters[i] = emit_expr(e, step->targets.items[i]);
    uint32_t trips = run_to_end(e, loop, bounds, most_trips);
    for (uint32_t i = 0; i < step->targets.count; i++)
        place_store(e, emit_place(e, step->targets.items[i]), counters[i]);
    return trips;
}

/* A number from a buffer, a signature or a thread's ID, of which no compiler knows any bit. */
static bool is_input(const Emitter *e, LLVMValueRef value) {
    for (size_t i = 0; i < COUNT_OF(e->module->thread_inputs) && ir_opcode(value) == LLVMCall; i++)
        if (LLVMGetCalledValue(value) == e->module->thread_inputs[i])
            return true;
    return ir_opcode(value) == LLVMExtractValue || ir_dx_op(value) == DX_LOAD_INPUT;
}

static bool is_small_count(LLVMValueRef value) {
    return ir_is_int(value) && ir_width(value) == 32 &&
           LLVMConstIntGetZExtValue(value) <= UINT16_MAX;
}

bool trips_depend_on_input(Emitter *e, const Stmt *loop) {
    const Effects *body = effects_of_stmt(e, loop->body);
    const Expr *test = loop->expr, *step = loop->step;
    if (!test || !step || step->kind != EXPR_UPDATE || step->op != OP_ADD ||
        !only_counts(e, body, step) || test->kind != EXPR_BINARY ||
        (test->op != OP_LESS && test->op != OP_LESS_EQUAL) || !effects_leave_alone(e, body, test) ||
        !effects_leave_alone(e, effects_of_expr(e, step), test->operands[1]))
        return false;
    LLVMValueRef counter = emit_expr(e, step->operands[0]).scalars[0];
    LLVMValueRef bound = emit_expr(e, test->operands[1]).scalars[0];
    return emit_expr(e, test->operands[0]).scalars[0] == counter &&
           is_small_count(emit_expr(e, step->operands[1]).scalars[0]) &&
           (is_small_count(counter) ? is_input(e, bound)
                                    : is_small_count(bound) && is_input(e, counter));
}
