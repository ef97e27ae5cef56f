/* Declarations: which check each goes to; namespaces, `using` and static assertions. */
#include "sema/constructs.h"
#include "sema/templates/template.h"

static Scope *open_namespace(Sema *s, const AstNode *name) {
    Symbol *symbol = scope_find_here(s->at.scope, name->name, FIND_TYPE);
    if (symbol && symbol->kind == SYMBOL_NAMESPACE)
        return symbol->members;
    symbol = scope_declare(s, s->at.scope, SYMBOL_NAMESPACE, name->name, name->loc);
    symbol->members = scope_new(s, SCOPE_NAMESPACE, s->at.scope);
    scope_named(symbol->members)->name = scope_qualify(s, s->at.scope, name->name);
    return symbol->members;
}

/* With one file to a program, an unnamed namespace hides nothing. */
static void check_namespace(Sema *s, const AstNode *node) {
    Scope *outer = s->at.scope;
    if (outer->kind != SCOPE_GLOBAL && outer->kind != SCOPE_NAMESPACE) {
        sema_error(s, node->loc, "a namespace cannot be declared in a function or struct");
        return;
    }
    if (node->record.name)
        s->at.scope = open_namespace(s, node->record.name);
    check_declarations(s, node->record.members);
    s->at.scope = outer;
}

static void check_using_namespace(Sema *s, const AstNode *node) {
    Scope *members = resolve_qualifier(s, node->left);
    if (members && members->kind != SCOPE_NAMESPACE)
        sema_error(s, node->left->loc, "'%s' is not a namespace", node->left->name->text);
    else if (members)
        scope_use_namespace(s, node->loc, s->at.scope, members);
}

static bool is_base_of_current(const Sema *s, Scope *scope) {
    Scope *base = s->at.scope;
    while (base && base != scope)
        base = scope_base(base);
    return base;
}

static void check_using(Sema *s, const AstNode *node) {
    const AstNode *name = node->left;
    Lookup lookup = lookup_name(s, name, FIND_ANY);
    const Symbol *original = lookup.symbol;
    if (!original) {
        if (!lookup.has_failed)
            report_unknown(s, name->loc, "use of undeclared identifier", name->name, lookup.within);
        return;
    }
    bool is_member = original->scope->kind == SCOPE_RECORD && original->kind != SYMBOL_CONSTANT;
    if (is_member && !is_base_of_current(s, original->scope)) {
        sema_error(s, name->loc, "'using' can name a member only of a base struct");
    } else if (original->kind == SYMBOL_FUNCTIONS) {
        for (const Overload *overload = original->overloads; overload; overload = overload->next)
            add_overload(s, s->at.scope, name->name, name->loc, *overload);
    } else {
        Symbol *alias = scope_add(s, s->at.scope, original->kind, name->name, name->loc);
        alias->type = original->type; /* these two span the whole union */
        alias->value = original->value;
        alias->is_const = original->is_const;
        alias->is_reference = original->is_reference;
    }
}

static void check_static_assert(Sema *s, const AstNode *node) {
    int64_t holds;
    if (check_integer_constant(s, node->left, "the condition of a static assertion", &holds) &&
        !holds)
        sema_error(s, node->loc, "static assertion failed%s%s", node->right ? ": " : "",
                   node->right ? ast_string_text(s->c, node->right)->text : "");
}

void check_declaration(Sema *s, const AstNode *node) {
    sema_descend(s, node->loc);
    switch (node->kind) {
    case AST_DECLARATION: check_variables(s, node); break;
    case AST_FUNCTION: check_function(s, node); break;
    case AST_BUFFER: check_buffer(s, node); break;
    case AST_NAMESPACE: check_namespace(s, node); break;
    case AST_USING: check_using(s, node); break;
    case AST_USING_NAMESPACE: check_using_namespace(s, node); break;
    case AST_TEMPLATE: check_template(s, node); break;
    case AST_INSTANTIATION: check_instantiation(s, node); break;
    case AST_STATIC_ASSERT: check_static_assert(s, node); break;
    default: break; /* `public:` and its like change nothing */
    }
    sema_ascend(s);
}

void check_declarations(Sema *s, const AstNode *list) {
    AST_EACH (node, list)
        check_declaration(s, node);
}
