/* Turns conversions into nodes, with their warnings. */
#include "sema/analysis/requested.h"
#include "sema/constructs.h"
#include "sema/differences/differences.h"

Expr *convert_to_contents(Sema *s, Expr *expr) {
    const Type *type = expr->type;
    if (!type_has_contents(type))
        return expr;
    Expr *contents = expr_with(s, EXPR_CONTENTS, expr->loc, type->element, OPERANDS(expr));
    contents->is_lvalue = true;
    return contents;
}

Expr *convert_to_base(Sema *s, Expr *expr, const Type *base) {
    while (expr->type != base) {
        const Field *field = &expr->type->record->fields.items[0];
        expr = expr_part(s, EXPR_FIELD, expr->loc, field->type, OPERANDS(expr));
        expr->field = field;
    }
    return expr;
}

/* `a & b` of bools is an int, which is most often wanted as a bool again. */
static bool undoes_widening(const Expr *expr, const Type *to) {
    return expr->kind == EXPR_CONVERT && to->numeric.scalar == SCALAR_BOOL && type_is_numeric(to) &&
           expr->operands[0]->type == to && expr->type->scalar_count == to->scalar_count &&
           !expr->operands[0]->is_lvalue;
}

static Expr *convert_literal_for(Sema *s, Expr *expr, const Type *to) {
    if (type_is_numeric(type_without_arrays(to)))
        return convert_literal_toward(s, expr, type_without_arrays(to)->numeric.scalar);
    /* A struct may have doubles and integers side by side. */
    if (expr->kind == EXPR_CONSTANT)
        return convert_literal_toward(
            s, expr, type_family(expr->type) == FAMILY_FLOAT ? SCALAR_DOUBLE : SCALAR_INT64);
    return convert_literal(s, expr);
}

static Expr *make_conversion(Sema *s, Expr *expr, const Type *to) {
    if (expr->type == s->heap_type && to->kind == TYPE_OBJECT)
        return heap_convert(s, expr, to);
    if (type_is_literal(expr->type))
        expr = convert_literal_for(s, expr, to);
    if (to->kind != TYPE_OBJECT)
        expr = convert_to_contents(s, expr);
    if (expr->type->plain == to->plain)
        return expr;
    if (expr->type->kind == TYPE_ENUM)
        note_enum_conversion(s, expr, to);
    if (expr->kind == EXPR_CONSTANT && (to->kind == TYPE_SCALAR || to->kind == TYPE_ENUM))
        return expr_constant(
            s, expr->loc, to,
            constant_convert(expr->constant, expr->type->numeric.scalar, to->numeric.scalar));
    if (is_derived_from(expr->type, to))
        return convert_to_base(s, expr, to);
    if (undoes_widening(expr, to))
        return expr->operands[0];
    return expr_with(s, EXPR_CONVERT, expr->loc, to, OPERANDS(expr));
}

void warn_of_loss(Sema *s, const Expr *expr, const Type *to) {
    const Type *from = expr->type;
    if (!type_is_numeric(from) || s->at.trial)
        return;
    if (to->scalar_count < from->scalar_count)
        diag_warning(s->c, WARN_CONVERSION, expr->loc, "implicit truncation of '%s' to '%s'",
                     type_name(s->c, from), type_name(s->c, to));
    uint32_t size = scalar_size_rank(to->numeric.scalar);
    if (size && size < scalar_size_rank(from->numeric.scalar) && from->kind != TYPE_ENUM &&
        to->kind != TYPE_ENUM && !constant_scalar(s, expr, 0, &(Constant){0}))
        diag_warning(s->c, WARN_CONVERSION, expr->loc,
                     "conversion from larger type '%s' to smaller type '%s' may lose data",
                     type_name(s->c, from), type_name(s->c, to));
}

static bool has_failed(const Expr *expr, const Type *to) {
    return expr->type->holds.errors || to->holds.errors;
}

Expr *convert(Sema *s, Expr *expr, const Type *to) {
    if (expr->type->plain == to->plain)
        return expr;
    if (has_failed(expr, to))
        return expr_failed(s, expr->loc);
    if (!is_convertible(s, expr->type, to))
        return expr_error(s, expr->loc, "cannot %sconvert from '%s' to '%s'",
                          is_castable(s, expr->type, to) ? "implicitly " : "",
                          type_name(s->c, expr->type), type_name(s->c, to));
    if (expr->kind == EXPR_CONSTANT)
        lint_constant_conversion(s, expr, to);
    warn_of_loss(s, expr, to);
    return convert_watched(s, make_conversion, expr, to, CONVERSION_IMPLICIT);
}

Expr *convert_explicitly(Sema *s, Expr *expr, const Type *to) {
    if (expr->type->plain == to->plain)
        return expr;
    if (has_failed(expr, to))
        return expr_failed(s, expr->loc);
    if (!is_castable(s, expr->type, to))
        return expr_error(s, expr->loc, "cannot convert from '%s' to '%s'",
                          type_name(s->c, expr->type), type_name(s->c, to));
    return make_conversion(s, expr, to);
}

Expr *convert_by_cast(Sema *s, Expr *expr, const Type *to) {
    if (type_is_numeric(to) && expr->type->plain == to->plain &&
        written_scalar(expr) != type_written_scalar(to))
        return expr_with(s, EXPR_CONVERT, expr->loc, to, OPERANDS(expr));
    return convert_explicitly(s, expr, to);
}

static const char *why_not_writable(Sema *s, const Expr *place) {
    const Expr *root = place;
    while (expr_is_part(root) && !root->operands[0]->is_writable)
        root = root->operands[0];
    switch (root->kind) {
    case EXPR_SWIZZLE: return "a swizzle that repeats a component";
    case EXPR_FIELD: return arena_format(s->arena, "'%s', which is const", root->field->name->text);
    case EXPR_VAR:
        return arena_format(s->arena,
                            root->var->storage == STORAGE_UNIFORM
                                ? "'%s', which is a uniform global and so constant"
                                : "'%s', which is const",
                            root->var->name->text);
    case EXPR_CONTENTS: return "the contents of a constant buffer";
    case EXPR_ELEMENT: return "an element of a read-only resource";
    default: return "a value that is not an lvalue";
    }
}

/* Casts and assignments stay plain values, which are cheaper, until something writes to them. */
static void mark_targets(Expr *place) {
    for (;; place = place->operands[0]) {
        place->is_target =
            place->kind == EXPR_CONVERT || place->kind == EXPR_ASSIGN || place->kind == EXPR_UPDATE;
        if (!expr_is_part(place))
            return;
    }
}

bool require_writable(Sema *s, Expr *place) {
    if (place->is_writable)
        mark_targets(place);
    else if (!expr_is_error(place))
        sema_error(s, place->loc, "cannot modify %s", why_not_writable(s, place));
    return place->is_writable;
}

/* A uniform resource, or an array or a part of a uniform that is resources. */
static bool is_bound_resource(const Expr *place) {
    const Expr *root = expr_root(place);
    return type_without_arrays(place->type)->kind == TYPE_OBJECT && root->kind == EXPR_VAR &&
           root->var->storage == STORAGE_UNIFORM;
}

bool can_receive_output(const Expr *place) {
    return place->is_writable || is_bound_resource(place);
}

bool require_output(Sema *s, Expr *place) {
    return is_bound_resource(place) || require_writable(s, place);
}

Expr *convert_output(Sema *s, Expr *place, const Type *parameter, Passing passing) {
    if (has_failed(place, parameter))
        return expr_failed(s, place->loc);
    if (!require_output(s, place))
        return expr_failed(s, place->loc);
    if (score_argument(s, place, parameter, passing) == NOT_VIABLE)
        return expr_error(s, place->loc, "cannot pass a '%s' for an output parameter of type '%s'",
                          type_name(s->c, place->type), type_name(s->c, parameter));
    return is_derived_from(place->type, parameter) ? convert_to_base(s, place, parameter) : place;
}
