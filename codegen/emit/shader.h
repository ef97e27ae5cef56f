/* Emits a shader's entry: it reads the inputs, runs the body, and then writes the outputs. */
#pragma once

#include "codegen/emit/effects.h"

/* As effects_of_function, with what the entry's signature and attributes add. */
const Effects *shader_effects(Emitter *e, const Entry *entry);
void shader_emit_body(Emitter *e, const Entry *entry);
