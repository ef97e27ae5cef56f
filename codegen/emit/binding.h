/* Which place each variable of the tree names. Nothing recurses, so each has one at a time. */
#pragma once

#include "codegen/emit/effects.h"
#include "codegen/emit/place.h"

typedef struct Binding {
    Place *place;
    bool is_written; /* after its initialisation, by code that the entry reaches */
    bool is_guarded; /* a static local that is initialised when it is first reached */
    bool is_lasting; /* see export_statics.h */
    Place *guard;    /* a bool: whether that has happened */
} Binding;

const Place *binding_place(Emitter *e, const Var *var);
/* Whether a call leaves a new value in the argument for this parameter. */
bool binding_writes_back(const Emitter *e, const Var *parameter);

/* What the place holds now, as a place that does not change. */
Place binding_snapshot(Emitter *e, const Place *place);
/* Gives a variable its first value, from a snapshot. */
void binding_initialize(Emitter *e, const Var *var, Place snapshot);
/* A variable with no value yet. */
void binding_create(Emitter *e, const Var *var);
/* Does what the declaration of such a variable says. */
void binding_reset(Emitter *e, const Var *var);
void binding_declare(Emitter *e, const Var *var);

/* Each comes after those that its initialiser needs. */
typedef struct Statics {
    VEC(const Var *) list;
    Map needed;
} Statics;

/* Adds the statics that a function with these effects needs. */
void binding_need_statics(Emitter *e, Statics *statics, const Effects *effects);
/* Initialises the statics that a function with these effects needs, at its start. */
void binding_begin_function(Emitter *e, const Effects *effects);
/* Tells the loop that was just opened which columns these effects write. */
void binding_declare_written(Emitter *e, const Effects *effects);
