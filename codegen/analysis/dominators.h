/* The dominator tree of a finished function. */
#pragma once

#include "codegen/analysis/graph.h"

/* For each node by its order, its immediate dominator; NULL for the first. */
Node **dominators_of(const Graph *graph);
Node *common_dominator(Node *const *dominators, Node *a, Node *b);
