#include "parser/scopes.h"

#include "parser/state.h"
#include "parser/words.h"

/* ---- Looking up ---- */

static const Meaning *search(Parser *p, NameScope *scope, const Name *name, uint32_t depth) {
    if (scope->searched == p->file->search)
        return NULL;
    scope->searched = p->file->search;
    if (depth > LIMIT_SCOPE_NESTING)
        diag_fatal(p->c, p->current->loc, "bases or using-directives are chained more than %d deep",
                   LIMIT_SCOPE_NESTING);
    const Meaning *meaning = scope->meanings.count ? map_get(&scope->meanings, name) : NULL;
    for (uint32_t i = 0; !meaning && i < scope->imports.count; i++)
        meaning = search(p, scope->imports.items[i], name, depth + 1);
    return meaning;
}

const Meaning *names_find_member(Parser *p, NameScope *scope, const Name *name) {
    p->file->search++;
    return scope && name->name_class ? search(p, scope, name, 0) : NULL;
}

const Meaning *names_find(Parser *p, const Name *name, bool needs_members) {
    p->file->search++;
    for (NameScope *scope = p->scope; scope && name->name_class; scope = scope->outer) {
        const Meaning *meaning = search(p, scope, name, 0);
        if (meaning && (!needs_members || meaning->is_type || meaning->members))
            return meaning;
    }
    return NULL;
}

static NameScope *members_of(Parser *p, const AstNode *node);

static const Meaning *meaning_of(Parser *p, const AstNode *name, bool needs_members) {
    return name->scope ? names_find_member(p, members_of(p, name->scope), name->name)
                       : names_find(p, name->name, needs_members);
}

static NameScope *members_of(Parser *p, const AstNode *node) {
    if (!node)
        return NULL;
    if (node->kind == AST_GLOBAL_SCOPE)
        return p->file->scope;
    if (node->kind == AST_TYPE)
        return members_of(p, node->type.specifier);
    if (node->kind == AST_STRUCT)
        return members_of(p, node->record.name);
    const Meaning *meaning = node->kind == AST_NAME ? meaning_of(p, node, true) : NULL;
    return meaning ? meaning->members : NULL;
}

/* ---- Declaring ---- */

static NameClass *class_of(Parser *p, Name *name) {
    if (!name->name_class)
        name->name_class = NEW(&p->c->arena, NameClass);
    return name->name_class;
}

void names_note_template(Parser *p, Name *name) {
    class_of(p, name)->is_ever_template = true;
}

NameScope *names_owner(NameScope *scope) {
    while (scope->kind == NAMES_TEMPLATE || scope->kind == NAMES_BUFFER)
        scope = scope->parent;
    return scope;
}

static Meaning *record_in(Parser *p, NameScope *scope, Name *name) {
    class_of(p, name);
    void **slot = map_slot(&p->c->arena, &scope->meanings, name);
    if (!*slot)
        *slot = NEW(&p->c->arena, Meaning);
    Meaning *meaning = *slot;
    if (scope->primary && !map_get(&scope->primary->meanings, name))
        *map_slot(&p->c->arena, &scope->primary->meanings, name) = meaning;
    return meaning;
}

/* An overload that is not a template leaves the name a template's. */
static Meaning *declare(Parser *p, Name *name, bool is_type) {
    Meaning *meaning = record_in(p, names_owner(p->scope), name);
    meaning->is_type = is_type;
    name->name_class->is_ever_member_type |= is_type && names_owner(p->scope)->kind == NAMES_STRUCT;
    if (p->scope->kind == NAMES_TEMPLATE) {
        meaning->is_template = true;
        names_note_template(p, name);
    }
    return meaning;
}

static bool is_new_name(const AstNode *name) {
    return name && !name->scope && !name->has_arguments;
}

static bool could_hide(Name *name) {
    return name->name_class || word_is_type(word_of(name));
}

void names_declare_value(Parser *p, const AstNode *name) {
    if (is_new_name(name) && (could_hide(name->name) || p->scope->kind == NAMES_TEMPLATE))
        declare(p, name->name, false);
}

void names_note_enumerator(Parser *p, const AstNode *name) {
    *map_slot(&p->c->arena, &p->file->member_values, name->name) = name->name;
}

void names_note_member_value(Parser *p, const AstNode *name) {
    if (name && names_owner(p->scope)->kind == NAMES_STRUCT)
        names_note_enumerator(p, name);
}

/* Outside templates, whatever a qualifier can stand for has been declared by now. */
bool names_only_member_types(Parser *p, const Name *name) {
    if (!name->name_class || !name->name_class->is_ever_member_type ||
        map_get(&p->file->member_values, name))
        return false;
    const NameScope *scope = p->scope;
    while (scope && scope->kind != NAMES_TEMPLATE)
        scope = scope->parent;
    return !scope && !(p->qualifier && p->qualifier->kind == NAMES_NAMESPACE);
}

void names_declare_parameter(Parser *p, const AstNode *name, bool is_type) {
    if (is_new_name(name) && (is_type || could_hide(name->name)))
        record_in(p, p->scope, name->name)->is_type = is_type;
}

void names_make_template(Parser *p, const AstNode *name) {
    if (!is_new_name(name))
        return;
    record_in(p, p->scope, name->name)->is_template = true;
    names_note_template(p, name->name);
}

static NameScope *new_scope(Parser *p, NameScopeKind kind) {
    NameScope *scope = NEW(&p->c->arena, NameScope);
    scope->kind = kind;
    return scope;
}

/* `struct S x;` names an S that is in sight, and otherwise declares one. */
void names_declare_tag(Parser *p, const AstNode *name) {
    if (is_new_name(name) && (p->scope->kind == NAMES_TEMPLATE || !names_find(p, name->name, true)))
        declare(p, name->name, true)->members = new_scope(p, NAMES_STRUCT);
}

void names_declare_alias(Parser *p, const AstNode *name, const AstNode *type) {
    NameScope *members = members_of(p, type);
    if (is_new_name(name))
        declare(p, name->name, true)->members = members;
}

void names_use(Parser *p, const AstNode *name) {
    const Meaning *meaning = meaning_of(p, name, false);
    if (meaning)
        *record_in(p, names_owner(p->scope), name->name) = *meaning;
}

void names_use_type(Parser *p, const AstNode *name) {
    NameScope *members = members_of(p, name);
    declare(p, name->name, true)->members = members;
}

static void import(Parser *p, NameScope *into, NameScope *scope) {
    if (!into || !scope)
        return;
    VEC_EACH (known, into->imports)
        if (*known == scope)
            return;
    VEC_PUSH(&p->c->arena, into->imports, scope);
}

void names_use_namespace(Parser *p, const AstNode *name) {
    NameScope *owner = names_owner(p->scope);
    if (owner->imports.count > LIMIT_USED_NAMESPACES)
        diag_fatal(p->c, name->loc, "a scope uses more than %d namespaces", LIMIT_USED_NAMESPACES);
    import(p, owner, members_of(p, name));
}

/* ---- Opening and closing ---- */

/* A struct that is defined again within itself must not become its own parent. */
static bool is_open(const Parser *p, const NameScope *wanted) {
    const NameScope *scope = p->scope;
    while (scope && scope != wanted)
        scope = scope->parent;
    return scope;
}

static void check_depth(Parser *p, uint32_t depth) {
    if (depth > LIMIT_SCOPE_NESTING)
        diag_fatal(p->c, p->current->loc, "scopes are nested more than %d deep",
                   LIMIT_SCOPE_NESTING);
}

static void enter(Parser *p, NameScope *scope, const Token *brace) {
    /* `else if` chains are long in real shaders, and hold no names. */
    scope->depth = p->scope->depth + (scope->kind != NAMES_STATEMENT);
    check_depth(p, scope->depth);
    scope->parent = p->scope;
    bool is_bare =
        p->scope->kind == NAMES_STATEMENT && !p->scope->meanings.count && !p->scope->imports.count;
    scope->outer = is_bare ? p->scope->outer : p->scope;
    scope->start = brace ? brace + 1 : NULL;
    p->scope = scope;
}

void names_open(Parser *p, NameScopeKind kind, const Token *brace) {
    enter(p, new_scope(p, kind), brace);
}

static NameScope *own_members(Parser *p, Meaning *meaning, NameScopeKind kind) {
    NameScope *members = meaning->members;
    bool is_reusable = members && members->kind == kind && !is_open(p, members) &&
                       (kind == NAMES_NAMESPACE || !members->start);
    if (!is_reusable)
        meaning->members = new_scope(p, kind);
    return meaning->members;
}

void names_open_namespace(Parser *p, const AstNode *name, const Token *brace) {
    /* All the unnamed namespaces of a scope are one. */
    Meaning *meaning = declare(p, name ? name->name : name_of(p->c, ""), false);
    bool is_new = !meaning->members;
    NameScope *scope = own_members(p, meaning, NAMES_NAMESPACE);
    if (!name && is_new)
        import(p, names_owner(p->scope), scope);
    enter(p, scope, brace);
}

/* What is defined outside of its struct or namespace sees their members all the same. */
static void import_qualifiers(Parser *p, NameScope *into, const AstNode *name) {
    uint32_t depth = 0;
    for (const AstNode *at = name ? name->scope : NULL; at && at->kind == AST_NAME;
         at = at->scope) {
        check_depth(p, ++depth);
        import(p, into, members_of(p, at));
    }
}

/* The parser cannot tell which specialisation `S<...>::x` means, so it looks in all of them. */
void names_open_struct(Parser *p, const AstNode *name, const Token *brace) {
    NameScope *scope;
    if (is_new_name(name)) {
        scope = own_members(p, declare(p, name->name, true), NAMES_STRUCT);
    } else {
        scope = new_scope(p, NAMES_STRUCT);
        scope->primary = members_of(p, name);
        import_qualifiers(p, scope, name);
    }
    enter(p, scope, brace);
}

void names_inherit(Parser *p, const AstNode *bases, const Token *brace) {
    AST_EACH (base, bases) {
        NameScope *members = members_of(p, base);
        import(p, p->scope, members);
        import(p, p->scope->primary, members);
    }
    p->scope->start = brace + 1;
}

void names_open_function(Parser *p, const AstNode *name) {
    NameScope *scope = new_scope(p, NAMES_PARAMETERS);
    import_qualifiers(p, scope, name);
    enter(p, scope, NULL);
}

void names_close(Parser *p) {
    p->scope = p->scope->parent;
}
