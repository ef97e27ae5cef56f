/* What a library exports and imports, and the names by which it does. */
#include "sema/library.h"

#include "sema/mangle.h"
#include "sema/syntax.h"
#include "support/limits.h"

#include <string.h>

/* ---- Which functions ---- */

typedef VEC(Name *) Names;

static Names listed_exports(Sema *s) {
    Names names = {0};
    VEC_EACH (list, s->options->exports) {
        for (const char *at = *list; *(at += strspn(at, ";")); at += strcspn(at, ";"))
            VEC_PUSH(s->arena, names, name_intern(s->c, at, strcspn(at, ";")));
    }
    return names;
}

/* As in C++, an inline function, or a method that is defined in its struct, is everyone's own. */
static bool can_be_linked(const Routine *routine) {
    Qualifiers qualifiers = routine->definition->function.result->type.qualifiers;
    bool is_private =
        routine->owner ? routine->definition == routine->declaration : routine->is_static;
    return !is_private && !(qualifiers & QUALIFIER_INLINE);
}

bool library_keeps(Sema *s, const Routine *routine, bool is_shader) {
    const Options *options = s->options;
    if (options->export_shaders_only && !is_shader)
        return false;
    if (!options->exports.count)
        return is_shader || routine->function.is_exported ||
               (options->external_linkage && can_be_linked(routine));
    if (!s->listed_exports.count) {
        Names names = listed_exports(s);
        VEC_EACH (name, names)
            *map_slot(s->arena, &s->listed_exports, *name) = *name;
    }
    return map_get(&s->listed_exports, routine->function.name) && can_be_linked(routine);
}

/* Shaders are known by their plain names, which must therefore differ. */
static void check_entry_names(Sema *s) {
    Map kept = {0}, shaders = {0};
    VEC_EACH (entry, s->program->entries) {
        Function *function = entry->function;
        *map_slot(s->arena, &kept, function->name) = function;
        if (!entry->is_shader)
            continue;
        Function **earlier = (Function **)map_slot(s->arena, &shaders, function->name);
        if (*earlier) {
            sema_error(s, function->loc, "redefinition of entry '%s'", function->name->text);
            sema_note(s, (*earlier)->loc, "another entry of that name is here");
        }
        *earlier = function;
    }
    Names names = listed_exports(s);
    VEC_EACH (name, names)
        if (!map_get(&kept, *name))
            sema_error(s, NO_LOC,
                       strpbrk((*name)->text, "=,")
                           ? "-exports cannot rename a function, as '%s' asks"
                           : "-exports names '%s', which is no function that can be exported",
                       (*name)->text);
}

/* ---- Their signatures ---- */

static bool holds_bool_matrix(const Type *type) {
    type = type_without_arrays(type);
    if (type->kind == TYPE_STRUCT && type->scalar_count)
        VEC_EACH (field, type->record->fields)
            if (holds_bool_matrix(field->type))
                return true;
    return type->kind == TYPE_MATRIX && type->scalar == SCALAR_BOOL;
}

static const char *passing_fault(const Type *type) {
    if (type->holds_objects)
        return "must not contain a resource in parameter or return type";
    if (type->scalar_count > LIMIT_LINKED_SCALARS)
        return "has a parameter or result with too many scalars to pass between libraries";
    if (holds_bool_matrix(type))
        return "cannot pass a matrix of bools between libraries";
    return NULL;
}

static void give_symbol(Sema *s, Routine *routine, const char *role) {
    Function *function = &routine->function;
    const char *fault = passing_fault(function->result);
    for (uint32_t i = 0; !fault && i < function->parameters.count; i++) {
        const Var *parameter = function->parameters.items[i];
        bool is_shared = parameter->passing == PASS_REFERENCE && i >= routine->has_this;
        fault = is_shared ? "cannot have a groupshared parameter" : passing_fault(parameter->type);
    }
    if (fault)
        sema_error(s, function->loc, "the %s function '%s' %s", role, function->name->text, fault);
    else
        function->symbol = mangle_function(s, routine);
}

void library_import(Sema *s, Routine *routine) {
    bool is_private = routine->is_static && !routine->owner;
    if (routine->declaration && routine->function.result && !is_private)
        give_symbol(s, routine, "imported");
}

static void name_variable(Sema *s, Scope *scope, const Var *var) {
    Resource *resource = var->resources.count == 1 ? var->resources.items[0] : NULL;
    /* Constant buffers, and the members of structs, keep their plain names. */
    if (resource && !resource->is_member && !type_has_contents(resource->type))
        resource->symbol = mangle_variable(s, scope, var);
}

static void name_globals(Sema *s, Scope *scope) {
    for (const Symbol *symbol = scope->symbols; symbol; symbol = symbol->sibling) {
        if (symbol->kind == SYMBOL_NAMESPACE && symbol->members->parent == scope)
            name_globals(s, symbol->members);
        /* A using-declaration is a second symbol for the same variable. */
        else if (symbol->kind == SYMBOL_VARIABLE && symbol->loc == symbol->var->loc)
            name_variable(s, scope, symbol->var);
    }
}

void library_finish(Sema *s) {
    check_entry_names(s);
    VEC_EACH (entry, s->program->entries)
        if (!entry->is_shader)
            give_symbol(s, routine_of(entry->function), "exported");
    name_globals(s, s->globals);
}
