/* The parts of a value: fields, swizzles and subscripts. */
#include "sema/builtins/builtins.h"
#include "sema/constructs.h"
#include "sema/decl/function.h"

#include <string.h>

Expr *implicit_object(Sema *s, SourceLoc loc, const Type *owner, const Name *member) {
    const Routine *routine = s->at.routine;
    if (routine && routine->has_this && is_derived_from(routine->owner, owner))
        return expr_var(s, loc, routine->function.parameters.items[0]);
    /* DXC wants an object even there, so libraries tell static members from fields by SFINAE. */
    if (s->at.is_unevaluated && !s->at.trial)
        return expr_unevaluated(s, loc, owner);
    return expr_error(s, loc, "'%s' is a member of '%s', and needs an object", member->text,
                      type_name(s->c, owner));
}

static Expr *select_field(Sema *s, SourceLoc loc, Expr *object, const Symbol *symbol) {
    if (expr_is_error(object))
        return object;
    const Symbol *anonymous = scope_of_type(symbol->type)->anonymous_field;
    if (anonymous)
        object = select_field(s, loc, object, anonymous);
    const Field *field = &symbol->type->record->fields.items[symbol->field_index];
    Expr *whole = convert_to_base(s, object, symbol->type);
    Expr *expr = expr_part(s, EXPR_FIELD, loc, field->type, OPERANDS(whole));
    expr->field = field;
    expr->is_writable &= !field->is_const;
    return expr;
}

Expr *after_object(Sema *s, Expr *object, Expr *member) {
    if (!expr_may_have_effects(object))
        return member;
    return expr_with(s, EXPR_COMMA, member->loc, member->type, OPERANDS(object, member));
}

Expr *select_member(Sema *s, const AstNode *name, Expr *object, const Symbol *symbol) {
    return symbol->kind == SYMBOL_FIELD ? select_field(s, name->loc, object, symbol)
                                        : after_object(s, object, check_symbol(s, name, symbol));
}

/* In `d.Base::f`, the qualifier is sought among the members first. */
static Scope *member_scope(Sema *s, const Type *type, const AstNode *qualifier) {
    if (!qualifier)
        return type->record->scope;
    Context outer = s->at;
    if (qualifier->kind == AST_NAME && !qualifier->scope && !qualifier->has_arguments &&
        scope_find_member(type->record->scope, qualifier->name, FIND_TYPE))
        s->at.scope = type->record->scope;
    Scope *scope = resolve_qualifier(s, qualifier);
    s->at = outer;
    if (scope &&
        (scope->kind != SCOPE_RECORD || !is_derived_from(type, scope_named(scope)->type))) {
        sema_error(s, qualifier->loc, "this is not a base of '%s'", type_name(s->c, type));
        return NULL;
    }
    return scope;
}

Symbol *find_member(Sema *s, const Type *type, const AstNode *name) {
    Scope *scope = member_scope(s, type, name->scope);
    Symbol *symbol = scope ? scope_find_member(scope, name->name, FIND_ANY) : NULL;
    if (scope && !symbol && !type->holds.errors)
        report_unknown(s, name->loc, "member", name->name, scope);
    return symbol;
}

/* These two read one component at `*text`, and give its place row by row, or -1. */
static int vector_component(const char **text, const char *first) {
    const char *letters = *first >= 'w' ? "xyzw" : "rgba";
    const char *found = strchr(letters, *(*text)++);
    return found ? (int)(found - letters) : -1;
}

static int matrix_component(const char **text, const char *first, const Type *matrix) {
    bool from_zero = first[1] == 'm';
    const char *at = *text;
    if (*at++ != '_' || (from_zero && *at++ != 'm') || !at[0] || !at[1])
        return -1;
    uint32_t row = at[0] - '1' + from_zero, column = at[1] - '1' + from_zero;
    *text = at + 2;
    return row < matrix->numeric.rows && column < matrix->numeric.columns
               ? (int)(row * matrix->numeric.columns + column)
               : -1;
}

static const Type *component_type(Sema *s, const Type *whole) {
    return whole->element ? whole->element : type_scalar(s->c, whole->numeric.scalar);
}

static Expr *check_swizzle(Sema *s, SourceLoc loc, Expr *base, const Name *name) {
    const Type *type = base->type;
    if (type->holds.long_vectors)
        return expr_error(s, loc, "a vector of more than %d elements cannot be swizzled",
                          SHORT_SIDE);
    Expr *expr = expr_part(s, EXPR_SWIZZLE, loc, type, OPERANDS(base));
    uint32_t seen = 0, count = 0;
    for (const char *text = name->text; *text;) {
        int lane = type->kind == TYPE_MATRIX ? matrix_component(&text, name->text, type)
                                             : vector_component(&text, name->text);
        if (lane < 0 || (uint32_t)lane >= type->scalar_count || count == SHORT_SIDE)
            return expr_error(s, loc, "'%s' is not a valid swizzle of '%s'", name->text,
                              type_name(s->c, type));
        if (seen & 1u << lane)
            expr->is_lvalue = expr->is_writable = false;
        seen |= 1u << lane;
        expr->swizzle.lanes[count++] = (uint8_t)lane;
    }
    expr->swizzle.count = (uint8_t)count;
    expr->type =
        count == 1 ? component_type(s, type) : type_vector(s->c, type->numeric.scalar, count);
    return expr;
}

static Expr *member_of(Sema *s, Expr *base, const AstNode *name) {
    base = convert_to_contents(s, base);
    const Type *type = base->type;
    if (type->kind == TYPE_ERROR)
        return base;
    /* DXC swizzles no scalar in a template, so libraries find vectors by SFINAE on `.x`. */
    if (type_is_numeric(type) && type->kind != TYPE_ENUM &&
        !(type->kind == TYPE_SCALAR && s->at.trial && s->at.is_unevaluated))
        return check_swizzle(s, name->loc, base, name->name);
    if (type == s->heap_type)
        return convert_literal(s, base);
    if (type->kind == TYPE_STRUCT) {
        const Symbol *symbol = find_member(s, type, name);
        if (!symbol)
            return expr_failed(s, name->loc);
        return select_member(s, name, base, symbol);
    }
    if (type->kind == TYPE_ARRAY && type->length != UNBOUNDED &&
        s->options->language == HLSL_2016 && !strcmp(name->name->text, "Length"))
        return expr_integer(s, name->loc, SCALAR_UINT, type->length);
    return expr_error(s, name->loc, "no member named '%s' in '%s'", name->name->text,
                      type_name(s->c, type));
}

Expr *check_member(Sema *s, const AstNode *node) {
    return member_of(s, check_expression(s, node->left), node->right);
}

static Expr *index_elements(Sema *s, SourceLoc loc, Expr *base, Expr *index) {
    const Type *type = base->type;
    const Type *element = type->kind == TYPE_ARRAY ? type->element
                          : type->kind == TYPE_MATRIX
                              ? type_vector(s->c, type->numeric.scalar, type->numeric.columns)
                              : component_type(s, type);
    if (!type_is_numeric(index->type) ||
        (type->kind == TYPE_ARRAY && index->type->scalar_count > 1))
        return expr_error(s, index->loc, "an index must be a scalar, not '%s'",
                          type_name(s->c, index->type));
    ScalarKind scalar = type_family(index->type) == FAMILY_SIGNED ? SCALAR_INT : SCALAR_UINT;
    index = convert_explicitly(s, index, type_scalar(s->c, scalar));
    Expr *expr = expr_part(s, EXPR_INDEX, loc, element, OPERANDS(base, index));
    if (type->kind == TYPE_VECTOR && index->kind == EXPR_CONSTANT && is_out_of_bounds(s, expr)) {
        report_out_of_bounds(s, expr);
        return expr_failed(s, loc);
    }
    return expr;
}

static Expr *subscript(Sema *s, SourceLoc loc, Expr *base, Expr *index) {
    if (expr_is_error(base) || expr_is_error(index))
        return expr_failed(s, loc);
    if (base->type == s->heap_type)
        return convert_literal(s, base);
    base = convert_to_characters(s, convert_to_contents(s, base));
    switch (base->type->kind) {
    case TYPE_ARRAY:
    case TYPE_VECTOR:
    case TYPE_MATRIX: return index_elements(s, loc, base, index);
    case TYPE_OBJECT: return builtin_subscript(s, loc, base, index);
    default: break;
    }
    Expr *descriptor = heap_subscript(s, loc, base, index);
    if (descriptor)
        return descriptor;
    Expr *call = try_operator_call(s, loc, "[]", base, OPERANDS(index));
    return call ? call
                : expr_error(s, loc, "a value of type '%s' cannot be subscripted",
                             type_name(s->c, base->type));
}

/* `a.b[i][j]`, which for a texture is `mips` or `sample`. */
static Expr *check_double_index(Sema *s, const AstNode *node) {
    const AstNode *inner = node->left, *member = inner->left;
    Expr *object = check_expression(s, member->left);
    Expr *first = check_expression(s, inner->right), *second = check_expression(s, node->right);
    if (convert_to_contents(s, object)->type->kind == TYPE_OBJECT)
        return builtin_level_subscript(s, node->loc, object, member->right->name, first, second);
    Expr *row = subscript(s, inner->loc, member_of(s, object, member->right), first);
    return subscript(s, node->loc, row, second);
}

Expr *check_index(Sema *s, const AstNode *node) {
    if (node->left->kind == AST_INDEX && node->left->left->kind == AST_MEMBER)
        return check_double_index(s, node);
    Expr *base = check_expression(s, node->left);
    return subscript(s, node->loc, base, check_expression(s, node->right));
}
