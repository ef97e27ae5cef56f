/* Expressions: which check each goes to, and the simplest of them. */
#include "sema/builtins/builtins.h"
#include "sema/constructs.h"
#include "sema/templates/template.h"

#include <string.h>

/* HLSL 202x types a literal as C does: the first of its suffix's types that holds it. */
static ScalarKind modern_integer_scalar(const AstNode *node) {
    NumberSuffix suffix = node->suffix;
    bool is_unsigned = suffix == SUFFIX_U || suffix == SUFFIX_UL || suffix == SUFFIX_ULL;
    if (suffix == SUFFIX_NONE && node->integer <= INT32_MAX)
        return SCALAR_INT;
    if (suffix <= SUFFIX_U && node->integer <= UINT32_MAX && (is_unsigned || !node->is_decimal))
        return SCALAR_UINT;
    return is_unsigned || node->integer > INT64_MAX ? SCALAR_UINT64 : SCALAR_INT64;
}

static ScalarKind integer_scalar(const Sema *s, const AstNode *node) {
    if (s->options->language >= HLSL_202X)
        return modern_integer_scalar(node);
    switch (node->suffix) {
    case SUFFIX_NONE: return SCALAR_LITERAL_INT;
    case SUFFIX_L: return node->is_decimal ? SCALAR_INT : SCALAR_UINT;
    case SUFFIX_LL: return SCALAR_INT64;
    case SUFFIX_ULL: return SCALAR_UINT64;
    default: return SCALAR_UINT;
    }
}

static ScalarKind float_scalar(const Sema *s, const AstNode *node) {
    bool has_literal_types = s->options->language < HLSL_202X;
    switch (node->suffix) {
    case SUFFIX_NONE: return has_literal_types ? SCALAR_LITERAL_FLOAT : SCALAR_FLOAT;
    case SUFFIX_L: return SCALAR_DOUBLE;
    case SUFFIX_H:
        return s->options->native_16bit ? SCALAR_FLOAT16
               : has_literal_types      ? SCALAR_FLOAT
                                        : SCALAR_HALF;
    default: return SCALAR_FLOAT;
    }
}

static Expr *check_integer(Sema *s, const AstNode *node) {
    Expr *expr = expr_integer(s, node->loc, integer_scalar(s, node), (int64_t)node->integer);
    expr->is_written_out = true;
    if (!node->is_decimal)
        lint_hexadecimal(s, node, expr->type->numeric.scalar);
    return expr;
}

static Expr *check_float(Sema *s, const AstNode *node) {
    ScalarKind scalar = float_scalar(s, node);
    Expr *expr =
        expr_constant(s, node->loc, type_scalar(s->c, scalar),
                      constant_convert((Constant){.real = node->real}, SCALAR_DOUBLE, scalar));
    expr->is_written_out = true;
    return expr;
}

static Expr *check_this(Sema *s, const AstNode *node) {
    const Routine *routine = s->at.routine;
    if (!routine || !routine->has_this)
        return expr_error(s, node->loc, "'this' is only valid in a method that is not static");
    s->at.parameter_uses++;
    return expr_var(s, node->loc, routine->function.parameters.items[0]);
}

/* A struct may be defined in a function, whose locals its methods can then name. */
static bool is_local_of_enclosing_function(const Sema *s, const Symbol *symbol) {
    Storage storage = symbol->var->storage;
    bool is_local = storage == STORAGE_LOCAL || storage == STORAGE_PARAMETER;
    if (!is_local || !s->at.routine || !s->at.routine->owner)
        return false;
    const Scope *scope = s->at.scope;
    while (scope != symbol->scope && scope->kind == SCOPE_BLOCK)
        scope = scope->parent;
    return scope != symbol->scope;
}

static Expr *check_variable_use(Sema *s, const AstNode *node, const Symbol *symbol) {
    Var *var = symbol->var;
    if (symbol->is_ambiguous)
        return expr_error(s, node->loc, "cbuffers in several namespaces have a member '%s'",
                          var->name->text);
    if (var->is_only_declared && !use_static_member(s, symbol, node->loc))
        return expr_failed(s, node->loc);
    Expr *use = expr_var(s, node->loc, var);
    if (s->at.is_unevaluated || !is_local_of_enclosing_function(s, symbol))
        return use;
    Constant value;
    if (var->type->kind == TYPE_SCALAR && constant_scalar(s, use, 0, &value))
        return expr_constant(s, node->loc, var->type, value);
    return expr_error(s, node->loc, "'%s' is a local variable of the enclosing function",
                      var->name->text);
}

/* The struct that has a field, perhaps by way of anonymous structs. */
static const Type *field_owner(const Symbol *field) {
    while (scope_of_type(field->type)->anonymous_field)
        field = scope_of_type(field->type)->anonymous_field;
    return field->type;
}

Expr *check_symbol(Sema *s, const AstNode *node, const Symbol *symbol) {
    switch (symbol->kind) {
    case SYMBOL_VARIABLE: return check_variable_use(s, node, symbol);
    case SYMBOL_CONSTANT: return expr_constant(s, node->loc, symbol->type, symbol->value);
    case SYMBOL_FIELD:
        return select_member(
            s, node, implicit_object(s, node->loc, field_owner(symbol), node->name), symbol);
    case SYMBOL_FUNCTIONS:
        return expr_error(s, node->loc, "'%s' is a function, and must be called", node->name->text);
    case SYMBOL_TEMPLATE:
        if (symbol->template->kind == TEMPLATE_VARIABLE)
            return instantiate_variable(s, symbol->template, node);
        break;
    case SYMBOL_TYPE:
    case SYMBOL_NAMESPACE: break;
    }
    return expr_error(s, node->loc, "'%s' is not a value", node->name->text);
}

static bool is_named(const AstNode *node, const char *text) {
    return node && node->kind == AST_NAME && !strcmp(node->name->text, text);
}

bool is_same_trait(Sema *s, const AstNode *node) {
    const AstNode *trait = node->scope;
    return is_named(trait, "is_same") && is_named(trait->scope, "std") && !trait->scope->scope &&
           is_named(node, "value") && !scope_find(s, trait->scope->name, FIND_TYPE);
}

static Expr *check_is_same(Sema *s, const AstNode *node) {
    const AstNode *first = node->scope->arguments;
    if (ast_count(first) != 2)
        return expr_error(s, node->scope->loc, "'std::is_same' takes two types");
    TemplateArgument a = type_argument(s, resolve_qualified_type(s, first));
    TemplateArgument b = type_argument(s, resolve_qualified_type(s, first->next));
    return expr_integer(s, node->loc, SCALAR_BOOL, same_template_argument(a, b));
}

static Expr *check_name(Sema *s, const AstNode *node) {
    if (node->scope && is_same_trait(s, node))
        return check_is_same(s, node);
    Lookup lookup = lookup_name(s, node, FIND_ANY);
    if (lookup.symbol)
        return check_symbol(s, node, lookup.symbol);
    Expr *constant = lookup_is_global(&lookup) ? builtin_constant(s, node->loc, node->name) : NULL;
    if (constant)
        return constant;
    Expr *heap = lookup_is_global(&lookup) ? heap_named(s, node->loc, node->name) : NULL;
    if (heap)
        return heap;
    if (!lookup.has_failed)
        report_unknown(s, node->loc, "use of undeclared identifier", node->name, lookup.within);
    return expr_failed(s, node->loc);
}

static Expr *check_comma(Sema *s, const AstNode *node) {
    Expr *left = check_discarded(s, node->left), *right = check_expression(s, node->right);
    Expr *call =
        expr_is_error(right) ? NULL : try_operator_call(s, node->loc, ",", left, OPERANDS(right));
    return call ? call : expr_with(s, EXPR_COMMA, node->loc, right->type, OPERANDS(left, right));
}

/* A cast of a vector that only cuts it short is still a place: `(float3)v = 0`. */
static Expr *cut_vector(Sema *s, SourceLoc loc, Expr *vector, const Type *type) {
    Expr *part = expr_with(s, EXPR_SWIZZLE, loc, type, OPERANDS(vector));
    part->is_lvalue = part->is_writable = true;
    for (; part->swizzle.count < type->numeric.columns; part->swizzle.count++)
        part->swizzle.lanes[part->swizzle.count] = part->swizzle.count;
    return part;
}

static bool is_start_of_vector(const Type *part, const Type *vector) {
    return vector->kind == TYPE_VECTOR && part->numeric.scalar == vector->numeric.scalar &&
           (part->kind == TYPE_SCALAR ||
            (part->kind == TYPE_VECTOR && part->numeric.columns > 1)) &&
           part->numeric.columns < vector->numeric.columns && !vector->holds.long_vectors;
}

static bool has_plain_scalars(const Type *type) {
    return !type->holds.objects && !type->holds.bitfields && !type->holds.long_vectors;
}

/* A cast is still a place if it cuts a matrix, or makes an array or struct and repeats nothing. */
static bool is_view(const Type *view, const Type *whole) {
    bool cuts_matrix = view->kind == TYPE_MATRIX && whole->kind == TYPE_MATRIX &&
                       view->numeric.scalar == whole->numeric.scalar;
    return (cuts_matrix || view->kind == TYPE_ARRAY || view->kind == TYPE_STRUCT) &&
           view->scalar_count <= whole->scalar_count && has_plain_scalars(view) &&
           has_plain_scalars(whole);
}

static Expr *check_cast(Sema *s, const AstNode *node) {
    const Type *type = resolve_complete_type(s, node->left);
    if (node->right->kind == AST_INIT_LIST)
        return check_initializer(s, node->right, &type);
    Expr *operand = check_expression(s, node->right);
    if (operand->is_writable && is_start_of_vector(type, operand->type))
        return cut_vector(s, node->loc, operand, type);
    Expr *cast = convert_by_cast(s, operand, type);
    if (cast != operand && cast->kind == EXPR_CONVERT)
        cast->is_writable = operand->is_writable && is_view(type, operand->type);
    return cast;
}

static Expr *check_compound_expression(Sema *s, const AstNode *node) {
    switch (node->kind) {
    case AST_PARENTHESES: return check_expression(s, node->left);
    case AST_PREFIX:
    case AST_POSTFIX: return check_unary(s, node);
    case AST_BINARY: return check_binary(s, node);
    case AST_ASSIGN: return check_assignment(s, node);
    case AST_COMMA: return check_comma(s, node);
    case AST_CONDITIONAL: return check_conditional(s, node);
    case AST_INDEX: return check_index(s, node);
    case AST_MEMBER: return check_member(s, node);
    case AST_CALL: return check_call(s, node);
    case AST_CONSTRUCT:
        return check_construction(s, node->loc, resolve_complete_type(s, node->left), node->right);
    case AST_CAST: return check_cast(s, node);
    case AST_SIZEOF: return check_sizeof(s, node);
    case AST_INIT_LIST:
        return expr_error(s, node->loc, "a list in braces can only initialise a variable");
    default: return expr_error(s, node->loc, "expected an expression, but found a type");
    }
}

Expr *check_expression(Sema *s, const AstNode *node) {
    switch (node->kind) {
    case AST_NAME: return check_name(s, node);
    case AST_INTEGER: return check_integer(s, node);
    case AST_FLOAT: return check_float(s, node);
    case AST_BOOL: return expr_integer(s, node->loc, SCALAR_BOOL, (int64_t)node->integer);
    case AST_STRING: return check_string(s, node);
    case AST_THIS: return check_this(s, node);
    default: break;
    }
    sema_descend(s, node->loc);
    Expr *expr = check_compound_expression(s, node);
    sema_ascend(s);
    return expr;
}

Expr *check_discarded(Sema *s, const AstNode *node) {
    return discard_value(s, check_expression(s, node));
}

Expr *discard_value(Sema *s, Expr *expr) {
    return expr->type == s->heap_type ? expr : convert_literal(s, expr);
}

bool require_integer_constant(Sema *s, SourceLoc loc, const Expr *expr, const char *what,
                              int64_t *value) {
    if (expr_is_error(expr))
        return false;
    if (type_family(expr->type) != FAMILY_FLOAT && expr->type->scalar_count == 1 &&
        constant_integer(s, expr, value))
        return true;
    sema_error(s, loc, "%s must be an integer constant", what);
    return false;
}

bool check_integer_constant(Sema *s, const AstNode *node, const char *what, int64_t *value) {
    return require_integer_constant(s, node->loc, check_expression(s, node), what, value);
}

bool check_arguments(Sema *s, const AstNode *list, Operands *arguments) {
    *arguments = (Operands){NEW_ARRAY(s->arena, Expr *, ast_count(list))};
    bool are_valid = true;
    AST_EACH (node, list) {
        Expr *argument = arguments->items[arguments->count++] = check_expression(s, node);
        are_valid &= !expr_is_error(argument);
    }
    return are_valid;
}
