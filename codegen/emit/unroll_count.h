/* Whether [unroll(n)] ends a loop after n iterations. */
#pragma once

#include "model/tree.h"

/* As in DXC, it does unless the loop's test comes first and is more than a little arithmetic:
 *
 *     [unroll(4)] for (uint i = 0; i < count; i++)        // at most 4 times
 *     [unroll(4)] for (uint i = 0; i < Counts[0]; i++)    // Counts[0] times */
bool unroll_count_limits(const Stmt *loop);
