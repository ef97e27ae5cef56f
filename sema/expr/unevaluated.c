/* `sizeof` and `__decltype`, which want only the type of their operand. So it instantiates no
 * function's body, and may name a field without an object. */
#include "model/layout.h"
#include "sema/constructs.h"
#include "sema/differences/differences.h"
#include "sema/templates/template.h"

Expr *expr_unevaluated(Sema *s, SourceLoc loc, const Type *type) {
    Expr *expr = expr_new(s, EXPR_ERROR, loc, type, 0);
    expr->is_lvalue = expr->is_writable = true;
    return expr;
}

/* The function that a name means without a call to choose it, or NULL. */
static const Routine *sole_function(Sema *s, const AstNode *name, const Symbol *symbol) {
    if (symbol->kind != SYMBOL_FUNCTIONS || symbol->overloads->next)
        return NULL;
    const Overload *only = symbol->overloads;
    const Routine *routine =
        only->routine
            ? only->routine
            : instantiate_signature(s, only->template, &(Prototype){name->loc, name}, &(Trial){0});
    return routine && !routine->has_this ? routine : NULL;
}

/* The parser cannot always tell that a name is a type's. */
static Expr *check_named_operand(Sema *s, const AstNode *name, bool takes_type) {
    Lookup lookup = lookup_name(s, name, FIND_ANY);
    const Symbol *symbol = lookup.symbol;
    if (!symbol)
        return lookup.has_failed ? expr_failed(s, name->loc) : check_expression(s, name);
    if (takes_type && symbol_names_type(symbol))
        return expr_unevaluated(s, name->loc, type_of_symbol(s, name, symbol).type);
    const Routine *function = sole_function(s, name, symbol);
    if (function)
        return expr_unevaluated(s, name->loc, type_of_routine(s, function));
    return check_symbol(s, name, symbol);
}

static const AstNode *without_parentheses(const AstNode *node) {
    while (node->kind == AST_PARENTHESES)
        node = node->left;
    return node;
}

static Expr *check_operand(Sema *s, const AstNode *node, bool takes_type) {
    node = without_parentheses(node);
    bool was_unevaluated = s->at.is_unevaluated;
    s->at.is_unevaluated = true;
    Expr *operand = node->kind == AST_NAME && !is_same_trait(s, node)
                        ? check_named_operand(s, node, takes_type)
                        : check_expression(s, node);
    s->at.is_unevaluated = was_unevaluated;
    return operand;
}

static bool is_declared_const(const Expr *operand) {
    if (operand->kind == EXPR_FIELD)
        return operand->field->is_const;
    return operand->kind == EXPR_VAR &&
           (operand->var->is_const || operand->var->storage == STORAGE_UNIFORM);
}

/* A variable or a field that is only named has the type that it was declared with. */
static bool gives_reference(const AstNode *node, const Expr *place) {
    const AstNode *inner = without_parentheses(node);
    if (inner->kind == AST_NAME || inner->kind == AST_MEMBER)
        return inner != node || place->kind == EXPR_SWIZZLE;
    return inner->kind == AST_INDEX;
}

QualifiedType resolve_decltype(Sema *s, const AstNode *node) {
    SourceLoc outer = s->at.decltype_call;
    s->at.decltype_call = node->left->kind == AST_CALL ? node->left->loc : NO_LOC;
    Expr *operand = discard_value(s, check_operand(s, node->left, false));
    s->at.decltype_call = outer;
    if (operand->is_lvalue && gives_reference(node->left, operand))
        return (QualifiedType){operand->type, !operand->is_writable, .is_reference = true};
    return (QualifiedType){operand->type, is_declared_const(operand)};
}

static const Type *measured_type(Sema *s, const AstNode *node) {
    if (node->kind == AST_TYPE)
        return resolve_type(s, node);
    const Expr *operand = check_operand(s, node, true);
    if (operand->kind == EXPR_FIELD && operand->field->is_bitfield)
        return type_failed(s, node->loc, "'sizeof' cannot be applied to a bit-field");
    return operand->type;
}

Expr *check_sizeof(Sema *s, const AstNode *node) {
    const Type *type = require_complete(s, node->left->loc, measured_type(s, node->left));
    if (type->kind == TYPE_ERROR)
        return expr_failed(s, node->loc);
    if (type->holds.objects || type_is_literal(type) || type->length == UNBOUNDED ||
        type->kind == TYPE_VOID || type->kind == TYPE_STRING || type == s->heap_type)
        return expr_error(s, node->loc, "'sizeof' cannot be applied to '%s', which has no size",
                          type_name(s->c, type));
    note_sizeof(s, node->loc, type);
    return expr_integer(s, node->loc, SCALAR_UINT, layout_buffer_size(type));
}
