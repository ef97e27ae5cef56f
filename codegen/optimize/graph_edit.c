#include "codegen/optimize/graph_edit.h"

#include <assert.h>

static void detach(const Edge *edge) {
    Node *to = edge->to;
    Edge *last = to->in.items[--to->in.count];
    last->position = edge->position;
    to->in.items[edge->position] = last;
    to->has_stale_phis = true;
}

static void remove_node(Graph *graph, const Node *node) {
    graph->nodes.items[node->order] = NULL;
    VEC_PUSH(&graph->b->c->arena, graph->removed, node->block);
}

void graph_decide(Graph *graph, Edge *edge) {
    Node *node = edge->from;
    VEC_EACH (other, node->out)
        if (other != edge)
            detach(other);
    node->out.items = edge;
    node->out.count = 1;
    LLVMValueRef branch = node_terminator(node);
    builder_insert_before(graph->b, branch);
    LLVMBuildBr(graph->b->llvm, edge->to->block);
    LLVMInstructionEraseFromParent(branch);
}

bool graph_prune(Graph *graph, Node *node) {
    if (!node->order || node->in.count > 1 ||
        (node->in.count && !edge_goes_back(node->in.items[0])))
        return false;
    VEC_EACH (edge, node->out)
        detach(edge);
    remove_node(graph, node);
    return true;
}

/* Gives each phi after `out` an operand for `in`, the edge that is to take its place. */
static uint32_t add_operands(const Edge *in, const Edge *out) {
    uint32_t operand = 0;
    EACH_PHI (phi, out->to) {
        LLVMValueRef value = edge_value(out, phi);
        if (ir_opcode(value) == LLVMPHI && LLVMGetInstructionParent(value) == in->to->block)
            value = edge_value(in, value);
        operand = LLVMCountIncoming(phi);
        LLVMAddIncoming(phi, &value, &in->from->block, 1);
    }
    return operand;
}

void graph_bypass(Graph *graph, Node *node) {
    assert(node->out.count == 1);
    Edge *out = node->out.items;
    VEC_EACH (item, node->in) {
        Edge *in = *item;
        LLVMSetSuccessor(node_terminator(in->from), (unsigned)(in - in->from->out.items),
                         out->to->block);
        in->operand = add_operands(in, out);
        graph_attach(graph, in, out->to);
    }
    detach(out);
    remove_node(graph, node);
}

void graph_move_code(Graph *graph, const Node *node, const Node *to) {
    assert(node->in.count == 1);
    LLVMValueRef terminator = node_terminator(node);
    EACH_INSTRUCTION (instruction, node->block) {
        if (ir_opcode(instruction) == LLVMPHI)
            ir_replace(instruction, edge_value(node->in.items[0], instruction));
        else if (instruction != terminator)
            builder_move_before(graph->b, instruction, node_terminator(to));
    }
}

/* The whole takes the later place, so that a `break` and what follows it lie outside their loop. */
void graph_merge(Graph *graph, Node *node) {
    Node *first = node->in.items[0]->from;
    assert(first->out.count == 1);
    LLVMValueRef jump = node_terminator(first);
    graph_move_code(graph, node, first);
    builder_move_before(graph->b, node_terminator(node), jump);
    LLVMInstructionEraseFromParent(jump);
    first->out = node->out;
    VEC_EACH (edge, first->out) {
        edge->from = first;
        edge->to->has_stale_phis = true;
    }
    remove_node(graph, node);
    graph->nodes.items[first->order] = NULL;
    graph->nodes.items[first->order = node->order] = first;
    LLVMMoveBasicBlockAfter(first->block, node->block);
}

static LLVMValueRef rebuild_phi(Builder *b, const Node *node, LLVMValueRef old) {
    if (node->in.count == 1)
        return edge_value(node->in.items[0], old);
    builder_insert_before(b, old);
    LLVMValueRef phi = LLVMBuildPhi(b->llvm, LLVMTypeOf(old), "");
    VEC_EACH (edge, node->in)
        LLVMAddIncoming(phi, &(LLVMValueRef){edge_value(*edge, old)}, &(*edge)->from->block, 1);
    return phi;
}

static void update_phis(Builder *b, Node *node) {
    EACH_PHI (phi, node)
        ir_replace(phi, rebuild_phi(b, node, phi));
    for (uint32_t i = 0; i < node->in.count; i++)
        node->in.items[i]->operand = i;
    node->has_stale_phis = false;
}

/* Removed blocks may use each other's values, and jump to each other. */
static void delete_removed(Graph *graph) {
    VEC_EACH (block, graph->removed)
        EACH_INSTRUCTION (instruction, *block)
            ir_erase(instruction);
    VEC_EACH (block, graph->removed)
        LLVMDeleteBasicBlock(*block);
    graph->removed.count = 0;
}

void graph_commit(Graph *graph) {
    uint32_t kept = 0;
    VEC_EACH (node, graph->nodes) {
        if (!*node)
            continue;
        if ((*node)->has_stale_phis)
            update_phis(graph->b, *node);
        (*node)->order = kept;
        graph->nodes.items[kept++] = *node;
    }
    graph->nodes.count = kept;
    delete_removed(graph);
}
