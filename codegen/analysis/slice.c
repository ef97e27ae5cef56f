#include "codegen/analysis/slice.h"

void slice_begin(Slice *slice) {
    slice->dependences = dependence_of(slice->graph);
    slice->round++;
    slice->has_node = NEW_ARRAY(&slice->graph->b->c->arena, bool, slice->graph->nodes.count);
    slice->last_node = NULL;
}

/* Returns whether the value is new to the slice. */
static bool mark(Slice *slice, LLVMValueRef value) {
    uintptr_t *round = (uintptr_t *)map_slot(&slice->graph->b->c->arena, &slice->members, value);
    bool is_new = *round != slice->round;
    *round = slice->round;
    return is_new;
}

static void enqueue(Slice *slice, LLVMValueRef value) {
    if (LLVMGetValueKind(value) == LLVMInstructionValueKind && mark(slice, value))
        VEC_PUSH(&slice->graph->b->c->arena, slice->waiting, value);
}

static void enqueue_stores(Slice *slice, LLVMValueRef pointer) {
    EACH_USE (use, pointer) {
        LLVMValueRef user = LLVMGetUser(use);
        if (ir_opcode(user) == LLVMStore &&
            map_get(&slice->graph->by_block, LLVMGetInstructionParent(user)))
            enqueue(slice, user);
        else if (ir_is_address(user))
            enqueue_stores(slice, user);
    }
}

/* Most operands lie in the block of their user, which spares looking it up. */
static const Node *enter_node(Slice *slice, LLVMBasicBlockRef block) {
    if (slice->last_node && slice->last_node->block == block)
        return slice->last_node;
    const Node *node = slice->last_node = map_get(&slice->graph->by_block, block);
    if (!slice->has_node[node->order])
        VEC_EACH (branch, slice->dependences[node->order].branches)
            enqueue(slice, node_terminator(*branch));
    slice->has_node[node->order] = true;
    return node;
}

static void enqueue_dependences(Slice *slice, LLVMValueRef instruction) {
    const Node *node = enter_node(slice, LLVMGetInstructionParent(instruction));
    LLVMOpcode opcode = ir_opcode(instruction);
    if (opcode == LLVMPHI) {
        VEC_EACH (edge, node->in)
            enqueue(slice, node_terminator((*edge)->from));
    } else if (opcode == LLVMAlloca) {
        enqueue_stores(slice, instruction);
    } else if (opcode == LLVMLoad && slice->passes_through_globals) {
        LLVMValueRef memory = ir_pointer_base(LLVMGetOperand(instruction, 0));
        if (!ir_opcode(memory) && mark(slice, memory))
            enqueue_stores(slice, memory);
    }
    for (unsigned i = 0, count = (unsigned)LLVMGetNumOperands(instruction); i < count; i++)
        enqueue(slice, LLVMGetOperand(instruction, i));
}

void slice_add(Slice *slice, LLVMValueRef value) {
    enqueue(slice, value);
    while (slice->waiting.count)
        enqueue_dependences(slice, slice->waiting.items[--slice->waiting.count]);
}
