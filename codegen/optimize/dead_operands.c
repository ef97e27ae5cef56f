/* In
 *
 *     Hit hit = previous;
 *     if (trace(ray, hit)) shade(hit);
 *
 * `hit` is a phi of `previous` and of what was found. But the paths that bring `previous` also
 * bring `false`, and so never reach `shade`: nothing needs to keep it in registers meanwhile.
 *
 * This is the gain of jump threading, without the edges that make drivers lose the statements. */
#include "codegen/optimize/dead_operands.h"

#include "codegen/analysis/dominators.h"
#include "codegen/analysis/quads.h"
#include "codegen/optimize/refold.h"

#include <math.h>

enum { MOST_FOLDED = 16 }; /* instructions, for each edge */

typedef struct Dropper {
    Graph *graph;
    Subtree *subtrees; /* by order; NULL until they are needed, like `quad_inputs` */
    Map quad_inputs;
} Dropper;

static bool is_fork(const Node *node) {
    return node->out.count == 2 && ir_opcode(node_terminator(node)) == LLVMBr &&
           node->out.items[0].to != node->out.items[1].to;
}

/* Of a value from before the edge: a constant if the last branch tested it. */
static LLVMValueRef tested_value(Builder *b, const Edge *edge, LLVMValueRef value) {
    if (edge->from->in.count == 1 && edge->from->out.count == 1)
        edge = edge->from->in.items[0];
    if (is_fork(edge->from) && LLVMGetCondition(node_terminator(edge->from)) == value)
        return const_bool(b, edge == edge->from->out.items);
    return value;
}

static bool is_zero(LLVMValueRef value) {
    return ir_is_number(value) && LLVMIsNull(value);
}

/* No GPU flushes it, in any width. */
static bool is_plain_number(LLVMValueRef value) {
    return ir_is_int(value) || is_zero(value) ||
           (ir_is_float(value) && isfinite(ir_float(value)) && fabs(ir_float(value)) >= 0x1p-14);
}

/* The branch stays, so a GPU must come to the same result. It does for logic and comparisons, and
 * where arithmetic makes zero of zeros. */
static bool is_certain(LLVMValueRef instruction, const LLVMValueRef *operands,
                       LLVMValueRef result) {
    LLVMOpcode opcode = ir_opcode(instruction);
    if (opcode == LLVMICmp || opcode == LLVMFCmp)
        return is_plain_number(operands[0]) && is_plain_number(operands[1]);
    if (LLVMTypeOf(instruction) == LLVMTypeOf(operands[0]) && ir_is_int(result) &&
        ir_width(result) == 1)
        return true;
    for (int i = 0; i < LLVMGetNumOperands(instruction); i++)
        if (operands[i] != LLVMGetOperand(instruction, i) && !is_zero(operands[i]))
            return false;
    return is_zero(result);
}

/* The number that a value is for those who have come along the edge, or else any other value. */
static LLVMValueRef value_along(Builder *b, const Edge *edge, LLVMValueRef value, int *budget) {
    if (!ir_opcode(value) || LLVMGetInstructionParent(value) != edge->to->block)
        return tested_value(b, edge, value);
    if (ir_opcode(value) == LLVMPHI) {
        LLVMValueRef incoming = tested_value(b, edge, edge_value(edge, value));
        return ir_is_number(incoming) ? incoming : value;
    }
    if (--*budget < 0 || !ir_only_computes(value))
        return value;
    LLVMValueRef operands[MOST_REFOLDED_OPERANDS];
    bool are_constant = true;
    for (int i = 0; i < LLVMGetNumOperands(value); i++) {
        operands[i] = value_along(b, edge, LLVMGetOperand(value, i), budget);
        are_constant &= LLVMIsConstant(operands[i]);
    }
    bool is_logic =
        ir_is_binary(ir_opcode(value)) && LLVMTypeOf(value) == b->i1 && ir_opcode(value) != LLVMXor;
    bool may_fold = is_logic ? ir_is_int(operands[0]) || ir_is_int(operands[1]) : are_constant;
    LLVMValueRef result = may_fold ? refold_with(b, value, operands) : NULL;
    return result && ir_is_number(result) && is_certain(value, operands, result) ? result : value;
}

/* The side of the branch after it that those who come along the edge never take, or NULL. The edges
 * of a switch are left alone, since several may have to bring one value. */
static const Edge *side_not_taken(Builder *b, const Edge *edge) {
    if (edge->from->out.count > 1 && !is_fork(edge->from))
        return NULL;
    LLVMValueRef condition = LLVMGetCondition(node_terminator(edge->to));
    LLVMValueRef known = value_along(b, edge, condition, &(int){MOST_FOLDED});
    return ir_is_int(known) ? &edge->to->out.items[!LLVMIsNull(known)] : NULL;
}

static bool is_only_used_on(const Dropper *dropper, LLVMValueRef phi, const Edge *side) {
    EACH_USE (use, phi) {
        LLVMBasicBlockRef block = ir_block_of_use(use);
        if (!block)
            return false;
        const Node *node = map_get(&dropper->graph->by_block, block);
        bool is_on_edge =
            node == side->from && LLVMGetInstructionParent(LLVMGetUser(use)) == side->to->block;
        bool is_behind = side->to->in.count == 1 && dominates(dropper->subtrees, side->to, node);
        if (!is_on_edge && !is_behind)
            return false;
    }
    return !map_get(&dropper->quad_inputs, phi);
}

/* `avoiding` are the edges into the side's node after which it is not taken. */
static bool drop_for_side(Dropper *dropper, const Edge *side, const Edge **avoiding,
                          uint32_t count) {
    Graph *graph = dropper->graph;
    if (!dropper->subtrees) {
        dropper->subtrees = dominator_subtrees(graph);
        dropper->quad_inputs = quad_inputs_of(graph->b, graph->function);
    }
    bool has_dropped = false;
    EACH_PHI (phi, side->from) {
        if (!is_only_used_on(dropper, phi, side))
            continue;
        for (uint32_t i = 0; i < count; i++)
            LLVMSetOperand(phi, avoiding[i]->operand, LLVMGetUndef(LLVMTypeOf(phi)));
        has_dropped = true;
    }
    return has_dropped;
}

static bool drop_at(Dropper *dropper, const Node *node) {
    Builder *b = dropper->graph->b;
    VEC(const Edge *) avoiding[2] = {0};
    VEC_EACH (edge, node->in) {
        const Edge *side = side_not_taken(b, *edge);
        if (side)
            VEC_PUSH(&b->c->arena, avoiding[side - node->out.items], *edge);
    }
    bool has_dropped = false;
    for (uint32_t i = 0; i < 2; i++)
        if (avoiding[i].count)
            has_dropped |=
                drop_for_side(dropper, &node->out.items[i], avoiding[i].items, avoiding[i].count);
    return has_dropped;
}

/* From the end, since an operand that goes may have been the last use of an earlier phi. */
bool drop_dead_operands(Graph *graph) {
    Dropper dropper = {graph};
    bool has_dropped = false;
    for (uint32_t i = graph->nodes.count; i--;) {
        const Node *node = graph->nodes.items[i];
        if (ir_opcode(LLVMGetFirstInstruction(node->block)) == LLVMPHI && is_fork(node) &&
            !node_back_edge(node))
            has_dropped |= drop_at(&dropper, node);
    }
    return has_dropped;
}
