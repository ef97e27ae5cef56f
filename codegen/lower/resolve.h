/* Finds the one resource for which each handle of the optimised code stands. */
#pragma once

#include "codegen/module.h"

/* Makes the resource of each call of Module.handle_placeholder a constant, or reports that it
 * cannot. */
void resolve_handles(Compiler *c, Module *module);
