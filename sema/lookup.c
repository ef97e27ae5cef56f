/* Names with qualifiers: `x`, `::x` and `A<T>::B::x`. */
#include "parser/type_names.h"
#include "sema/builtins/builtins.h"
#include "sema/constructs.h"
#include "sema/decl/foreign.h"
#include "sema/templates/template.h"

static Scope *members_of(Sema *s, SourceLoc loc, const Type *type) {
    if (type->record) {
        foreign_note_type(s, loc, type);
        complete_instance(s, loc, type);
        return type->record->scope;
    }
    if (type->kind != TYPE_ERROR)
        sema_error(s, loc, "'%s' has no members, so it cannot stand before '::'",
                   type_name(s->c, type));
    return NULL;
}

static Scope *find_qualifier(Sema *s, const AstNode *qualifier) {
    if (qualifier->kind == AST_DECLTYPE)
        return members_of(s, qualifier->loc, resolve_decltype(s, qualifier).type);
    Lookup lookup = lookup_name(s, qualifier, FIND_TYPE);
    if (!lookup.symbol && lookup_is_global(&lookup))
        lookup.symbol = foreign_namespace(s, qualifier->name);
    if (!lookup.symbol) {
        if (!lookup.has_failed)
            report_unknown(s, qualifier->loc, "unknown namespace or struct", qualifier->name,
                           lookup.within);
        return NULL;
    }
    if (lookup.symbol->kind == SYMBOL_NAMESPACE)
        return lookup.symbol->members;
    return members_of(s, qualifier->loc, type_of_symbol(s, qualifier, lookup.symbol).type);
}

Scope *resolve_qualifier(Sema *s, const AstNode *qualifier) {
    if (qualifier->kind == AST_GLOBAL_SCOPE)
        return s->globals;
    sema_descend(s, qualifier->loc);
    Scope *scope = find_qualifier(s, qualifier);
    sema_ascend(s);
    return scope;
}

/* An instance is checked late, but a name means what it meant where the template was written.
 * What is declared later, or in a base that depends on a parameter, is only the last resort. */
static Symbol *find_from_template(Sema *s, const AstNode *name, Wanted wanted) {
    Symbol *found = scope_search(s, (NameSearch){name->name, wanted, FIXED_BASES, name->loc});
    if (found || builtin_is_intrinsic(name->name) || type_name_recognize(name->name).kind)
        return found;
    return scope_search(s, (NameSearch){name->name, wanted, ALL_BASES});
}

/* `void f(T a, __decltype(a) b)`: outside its body, no scope holds a function's parameters. */
static Symbol *find_earlier_parameter(Sema *s, Name *name) {
    VEC_EACH (parameter, s->at.signature->function.parameters) {
        if ((*parameter)->name == name) {
            Symbol symbol = {SYMBOL_VARIABLE, .name = name, .scope = s->at.scope,
                             .var = *parameter};
            return arena_copy(s->arena, &symbol, sizeof symbol);
        }
    }
    return NULL;
}

static bool is_dependent(const Sema *s, const Symbol *symbol) {
    if (symbol->scope->kind == SCOPE_TEMPLATE)
        return true;
    return sema_is_late(s) && scope_is_dependent(symbol->scope) &&
           !(symbol->kind == SYMBOL_VARIABLE && symbol->var->is_independent &&
             symbol->scope->kind == SCOPE_BLOCK);
}

static Symbol *find_unqualified(Sema *s, const AstNode *name, Wanted wanted) {
    Symbol *symbol = NULL;
    if (s->at.is_unevaluated && s->at.signature && wanted == FIND_ANY &&
        (symbol = find_earlier_parameter(s, name->name))) {
        s->at.parameter_uses += !symbol->var->is_independent;
        return symbol;
    }
    symbol =
        sema_is_late(s) ? find_from_template(s, name, wanted) : scope_find(s, name->name, wanted);
    s->at.parameter_uses += symbol && is_dependent(s, symbol);
    if (!symbol || sema_is_late(s) || !s->has_using_directives || wanted != FIND_ANY)
        return symbol;
    const Symbol *rival = scope_find_rival(s, symbol);
    if (rival) {
        sema_error(s, name->loc, "the name '%s' is ambiguous", name->name->text);
        sema_note(s, symbol->loc, "it may mean this");
        sema_note(s, rival->loc, "or this");
    }
    return symbol;
}

Lookup lookup_name(Sema *s, const AstNode *name, Wanted wanted) {
    if (!name->scope)
        return (Lookup){find_unqualified(s, name, wanted)};
    Scope *within = resolve_qualifier(s, name->scope);
    if (!within)
        return (Lookup){.has_failed = true};
    return (Lookup){scope_find_member(within, name->name, wanted), within};
}

const Symbol *lookup_quietly(Sema *s, const AstNode *name) {
    Trial *outer = s->at.trial;
    s->at.trial = &(Trial){0};
    const Symbol *symbol = lookup_name(s, name, FIND_TYPE).symbol;
    s->at.trial = outer;
    return symbol;
}
