/* A jump to the end from inside two `if` statements is no statement that SPIR-V has, so
 * vkd3d-proton puts the whole shader in a loop, to break out of. A driver then keeps apart the ray
 * queries that could have shared their memory. */
#include "codegen/lower/returns.h"

#include "codegen/analysis/graph.h"

#include <llvm-c/DebugInfo.h>

/* vkd3d-proton needs the block at which a switch ends, and that may be the one that returns. */
static bool has_switch(const Graph *graph) {
    VEC_EACH (node, graph->nodes)
        if (ir_opcode(node_terminator(*node)) == LLVMSwitch)
            return true;
    return false;
}

static bool has_early_exits(LLVMBasicBlockRef end) {
    uint32_t edge_count = 0;
    EACH_USE (use, LLVMBasicBlockAsValue(end))
        edge_count++;
    return edge_count > 2 && ir_opcode(LLVMGetFirstInstruction(end)) == LLVMRet;
}

static void return_instead(Builder *b, const Edge *edge) {
    LLVMValueRef jump = node_terminator(edge->from);
    LLVMBasicBlockRef block = edge->from->block;
    if (edge->from->out.count == 1) {
        LLVMInstructionEraseFromParent(jump);
    } else {
        block = LLVMInsertBasicBlockInContext(LLVMGetValueContext(jump), edge->to->block, "");
        LLVMSetSuccessor(jump, edge - edge->from->out.items, block);
    }
    LLVMPositionBuilderAtEnd(b->llvm, block);
    LLVMSetCurrentDebugLocation2(b->llvm, LLVMInstructionGetDebugLoc(node_terminator(edge->to)));
    LLVMBuildRetVoid(b->llvm);
}

void split_returns(Builder *b, LLVMValueRef function) {
    if (!has_early_exits(LLVMGetLastBasicBlock(function)))
        return;
    const Graph *graph = graph_of(b, function);
    if (has_switch(graph))
        return;
    const Node *end = VEC_LAST(graph->nodes);
    for (uint32_t i = 0; i + 1 < end->in.count; i++)
        return_instead(b, end->in.items[i]);
}
