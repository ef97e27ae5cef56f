/* What a library exports and imports, and the names by which it does. */
#include "sema/interface/library.h"

#include "sema/constructs.h"
#include "sema/interface/mangle.h"
#include "support/limits.h"

#include <string.h>

/* ---- Which functions ---- */

/* One name in -exports, which has the form `a;b,c=d`. */
typedef struct Export {
    Name *name, *function;
} Export;

typedef VEC(Export) Exports;

static void read_export(Sema *s, Exports *exports, const char *text, size_t length) {
    const char *end = text + length, *equals = memchr(text, '=', length);
    const char *internal = equals ? equals + 1 : text;
    Name *function = name_intern(s->c, internal, end - internal);
    if (!equals || equals == text)
        VEC_PUSH(s->arena, *exports, (Export){function, name_intern(s->c, text, length)});
    for (size_t size; equals && text < equals; text += size + 1)
        if ((size = strcspn(text, ",=")))
            VEC_PUSH(s->arena, *exports, (Export){name_intern(s->c, text, size), function});
}

static Exports listed_exports(Sema *s) {
    Exports exports = {0};
    VEC_EACH (list, s->options->exports) {
        for (const char *at = *list; *(at += strspn(at, ";")); at += strcspn(at, ";"))
            read_export(s, &exports, at, strcspn(at, ";"));
    }
    return exports;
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
        Exports exports = listed_exports(s);
        VEC_EACH (export, exports)
            *map_slot(s->arena, &s->listed_exports, export->function) = export->function;
    }
    return map_get(&s->listed_exports, routine->function.name) && can_be_linked(routine);
}

static Entry renamed(Sema *s, Entry entry, Name *name) {
    Routine *routine = arena_copy(s->arena, routine_of(entry.function), sizeof(Routine));
    routine->function.name = name;
    entry.function = &routine->function;
    return entry;
}

/* Leaves an entry for each name under which a function is listed. */
static void name_listed_entries(Sema *s) {
    Exports exports = listed_exports(s);
    if (!exports.count)
        return;
    Program *program = s->program;
    Entry *kept = program->entries.items, *end = kept + program->entries.count;
    memset(&program->entries, 0, sizeof program->entries);
    BytesMap added = {0};
    Map found = {0};
    for (const Entry *entry = kept; entry < end; entry++) {
        VEC_EACH (export, exports) {
            if (export->function != entry->function->name)
                continue;
            *map_slot(s->arena, &found, export->function) = export;
            const void *key[] = {entry, export->name};
            void **is_added = bytes_map_slot(s->arena, &added, key, sizeof key);
            if (!*is_added)
                VEC_PUSH(s->arena, program->entries, renamed(s, *entry, export->name));
            *is_added = export;
        }
    }
    /* A mere check leaves out the shaders of other stages. */
    VEC_EACH (export, exports)
        if (!map_get(&found, export->function) && !s->options->only_checks)
            sema_error(s, NO_LOC, "-exports names '%s', which is no function that can be exported",
                       export->function->text);
}

/* Shaders are known by their plain names, and other functions by their symbols. */
static void check_entry_names(Sema *s) {
    Map entries = {0};
    VEC_EACH (entry, s->program->entries) {
        Function *function = entry->function;
        const Name *name =
            entry_is_shader(entry) ? function->name : name_of(s->c, function->symbol);
        Function **earlier = (Function **)map_slot(s->arena, &entries, name);
        if (*earlier) {
            sema_error(s, function->loc, "redefinition of entry '%s'", function->name->text);
            sema_note(s, (*earlier)->loc, "another entry of that name is here");
        }
        *earlier = function;
    }
}

/* DXC makes a new function, at the end, of a shader whose result or parameters it takes apart. */
static bool comes_last(const Entry *entry) {
    bool is_taken_apart = type_has_values(entry->function->result);
    VEC_EACH (parameter, entry->function->parameters) {
        const Type *type = (*parameter)->type;
        is_taken_apart |= type_without_arrays(type)->kind == TYPE_STRUCT ||
                          (type->kind == TYPE_ARRAY && entry->stage == STAGE_PIXEL &&
                           (*parameter)->passing == PASS_OUT);
    }
    return entry_is_shader(entry) && is_taken_apart;
}

/* RDAT lists them in this order. */
static void order_entries(Sema *s) {
    VEC(Entry) last = {0};
    Entry *next = s->program->entries.items;
    VEC_EACH (entry, s->program->entries) {
        if (comes_last(entry))
            VEC_PUSH(s->arena, last, *entry);
        else
            *next++ = *entry;
    }
    VEC_EACH (entry, last)
        *next++ = *entry;
}

/* ---- Their signatures ---- */

static bool is_bool_matrix(const Type *type) {
    return type->kind == TYPE_MATRIX && type->numeric.scalar == SCALAR_BOOL;
}

static bool holds(const Type *type, bool (*is_wanted)(const Type *)) {
    type = type_without_arrays(type);
    if (type->kind == TYPE_STRUCT && type->scalar_count)
        VEC_EACH (field, type->record->fields)
            if (holds(field->type, is_wanted))
                return true;
    return is_wanted(type);
}

static const char *passing_fault(const Type *type) {
    if (type->scalar_count > LIMIT_LINKED_SCALARS)
        return "has a parameter or result with too many scalars to pass between libraries";
    if (holds(type, type_is_resource))
        return "must not contain a resource in parameter or return type";
    /* DXC's linker gives wrong values for these, or fails. */
    if (type->kind != TYPE_MATRIX && holds(type, is_bool_matrix))
        return "cannot pass a matrix of bools in an array or struct between libraries";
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
    name_listed_entries(s);
    order_entries(s);
    VEC_EACH (entry, s->program->entries)
        if (!entry_is_shader(entry))
            give_symbol(s, routine_of(entry->function), "exported");
    if (!s->c->error_count)
        check_entry_names(s);
    name_globals(s, s->globals);
}
