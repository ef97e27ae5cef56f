/* The dominator tree of a finished function. */
#pragma once

#include "codegen/analysis/graph.h"

/* For each node by its order, its immediate dominator; NULL for the first. */
Node **dominators_of(const Graph *graph);
Node *common_dominator(Node *const *dominators, Node *a, Node *b);

/* Where a node and all that it dominates lie in a preorder walk of the tree. */
typedef struct Subtree {
    uint32_t first, count;
} Subtree;

/* For each node by its order. */
Subtree *dominator_subtrees(const Graph *graph);

static inline bool dominates(const Subtree *subtrees, const Node *a, const Node *b) {
    return subtrees[b->order].first - subtrees[a->order].first < subtrees[a->order].count;
}
