/* `mul` of matrices and vectors. */
#pragma once

#include "codegen/builtins/builtin.h"

/* Of `count` scalars in a row, and as many that are `stride` apart. */
LLVMValueRef sum_of_products(const Call *call, const LLVMValueRef *x, const LLVMValueRef *y,
                             uint32_t stride, uint32_t count);
Value emit_matrix_product(const Call *call);
