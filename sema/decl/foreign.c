#include "sema/decl/foreign.h"

#include "sema/constructs.h"
#include "sema/decl/function.h"

#include <string.h>

const Type *foreign_type(Sema *s, Scope *scope, Name *name) {
    const Symbol *known = scope_find_here(scope, name, FIND_TYPE);
    if (known)
        return known->type;
    Type *type = record_new(s, TYPE_STRUCT, scope, name, NO_LOC);
    record_finish(s, type);
    type->holds.foreign = true;
    return scope_add(s, scope, SYMBOL_TYPE, name, NO_LOC)->type = type;
}

Symbol *foreign_namespace(Sema *s, Name *name) {
    if (strcmp(name->text, "dx"))
        return NULL;
    Symbol *symbol = scope_add(s, s->globals, SYMBOL_NAMESPACE, name, NO_LOC);
    Scope *dx = symbol->members = scope_new(s, SCOPE_NAMESPACE, s->globals);
    scope_named(dx)->name = name;
    const Type *hit = foreign_type(s, dx, name_of(s->c, "HitObject"));
    const Type *hint = type_scalar(s->c, SCALAR_UINT), *parameters[] = {hit, hint, hint};
    declare_without_body(s, dx, "MaybeReorderThread", parameters, 1);
    declare_without_body(s, dx, "MaybeReorderThread", parameters + 1, 2);
    declare_without_body(s, dx, "MaybeReorderThread", parameters, 3);
    return symbol;
}

void foreign_note_type(Sema *s, SourceLoc loc, const Type *type) {
    Routine *routine = s->at.routine;
    if (type->holds.foreign && routine && !routine->foreign_type) {
        routine->foreign_type = type;
        routine->foreign_loc = loc;
    }
}

bool foreign_report_use(Sema *s, const Routine *routine) {
    if (!routine->foreign_type)
        return false;
    if (s->options->only_checks) /* the entry may be of a stage that has such types */
        return true;
    s->c->needs_dxc |= s->options->stage == STAGE_LIBRARY;
    diag_error(s->c, routine->foreign_loc, "'%s' cannot be used in a %s shader",
               type_name(s->c, routine->foreign_type), stage_info[s->options->stage].name);
    return true;
}
