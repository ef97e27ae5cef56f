#include "codegen/emit/environment.h"

#include "codegen/builder/instruction.h"
#include "codegen/builder/ssa.h"
#include "codegen/emit/export_statics.h"
#include "codegen/emit/late_reads.h"
#include "codegen/emit/resource.h"
#include "codegen/emit/variable.h"
#include "support/diagnostics.h"

static Place uniform_place(Emitter *e, const Var *var) {
    Place place = {PLACE_UNIFORM, .is_fixed = true, .at = {var->cbuffer_offset}};
    if (var->cbuffer)
        place.buffer = resource_value(e, var->cbuffer, const_i32(e->b, 0));
    place.resources = var->resources.items;
    return place_as(e, place, var->type);
}

/* A static that is read before its turn to be initialised is still zero. A local that is read
 * in its own initialiser is undefined. */
const Place *env_place(Emitter *e, const Var *var) {
    VarState *state = &e->environment[var->id];
    if (var->is_only_declared && var->type->scalar_count) {
        diag_error(e->c, var->loc, "the static member '%s' is declared but never defined",
                   var->name->text);
        diag_note(e->c, e->b->loc, "it is used here");
    }
    if (state->place)
        return state->place;
    if (var->storage == STORAGE_UNIFORM)
        return state->place = place_copy(e, uniform_place(e, var));
    if (var->storage == STORAGE_GROUPSHARED)
        return state->place = place_copy(e, variable_new(e, var, var->type));
    if (var->storage == STORAGE_LOCAL && type_is_numeric(var->type))
        return place_copy(e, variable_new(e, var, var->type));
    return place_copy(e, place_of_value(value_zero(e, var->type)));
}

bool env_writes_back(const Emitter *e, const Var *parameter) {
    return parameter->passing == PASS_REFERENCE ? e->environment[parameter->id].is_written
                                                : parameter->passing != PASS_IN;
}

/* Copying an array, or a large struct of a cbuffer, is put off until its parts are read. */
Place env_snapshot(Emitter *e, const Place *place) {
    bool is_worth_waiting = place->kind == PLACE_UNIFORM ? type_is_aggregate(place->type)
                                                         : shape_of(e, place->type)->has_arrays;
    return place->is_fixed && is_worth_waiting ? late_reads_begin(e, *place)
                                               : place_of_value(place_load(e, place));
}

static void bind(Emitter *e, const Var *var, Place place) {
    e->environment[var->id].place = place_copy(e, place);
}

void env_initialize(Emitter *e, const Var *var, Place snapshot) {
    bool is_written = e->environment[var->id].is_written;
    bool may_be_indexed = snapshot.kind == PLACE_VALUE && shape_of(e, var->type)->has_arrays;
    bool may_be_precise = var->is_precise || (e->has_precise && var->type->kind == TYPE_STRUCT &&
                                              snapshot.kind == PLACE_VALUE);
    if (is_written || may_be_indexed || may_be_precise) {
        Value value = emit_convert(e, place_load(e, &snapshot), var->type);
        snapshot = variable_holding(e, var, value);
        snapshot.is_fixed = !is_written;
    }
    bind(e, var, snapshot);
}

static void allocate_ray_queries(Emitter *e, const Place *place) {
    const Type *type = place->type;
    if (!type->holds.objects || type_is_resource(type_without_arrays(type)))
        return;
    if (type->kind == TYPE_ARRAY) {
        for (uint32_t i = 0; i < type->length; i++) {
            Place element = place_index(e, place, const_i32(e->b, i), type->element);
            allocate_ray_queries(e, &element);
        }
    } else if (type->kind == TYPE_STRUCT) {
        VEC_EACH (field, type->record->fields) {
            Place member = place_field(e, place, field);
            allocate_ray_queries(e, &member);
        }
    } else if (type->object.kind == OBJECT_RAY_QUERY) {
        place_store(e, place, value_of_scalar(e, type, emit_ray_query(e, type)));
    }
}

void env_create(Emitter *e, const Var *var) {
    bind(e, var, variable_new(e, var, var->type));
}

void env_reset(Emitter *e, const Var *var) {
    if (var->init)
        place_store(e, env_place(e, var), emit_expr(e, var->init));
    else
        allocate_ray_queries(e, env_place(e, var));
}

static void initialize_when_first_reached(Emitter *e, const Var *var) {
    Builder *b = e->b;
    const VarState *state = &e->environment[var->id];
    Block *first_time = flow_new_block(b), *done = flow_new_block(b);
    flow_branch(b, place_load(e, state->guard).scalars[0], done, first_time);
    if (flow_enter(b, first_time))
        env_reset(e, var);
    flow_enter(b, done);
    place_store(e, state->guard, value_of_scalar(e, state->guard->type, const_bool(b, true)));
}

void env_declare(Emitter *e, const Var *var) {
    if (var->storage != STORAGE_LOCAL) {
        if (e->environment[var->id].is_guarded)
            initialize_when_first_reached(e, var);
        return;
    }
    if (!var->init) {
        env_create(e, var);
        env_reset(e, var);
        return;
    }
    /* Its initialiser must not see the place that it had the last time round. */
    e->environment[var->id].place = NULL;
    env_initialize(e, var, env_snapshot(e, emit_place(e, var->init)));
}

static void create_zeroed(Emitter *e, const Var *var) {
    VarState *state = &e->environment[var->id];
    env_create(e, var);
    place_store(e, state->place, value_zero(e, var->type));
    allocate_ray_queries(e, state->place);
    if (!state->is_guarded)
        return;
    state->guard = place_copy(e, variable_new(e, NULL, type_scalar(e->c, SCALAR_BOOL)));
    place_store(e, state->guard, value_zero(e, state->guard->type));
}

static void initialize_static(Emitter *e, const Var *var, Map *done) {
    const VarState *state = &e->environment[var->id];
    if (var->storage != STORAGE_STATIC || !var->init || state->is_guarded || map_get(done, var))
        return;
    *map_slot(&e->c->arena, done, var) = done;
    e->b->loc = var->loc;
    if (state->is_lasting)
        initialize_when_first_reached(e, var);
    else if (state->is_written)
        env_reset(e, var);
    else
        env_initialize(e, var, env_snapshot(e, emit_place(e, var->init)));
}

static void need(Emitter *e, Statics *statics, const Var *var) {
    if (map_get(&statics->needed, var))
        return;
    *map_slot(&e->c->arena, &statics->needed, var) = statics;
    builder_step_at(e->b, var->loc);
    if (var->init)
        VEC_EACH (other, effects_of_expr(e, var->init)->statics)
            need(e, statics, *other);
    VEC_PUSH(&e->c->arena, statics->list, var);
}

/* Headers hold many tables that a shader never reads, so only the statics that it reaches are
 * initialised, and those whose initialisers have side effects. */
void env_need_statics(Emitter *e, Statics *statics, const Effects *effects) {
    VEC_EACH (var, effects->statics)
        need(e, statics, *var);
    VEC_EACH (var, e->module->program->statics) {
        const Expr *init = (*var)->init;
        if (init && expr_may_have_effects(init) && effects_of_expr(e, init)->has_side_effects)
            need(e, statics, *var);
    }
}

/* One may start from the first value of another, so all are initialised before any changes. */
static void need_lasting_statics(Emitter *e, Statics *statics) {
    bool needs_any = false;
    VEC_EACH (var, e->lasting_statics)
        needs_any |= map_get(&statics->needed, *var) != NULL;
    if (needs_any)
        VEC_EACH (var, e->lasting_statics)
            need(e, statics, *var);
}

static void create_static(Emitter *e, const Var *var) {
    VarState *state = &e->environment[var->id];
    e->b->loc = var->loc;
    if (state->is_lasting) {
        export_place_static(e, var);
        return;
    }
    state->place = NULL;
    if (state->is_written || !var->init)
        create_zeroed(e, var);
}

void env_begin_function(Emitter *e, const Effects *effects) {
    Statics statics = {0};
    Map done = {0};
    env_need_statics(e, &statics, effects);
    VEC_EACH (plane, e->entry->clip_planes)
        env_need_statics(e, &statics, effects_of_expr(e, *plane));
    need_lasting_statics(e, &statics);
    e->b->is_exact = e->b->has_exact_code |= e->has_precise;

    VEC_EACH (var, statics.list)
        if ((*var)->storage == STORAGE_STATIC)
            create_static(e, *var);
    VEC_EACH (var, e->module->program->statics)
        if (map_get(&statics.needed, *var))
            initialize_static(e, *var, &done);
    VEC_EACH (var, statics.list)
        initialize_static(e, *var, &done);
}

typedef struct {
    Column *first;
    uint32_t count;
} Columns;

static Columns columns_of_place(Emitter *e, const Place *place) {
    if (!place || place->kind != PLACE_VARIABLE)
        return (Columns){0};
    return (Columns){place->columns, shape_of(e, place->type)->counts.columns};
}

static Columns columns_of_target(Emitter *e, const Expr *target) {
    if (target->kind == EXPR_VAR)
        return columns_of_place(e, e->environment[target->var->id].place);
    const Type *outer = target->operands[0]->type;
    Columns columns = columns_of_target(e, target->operands[0]);
    if (columns.count && target->kind == EXPR_FIELD) {
        columns.first +=
            shape_of(e, outer)->fields[target->field - outer->record->fields.items].columns;
        columns.count = shape_of(e, target->type)->counts.columns;
    }
    return columns;
}

static void declare_columns(Emitter *e, Columns columns) {
    for (uint32_t i = 0; i < columns.count; i++)
        ssa_declare_written(e->b, &columns.first[i]);
}

void env_declare_written(Emitter *e, const Effects *effects) {
    VEC_EACH (target, effects->targets)
        declare_columns(e, columns_of_target(e, *target));
    VEC_EACH (var, effects->statics) {
        if (!effects_write(effects, *var))
            continue;
        declare_columns(e, columns_of_place(e, e->environment[(*var)->id].place));
        declare_columns(e, columns_of_place(e, e->environment[(*var)->id].guard));
    }
}
