/* Regroups sums and products so that they have more in common. */
#pragma once

#include "codegen/analysis/graph.h"

/* Returns whether anything has changed, which leaves dead code. */
bool reassociate_function(Graph *graph);
