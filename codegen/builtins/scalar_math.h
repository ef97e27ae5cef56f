/* Arithmetic on single scalars, from which the intrinsics are put together. */
#pragma once

#include "codegen/builder/builder.h"
#include "model/types.h"

static inline LLVMValueRef float_add(Builder *b, LLVMValueRef x, LLVMValueRef y) {
    return build_binary(b, LLVMFAdd, x, y);
}

static inline LLVMValueRef float_sub(Builder *b, LLVMValueRef x, LLVMValueRef y) {
    return build_binary(b, LLVMFSub, x, y);
}

static inline LLVMValueRef float_mul(Builder *b, LLVMValueRef x, LLVMValueRef y) {
    return build_binary(b, LLVMFMul, x, y);
}

static inline LLVMValueRef float_div(Builder *b, LLVMValueRef x, LLVMValueRef y) {
    return build_binary(b, LLVMFDiv, x, y);
}

static inline LLVMValueRef float_scale(Builder *b, LLVMValueRef x, double factor) {
    return float_mul(b, x, const_like(x, factor));
}

static inline LLVMValueRef float_test_zero(Builder *b, LLVMRealPredicate test, LLVMValueRef x) {
    return build_fcmp(b, test, x, const_like(x, 0));
}

static inline LLVMValueRef unary_op(Builder *b, DxOp op, LLVMValueRef x) {
    return BUILD_DX_OP(b, op, LLVMTypeOf(x), x);
}

/* The operation that does for this family of numbers what `op` does for floats. */
DxOp op_for_family(DxOp op, ScalarFamily family);

/* pow() of one of `lanes` lanes. */
LLVMValueRef scalar_power(Builder *b, LLVMValueRef base, LLVMValueRef exponent, uint32_t lanes);

/* A double or a 64-bit integer, and its low and high words. */
LLVMValueRef scalar_join_words(Builder *b, LLVMTypeRef type, LLVMValueRef low, LLVMValueRef high);
void scalar_split_words(Builder *b, LLVMValueRef wide, LLVMValueRef words[2]);
