/* `precise`: every operation that contributes to such a value keeps IEEE's rules. */
#pragma once

#include "codegen/emit/emit.h"

void precise_require(Emitter *e, Value value);
/* A function with anything `precise` is built exactly. Once it is, this relaxes all that no
 * required value depends on. */
void precise_propagate(Emitter *e);
