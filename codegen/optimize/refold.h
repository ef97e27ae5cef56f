/* Applies the builder's algebra again, to operands that became constant after they were used, and
 * takes out the paths that those constants rule out. */
#pragma once

#include "codegen/analysis/graph.h"

/* Leaves what it replaces to be swept. Returns whether it changed anything. */
bool refold_function(Graph *graph);
