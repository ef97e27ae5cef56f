/* Changes a function's control flow through its graph.
 *
 * LLVM's C API cannot take an operand from a phi, so phis stay as they are until graph_commit, and
 * each edge remembers which operand is its own. Until then a removed node is a NULL in Graph.nodes.
 */
#pragma once

#include "codegen/analysis/graph.h"

/* The edge's node now always goes along it. */
void graph_decide(Graph *graph, Edge *edge);
/* Removes the node if no edge is left that enters it from above, and returns whether it did. Call
 * this in the order of the nodes. */
bool graph_prune(Graph *graph, Node *node);
/* Removes a node that has nothing but phis and a jump. Its edges go on to where that leads. */
void graph_bypass(Graph *graph, Node *node);
/* Appends a node to its only predecessor, whose only successor it is. */
void graph_merge(Graph *graph, Node *node);
/* Moves all that the node computes to the end of `to`. It has one predecessor. */
void graph_move_code(Graph *graph, const Node *node, const Node *to);

/* Brings the phis up to date, and deletes the blocks that were removed. */
void graph_commit(Graph *graph);
