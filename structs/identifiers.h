/* Names that C and C++ accept, and that differ within one scope. */
#pragma once

#include "support/map.h"

#include <stdbool.h>

/* Start with `(Identifiers){arena}`. */
typedef struct Identifiers {
    Arena *arena;
    BytesMap taken;
} Identifiers;

/* Takes the name as it is, unless it is taken, reserved or no identifier. */
bool identifiers_take(Identifiers *scope, const char *name);
/* Takes the nearest name that is free: `new_` for `new`, `Box_float_3` for `Box<float, 3>`, and
 * `a_2` for a second `a`. */
const char *identifiers_take_like(Identifiers *scope, const char *name);
/* With a `_` for each run of other characters within it. It may start with a digit. */
const char *identifier_characters(Arena *arena, const char *text);
