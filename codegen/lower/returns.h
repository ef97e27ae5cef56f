/* Gives each early exit of a function a `ret` of its own. */
#pragma once

#include "codegen/builder/builder.h"

/* It comes last: everything else relies on one block that returns. */
void split_returns(Builder *b, LLVMValueRef function);
