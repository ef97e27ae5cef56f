/* Expressions: to values, to places, and to branches. */
#include "codegen/builder/instruction.h"
#include "codegen/builder/simplify.h"
#include "codegen/emit/call.h"
#include "codegen/emit/environment.h"
#include "codegen/emit/resource.h"
#include "codegen/emit/stmt.h"
#include "codegen/emit/variable.h"

#include <assert.h>

/* How many operations may run unasked to save a branch. */
enum { SPECULATION_BUDGET = 8 };

static LLVMValueRef emit_scalar(Emitter *e, const Expr *expr) {
    return emit_expr(e, expr).scalars[0];
}

static Place element_place(Emitter *e, const Expr *expr) {
    Value resource = emit_expr(e, expr->operands[0]), index = emit_expr(e, expr->operands[1]);
    if (object_info[resource.type->object.kind].kind == KIND_STRUCTURED_BUFFER)
        return *place_in_structured_buffer(e, resource, index.scalars[0]);
    Texel *texel = NEW(&e->c->arena, Texel);
    *texel = (Texel){resource, index,
                     expr->operand_count > 2 ? emit_scalar(e, expr->operands[2]) : NULL};
    return (Place){PLACE_TEXEL, .type = expr->type, .texel = texel};
}

static Value emit_assignment(Emitter *e, const Expr *expr, Place *target);

static Place find_place(Emitter *e, const Expr *expr);

static Place find_named_place(Emitter *e, const Expr *expr) {
    Place place;
    switch (expr->kind) {
    case EXPR_VAR: return *env_place(e, expr->var);
    case EXPR_FIELD:
        place = find_place(e, expr->operands[0]);
        return place_field(e, &place, expr->field);
    case EXPR_INDEX:
        place = find_place(e, expr->operands[0]);
        return place_index(e, &place, emit_scalar(e, expr->operands[1]), expr->type);
    case EXPR_SWIZZLE:
        place = find_place(e, expr->operands[0]);
        return place_swizzle(e, &place, expr->swizzle.lanes, expr->type);
    case EXPR_CONTENTS:
        place = (Place){PLACE_UNIFORM, .is_fixed = true, .buffer = emit_expr(e, expr->operands[0])};
        place.resources = resource_members(e, place.buffer);
        return place_as(e, place, expr->type);
    case EXPR_ELEMENT: return element_place(e, expr);
    case EXPR_CALL: return emit_call(e, expr);
    case EXPR_COMMA: emit_expr(e, expr->operands[0]); return find_place(e, expr->operands[1]);
    case EXPR_CONVERT:
        if (expr->type->plain == expr->operands[0]->type->plain &&
            (expr->is_target || expr->type->kind != TYPE_OBJECT))
            return find_place(e, expr->operands[0]);
        if (!expr->is_target && expr->type->kind != TYPE_ARRAY)
            break;
        place = find_place(e, expr->operands[0]);
        return (expr->is_target ? place_view : place_cast)(e, &place, expr->type);
    case EXPR_ASSIGN:
    case EXPR_UPDATE:
        if (!expr->is_target)
            break;
        emit_assignment(e, expr, &place);
        return place;
    default: break;
    }
    return place_of_value(emit_expr(e, expr));
}

/* A variable may be bound to the place of a resource with other qualifiers than its own. */
static Place find_place(Emitter *e, const Expr *expr) {
    Place place = find_named_place(e, expr);
    if (expr->type->kind == TYPE_OBJECT)
        place.type = expr->type;
    return place;
}

Place *emit_place(Emitter *e, const Expr *expr) {
    return place_copy(e, find_place(e, expr));
}

/* A cbuffer is not: its root descriptor may be null wherever the shader does not read it. */
static bool is_safe_to_read(Emitter *e, const Var *var) {
    const Place *place = env_place(e, var);
    return !var->type->holds.objects &&
           (place->kind == PLACE_VALUE ||
            (place->kind == PLACE_VARIABLE && !place_is_shared(place) && !place->at.variable));
}

static bool may_divide_by_zero(const Expr *binary) {
    const Expr *divisor = binary->operands[1];
    return (binary->op == OP_DIVIDE || binary->op == OP_REMAINDER) &&
           type_family(divisor->type) != FAMILY_FLOAT &&
           (divisor->kind != EXPR_CONSTANT || !divisor->constant.bits);
}

/* What is left of the budget after evaluating the expression, which is negative if it costs more
 * or does anything but compute. */
static int budget_after(Emitter *e, const Expr *expr, int budget) {
    int lanes = (int)expr->type->scalar_count;
    switch (expr->kind) {
    case EXPR_VAR: return is_safe_to_read(e, expr->var) ? budget : -1;
    case EXPR_INDEX: budget = expr->operands[1]->kind == EXPR_CONSTANT ? budget : -1; break;
    case EXPR_BUILTIN: budget = builtin_is_pure(expr) ? budget - 2 * lanes : -1; break;
    case EXPR_BINARY: budget = may_divide_by_zero(expr) ? -1 : budget - lanes; break;
    case EXPR_UNARY:
    case EXPR_LOGICAL:
    case EXPR_CONDITIONAL:
    case EXPR_SELECT: budget -= lanes; break;
    case EXPR_CONSTANT:
    case EXPR_FIELD:
    case EXPR_SWIZZLE:
    case EXPR_CONVERT:
    case EXPR_COMPOSE: break;
    default: return -1;
    }
    for (uint32_t i = 0; i < expr->operand_count && budget >= 0; i++)
        budget = budget_after(e, expr->operands[i], budget);
    return budget;
}

static bool may_speculate(Emitter *e, const Expr *expr) {
    return e->b->optimizes && budget_after(e, expr, SPECULATION_BUDGET) >= 0;
}

void emit_branch(Emitter *e, const Expr *condition, Block *yes, Block *no, const Stmt *owner) {
    if (condition->kind == EXPR_UNARY && condition->op == OP_NOT) {
        emit_branch(e, condition->operands[0], no, yes, owner);
    } else if (condition->kind == EXPR_LOGICAL && !may_speculate(e, condition->operands[1])) {
        Block *right = flow_new_block(e->b);
        bool is_and = condition->op == OP_AND;
        emit_branch(e, condition->operands[0], is_and ? right : yes, is_and ? no : right, owner);
        if (flow_enter(e->b, right))
            emit_branch(e, condition->operands[1], yes, no, owner);
    } else {
        LLVMValueRef branch = flow_branch(e->b, emit_scalar(e, condition), yes, no);
        if (branch && owner)
            emit_hints(e, owner, branch);
    }
}

/* One side of a choice: an expression, or for && and || the condition itself. */
static Value emit_side(Emitter *e, const Expr *side, const Type *type, bool condition) {
    return side ? emit_expr(e, side) : value_of_scalar(e, type, const_bool(e->b, condition));
}

static Value emit_choice(Emitter *e, const Expr *expr, const Expr *yes, const Expr *no) {
    Builder *b = e->b;
    LLVMValueRef condition = emit_scalar(e, expr->operands[0]);
    if (ir_is_int(condition))
        return emit_side(e, LLVMIsNull(condition) ? no : yes, expr->type, !LLVMIsNull(condition));
    if (type_is_numeric(expr->type) && (!yes || may_speculate(e, yes)) &&
        (!no || may_speculate(e, no))) {
        Value first = emit_side(e, yes, expr->type, true);
        return value_select(e, condition, first, emit_side(e, no, expr->type, false));
    }
    Place result = variable_new(e, NULL, expr->type);
    Block *sides[] = {flow_new_block(b), flow_new_block(b)}, *after = flow_new_block(b);
    flow_branch(b, condition, sides[0], sides[1]);
    for (int i = 0; i < 2; i++) {
        if (flow_enter(b, sides[i]))
            place_store(e, &result, emit_side(e, i ? no : yes, expr->type, !i));
        flow_jump(b, after);
    }
    flow_enter(b, after);
    return place_load(e, &result);
}

static Value emit_select(Emitter *e, const Expr *expr) {
    Value conditions = emit_expr(e, expr->operands[0]);
    Value yes = emit_expr(e, expr->operands[1]), no = emit_expr(e, expr->operands[2]);
    uint32_t count = scalars_in(e, conditions.type);
    if (count == 1)
        return value_select(e, conditions.scalars[0], yes, no);
    Value result = value_new(e, expr->type);
    for (uint32_t i = 0; i < count; i++)
        result.scalars[i] =
            build_select(e->b, conditions.scalars[i], yes.scalars[i], no.scalars[i]);
    return result;
}

/* Inlining and unrolling come to the same node many times, and LLVM is slow to make a float. */
static Value emit_constant(Emitter *e, const Expr *expr) {
    LLVMValueRef **scalar = (LLVMValueRef **)map_slot(&e->c->arena, &e->constants, expr);
    if (!*scalar) {
        LLVMTypeRef type = emit_scalar_type(e, expr->type->numeric.scalar);
        *scalar = NEW(&e->c->arena, LLVMValueRef);
        **scalar = type_family(expr->type) == FAMILY_FLOAT
                       ? LLVMConstReal(type, expr->constant.real)
                       : const_bits(type, expr->constant.bits);
    }
    return (Value){expr->type, *scalar};
}

static Value emit_compose(Emitter *e, const Expr *expr) {
    Value *parts = NEW_ARRAY(&e->c->arena, Value, expr->operand_count);
    for (uint32_t i = 0; i < expr->operand_count; i++)
        parts[i] = emit_expr(e, expr->operands[i]);
    return value_compose(e, expr->type, parts, expr->operand_count);
}

static Value emit_unary(Emitter *e, const Expr *expr) {
    Value operand = emit_expr(e, expr->operands[0]), result = value_new(e, expr->type);
    for (uint32_t i = 0, count = scalars_in(e, expr->type); i < count; i++)
        result.scalars[i] = expr->op == OP_NEGATE ? build_negate(e->b, operand.scalars[i])
                                                  : build_not(e->b, operand.scalars[i]);
    return result;
}

/* Whether `scale` is one float in every lane, and the product was found in a shorter way. */
static bool scale_lanes(Emitter *e, Value vector, Value scale, Value result) {
    uint32_t count = scalars_in(e, result.type);
    for (uint32_t i = 1; i < count; i++)
        if (scale.scalars[i] != scale.scalars[0])
            return false;
    return simplify_scaled_lanes(e->b, vector.scalars, count, scale.scalars[0], result.scalars);
}

static bool is_unset_variable(const Expr *operand, LLVMValueRef scalar) {
    return LLVMIsUndef(scalar) && operand->kind == EXPR_VAR && operand->var->passing <= PASS_IN;
}

/* An integer sum with an unset variable is undefined, and may not be stored to a UAV. DXC may not
 * see that in a loop, in an array or in an output, so there the term counts as zero. */
static bool is_undefined_sum(const Emitter *e, const Expr *expr, LLVMValueRef left,
                             LLVMValueRef right) {
    return (expr->op == OP_ADD || expr->op == OP_SUBTRACT) && !e->exits &&
           type_family(expr->type) != FAMILY_FLOAT &&
           is_unset_variable(expr->operands[0], left) !=
               is_unset_variable(expr->operands[1], right);
}

static Value apply_operator(Emitter *e, const Expr *expr, const Type *type, Value left,
                            Value right) {
    e->b->loc = expr->loc;
    Value result = value_new(e, type);
    if (expr->op == OP_MULTIPLY &&
        (scale_lanes(e, left, right, result) || scale_lanes(e, right, left, result)))
        return result;
    for (uint32_t i = 0, count = scalars_in(e, type); i < count; i++) {
        LLVMValueRef a = left.scalars[i], b = right.scalars[i];
        result.scalars[i] = is_undefined_sum(e, expr, a, b)
                                ? LLVMGetUndef(LLVMTypeOf(a))
                                : emit_operator(e, expr->op, left.type->numeric.scalar, a, b);
    }
    return result;
}

static Value emit_binary(Emitter *e, const Expr *expr) {
    Value left = emit_expr(e, expr->operands[0]);
    return apply_operator(e, expr, expr->type, left, emit_expr(e, expr->operands[1]));
}

/* The right side is evaluated first, as in C++. */
static Value emit_assignment(Emitter *e, const Expr *expr, Place *target) {
    Value value = emit_expr(e, expr->operands[1]), old = {0};
    *target = find_place(e, expr->operands[0]);
    e->b->loc = expr->loc;
    if (expr->kind == EXPR_UPDATE) {
        old = place_load(e, target);
        value = apply_operator(e, expr, value.type, emit_convert(e, old, value.type), value);
        value = emit_convert(e, value, target->type);
    }
    place_store(e, target, value);
    if (expr->is_postfix)
        return old;
    return target->kind == PLACE_BITFIELD ? place_load(e, target) : value;
}

Value emit_expr(Emitter *e, const Expr *expr) {
    e->b->loc = expr->loc;
    builder_step(e->b);
    Expr *const *operands = expr->operands;
    switch (expr->kind) {
    case EXPR_CONSTANT: return emit_constant(e, expr);
    case EXPR_STRING: return value_new(e, expr->type);
    case EXPR_VAR:
    case EXPR_FIELD:
    case EXPR_INDEX:
    case EXPR_SWIZZLE:
    case EXPR_CONTENTS:
    case EXPR_ELEMENT:
    case EXPR_CALL: {
        Place place = find_place(e, expr);
        e->b->loc = expr->loc;
        return place_load(e, &place);
    }
    case EXPR_HEAP: return resource_from_heap(e, expr->type, emit_scalar(e, operands[0]));
    case EXPR_CONVERT: return emit_convert(e, emit_expr(e, operands[0]), expr->type);
    case EXPR_COMPOSE: return emit_compose(e, expr);
    case EXPR_UNARY: return emit_unary(e, expr);
    case EXPR_BINARY: return emit_binary(e, expr);
    case EXPR_LOGICAL:
        return expr->op == OP_AND ? emit_choice(e, expr, operands[1], NULL)
                                  : emit_choice(e, expr, NULL, operands[1]);
    case EXPR_CONDITIONAL: return emit_choice(e, expr, operands[1], operands[2]);
    case EXPR_SELECT: return emit_select(e, expr);
    case EXPR_ASSIGN:
    case EXPR_UPDATE: return emit_assignment(e, expr, &(Place){0});
    case EXPR_COMMA: emit_expr(e, operands[0]); return emit_expr(e, operands[1]);
    case EXPR_BUILTIN: return emit_builtin(e, expr);
    case EXPR_ERROR: break;
    }
    assert(!"a program with errors is not emitted");
    return value_new(e, expr->type);
}
