/* Operations on LLVM's constant scalars, done by the arithmetic of model/arithmetic.h. */
#pragma once

#include "codegen/builder/builder.h"

/* A shift's count is below the width, and an integer divisor is not zero. */
LLVMValueRef fold_binary(LLVMOpcode opcode, LLVMValueRef left, LLVMValueRef right);
LLVMValueRef fold_icmp(Builder *b, LLVMIntPredicate test, LLVMValueRef left, LLVMValueRef right);
LLVMValueRef fold_fcmp(Builder *b, LLVMRealPredicate test, LLVMValueRef left, LLVMValueRef right);
LLVMValueRef fold_cast(LLVMOpcode opcode, LLVMValueRef value, LLVMTypeRef type);
/* One of DXIL's six operations for the greater or the lesser of two numbers. */
LLVMValueRef fold_extreme(DxOp op, LLVMValueRef left, LLVMValueRef right);
