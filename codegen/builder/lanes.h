/* Builds LLVM's vectors from scalars, and takes them apart. The arithmetic of builder.h takes
 * vectors too, as long as all its operands are; only the condition of a select may be a scalar. */
#pragma once

#include "codegen/builder/builder.h"

/* A vector that has `scalar` in each of its lanes. */
LLVMValueRef build_splat(Builder *b, LLVMValueRef scalar, uint32_t count);
/* As build_splat if `like` is a vector, and otherwise the scalar itself. */
LLVMValueRef build_splat_like(Builder *b, LLVMValueRef like, LLVMValueRef scalar);
LLVMValueRef build_vector(Builder *b, const LLVMValueRef *lanes, uint32_t count);
LLVMValueRef build_first_lanes(Builder *b, LLVMValueRef vector, uint32_t count);

/* The index need not be a constant. */
LLVMValueRef build_extract_lane(Builder *b, LLVMValueRef vector, LLVMValueRef index);
LLVMValueRef build_insert_lane(Builder *b, LLVMValueRef vector, LLVMValueRef index,
                               LLVMValueRef scalar);
/* All of them, in the arena. */
LLVMValueRef *build_extract_lanes(Builder *b, LLVMValueRef vector);

/* The address of a lane in an array of vectors. */
LLVMValueRef build_lane_pointer(Builder *b, LLVMTypeRef array_type, LLVMValueRef array,
                                LLVMValueRef index, LLVMValueRef lane);

/* The scalar that a vector is known to have in every lane, or NULL. */
LLVMValueRef splat_scalar(LLVMValueRef vector);
/* The scalar that a vector is known to have in one lane, or NULL. */
LLVMValueRef simplify_extract_lane(LLVMValueRef vector, LLVMValueRef index);
