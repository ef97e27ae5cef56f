/* Finds what the optimised code of each entry does with its signatures. */
#pragma once

#include "codegen/module.h"

/* Fills Module.signature_uses, after dropping the stores of values that are undefined. */
void find_signature_uses(Compiler *c, Module *module);
