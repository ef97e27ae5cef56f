/* Warns of variables and static functions that nothing names. */
#include "sema/analysis/requested.h"
#include "sema/analysis/walk.h"
#include "support/source.h"

#include <string.h>

static void warn_of_variable(Sema *s, Warning warning, const Var *var) {
    diag_warning(s->c, warning, var->loc, "the variable '%s' is not used", var->name->text);
}

/* In DXC, a ray query has a constructor, which counts as a use. */
static bool is_unused(const Var *var) {
    const Type *type = var->type;
    return !var->is_named && (!type->holds.objects ||
                              (type->kind == TYPE_OBJECT && type->object.kind != OBJECT_RAY_QUERY));
}

static void check_local(Walker *walker, const Stmt *stmt) {
    if (stmt->kind == STMT_DECLARE && is_unused(stmt->var))
        warn_of_variable(walker->s, WARN_UNUSED_VARIABLE, stmt->var);
}

void warn_of_unused_locals(Sema *s, const Stmt *body) {
    if (diag_is_ever_enabled(s->c, WARN_UNUSED_VARIABLE))
        walk_statement(&(Walker){s, .on_statement = check_local}, body);
}

/* Sema may never look at a template, an attribute's arguments or a default argument, while DXC
 * does. So a name that occurs in one counts as used. */
typedef struct Unchecked {
    Sema *s;
    Map names;
} Unchecked;

static int nesting_step(const Token *token) {
    return (token->kind == '(' || token->kind == '[' || token->kind == '{') -
           (token->kind == ')' || token->kind == ']' || token->kind == '}');
}

/* As far as the end of the declaration, or of the brackets around it. Returns the last token. */
static const Token *note_names(Unchecked *unchecked, const Token *token) {
    for (int depth = 0; token[1].kind != TOKEN_END; token++) {
        if (token->kind == TOKEN_IDENTIFIER)
            *map_slot(unchecked->s->arena, &unchecked->names, token->text) = unchecked;
        if (depth + nesting_step(token + 1) < 0 ||
            (depth == 0 && (token->kind == ';' || token->kind == '}')))
            break;
        depth += nesting_step(token + 1);
    }
    return token;
}

static void find_unchecked_names(Unchecked *unchecked, Tokens tokens) {
    const Name *template = name_of(unchecked->s->c, "template");
    int parentheses = 0;
    for (const Token *t = tokens.items; t->kind != TOKEN_END; t++) {
        parentheses += (t->kind == '(') - (t->kind == ')');
        bool opens_attribute =
            t->kind == '[' &&
            (t[1].kind == '[' || (t[1].kind == TOKEN_IDENTIFIER && t[2].kind == '('));
        if (opens_attribute || (t->kind == '=' && parentheses) ||
            (t->kind == TOKEN_IDENTIFIER && t->text == template))
            t = note_names(unchecked, t);
    }
}

static bool is_in_main_file(Sema *s, SourceLoc loc) {
    return source_position(s->c, loc).inclusion->file == s->c->sources->files.items[0];
}

/* To DXC, the subscript of a resource or a vector is a call, which may have effects. */
static bool has_subscript(const Expr *expr) {
    if (expr->kind == EXPR_ELEMENT || expr->kind == EXPR_HEAP || expr->kind == EXPR_INDEX)
        return true;
    for (uint32_t i = 0; i < expr->operand_count; i++)
        if (has_subscript(expr->operands[i]))
            return true;
    return false;
}

static bool is_plain_initializer(const Expr *expr) {
    return !expr || !(expr_may_have_effects(expr) || has_subscript(expr));
}

static void check_global(Sema *s, const Var *var) {
    if (var->storage == STORAGE_STATIC && !var->is_only_declared && is_unused(var) &&
        is_in_main_file(s, var->loc) && is_plain_initializer(var->init))
        warn_of_variable(s, var->is_const ? WARN_UNUSED_CONST_VARIABLE : WARN_UNUSED_VARIABLE, var);
}

static void check_function_use(Sema *s, const Routine *routine) {
    const Function *function = &routine->function;
    if (!routine->is_static || routine->owner || routine->is_called || !routine->definition ||
        strcmp(function->name->text, s->options->entry) == 0)
        return;
    const AstFunction *written = &routine->definition->function;
    Qualifiers qualifiers =
        written->result->type.qualifiers | routine->declaration->function.result->type.qualifiers;
    if (!written->attributes &&
        (!(qualifiers & QUALIFIER_INLINE) || is_in_main_file(s, written->name->loc)))
        diag_warning(s->c, WARN_UNUSED_FUNCTION, written->name->loc,
                     "the function '%s' is not used", function->name->text);
}

static void check_symbol_use(Sema *s, const Symbol *symbol) {
    if (symbol->kind == SYMBOL_VARIABLE &&
        (symbol->scope->kind != SCOPE_RECORD || symbol->var->is_const))
        check_global(s, symbol->var);
    if (symbol->kind != SYMBOL_FUNCTIONS)
        return;
    for (const Overload *overload = symbol->overloads; overload; overload = overload->next)
        if (overload->routine)
            check_function_use(s, overload->routine);
}

static const Scope *members_of(const Symbol *symbol) {
    if (symbol->kind == SYMBOL_NAMESPACE)
        return symbol->members;
    bool is_struct = symbol->kind == SYMBOL_TYPE && symbol->type->kind == TYPE_STRUCT;
    return is_struct ? symbol->type->record->scope : NULL;
}

/* In the order of the source, which is the reverse of the scope's. */
static void check_symbols(const Unchecked *unchecked, const Scope *scope) {
    Sema *s = unchecked->s;
    VEC(const Symbol *) symbols = {0};
    for (const Symbol *symbol = scope->symbols; symbol; symbol = symbol->sibling)
        VEC_PUSH(s->arena, symbols, symbol);
    while (symbols.count) {
        const Symbol *symbol = symbols.items[--symbols.count];
        const Scope *inner = members_of(symbol);
        if (inner && inner->parent == scope)
            check_symbols(unchecked, inner);
        if (!map_get(&unchecked->names, symbol->name))
            check_symbol_use(s, symbol);
    }
}

void warn_of_unused_globals(Sema *s, Tokens tokens) {
    if (!diag_is_ever_enabled(s->c, WARN_UNUSED_VARIABLE) &&
        !diag_is_ever_enabled(s->c, WARN_UNUSED_CONST_VARIABLE) &&
        !diag_is_ever_enabled(s->c, WARN_UNUSED_FUNCTION))
        return;
    /* What such a function names is not known. */
    VEC_EACH (routine, s->routines)
        if ((*routine)->foreign_type)
            return;
    Unchecked unchecked = {s};
    find_unchecked_names(&unchecked, tokens);
    check_symbols(&unchecked, s->globals);
}
