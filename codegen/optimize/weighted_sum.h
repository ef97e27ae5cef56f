/* Collects the like terms of a sum of floats. */
#pragma once

#include "codegen/builder/builder.h"
#include "support/map.h"

/* Gives the users of an addition that may be rounded freely a shorter sum, and returns whether it
 * did. `too_long` collects the sums that it gave up on, so that a chain is not walked again from
 * each of its links. */
bool shorten_weighted_sum(Builder *b, LLVMValueRef addition, Map *too_long);
