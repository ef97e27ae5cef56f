/* Code sinking. In
 *
 *     float3 n = normalize(v);
 *     if (is_lit) color = shade(n);
 *
 * the other path then neither computes `n` nor holds it in registers. Nothing enters or leaves a
 * loop.
 *
 * The operands of what sinks stay in registers in its place, and a sum of sixteen samples should
 * not become sixteen values. So a block is first planned from its end upwards, counting the values
 * that would leave it, and gives up only as much as keeps that count down. */
#include "codegen/optimize/sink.h"

#include "codegen/analysis/dominators.h"
#include "codegen/analysis/quads.h"

/* These keep the time linear. */
enum { MOST_PASSED_BLOCKS = 128, MOST_SEARCHED_USES = 8 };
enum { MOST_ADDED_REGISTERS = 2 };

typedef struct Move {
    LLVMValueRef instruction;
    const Node *side;
} Move;

typedef struct Sinker {
    Graph *graph;
    Node **dominators, **latches; /* by order */
    Map quad_inputs;

    /* For the block that is being planned. */
    VEC(Move) moves;
    Map sides; /* by instruction: the block that it is to go to */
} Sinker;

static bool may_sink(LLVMValueRef instruction) {
    return ir_only_computes(instruction) || ir_dx_op(instruction) == DX_CBUFFER_LOAD_LEGACY;
}

static LLVMBasicBlockRef block_of_use(const Sinker *sinker, LLVMUseRef use) {
    LLVMBasicBlockRef planned = map_get(&sinker->sides, LLVMGetUser(use));
    return planned ? planned : ir_block_of_use(use);
}

/* The last block through which every path to a use goes, or NULL if that is `home`. The neighbours
 * of a lane need the operand of a derivative or a wave operation too, whichever way they go. */
static Node *latest_block(const Sinker *sinker, LLVMValueRef instruction, const Node *home) {
    Node *latest = NULL;
    EACH_USE (use, instruction) {
        LLVMValueRef user = LLVMGetUser(use);
        LLVMBasicBlockRef block = block_of_use(sinker, use);
        if (!block || block == home->block || dx_op_info[ir_dx_op(user)].traits != TRAITS_PLAIN)
            return NULL;
        Node *node = map_get(&sinker->graph->by_block, block);
        if (node->order > home->order + MOST_PASSED_BLOCKS)
            return NULL;
        latest = latest ? common_dominator(sinker->dominators, latest, node) : node;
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

static bool is_from_cbuffer(LLVMValueRef value) {
    return ir_opcode(value) == LLVMExtractValue &&
           ir_dx_op(LLVMGetOperand(value, 0)) == DX_CBUFFER_LOAD_LEGACY;
}

/* The parts of a load count one by one, and what is the same in every lane is kept elsewhere. */
static bool takes_register(LLVMValueRef value) {
    return ir_opcode(value) && LLVMGetTypeKind(LLVMTypeOf(value)) != LLVMStructTypeKind &&
           !is_from_cbuffer(value);
}

static bool is_needed_after(const Sinker *sinker, LLVMValueRef value, const Node *home) {
    uint32_t searched = 0;
    EACH_USE (use, value) {
        LLVMBasicBlockRef block = block_of_use(sinker, use);
        if (!block || ++searched > MOST_SEARCHED_USES ||
            ((const Node *)map_get(&sinker->graph->by_block, block))->order > home->order)
            return true;
    }
    return false;
}

/* How many more values leave `home` if the instruction does. */
static int registers_added(const Sinker *sinker, LLVMValueRef instruction, const Node *home) {
    if (ir_opcode(instruction) == LLVMExtractValue)
        return 0;
    int added = -takes_register(instruction);
    for (int i = 0, count = LLVMGetNumOperands(instruction); i < count; i++) {
        LLVMValueRef operand = LLVMGetOperand(instruction, i);
        bool is_repeated = i && operand == LLVMGetOperand(instruction, i - 1);
        added += !is_repeated && takes_register(operand) && !is_needed_after(sinker, operand, home);
    }
    return added;
}

/* Returns how many of the moves are worth making. */
static uint32_t plan_moves(Sinker *sinker, const Node *home) {
    Arena *arena = &sinker->graph->b->c->arena;
    uint32_t worthwhile = 0;
    int added = 0;
    IR_EACH(LLVMValueRef, instruction, LLVMGetPreviousInstruction(node_terminator(home)),
            LLVMGetPreviousInstruction) {
        const Node *latest = may_sink(instruction) ? latest_block(sinker, instruction, home) : NULL;
        const Node *side = side_to_enter(sinker, home, latest);
        if (!side || map_get(&sinker->quad_inputs, instruction))
            continue;
        added += registers_added(sinker, instruction, home);
        *map_slot(arena, &sinker->sides, instruction) = side->block;
        VEC_PUSH(arena, sinker->moves, (Move){instruction, side});
        if (added <= MOST_ADDED_REGISTERS)
            worthwhile = sinker->moves.count;
    }
    return worthwhile;
}

void sink_instructions(Graph *graph) {
    Builder *b = graph->b;
    Sinker sinker = {graph, dominators_of(graph), graph_enclosing_latches(graph),
                     quad_inputs_of(b, graph->function)};
    for (uint32_t i = graph->nodes.count - 1; i--;) {
        sinker.moves.count = 0;
        sinker.moves.count = plan_moves(&sinker, graph->nodes.items[i]);
        VEC_EACH (move, sinker.moves)
            builder_move_before(b, move->instruction, LLVMGetFirstInstruction(move->side->block));
        sinker.sides = (Map){0};
    }
}
