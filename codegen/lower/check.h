/* The rules of DXIL that an author can break and that only the optimised code shows. */
#pragma once

#include "codegen/module.h"

void check_module(Compiler *c, Module *module);
