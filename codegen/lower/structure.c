#include "codegen/lower/structure.h"

static uint32_t count_back_edges(const Node *node) {
    uint32_t count = 0;
    VEC_EACH (edge, node->in)
        count += edge_goes_back(*edge);
    return count;
}

static const char *phi_fault(const Node *node) {
    LLVMValueRef first = LLVMGetFirstInstruction(node->block);
    EACH_PHI (phi, node)
        for (unsigned i = 0; i < LLVMCountIncoming(phi); i++)
            if (LLVMGetIncomingBlock(phi, i) != LLVMGetIncomingBlock(first, i))
                return "the phis of a block list its predecessors in different orders";
    return NULL;
}

static const char *header_fault(const Node *header, const Edge *outer_loop) {
    if (count_back_edges(header) > 1)
        return "a loop has several latches";
    const Edge *back = node_back_edge(header);
    if (!back || header->in.items[!back->position]->from->out.count > 1)
        return "a loop has no block of its own before it";
    if (outer_loop && outer_loop->from->order <= back->from->order)
        return "the latch of a loop lies in an inner loop";
    return NULL;
}

/* `loop` is the back edge of the innermost loop around the node, if any. */
static const char *entry_fault(const Node *node, const Edge *loop) {
    if (node->order && node->in.count == count_back_edges(node))
        return "a block cannot be reached from above";
    VEC_EACH (edge, node->in)
        if (loop && (*edge)->from->order < loop->to->order)
            return "an edge enters a loop past its header";
    return NULL;
}

const char *control_flow_fault(const Graph *graph) {
    VEC(const Edge *) loops = {0};
    VEC_EACH (item, graph->nodes) {
        const Node *node = *item;
        const Edge *loop = loops.count ? VEC_LAST(loops) : NULL;
        const char *fault = entry_fault(node, loop);
        fault = fault ? fault : phi_fault(node);
        if (!fault && count_back_edges(node)) {
            fault = header_fault(node, loop);
            VEC_PUSH(&graph->b->c->arena, loops, node_back_edge(node));
        }
        if (!fault && node->out.count && node == VEC_LAST(graph->nodes))
            fault = "the last block does not return";
        if (fault)
            return fault;
        loops.count -= loops.count && VEC_LAST(loops)->from == node;
    }
    return NULL;
}
