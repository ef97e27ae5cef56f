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

static LLVMValueRef refold_call(Builder *b, LLVMValueRef call) {
    LLVMValueRef arguments[DX_MOST_OPERANDS];
    unsigned count = LLVMGetNumArgOperands(call);
    if (count < 2 || count > DX_MOST_OPERANDS ||
        LLVMGetTypeKind(LLVMTypeOf(call)) == LLVMStructTypeKind)
        return NULL;
    bool has_constant = false;
    for (unsigned i = 1; i < count; i++)
        has_constant |= ir_is_number(arguments[i - 1] = LLVMGetOperand(call, i));
    if (builder_is_division(b, call) && is_safe_divisor(arguments[1]))
        return build_division_of(b, call);
    DxOp op = has_constant ? ir_dx_op(call) : DX_NONE;
    const DxClassInfo *info = &dx_class_info[dx_op_info[op].op_class];
    if (op == DX_NONE || info->effect != EFFECT_PURE)
        return NULL;
    LLVMTypeRef overload = LLVMTypeOf(info->signature[0] == 'T' ? call : arguments[count - 2]);
    return fold_dx_op(b, op, info->overloaded ? overload : NULL, arguments);
}

static LLVMValueRef refold(Builder *b, LLVMValueRef instruction) {
    LLVMOpcode opcode = ir_opcode(instruction);
    if (opcode == LLVMCall)
        return refold_call(b, instruction);
    if (opcode == LLVMExtractElement)
        return simplify_extract_lane(LLVMGetOperand(instruction, 0),
                                     LLVMGetOperand(instruction, 1));
    bool is_test = opcode == LLVMICmp || opcode == LLVMFCmp;
    if (!ir_is_binary(opcode) && !ir_is_cast(opcode) && !is_test && opcode != LLVMSelect)
        return NULL;
    LLVMValueRef first = ir_defined(LLVMGetOperand(instruction, 0));
    if (ir_is_cast(opcode))
        return simplify_cast(b, opcode, first, LLVMTypeOf(instruction));
    LLVMValueRef second = LLVMGetOperand(instruction, 1);
    if (opcode == LLVMSelect)
        return simplify_select(b, first, second, LLVMGetOperand(instruction, 2));
    second = ir_defined(second);
    if (opcode == LLVMICmp)
        return simplify_icmp(b, LLVMGetICmpPredicate(instruction), first, second);
    if (opcode == LLVMFCmp)
        return simplify_fcmp(b, LLVMGetFCmpPredicate(instruction), first, second);
    return simplify_binary(b, opcode, &first, &second);
}

static bool is_exact(const Builder *b, LLVMValueRef instruction) {
    if (!b->has_exact_code || b->c->options->ieee_strict)
        return b->has_exact_code;
    return ir_is_precise(instruction);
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
        builder_insert_before(b, instruction);
        b->is_exact = is_exact(b, instruction);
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
