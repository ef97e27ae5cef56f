/* Scopes and look-up. */
#include "sema/scope.h"

#include "support/limits.h"
#include "support/source.h"

Scope *scope_new(Sema *s, ScopeKind kind, Scope *parent) {
    Scope *scope = arena_alloc(s->arena, kind <= SCOPE_BLOCK ? sizeof(Scope) : sizeof(NamedScope));
    scope->kind = kind;
    scope->parent = parent;
    return scope;
}

void scope_open_block(Sema *s) {
    s->at.scope = scope_new(s, SCOPE_BLOCK, s->at.scope);
}

void scope_close_block(Sema *s) {
    for (Symbol *symbol = s->at.scope->symbols; symbol; symbol = symbol->sibling) {
        Symbol **link = &symbol->name->symbol;
        while (*link != symbol)
            link = &(*link)->hidden;
        *link = symbol->hidden;
    }
    s->at.scope = s->at.scope->parent;
}

Scope *scope_home(Scope *scope) {
    while (scope->kind == SCOPE_TEMPLATE)
        scope = scope->parent;
    return scope;
}

bool scope_is_in_template(const Scope *scope) {
    while (scope && scope->kind != SCOPE_TEMPLATE && scope->kind != SCOPE_BLOCK)
        scope = scope->parent;
    return scope && scope->kind == SCOPE_TEMPLATE;
}

Name *scope_qualify(Sema *s, Scope *scope, Name *name) {
    scope = scope_home(scope);
    if (scope->kind <= SCOPE_BLOCK)
        return name;
    return name_of(s->c,
                   arena_format(s->arena, "%s::%s", scope_named(scope)->name->text, name->text));
}

/* Each use of a template binds its few parameters anew, which is not worth a table. */
static bool is_only_listed(Scope *scope) {
    enum { FEW = 12 };
    return scope->kind == SCOPE_TEMPLATE && scope_named(scope)->arguments.count <= FEW;
}

static Symbol *latest_named(Scope *scope, const Name *name) {
    if (scope->kind <= SCOPE_BLOCK)
        return name->symbol;
    if (!is_only_listed(scope))
        return map_get(&scope_named(scope)->table, name);
    Symbol *symbol = scope->symbols;
    while (symbol && symbol->name != name)
        symbol = symbol->sibling;
    return symbol;
}

Symbol *scope_add(Sema *s, Scope *scope, SymbolKind kind, Name *name, SourceLoc loc) {
    Symbol *unlinked = NULL, **head = &unlinked;
    if (scope->kind <= SCOPE_BLOCK)
        head = &name->symbol;
    else if (!is_only_listed(scope))
        head = (Symbol **)map_slot(s->arena, &scope_named(scope)->table, name);
    Symbol *symbol = NEW(s->arena, Symbol);
    symbol->kind = kind;
    symbol->loc = loc;
    symbol->name = name;
    symbol->scope = scope;
    symbol->hidden = *head;
    symbol->sibling = scope->symbols;
    return *head = scope->symbols = symbol;
}

/* As in C++, a variable or function may have the name of a struct or enum. */
static bool may_hide(SymbolKind kind, const Symbol *earlier) {
    return earlier->is_weak ||
           (kind < SYMBOL_TYPE && earlier->kind == SYMBOL_TYPE && earlier->type->record);
}

void report_redefinition(Sema *s, SourceLoc loc, const Name *name, SourceLoc earlier) {
    sema_error(s, loc, "redefinition of '%s'", name->text);
    sema_note(s, earlier, "the earlier definition is here");
}

Symbol *scope_declare(Sema *s, Scope *scope, SymbolKind kind, Name *name, SourceLoc loc) {
    const Symbol *earlier = scope_find_here(scope, name, FIND_ANY);
    if (earlier && !may_hide(kind, earlier))
        report_redefinition(s, loc, name, earlier->loc);
    return scope_add(s, scope, kind, name, loc);
}

/* A scope lists all the namespaces that it uses, also through others, so that no search loops. */
void scope_use_namespace(Sema *s, SourceLoc loc, Scope *scope, Scope *members) {
    uint32_t count = 0;
    for (UsingDirective *known = scope->directives; known; known = known->next, count++)
        if (known->members == members)
            return;
    if (count == LIMIT_USED_NAMESPACES)
        diag_fatal(s->c, loc, "a scope uses more than %d namespaces", LIMIT_USED_NAMESPACES);
    UsingDirective *directive = NEW(s->arena, UsingDirective);
    *directive = (UsingDirective){members, loc, scope->directives};
    scope->directives = directive;
    s->has_using_directives = true;
    for (UsingDirective *further = members->directives; further; further = further->next)
        scope_use_namespace(s, loc, scope, further->members);
}

Symbol *scope_find_here(Scope *scope, const Name *name, Wanted wanted) {
    Symbol *symbol = latest_named(scope, name);
    while (symbol &&
           (symbol->scope != scope || (wanted == FIND_TYPE && symbol->kind < SYMBOL_TYPE)))
        symbol = symbol->hidden;
    return symbol;
}

static Symbol *find_with_bases(Scope *scope, const Name *name, Wanted wanted, Bases bases) {
    for (;; scope = scope_base(scope)) {
        Symbol *symbol = scope_find_here(scope, name, wanted);
        if (symbol || !scope_base(scope) ||
            (bases == FIXED_BASES && scope_named(scope)->has_dependent_base))
            return symbol;
    }
}

Symbol *scope_find_member(Scope *scope, const Name *name, Wanted wanted) {
    Symbol *symbol = find_with_bases(scope, name, wanted, ALL_BASES);
    for (UsingDirective *used = scope->directives; used && !symbol; used = used->next)
        symbol = scope_find_here(used->members, name, wanted);
    return symbol;
}

bool is_beyond_horizon(Sema *s, SourceLoc horizon, SourceLoc loc) {
    return horizon != NO_LOC && loc != NO_LOC && source_is_before(s->c, horizon, loc);
}

static Symbol *find_in_sight(Sema *s, Scope *scope, const NameSearch *search) {
    Symbol *symbol = find_with_bases(scope, search->name, search->wanted, search->bases);
    bool is_namespace = scope->kind == SCOPE_GLOBAL || scope->kind == SCOPE_NAMESPACE;
    while (symbol && is_namespace &&
           (symbol->scope != scope || is_beyond_horizon(s, search->horizon, symbol->loc)))
        symbol = symbol->hidden;
    return symbol;
}

static Symbol *find_in_used(Sema *s, const Scope *scope, const NameSearch *search) {
    for (UsingDirective *used = scope->directives; used; used = used->next) {
        Symbol *symbol = find_in_sight(s, used->members, search);
        if (symbol && !is_beyond_horizon(s, search->horizon, used->loc))
            return symbol;
    }
    return NULL;
}

static bool encloses(const Scope *outer, const Scope *inner) {
    while (inner && inner != outer)
        inner = inner->parent;
    return inner;
}

/* What a using directive offers counts as a member of the namespace around both it and its user. */
Symbol *scope_search(Sema *s, NameSearch search) {
    Symbol *offered = NULL;
    for (Scope *scope = s->at.scope; scope; scope = scope->parent) {
        if (!offered && scope->directives)
            offered = find_in_used(s, scope, &search);
        Symbol *symbol = find_in_sight(s, scope, &search);
        if (offered && (!symbol || symbol->is_weak) && encloses(scope, offered->scope))
            return offered;
        if (symbol)
            return symbol;
    }
    return NULL;
}

/* Functions overload each other, and a `using` or typedef may repeat what it names. */
static bool are_rivals(const Symbol *a, const Symbol *b) {
    return b && !b->is_weak &&
           (a->kind != b->kind || (a->kind != SYMBOL_FUNCTIONS &&
                                   (a->type != b->type || a->value.bits != b->value.bits)));
}

const Symbol *scope_find_rival(Sema *s, const Symbol *found) {
    if (found->is_weak ||
        (found->scope->kind != SCOPE_GLOBAL && found->scope->kind != SCOPE_NAMESPACE))
        return NULL;
    for (const Scope *scope = s->at.scope; scope; scope = scope->parent) {
        for (const UsingDirective *used = scope->directives; used; used = used->next) {
            const Scope *level = used->members->parent;
            const Symbol *other = scope_find_here(used->members, found->name, FIND_ANY);
            bool is_offered = found->scope->parent == level && !encloses(found->scope, s->at.scope);
            if ((found->scope == level || is_offered) && !encloses(used->members, s->at.scope) &&
                are_rivals(found, other))
                return other;
        }
    }
    return NULL;
}
