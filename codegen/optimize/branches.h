/* Takes out the branches and blocks that are not worth having. */
#pragma once

#include "codegen/analysis/graph.h"

/* Returns whether it turned any phi into a select. */
bool simplify_branches(Graph *graph);
