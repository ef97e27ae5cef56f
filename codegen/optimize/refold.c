#include "codegen/optimize/refold.h"

#include "codegen/builder/fold_dx_op.h"
#include "codegen/builder/lanes.h"
#include "codegen/builder/simplify.h"
#include "codegen/optimize/graph_edit.h"

/* `known` has the earlier phis of the function, by their block and operands. */
static LLVMValueRef refold_phi(Builder *b, const Node *node, LLVMValueRef phi, BytesMap *known) {
    LLVMValueRef *key = NEW_ARRAY(&b->c->arena, LLVMValueRef, node->in.count + 1),
                 *values = key + 1;
    uint32_t count = 0;
    key[0] = LLVMBasicBlockAsValue(node->block);
    VEC_EACH (edge, node->in)
        if (edge_value(*edge, phi) != phi)
            values[count++] = edge_value(*edge, phi);
    LLVMValueRef simpler = simplify_phi(values, count);
    if (simpler)
        return simpler;
    void **equal = bytes_map_slot(&b->c->arena, known, key, (count + 1) * sizeof(LLVMValueRef));
    return *equal ? *equal : (*equal = phi);
}

static LLVMValueRef refold_call(Builder *b, LLVMValueRef call, LLVMValueRef *operands) {
    unsigned count = LLVMGetNumArgOperands(call);
    if (count < 2 || LLVMGetTypeKind(LLVMTypeOf(call)) == LLVMStructTypeKind)
        return NULL;
    LLVMValueRef *arguments = operands + 1;
    bool has_constant = false;
    for (unsigned i = 1; i < count; i++)
        has_constant |= ir_is_number(operands[i]);
    DxOp op = has_constant ? ir_dx_op(call) : DX_NONE;
    const DxClassInfo *info = &dx_class_info[dx_op_info[op].op_class];
    if (op == DX_NONE || info->effect != EFFECT_PURE)
        return NULL;
    LLVMTypeRef overload = LLVMTypeOf(info->signature[0] == 'T' ? call : arguments[count - 2]);
    return fold_dx_op(b, op, info->overloaded ? overload : NULL, arguments);
}

static bool is_exact(const Builder *b, LLVMValueRef instruction) {
    if (!b->has_exact_code || b->c->options->ieee_strict)
        return b->has_exact_code;
    return ir_is_precise(instruction);
}

LLVMValueRef refold_with(Builder *b, LLVMValueRef instruction, LLVMValueRef *operands) {
    builder_insert_before(b, instruction);
    b->is_exact = is_exact(b, instruction);
    LLVMOpcode opcode = ir_opcode(instruction);
    if (opcode == LLVMCall)
        return refold_call(b, instruction, operands);
    if (opcode == LLVMExtractElement)
        return simplify_extract_lane(operands[0], operands[1]);
    bool is_test = opcode == LLVMICmp || opcode == LLVMFCmp;
    if (!ir_is_binary(opcode) && !ir_is_cast(opcode) && !is_test && opcode != LLVMSelect)
        return NULL;
    LLVMValueRef first = ir_defined(operands[0]);
    if (ir_is_cast(opcode))
        return simplify_cast(b, opcode, first, LLVMTypeOf(instruction));
    if (opcode == LLVMSelect)
        return simplify_select(b, first, operands[1], operands[2]);
    LLVMValueRef second = ir_defined(operands[1]);
    if (opcode == LLVMICmp)
        return simplify_icmp(b, LLVMGetICmpPredicate(instruction), first, second);
    if (opcode == LLVMFCmp)
        return simplify_fcmp(b, LLVMGetFCmpPredicate(instruction), first, second);
    return simplify_binary(b, opcode, &first, &second);
}

static LLVMValueRef refold(Builder *b, LLVMValueRef instruction) {
    LLVMValueRef operands[MOST_REFOLDED_OPERANDS];
    unsigned count = LLVMGetNumOperands(instruction);
    if (count > COUNT_OF(operands))
        return NULL;
    for (unsigned i = 0; i < count; i++)
        operands[i] = LLVMGetOperand(instruction, i);
    if (ir_opcode(instruction) != LLVMCall || !builder_is_division(b, instruction))
        return refold_with(b, instruction, operands);
    builder_insert_before(b, instruction);
    return is_safe_divisor(operands[2]) ? build_division_of(b, instruction) : NULL;
}

/* The edge that a branch or switch on a constant takes, or NULL. */
static Edge *taken_edge(const Node *node) {
    LLVMValueRef branch = node_terminator(node);
    if (node->out.count < 2 || !LLVMIsConstant(LLVMGetOperand(branch, 0)))
        return NULL;
    LLVMValueRef value = ir_defined(LLVMGetOperand(branch, 0));
    if (ir_opcode(branch) == LLVMBr)
        return &node->out.items[LLVMIsNull(value)];
    for (uint32_t i = 1; i < node->out.count; i++)
        if (LLVMGetSwitchCaseValue(branch, i) == value)
            return &node->out.items[i];
    return node->out.items;
}

static bool refold_node(Graph *graph, const Node *node, BytesMap *phis) {
    Builder *b = graph->b;
    bool has_changed = false;
    EACH_INSTRUCTION (instruction, node->block) {
        LLVMValueRef simpler = ir_opcode(instruction) == LLVMPHI
                                   ? refold_phi(b, node, instruction, phis)
                                   : refold(b, instruction);
        if (!simpler || simpler == instruction)
            continue;
        LLVMReplaceAllUsesWith(instruction, simpler);
        has_changed = true;
    }
    Edge *taken = taken_edge(node);
    if (taken)
        graph_decide(graph, taken);
    return has_changed || taken;
}

bool refold_function(Graph *graph) {
    bool has_changed = false;
    BytesMap phis = {0};
    VEC_EACH (node, graph->nodes)
        if (!graph_prune(graph, *node))
            has_changed |= refold_node(graph, *node, &phis);
    graph_commit(graph);
    return has_changed;
}
