#include "codegen/analysis/graph.h"

#include <assert.h>

void graph_attach(Graph *graph, Edge *edge, Node *to) {
    edge->to = to;
    edge->position = to->in.count;
    VEC_PUSH(&graph->b->c->arena, to->in, edge);
}

static void add_edges(Graph *graph, Node *node) {
    LLVMValueRef terminator = node_terminator(node);
    node->out.count = LLVMGetNumSuccessors(terminator);
    node->out.items = NEW_ARRAY(&graph->b->c->arena, Edge, node->out.count);
    for (uint32_t i = 0; i < node->out.count; i++) {
        node->out.items[i].from = node;
        graph_attach(graph, &node->out.items[i],
                     map_get(&graph->by_block, LLVMGetSuccessor(terminator, i)));
    }
}

/* All the phis of a block list its predecessors in one order. `operands` is scratch space. */
static void find_operands(const Graph *graph, const Node *node, uint32_t *operands) {
    LLVMValueRef phi = LLVMGetFirstInstruction(node->block);
    if (ir_opcode(phi) != LLVMPHI)
        return;
    assert(LLVMCountIncoming(phi) == node->in.count);
    for (uint32_t i = 0; i < node->in.count; i++) {
        const Node *from = map_get(&graph->by_block, LLVMGetIncomingBlock(phi, i));
        operands[from->order] = i;
    }
    VEC_EACH (edge, node->in)
        (*edge)->operand = operands[(*edge)->from->order];
}

Graph *graph_of(Builder *b, LLVMValueRef function) {
    Arena *arena = &b->c->arena;
    Graph *graph = NEW(arena, Graph);
    *graph = (Graph){b, function};
    uint32_t count = LLVMCountBasicBlocks(function);
    Node *next = NEW_ARRAY(arena, Node, count);
    VEC_RESERVE(arena, graph->nodes, count);
    map_reserve(arena, &graph->by_block, count);
    EACH_BLOCK (block, function) {
        *next = (Node){block, graph->nodes.count};
        *map_slot(arena, &graph->by_block, block) = next;
        VEC_PUSH(arena, graph->nodes, next++);
    }
    VEC_EACH (node, graph->nodes)
        add_edges(graph, *node);
    uint32_t *operands = NEW_ARRAY(arena, uint32_t, count);
    VEC_EACH (node, graph->nodes)
        find_operands(graph, *node, operands);
    return graph;
}

Node **graph_enclosing_latches(const Graph *graph) {
    Arena *arena = &graph->b->c->arena;
    Node **latches = NEW_ARRAY(arena, Node *, graph->nodes.count);
    VEC(Node *) open = {0};
    VEC_EACH (node, graph->nodes) {
        const Edge *back = node_back_edge(*node);
        if (back)
            VEC_PUSH(arena, open, back->from);
        if (!open.count)
            continue;
        latches[(*node)->order] = VEC_LAST(open);
        open.count -= VEC_LAST(open) == *node;
    }
    return latches;
}
