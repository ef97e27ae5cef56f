/* The environment: which place each variable of the tree names. Nothing recurses, so each has one
 * at a time. */
#pragma once

#include "codegen/emit/effects.h"
#include "codegen/emit/place.h"

typedef struct VarState {
    Place *place;
    bool is_written; /* after its initialisation, by code that the entry reaches */
    bool is_guarded; /* a static local that is initialised when it is first reached */
    bool is_lasting; /* see export_statics.h */
    Place *guard;    /* a bool: whether that has happened */
} VarState;

const Place *env_place(Emitter *e, const Var *var);
/* Whether a call leaves a new value in the argument for this parameter. */
bool env_writes_back(const Emitter *e, const Var *parameter);

/* What the place holds now, as a place that does not change. */
Place env_snapshot(Emitter *e, const Place *place);
/* Gives a variable its first value, from a snapshot. */
void env_initialize(Emitter *e, const Var *var, Place snapshot);
/* A variable with no value yet. */
void env_create(Emitter *e, const Var *var);
/* Does what the declaration of such a variable says. */
void env_reset(Emitter *e, const Var *var);
void env_declare(Emitter *e, const Var *var);

/* Each comes after those that its initialiser needs. */
typedef struct Statics {
    VEC(const Var *) list;
    Map needed;
} Statics;

/* Adds the statics that a function with these effects needs. */
void env_need_statics(Emitter *e, Statics *statics, const Effects *effects);
/* Initialises the statics that a function with these effects needs, at its start. */
void env_begin_function(Emitter *e, const Effects *effects);
/* Tells the loop that was just opened which columns these effects write. */
void env_declare_written(Emitter *e, const Effects *effects);
