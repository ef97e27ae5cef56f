/* `precise`: every operation that contributes to such a value keeps IEEE's rules. */
#pragma once

#include "codegen/emit.h"

void precise_require(Emitter *e, Value value);
/* Takes the fast-math flags from all that the required values depend on, once a function is built.
 */
void precise_propagate(Emitter *e);
