/* Applies the builder's algebra again, to operands that became constant after they were used. */
#pragma once

#include "codegen/builder/builder.h"

/* Leaves what it replaces to be swept. Returns whether a branch now has a constant condition. */
bool refold_function(Builder *b, LLVMValueRef function);
