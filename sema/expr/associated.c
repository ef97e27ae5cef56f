/* Argument-dependent lookup: a call also finds the functions that are declared beside the types of
 * its arguments, beside their bases, and beside their template arguments. As in DXC, vectors,
 * matrices and objects count as declared in the global namespace. */
#include "sema/constructs.h"
#include "sema/templates/template.h"

static void search_around(Sema *s, Call *call, Scope *scope) {
    while (scope->kind != SCOPE_NAMESPACE && scope->kind != SCOPE_GLOBAL)
        scope = scope->parent;
    const Symbol *symbol = scope_find_here(scope, call->name, FIND_ANY);
    add_candidates(s, call, symbol, BY_RECORD);
}

/* `search` tells this call from others, so that each struct is visited once. */
static void search_type(Sema *s, Call *call, const Type *type, uint32_t search) {
    type = type_without_arrays(type);
    if (type->kind == TYPE_VECTOR || type->kind == TYPE_MATRIX || type->kind == TYPE_OBJECT)
        add_candidates(s, call, scope_find_here(s->globals, call->name, FIND_ANY), BY_BUILTIN_TYPE);
    while (type->element)
        type = type->element;
    if (!type->record || scope_of_type(type)->searched == search)
        return;
    NamedScope *members = scope_of_type(type);
    members->searched = search;
    sema_descend(s, call->loc);
    if (members->template)
        complete_instance(s, call->loc, type);
    for (Scope *scope = &members->scope; scope; scope = scope_base(scope)) {
        search_around(s, call, scope);
        VEC_EACH (interface, scope_named(scope)->interfaces)
            search_type(s, call, *interface, search);
    }
    for (uint32_t i = 0; i < members->arguments.count; i++)
        if (!members->arguments.items[i].is_value)
            search_type(s, call, members->arguments.items[i].type, search);
    sema_ascend(s);
}

void add_associated_functions(Sema *s, Call *call) {
    uint32_t search = ++s->search_count;
    for (uint32_t i = 0; i < call->arguments.count; i++)
        search_type(s, call, call->arguments.items[i]->type, search);
}
