/* Binds the resources that the optimised code uses, and makes DXIL's handles for them. */
#pragma once

#include "codegen/module.h"

/* Replaces every call of Module.handle_placeholder, which must be resolved, and erases that
 * function. After an error the calls are left as they were. */
void lower_handles(Compiler *c, Module *module);
