/* Makes `undef` of the phi operands that the branch after them leaves unread. */
#pragma once

#include "codegen/analysis/graph.h"

/* Leaves what they were to be swept. Returns whether there were any. */
bool drop_dead_operands(Graph *graph);
