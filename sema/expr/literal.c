/* Gives an expression of a literal type the real type that its use asks for.
 *
 * A literal computes as if in 64 bits. Nobody wants 64-bit code for `c ? 1 : 2`, so the narrowest
 * type that gives the same values is pushed down to its constants. */
#include "sema/check.h"
#include "sema/differences/differences.h"

void range_include(IntegerRange *range, int64_t value) {
    range->least = value < range->least ? value : range->least;
    range->greatest = value > range->greatest ? value : range->greatest;
}

ScalarKind range_scalar(IntegerRange range) {
    if (range.least >= INT32_MIN && range.greatest <= INT32_MAX)
        return SCALAR_INT;
    return range.least >= 0 && range.greatest <= UINT32_MAX ? SCALAR_UINT : SCALAR_INT64;
}

static void widen_to_constants(const Expr *expr, IntegerRange *range) {
    if (expr->type->numeric.scalar != SCALAR_LITERAL_INT)
        return;
    if (expr->kind == EXPR_CONSTANT)
        range_include(range, expr->constant.integer);
    for (uint32_t i = 0; i < expr->operand_count; i++)
        widen_to_constants(expr->operands[i], range);
}

static ScalarKind natural_scalar(const Expr *expr) {
    if (expr->type->numeric.scalar == SCALAR_LITERAL_FLOAT)
        return SCALAR_FLOAT;
    IntegerRange range = {0};
    widen_to_constants(expr, &range);
    return range_scalar(range);
}

static bool is_negated(const Expr *expr) {
    if (expr->kind == EXPR_CONSTANT || (expr->kind == EXPR_UNARY && expr->op == OP_NEGATE))
        return expr->is_negated || expr->kind == EXPR_UNARY;
    for (uint32_t i = 0; i < expr->operand_count; i++)
        if (expr->operands[i]->type->numeric.scalar == SCALAR_LITERAL_INT &&
            !is_negated(expr->operands[i]))
            return false;
    return true;
}

ScalarKind literal_atomic_scalar(const Expr *expr) {
    IntegerRange range = {0};
    widen_to_constants(expr, &range);
    bool is_wide = range.least < -(int64_t)UINT32_MAX || range.greatest > UINT32_MAX;
    if (is_negated(expr))
        return is_wide ? SCALAR_INT64 : SCALAR_INT;
    return is_wide ? SCALAR_UINT64 : SCALAR_UINT;
}

/* Whether the node only picks among values, so that converting those first changes nothing. */
static bool only_moves_values(const Expr *expr) {
    return expr->kind != EXPR_UNARY && expr->kind != EXPR_BINARY && expr->kind != EXPR_BUILTIN;
}

/* Whether the low bits of the result depend on the low bits of the operands alone. */
static bool wraps_around(const Expr *expr) {
    return expr->kind != EXPR_BUILTIN && expr->op != OP_DIVIDE && expr->op != OP_REMAINDER &&
           expr->op != OP_SHIFT_RIGHT && expr->op != OP_SHIFT_LEFT;
}

static ScalarKind working_scalar(const Expr *expr, ScalarKind wanted) {
    const ScalarInfo *info = &scalar_info[wanted];
    if (only_moves_values(expr))
        return wanted;
    if (expr->type->numeric.scalar == SCALAR_LITERAL_FLOAT)
        return info->family == FAMILY_FLOAT ? wanted : SCALAR_FLOAT;
    if (info->family == FAMILY_FLOAT || info->family == FAMILY_BOOL)
        return natural_scalar(expr);
    if (wraps_around(expr))
        return wanted;
    return info->bits == 64 ? SCALAR_INT64 : natural_scalar(expr);
}

Expr *convert_literal_toward(Sema *s, Expr *expr, ScalarKind wanted) {
    ScalarKind literal = expr->type->numeric.scalar;
    if (!scalar_is_literal(literal) || scalar_is_literal(wanted))
        return expr;
    ScalarKind scalar = working_scalar(expr, wanted);
    expr->type = type_with_scalar(s->c, expr->type, scalar);
    if (expr->kind == EXPR_CONSTANT)
        expr->constant = constant_convert(expr->constant, literal, scalar);
    else if (expr->kind == EXPR_BINARY)
        note_literal_operation(s, expr);
    for (uint32_t i = 0; i < expr->operand_count; i++) {
        Expr *operand = expr->operands[i];
        if (type_is_literal(operand->type))
            expr->operands[i] =
                convert_explicitly(s, operand, type_with_scalar(s->c, operand->type, scalar));
    }
    return expr;
}

Expr *convert_literal(Sema *s, Expr *expr) {
    if (expr->type == s->heap_type)
        return expr_error(s, expr->loc,
                          "a descriptor from a heap must be converted to a resource or sampler "
                          "type before it is used");
    return type_is_literal(expr->type) ? convert_literal_toward(s, expr, natural_scalar(expr))
                                       : expr;
}
