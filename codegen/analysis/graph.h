/* The control-flow graph of a finished function.
 *
 * The builder lays blocks out so that every edge goes forward, but for the one from a loop's latch
 * to its header, and a loop's blocks lie between those two. The last block returns, and until
 * split_returns no other does. Every pass keeps that order, so one walk over the nodes sees each
 * value before its uses. */
#pragma once

#include "codegen/builder/builder.h"

typedef struct Node Node;

typedef struct Edge {
    Node *from, *to;
    uint32_t operand;  /* which operand of each phi of `to` comes along it */
    uint32_t position; /* in `to->in` */
} Edge;

struct Node {
    LLVMBasicBlockRef block;
    uint32_t order; /* its index in Graph.nodes */
    VEC(Edge *) in;
    VEC(Edge) out;       /* one for each successor of the terminator, in its order */
    bool has_stale_phis; /* see graph_edit.h */
};

typedef struct Graph {
    Builder *b;
    LLVMValueRef function;
    VEC(Node *) nodes;
    Map by_block;
    VEC(LLVMBasicBlockRef) removed; /* see graph_edit.h */
} Graph;

Graph *graph_of(Builder *b, LLVMValueRef function);
/* Makes the edge one of those that come into `to`. */
void graph_attach(Graph *graph, Edge *edge, Node *to);
/* For each node by its order, the latch of the innermost loop around it, or NULL. */
Node **graph_enclosing_latches(const Graph *graph);

static inline LLVMValueRef node_terminator(const Node *node) {
    return LLVMGetLastInstruction(node->block);
}

static inline bool edge_goes_back(const Edge *edge) {
    return edge->to->order <= edge->from->order;
}

/* The edge from the latch if the node is a loop's header, or NULL. */
static inline Edge *node_back_edge(const Node *node) {
    for (uint32_t i = 0; node->in.count == 2 && i < 2; i++)
        if (edge_goes_back(node->in.items[i]))
            return node->in.items[i];
    return NULL;
}

static inline LLVMValueRef edge_value(const Edge *edge, LLVMValueRef phi) {
    return LLVMGetIncomingValue(phi, edge->operand);
}

/* The current phi may be erased. */
#define EACH_PHI(phi, node)               \
    EACH_INSTRUCTION (phi, (node)->block) \
        if (ir_opcode(phi) != LLVMPHI)    \
            break;                        \
        else
