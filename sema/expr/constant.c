/* Evaluates the expressions whose values checking needs, one scalar at a time. */
#include "sema/builtins/builtins.h"
#include "support/limits.h"

#include <string.h>

typedef struct {
    bool is_known;
    Constant value;
} Remembered;

static ScalarKind scalar_at(const Type *type, uint32_t index) {
    return type_leaf(type, index)->numeric.scalar;
}

/* Scalar `from` of `operand`, as scalar `index` of `whole`. */
static bool evaluate_as(Sema *s, const Expr *operand, uint32_t from, const Expr *whole,
                        uint32_t index, Constant *value) {
    if (!constant_scalar(s, operand, from, value))
        return false;
    *value =
        constant_convert(*value, scalar_at(operand->type, from), scalar_at(whole->type, index));
    return true;
}

/* Remembering keeps a chain of constants that each use the last twice from taking for ever. */
static bool evaluate_var(Sema *s, const Var *var, uint32_t index, Constant *value) {
    if (!var->is_const || !var->init)
        return false;
    if (var->init->kind == EXPR_CONSTANT)
        return constant_scalar(s, var->init, index, value);
    const uint32_t key[] = {var->id, index};
    void **slot = bytes_map_slot(s->arena, &s->constants, key, sizeof key);
    Remembered *remembered = *slot;
    if (!remembered) {
        *slot = remembered = NEW(s->arena, Remembered);
        remembered->is_known = constant_scalar(s, var->init, index, &remembered->value);
    }
    *value = remembered->value;
    return remembered->is_known;
}

static bool evaluate_index(Sema *s, const Expr *expr, uint32_t index, Constant *value) {
    int64_t at;
    if (!constant_integer(s, expr->operands[1], &at))
        return false;
    uint64_t scalar = (uint64_t)(uint32_t)at * expr->type->scalar_count + index;
    return scalar < UINT32_MAX && constant_scalar(s, expr->operands[0], (uint32_t)scalar, value);
}

static bool evaluate_conversion(Sema *s, const Expr *expr, uint32_t index, Constant *value) {
    const Type *from = expr->operands[0]->type, *to = expr->type;
    uint32_t source = index;
    if (from->scalar_count == 1)
        source = 0;
    else if (from->kind == TYPE_MATRIX && to->kind == TYPE_MATRIX)
        source = index / to->numeric.columns * from->numeric.columns + index % to->numeric.columns;
    return evaluate_as(s, expr->operands[0], source, expr, index, value);
}

static bool evaluate_composition(Sema *s, const Expr *expr, uint32_t index, Constant *value) {
    uint32_t within = index;
    for (uint32_t i = 0; i < expr->operand_count; i++) {
        const Expr *part = expr->operands[i];
        if (within < part->type->scalar_count)
            return evaluate_as(s, part, within, expr, index, value);
        within -= part->type->scalar_count;
    }
    return false;
}

static bool evaluate_binary(Sema *s, const Expr *expr, uint32_t index, Constant *value) {
    Constant left, right;
    if (!constant_scalar(s, expr->operands[0], index, &left))
        return false;
    if (expr->kind == EXPR_LOGICAL && left.bits == (expr->op == OP_OR)) {
        *value = left;
        return true;
    }
    return constant_scalar(s, expr->operands[1], index, &right) &&
           constant_binary(expr->op, expr->operands[0]->type->numeric.scalar, left, right, value);
}

static bool evaluate_choice(Sema *s, const Expr *expr, uint32_t index, Constant *value) {
    const Expr *condition = expr->operands[0];
    return constant_scalar(s, condition, condition->type->scalar_count > 1 ? index : 0, value) &&
           constant_scalar(s, expr->operands[value->bits ? 1 : 2], index, value);
}

static bool evaluate_extreme(Sema *s, const Expr *expr, Operator op, uint32_t index,
                             Constant *value) {
    Constant left, right;
    if (!constant_scalar(s, expr->operands[0], index, &left) ||
        !constant_scalar(s, expr->operands[1], index, &right))
        return false;
    *value = constant_extreme(op, expr->type->numeric.scalar, left, right);
    return true;
}

static bool evaluate_asuint(Sema *s, const Expr *expr, uint32_t index, Constant *value) {
    if (!constant_scalar(s, expr->operands[0], index, value))
        return false;
    uint32_t bits = (uint32_t)value->bits;
    if (type_family(expr->operands[0]->type) == FAMILY_FLOAT)
        memcpy(&bits, &(float){(float)value->real}, sizeof bits);
    value->bits = bits;
    return true;
}

/* These are the intrinsics that DXC allows in a constant expression. */
static bool evaluate_builtin(Sema *s, const Expr *expr, uint32_t index, Constant *value) {
    switch (expr->builtin.id) {
    case BUILTIN_MIN: return evaluate_extreme(s, expr, OP_LESS, index, value);
    case BUILTIN_MAX: return evaluate_extreme(s, expr, OP_GREATER, index, value);
    case BUILTIN_ASUINT: return evaluate_asuint(s, expr, index, value);
    default: return false;
    }
}

static bool evaluate(Sema *s, const Expr *expr, uint32_t index, Constant *value) {
    switch (expr->kind) {
    case EXPR_CONSTANT: *value = expr->constant; return true;
    case EXPR_VAR: return evaluate_var(s, expr->var, index, value);
    case EXPR_FIELD:
        return constant_scalar(s, expr->operands[0], expr->field->first_scalar + index, value);
    case EXPR_INDEX: return evaluate_index(s, expr, index, value);
    case EXPR_SWIZZLE:
        return constant_scalar(s, expr->operands[0], expr->swizzle.lanes[index], value);
    case EXPR_CONVERT: return evaluate_conversion(s, expr, index, value);
    case EXPR_COMPOSE: return evaluate_composition(s, expr, index, value);
    case EXPR_UNARY:
        if (!constant_scalar(s, expr->operands[0], index, value))
            return false;
        *value = constant_unary(expr->op, expr->type->numeric.scalar, *value);
        return true;
    case EXPR_BINARY:
    case EXPR_LOGICAL: return evaluate_binary(s, expr, index, value);
    case EXPR_CONDITIONAL:
    case EXPR_SELECT: return evaluate_choice(s, expr, index, value);
    case EXPR_BUILTIN: return evaluate_builtin(s, expr, index, value);
    default: return false;
    }
}

bool constant_scalar(Sema *s, const Expr *expr, uint32_t index, Constant *value) {
    if (index >= expr->type->scalar_count || expr->type->holds.objects ||
        expr->type->holds.bitfields || s->depth >= LIMIT_CHECK_DEPTH)
        return false;
    s->depth++;
    bool is_known = evaluate(s, expr, index, value);
    s->depth--;
    return is_known;
}

bool constant_integer(Sema *s, const Expr *expr, int64_t *value) {
    Constant constant;
    if (!type_is_numeric(expr->type) || !constant_scalar(s, expr, 0, &constant))
        return false;
    *value = constant_convert(constant, expr->type->numeric.scalar, SCALAR_INT64).integer;
    return true;
}
