/* Which types convert to which, which is common to two (C's usual arithmetic conversions), and how
 * implicit conversions rank in overload resolution.
 *
 * C++ compares two overloads argument by argument. DXC adds up a score for each overload, with one
 * digit for each rank, and takes the lowest. For `f(i)` with an `int i`:
 *
 *     f(int3)     a splat                  the best
 *     f(int64_t)  a promotion
 *     f(uint)     a change of sign
 *     f(float)    any other conversion     the worst */
#include "sema/check.h"

static bool is_float(ScalarKind scalar) {
    return scalar_info[scalar].family == FAMILY_FLOAT;
}

uint32_t scalar_size_rank(ScalarKind scalar) {
    if (scalar == SCALAR_BOOL || scalar_is_literal(scalar))
        return 0;
    return scalar == SCALAR_MIN10FLOAT ? 10
           : scalar == SCALAR_MIN12INT ? 12
                                       : scalar_info[scalar].bits;
}

static ScalarKind integer_of(uint32_t size, bool is_unsigned, bool min_precision) {
    switch (size) {
    case 12: return SCALAR_MIN12INT;
    case 16:
        if (min_precision)
            return is_unsigned ? SCALAR_MIN16UINT : SCALAR_MIN16INT;
        return is_unsigned ? SCALAR_UINT16 : SCALAR_INT16;
    case 64: return is_unsigned ? SCALAR_UINT64 : SCALAR_INT64;
    default: return is_unsigned ? SCALAR_UINT : SCALAR_INT;
    }
}

/* A float beats any integer, the wider beats the narrower, and unlike in C an unsigned integer
 * makes the result unsigned whatever its width. */
ScalarKind common_scalar(ScalarKind left, ScalarKind right) {
    if (left == right)
        return left;
    /* The scalars are listed from the weakest to the strongest. */
    ScalarKind weak = left < right ? left : right, strong = left < right ? right : left;
    if (strong == SCALAR_LITERAL_FLOAT)
        return weak == SCALAR_LITERAL_INT ? SCALAR_LITERAL_FLOAT : SCALAR_FLOAT;
    /* Without 16-bit types, a half stays one only beside a bool or a literal. */
    if (strong == SCALAR_HALF && scalar_size_rank(weak))
        return SCALAR_FLOAT;
    if (is_float(strong))
        return strong;
    const ScalarInfo *a = &scalar_info[weak], *b = &scalar_info[strong];
    return integer_of(scalar_size_rank(strong),
                      a->family == FAMILY_UNSIGNED || b->family == FAMILY_UNSIGNED,
                      b->min_precision);
}

static bool is_line(const Type *type) {
    return type->numeric.rows == 1 || type->numeric.columns == 1;
}

/* One scalar spreads over anything, and anything may be cut to one scalar. */
static bool shape_converts(const Type *from, const Type *to) {
    if (from->scalar_count == 1 || to->scalar_count == 1)
        return true;
    if (from->kind == to->kind)
        return to->numeric.rows <= from->numeric.rows &&
               to->numeric.columns <= from->numeric.columns;
    if (is_line(from) && is_line(to))
        return to->scalar_count <= from->scalar_count;
    return to->scalar_count == from->scalar_count;
}

const Type *common_type(Sema *s, const Type *left, const Type *right) {
    if (!type_is_numeric(left) || !type_is_numeric(right))
        return NULL;
    const Type *larger = left->scalar_count >= right->scalar_count ? left : right;
    const Type *smaller = larger == left ? right : left;
    const Type *shape = shape_converts(smaller, larger)   ? larger
                        : shape_converts(larger, smaller) ? smaller
                                                          : NULL;
    return shape ? type_with_scalar(s->c, shape,
                                    common_scalar(left->numeric.scalar, right->numeric.scalar))
                 : NULL;
}

bool is_derived_from(const Type *type, const Type *base) {
    while (type != base && type->kind == TYPE_STRUCT && type->record->fields.count &&
           type->record->fields.items[0].is_base)
        type = type->record->fields.items[0].type;
    return type == base;
}

/* Whether the first leaf of each stands for all of its leaves. */
static bool are_uniform(const Type *a, const Type *b) {
    return type_without_arrays(a)->kind != TYPE_STRUCT &&
           type_without_arrays(b)->kind != TYPE_STRUCT;
}

bool leaves_convert(const Type *from, const Type *to, uint32_t start, uint32_t count) {
    if (!from->holds.objects && !to->holds.objects)
        return true;
    if (count && are_uniform(from, to))
        count = 1;
    for (uint32_t i = 0; i < count; i++) {
        const Type *source = type_leaf(from, i), *target = type_leaf(to, start + i);
        if (source->plain != target->plain && (source->holds.objects || target->holds.objects))
            return false;
    }
    return true;
}

static bool leaves_are_equal(const Type *from, const Type *to) {
    if (from->scalar_count != to->scalar_count || from->length == UNBOUNDED)
        return false;
    uint32_t count = are_uniform(from, to) ? 1 : to->scalar_count;
    for (uint32_t i = 0; i < count; i++)
        if (type_leaf(from, i)->numeric.scalar != type_leaf(to, i)->numeric.scalar)
            return false;
    return leaves_convert(from, to, 0, count);
}

bool is_convertible(Sema *s, const Type *from, const Type *to) {
    if (from->plain == to->plain || (from->kind == TYPE_STRING && to->kind == TYPE_STRING))
        return true;
    if (type_is_numeric(from) && type_is_numeric(to))
        return to->kind != TYPE_ENUM && !(from->kind == TYPE_ENUM && from->record->is_class) &&
               shape_converts(from, to);
    if (from == s->heap_type)
        return type_is_resource(to);
    if (type_has_contents(from))
        return from->element == to;
    if (!type_is_aggregate(from) || !type_is_aggregate(to))
        return false;
    if (is_derived_from(from, to))
        return true;
    /* Before HLSL 2021, structs with the same scalars in the same order were interchangeable. */
    bool are_arrays = from->kind == TYPE_ARRAY && to->kind == TYPE_ARRAY;
    bool is_unnamed = from->record && to->record && to->record->is_unnamed;
    return (are_arrays || is_unnamed || s->options->language < HLSL_2021) &&
           leaves_are_equal(from, to);
}

bool is_castable(Sema *s, const Type *from, const Type *to) {
    if (to->kind == TYPE_VOID || is_convertible(s, from, to))
        return true;
    if (type_is_numeric(from) && type_is_numeric(to))
        return shape_converts(from, to);
    if (type_has_contents(from) && to->kind != TYPE_OBJECT)
        return is_castable(s, from->element, to);
    if (from == s->heap_type || from->kind == TYPE_VOID || from->kind == TYPE_STRING ||
        to->kind == TYPE_STRING || to->length == UNBOUNDED ||
        (!type_is_aggregate(from) && !type_is_aggregate(to)))
        return false;
    if (type_is_numeric(from) && from->scalar_count == 1)
        return !to->holds.objects;
    return to->scalar_count <= from->scalar_count && leaves_convert(from, to, 0, to->scalar_count);
}

/* The ranks of conversions, from the best to the worst. Any number of conversions of one rank are
 * better than one of the next. An argument goes up to the common scalar, and from there down to the
 * parameter's. */
typedef enum {
    COST_SHAPE,
    COST_SPLAT,
    COST_PROMOTION_DOWN,
    COST_PROMOTION_UP,
    COST_SIGN_DOWN,
    COST_SIGN_UP,
    COST_CAST_DOWN,
    COST_CAST_UP,
    COST_TRUNCATION,
} Cost;

enum { BITS_PER_COST = 7 };

static Score price(Cost cost) {
    return (Score)1 << (cost * BITS_PER_COST);
}

static bool is_exact_integer(ScalarKind scalar) {
    return (scalar >= SCALAR_INT16 && scalar <= SCALAR_UINT) || scalar == SCALAR_INT64 ||
           scalar == SCALAR_UINT64;
}

static bool is_promotion(ScalarKind from, ScalarKind to) {
    const ScalarInfo *source = &scalar_info[from], *target = &scalar_info[to];
    if (is_float(from))
        return from != SCALAR_LITERAL_FLOAT && to > from;
    if (from == SCALAR_MIN12INT && to == SCALAR_MIN16INT)
        return true;
    if (!is_exact_integer(to) || target->bits <= source->bits)
        return false;
    return source->min_precision ? source->family == target->family : is_exact_integer(from);
}

static bool literal_fits(ScalarKind literal, ScalarKind other) {
    if (literal == SCALAR_LITERAL_INT)
        return is_exact_integer(other);
    return literal == SCALAR_LITERAL_FLOAT && other >= SCALAR_FLOAT16;
}

static Score score_step(ScalarKind from, ScalarKind to, bool is_up) {
    if (from == to || literal_fits(from, to) || literal_fits(to, from))
        return 0;
    if (is_promotion(from, to))
        return price(COST_PROMOTION_DOWN + is_up);
    if (is_exact_integer(from) && is_exact_integer(to) &&
        scalar_info[from].bits == scalar_info[to].bits)
        return price(COST_SIGN_DOWN + is_up);
    return price(COST_CAST_DOWN + is_up);
}

static bool takes_scalar_from_operands(const Expr *expr) {
    return scalar_info[expr->type->numeric.scalar].bits == 16 &&
           !expr->type->numeric.promoted_from && expr->kind != EXPR_CALL &&
           expr->kind != EXPR_CONVERT && expr->kind != EXPR_COMPOSE && expr->kind != EXPR_FIELD;
}

ScalarKind written_scalar(const Expr *expr) {
    ScalarKind common = SCALAR_BOOL;
    for (uint32_t i = 0; takes_scalar_from_operands(expr) && i < expr->operand_count; i++) {
        const Expr *operand = expr->operands[i];
        bool is_adapted = (operand->kind == EXPR_CONSTANT || operand->kind == EXPR_CONVERT) &&
                          !operand->type->numeric.promoted_from;
        if (operand->type->numeric.scalar == expr->type->numeric.scalar && !is_adapted)
            common = common_scalar(common, written_scalar(operand));
    }
    return common == SCALAR_BOOL ? type_written_scalar(expr->type) : common;
}

/* `source` and `target` are the scalars of the two types, as they are written. */
static Score score_conversion(const Type *from, ScalarKind source, const Type *to,
                              ScalarKind target) {
    Score score = price(to->scalar_count > from->scalar_count   ? COST_SPLAT
                        : to->scalar_count < from->scalar_count ? COST_TRUNCATION
                                                                : COST_SHAPE);
    if (!type_is_numeric(from) || !type_is_numeric(to))
        return score;
    if (from->kind == to->kind && from->numeric.rows == to->numeric.rows &&
        from->numeric.columns == to->numeric.columns)
        score = 0;
    if (from->numeric.scalar == to->numeric.scalar && source != target)
        return score + price(COST_SHAPE);
    ScalarKind common = common_scalar(source, target);
    score += from->kind == TYPE_ENUM ? price(COST_CAST_UP) : 0;
    return score + score_step(source, common, true) + score_step(common, target, false);
}

bool fits_unbounded(const Type *argument, const Type *parameter) {
    return argument->kind == TYPE_ARRAY && parameter->kind == TYPE_ARRAY &&
           argument->element->plain == parameter->element->plain &&
           (argument->length == UNBOUNDED || parameter->length == UNBOUNDED);
}

static bool is_shared_place(const Expr *argument) {
    const Expr *root = expr_root(argument);
    return root->kind == EXPR_VAR && argument->kind != EXPR_SWIZZLE &&
           (root->var->storage == STORAGE_GROUPSHARED || root->var->passing == PASS_REFERENCE);
}

Score score_argument(Sema *s, const Expr *argument, const Type *parameter, Passing passing) {
    const Type *type = argument->type;
    if (passing == PASS_REFERENCE)
        return type->plain == parameter->plain && is_shared_place(argument) ? 0 : NOT_VIABLE;
    ScalarKind given = written_scalar(argument), wanted = type_written_scalar(parameter);
    if (type->plain == parameter->plain)
        return given == wanted ? 0 : price(COST_SHAPE);
    if (fits_unbounded(type, parameter))
        return price(COST_SHAPE);
    if (!is_convertible(s, type, parameter))
        return NOT_VIABLE;
    Score inward = score_conversion(type, given, parameter, wanted);
    if (passing == PASS_IN)
        return inward;
    /* A scalar would be spread on the way back, over components that it never saw. */
    bool is_cut = type_is_numeric(type) && parameter->scalar_count < type->scalar_count;
    if (is_cut || (!is_convertible(s, parameter, type) && !is_derived_from(type, parameter)))
        return NOT_VIABLE;
    return inward + score_conversion(parameter, wanted, type, given);
}
