/* The flags that a module raises. The validator computes them again, and refuses a container that
 * differs. */
#pragma once

#include "codegen/module.h"
#include "dxil/flags.h"
#include "model/resource.h"

/* What the code and the signatures of one of the program's entries raise, and the options. */
ShaderFlags flags_of_entry(Compiler *c, const Module *module, uint32_t index);
/* Those of all functions and of the resources. */
ShaderFlags flags_of_module(Compiler *c, const Module *module);
