/* Gives shader model 6.9 back the short vectors and matrices that were emitted as scalars, where
 * that is simple: a stored vector whose lanes all come, by the same steps, from vectors in raw or
 * structured buffers, from constants and from spread scalars. */
#pragma once

#include "codegen/builder/builder.h"

/* Handles must not yet be lowered. */
void vectorize_function(Builder *b, LLVMValueRef function);
