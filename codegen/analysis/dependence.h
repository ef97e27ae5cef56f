/* Control dependence (Ferrante, Ottenstein and Warren): the branches that decide whether a block
 * runs. A block depends on a branch if it must run after one of its edges, but not after all.
 *
 *     if (a) { X; if (b) return; }
 *     Y;
 *
 * X depends on the test of `a`, and Y on both tests. */
#pragma once

#include "codegen/analysis/graph.h"

typedef struct Dependence {
    VEC(Node *) branches;
    /* The first edge of a shortest path to the function's end. NULL at the end itself, and in a
     * loop that never gets there. */
    Edge *way_out;
} Dependence;

/* One for each node, by its order. */
Dependence *dependence_of(const Graph *graph);
