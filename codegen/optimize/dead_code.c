#include "codegen/optimize/dead_code.h"

#include "codegen/optimize/graph_edit.h"
#include "dxil/operands.h"

static bool has_effect(LLVMValueRef instruction) {
    switch (ir_opcode(instruction)) {
    case LLVMStore:
    case LLVMAtomicRMW:
    case LLVMAtomicCmpXchg: return true;
    case LLVMCall: {
        DxOp op = ir_dx_op(instruction);
        /* A placeholder with no result is there to hold its operands: an export's results. */
        if (op == DX_NONE)
            return !ir_is_placeholder_call(instruction) ||
                   LLVMGetTypeKind(LLVMTypeOf(instruction)) == LLVMVoidTypeKind;
        return dx_class_info[dx_op_info[op].op_class].effect >= EFFECT_WRITES;
    }
    default: return false;
    }
}

static bool stores_to_local(LLVMValueRef instruction) {
    return ir_opcode(instruction) == LLVMStore &&
           ir_opcode(ir_pointer_base(LLVMGetOperand(instruction, 1))) == LLVMAlloca;
}

/* A loop without an end stays, to be reported, and so does each branch that leads into it. */
static bool must_end_as_it_does(const Slice *live, const Node *node) {
    VEC_EACH (edge, node->out)
        if (edge->to->out.count && !live->dependences[edge->to->order].way_out)
            return true;
    return false;
}

/* The stores to a local array are needed only once something else needs the array. */
static void add_effects(Slice *live) {
    VEC_EACH (node, live->graph->nodes) {
        EACH_INSTRUCTION (instruction, (*node)->block)
            if (has_effect(instruction) && !stores_to_local(instruction))
                slice_add(live, instruction);
        if (must_end_as_it_does(live, *node))
            slice_add(live, node_terminator(*node));
    }
}

/* A loop that does this may be waiting for another thread. */
static bool reads_shared_memory(const Builder *b, LLVMValueRef instruction) {
    if (ir_opcode(instruction) == LLVMLoad)
        return LLVMGetPointerAddressSpace(LLVMTypeOf(LLVMGetOperand(instruction, 0))) != 0;
    return ir_dx_op(instruction) != DX_NONE && LLVMGetNumArgOperands(instruction) > 1 &&
           LLVMTypeOf(LLVMGetOperand(instruction, HANDLE_OPERAND)) == b->handle &&
           !map_get(&b->read_only_handles, LLVMGetOperand(instruction, HANDLE_OPERAND));
}

static bool has_idle_loop(const Slice *live) {
    VEC_EACH (node, live->graph->nodes)
        if (node_back_edge(*node) && !live->has_node[(*node)->order])
            return true;
    return false;
}

/* A loop that computes nothing stays if its branches depend on memory that other threads write. */
static void add_waiting_loops(Slice *live) {
    Graph *graph = live->graph;
    Node **latches = graph_enclosing_latches(graph);
    Slice tests = {graph};
    slice_begin(&tests);
    VEC_EACH (node, graph->nodes)
        if (latches[(*node)->order])
            slice_add(&tests, node_terminator(*node));
    VEC_EACH (node, graph->nodes)
        EACH_INSTRUCTION (instruction, (*node)->block)
            if (latches[(*node)->order] && slice_has(&tests, instruction) &&
                reads_shared_memory(graph->b, instruction))
                slice_add(live, node_terminator(latches[(*node)->order]));
}

/* Nothing that is needed lies between a dead branch and the block where its edges meet again, so
 * any of them will do that does not go round a loop for ever. */
static void remove_dead_branches(Graph *graph, const Slice *live) {
    VEC_EACH (item, graph->nodes) {
        Node *node = *item;
        if (!graph_prune(graph, node) && node->out.count > 1 &&
            !slice_has(live, node_terminator(node)))
            graph_decide(graph, live->dependences[node->order].way_out);
    }
}

/* From the end, so that an instruction mostly goes after its users. */
static void erase_dead_instructions(const Slice *live, const Node *node) {
    LLVMValueRef last = LLVMGetPreviousInstruction(node_terminator(node));
    IR_EACH(LLVMValueRef, instruction, last, LLVMGetPreviousInstruction) {
        if (!slice_has(live, instruction))
            ir_erase(instruction);
    }
}

void sweep_dead_code(Slice *live) {
    Graph *graph = live->graph;
    slice_begin(live);
    add_effects(live);
    if (has_idle_loop(live))
        add_waiting_loops(live);
    remove_dead_branches(graph, live);
    for (uint32_t i = graph->nodes.count; i--;)
        if (graph->nodes.items[i])
            erase_dead_instructions(live, graph->nodes.items[i]);
    graph_commit(graph);
}

static bool is_read(LLVMValueRef pointer) {
    EACH_USE (use, pointer) {
        LLVMValueRef user = LLVMGetUser(use);
        if (ir_is_address(user) ? is_read(user) : ir_opcode(user) != LLVMStore)
            return true;
    }
    return false;
}

static bool erase_stores(LLVMValueRef pointer) {
    bool has_erased = false;
    EACH_USE (use, pointer) {
        LLVMValueRef user = LLVMGetUser(use);
        bool is_store = !ir_is_address(user);
        has_erased |= is_store || erase_stores(user);
        if (is_store)
            LLVMInstructionEraseFromParent(user);
    }
    return has_erased;
}

bool erase_unread_stores(LLVMValueRef global) {
    return !is_read(global) && erase_stores(global);
}
