/* The statics that keep their values from one call of an exported function to the next.
 *
 * Elsewhere a static is a variable of the entry, and is initialised at its start. One that an
 * exported function uses and that can change lives in a global instead, with a guard that says
 * whether it has been initialised. Whichever function of the library runs first does that. */
#pragma once

#include "codegen/emit/environment.h"

/* Sets VarState.is_lasting and Emitter.lasting_statics, before anything is emitted. */
void export_find_lasting_statics(Emitter *e);
/* Gives such a static its place and its guard, unless an earlier function has. */
void export_place_static(Emitter *e, const Var *var);
