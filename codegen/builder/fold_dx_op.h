/* Works out a dx.op while compiling, where its arguments allow. */
#pragma once

#include "codegen/builder/builder.h"

/* `arguments` are those after the opcode, and none is NULL. Returns a constant, an argument or a
 * cheaper instruction, or NULL if the call is needed. Only a scalar result is ever folded. */
LLVMValueRef fold_dx_op(Builder *b, DxOp op, LLVMTypeRef overload, const LLVMValueRef *arguments);
