#include "codegen/emit/export_statics.h"

#include "codegen/builder/ssa.h"
#include "codegen/emit/variable.h"
#include "support/diagnostics.h"

/* Whether running its initialiser at each call would not do. */
static bool must_last(Emitter *e, const Var *var) {
    if (e->environment[var->id].is_written)
        return true;
    if (!var->init || var->type->holds.objects)
        return false;
    const Effects *init = effects_of_expr(e, var->init);
    VEC_EACH (other, init->statics)
        if (e->environment[(*other)->id].is_lasting)
            return true;
    return init->has_side_effects;
}

static Statics statics_of_entries(Emitter *e, bool of_shaders) {
    Statics statics = {0};
    VEC_EACH (entry, e->module->program->entries)
        if (entry_is_shader(entry) == of_shaders)
            env_need_statics(e, &statics, effects_of_function(e, entry->function));
    return statics;
}

void export_find_lasting_statics(Emitter *e) {
    Statics exported = statics_of_entries(e, false);
    if (exported.list.count)
        statics_of_entries(e, true); /* which finds those that the shaders write */
    VEC_EACH (each, exported.list) {
        const Var *var = *each;
        if (var->storage != STORAGE_STATIC || !must_last(e, var))
            continue;
        if (var->type->holds.objects)
            diag_fatal(e->c, var->loc,
                       "an exported function cannot use the static '%s', which holds an object "
                       "and changes",
                       var->name->text);
        e->environment[var->id].is_lasting = true;
        VEC_PUSH(&e->c->arena, e->lasting_statics, var);
    }
}

static Place *new_global(Emitter *e, const Var *owner, const Type *type, const char *name) {
    Place place = variable_new(e, owner, type);
    for (uint32_t i = 0; i < shape_of(e, type)->counts.columns; i++) {
        Column *column = &place.columns[i];
        LLVMTypeRef array = column_array_type(e->b, column);
        column->is_shared = true; /* an imported function may call back into the library */
        column->memory = builder_add_global(e->b, name, array, 0);
        LLVMSetInitializer(column->memory, LLVMConstNull(array));
        LLVMSetLinkage(column->memory, LLVMInternalLinkage);
    }
    return place_copy(e, place);
}

void export_place_static(Emitter *e, const Var *var) {
    VarState *state = &e->environment[var->id];
    if (state->place)
        return;
    Arena *arena = &e->c->arena;
    state->place = new_global(e, var, var->type, arena_format(arena, "%s.static", var->name->text));
    if (var->init)
        state->guard = new_global(e, NULL, type_scalar(e->c, SCALAR_BOOL),
                                  arena_format(arena, "%s.guard", var->name->text));
}
