/* Takes the common constant factor out of a sum of integers. */
#pragma once

#include "codegen/builder/builder.h"

/* `a * 16 + b * c * 32` as `(a + b * c * 2) * 16`, if that factor is at least `least`. */
LLVMValueRef build_factored(Builder *b, LLVMValueRef sum, uint32_t least);
