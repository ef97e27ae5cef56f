/* The rules of single operations that only the optimised code can be held to. */
#pragma once

#include "codegen/module.h"

/* Reports a dx.op call that DXIL's validator would refuse. Handles are not yet lowered. */
void check_dx_op(Compiler *c, Module *module, LLVMValueRef call);
