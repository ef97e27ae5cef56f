/* Names with qualifiers: `x`, `::x` and `A<T>::B::x`. */
#include "sema/syntax.h"
#include "sema/template.h"

static Scope *find_qualifier(Sema *s, const AstNode *qualifier) {
    Lookup lookup = lookup_name(s, qualifier, FIND_TYPE);
    if (!lookup.symbol) {
        if (!lookup.has_failed)
            report_unknown(s, qualifier->loc, "unknown namespace or struct", qualifier->name,
                           lookup.within);
        return NULL;
    }
    if (lookup.symbol->kind == SYMBOL_NAMESPACE)
        return lookup.symbol->members;
    const Type *type = type_of_symbol(s, qualifier, lookup.symbol);
    if (type->record) {
        complete_instance(s, qualifier->loc, type);
        return type->record->scope;
    }
    if (type->kind != TYPE_ERROR)
        sema_error(s, qualifier->loc, "'%s' has no members, so it cannot stand before '::'",
                   type_name(s->c, type));
    return NULL;
}

Scope *resolve_qualifier(Sema *s, const AstNode *qualifier) {
    if (qualifier->kind == AST_GLOBAL_SCOPE)
        return s->globals;
    sema_descend(s, qualifier->loc);
    Scope *scope = find_qualifier(s, qualifier);
    sema_ascend(s);
    return scope;
}

Lookup lookup_name(Sema *s, const AstNode *name, Wanted wanted) {
    if (!name->scope)
        return (Lookup){scope_find(s, name->name, wanted)};
    Scope *within = resolve_qualifier(s, name->scope);
    if (!within)
        return (Lookup){.has_failed = true};
    return (Lookup){scope_find_member(within, name->name, wanted), within};
}

const Symbol *lookup_quietly(Sema *s, const AstNode *name) {
    bool has_failed = false, *outer = s->at.failure;
    s->at.failure = &has_failed;
    const Symbol *symbol = lookup_name(s, name, FIND_TYPE).symbol;
    s->at.failure = outer;
    return symbol;
}
