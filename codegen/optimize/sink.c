/* Code sinking. In
 *
 *     float3 n = normalize(v);
 *     if (is_lit) color = shade(n);
 *
 * the other path then neither computes `n` nor holds it in registers. Nothing enters or leaves a
 * loop. */
#include "codegen/optimize/sink.h"

#include "codegen/analysis/quads.h"

/* These keep the time linear. */
enum { MOST_SEARCHED_OPERANDS = 8, MOST_PASSED_BLOCKS = 128 };

typedef struct Sinker {
    Graph *graph;
    Node **dominators, **latches; /* by order */
} Sinker;

/* Every edge but a loop's goes forward, so a dominator has the lower order. */
static Node *common_dominator(const Sinker *sinker, Node *a, Node *b) {
    while (a != b) {
        if (a->order > b->order)
            a = sinker->dominators[a->order];
        else
            b = sinker->dominators[b->order];
    }
    return a;
}

static void find_dominators(Sinker *sinker) {
    VEC_EACH (node, sinker->graph->nodes) {
        Node *dominator = NULL;
        VEC_EACH (edge, (*node)->in)
            if (!edge_goes_back(*edge))
                dominator =
                    dominator ? common_dominator(sinker, dominator, (*edge)->from) : (*edge)->from;
        sinker->dominators[(*node)->order] = dominator;
    }
}

static bool may_sink(LLVMValueRef instruction) {
    return ir_only_computes(instruction) || ir_dx_op(instruction) == DX_CBUFFER_LOAD_LEGACY;
}

/* A phi uses an operand in the block that it comes from. NULL if there are too many to search. */
static LLVMBasicBlockRef block_of_use(LLVMValueRef user, LLVMUseRef use) {
    if (ir_opcode(user) != LLVMPHI)
        return LLVMGetInstructionParent(user);
    for (unsigned i = 0; i < LLVMCountIncoming(user) && i < MOST_SEARCHED_OPERANDS; i++)
        if (LLVMGetOperandUse(user, i) == use)
            return LLVMGetIncomingBlock(user, i);
    return NULL;
}

/* The last block through which every path to a use goes, or NULL if that is `home`. The neighbours
 * of a lane need the operand of a derivative or a wave operation too, whichever way they go. */
static Node *latest_block(const Sinker *sinker, LLVMValueRef instruction, const Node *home) {
    Node *latest = NULL;
    EACH_USE (use, instruction) {
        LLVMValueRef user = LLVMGetUser(use);
        LLVMBasicBlockRef block = block_of_use(user, use);
        if (!block || block == home->block || dx_op_info[ir_dx_op(user)].traits != TRAITS_PLAIN)
            return NULL;
        Node *node = map_get(&sinker->graph->by_block, block);
        if (node->order > home->order + MOST_PASSED_BLOCKS)
            return NULL;
        latest = latest ? common_dominator(sinker, latest, node) : node;
        if (latest == home)
            return NULL;
    }
    return latest;
}

/* The innermost side of a branch on the way from `home` to `latest`, or NULL. */
static const Node *side_to_enter(const Sinker *sinker, const Node *home, const Node *latest) {
    for (const Node *node = latest; node && node != home; node = sinker->dominators[node->order])
        if (node->in.count == 1 && sinker->latches[node->order] == sinker->latches[home->order] &&
            sinker->latches[node->in.items[0]->from->order] == sinker->latches[home->order])
            return node;
    return NULL;
}

void sink_instructions(Graph *graph) {
    Builder *b = graph->b;
    Sinker sinker = {graph, NEW_ARRAY(&b->c->arena, Node *, graph->nodes.count),
                     graph_enclosing_latches(graph)};
    find_dominators(&sinker);
    Map quad_inputs = quad_inputs_of(b, graph->function);
    for (uint32_t i = graph->nodes.count - 1; i--;) {
        const Node *home = graph->nodes.items[i];
        IR_EACH(LLVMValueRef, instruction, LLVMGetPreviousInstruction(node_terminator(home)),
                LLVMGetPreviousInstruction) {
            const Node *latest =
                may_sink(instruction) ? latest_block(&sinker, instruction, home) : NULL;
            const Node *side = side_to_enter(&sinker, home, latest);
            if (side && !map_get(&quad_inputs, instruction))
                builder_move_before(b, instruction, LLVMGetFirstInstruction(side->block));
        }
    }
}
