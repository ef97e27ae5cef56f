/* Collects the like terms of a sum of floats. */
#pragma once

#include "codegen/builder/builder.h"

/* Gives the users of an addition that may be rounded freely a shorter sum, and returns whether it
 * did. */
bool shorten_weighted_sum(Builder *b, LLVMValueRef addition);
