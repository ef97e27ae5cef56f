/* There are three steps: a short `if` becomes selects (if-conversion), a block that only continues
 * another is merged with it, and an edge skips a block that only jumps on.
 *
 * Drivers rebuild the source's statements from the graph, so nothing else is done. No edge skips a
 * block that has code, or the block before or after a loop, and each loop keeps its own latch. */
#include "codegen/optimize/branches.h"

#include "codegen/builder/simplify.h"
#include "codegen/module.h"
#include "codegen/optimize/graph_edit.h"

#include <llvm-c/DebugInfo.h>

/* What an `if` may have in its sides, and in results, to be done without a branch. */
enum { MOST_SPECULATED = 4, MOST_SELECTS = 4 };

/* A long vector costs as much as its lanes do. */
static int cost_of(LLVMValueRef instruction) {
    return ir_is_vector(instruction) ? (int)ir_lane_count(instruction) : 1;
}

static bool is_link(const Node *node) {
    return node->in.count == 1 && node->out.count == 1;
}

/* The edge by which one side of a branch arrives at `join`, at once or through one block, or NULL.
 * Takes that block's instructions from `*budget`. */
static Edge *short_side(Edge *edge, const Node *join, int *budget) {
    const Node *side = edge->to;
    if (side == join)
        return edge;
    if (!is_link(side) || side->out.items->to != join)
        return NULL;
    LLVMValueRef jump = node_terminator(side);
    EACH_INSTRUCTION (instruction, side->block) {
        if (instruction == jump)
            break;
        *budget -= ir_opcode(instruction) == LLVMExtractValue ? 0 : cost_of(instruction);
        if (*budget < 0 || !ir_only_computes(instruction))
            return NULL;
    }
    return side->out.items;
}

/* Where other edges come in too, the phis stay beside the selects. */
static bool needs_few_selects(const Edge *yes, const Edge *no) {
    int budget = yes->to->in.count == 2 ? MOST_SELECTS : MOST_SELECTS / 2;
    EACH_PHI (phi, yes->to)
        if (edge_value(yes, phi) != edge_value(no, phi) && (budget -= cost_of(phi)) < 0)
            return false;
    return true;
}

static bool is_plain_if(const Node *node) {
    LLVMValueRef branch = node_terminator(node);
    return node->out.count == 2 && ir_opcode(branch) == LLVMBr &&
           !ir_has_metadata(branch, METADATA_BRANCH_HINT);
}

/* Returns whether both sides of the node's branch lead to `join`, and now run without it. */
static bool convert_if(Graph *graph, Node *node, Node *join) {
    if (!is_plain_if(node))
        return false;
    int budget = graph->b->optimizes ? MOST_SPECULATED : 0;
    Edge *yes = short_side(&node->out.items[0], join, &budget);
    Edge *no = short_side(&node->out.items[1], join, &budget);
    if (!yes || !no || !needs_few_selects(yes, no))
        return false;

    VEC_EACH (edge, node->out) {
        if (edge->to == join)
            continue;
        graph_move_code(graph, edge->to, node);
        graph_bypass(graph, edge->to);
    }
    yes = &node->out.items[0];
    no = &node->out.items[1];
    builder_insert_before(graph->b, node_terminator(node));
    LLVMValueRef condition = LLVMGetCondition(node_terminator(node));
    EACH_PHI (phi, join)
        LLVMSetOperand(
            phi, yes->operand,
            build_select(graph->b, condition, edge_value(yes, phi), edge_value(no, phi)));
    graph_decide(graph, yes);
    return true;
}

/* The `if` statements that end at `join`, from the innermost of an `else if` chain outwards. */
static bool convert_ifs(Graph *graph, Node *join) {
    bool has_converted = false;
    for (uint32_t i = join->in.count; i--;) {
        Node *node = i < join->in.count ? join->in.items[i]->from : NULL;
        while (node &&
               convert_if(graph, node = is_link(node) ? node->in.items[0]->from : node, join))
            has_converted = true;
    }
    return has_converted;
}

static uint32_t count_phis(const Node *node, uint32_t most) {
    uint32_t count = 0;
    EACH_PHI (phi, node)
        if (++count == most)
            break;
    return count;
}

/* Whether the node only jumps on. Where paths meet in it, that is worth a change only if its phis
 * can become a good part of the next block's. */
static bool is_worth_bypassing(const Node *node) {
    LLVMValueRef last = LLVMGetPreviousInstruction(node_terminator(node));
    if (node->out.count != 1 || (last && ir_opcode(last) != LLVMPHI) || !node->order)
        return false;
    if (node->in.count == 1)
        return true;
    uint32_t most = 2 * count_phis(node, UINT32_MAX);
    return last && !node_back_edge(node) && count_phis(node->out.items->to, most + 1) <= most;
}

static bool may_skip_to(const Node *from, const Node *to) {
    return ir_opcode(node_terminator(from)) == LLVMBr && from->out.items[0].to != to &&
           VEC_LAST(from->out).to != to;
}

/* `latches` tell the loops apart. The latch of a `do` is bypassed, so that its test closes it. */
static bool may_bypass(const Node *node, Node *const *latches) {
    const Edge *out = node->out.items;
    if (node_back_edge(out->to) && (!edge_goes_back(out) || node->in.count > 1))
        return false;
    VEC_EACH (in, node->in)
        if (latches[(*in)->from->order] != latches[node->order] ||
            !may_skip_to((*in)->from, out->to))
            return false;
    return true;
}

/* By order. Only a jump may fall through into one of these, or vkd3d-proton makes wrong code. */
static bool *find_switch_targets(const Graph *graph) {
    bool *targets = NEW_ARRAY(&graph->b->c->arena, bool, graph->nodes.count);
    VEC_EACH (node, graph->nodes)
        if (ir_opcode(node_terminator(*node)) == LLVMSwitch)
            VEC_EACH (edge, (*node)->out)
                targets[edge->to->order] = true;
    return targets;
}

static void close_loop_instead(LLVMValueRef test, LLVMValueRef back_edge) {
    if (ir_has_metadata(back_edge, METADATA_LOOP_HINT))
        ir_set_metadata(test, METADATA_LOOP_HINT, NULL, 0);
    if (ir_location(test) == NO_LOC)
        LLVMInstructionSetDebugLoc(test, LLVMInstructionGetDebugLoc(back_edge));
}

static void bypass_empty_blocks(Graph *graph) {
    const bool *is_switch_target = find_switch_targets(graph);
    Node **latches = graph_enclosing_latches(graph);
    /* A join may be the end of a switch, which vkd3d-proton needs where cases fall through. */
    bool keeps_joins = memchr(is_switch_target, true, graph->nodes.count);
    for (uint32_t i = graph->nodes.count; i--;) {
        Node *node = graph->nodes.items[i];
        if (!is_worth_bypassing(node) || is_switch_target[node->out.items->to->order] ||
            (keeps_joins && node->in.count > 1) || !may_bypass(node, latches))
            continue;
        if (edge_goes_back(node->out.items))
            close_loop_instead(node_terminator(node->in.items[0]->from), node_terminator(node));
        graph_bypass(graph, node);
    }
}

bool simplify_branches(Graph *graph) {
    bool has_converted = false;
    VEC_EACH (item, graph->nodes) {
        Node *node = *item;
        if (node && !node_back_edge(node))
            has_converted |= convert_ifs(graph, node);
        if (node && node->in.count == 1 && node->in.items[0]->from->out.count == 1)
            graph_merge(graph, node);
    }
    graph_commit(graph);
    bypass_empty_blocks(graph);
    graph_commit(graph);
    return has_converted;
}
