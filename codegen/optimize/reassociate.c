/* Reassociation for common subexpressions. A chain is a sum or a product of several operands, whose
 * partial results nothing else uses. Two operands that meet in several chains are combined once:
 *
 *     r = (c.r * alpha) * weight;                 both = alpha * weight;
 *     g = (c.g * alpha) * weight;     becomes     r = c.r * both;    g = c.g * both;
 *
 * A difference is never taken apart, since it is what keeps large coordinates exact. */
#include "codegen/optimize/reassociate.h"

#include "codegen/analysis/dominators.h"
#include "codegen/optimize/weighted_sum.h"

/* A chain is built again where it ends, and all its operands wait in registers until then. */
enum { MOST_OPERANDS = 6 };
/* A shared result waits too. This is in instructions. */
enum { LONGEST_WAIT = 1000 };

typedef struct Chain {
    LLVMValueRef end;
    Node *node;
    uint32_t position;
    uint32_t count;
    LLVMValueRef operands[MOST_OPERANDS];
} Chain;

typedef struct Pair {
    uint32_t chain_count;
    LLVMValueRef result; /* once it has been built */
    const Chain *built_for;
} Pair;

typedef struct Reassociator {
    Graph *graph;
    Builder *b;
    Node **dominators;
    VEC(Chain) chains;
    BytesMap pairs;
    Map replacements; /* of the ends of chains, which are operands of later ones */
} Reassociator;

static bool may_regroup(const Builder *b, LLVMValueRef instruction, LLVMOpcode opcode) {
    if (opcode == LLVMAdd)
        return LLVMTypeOf(instruction) == b->i32;
    return (opcode == LLVMFAdd || opcode == LLVMFMul) && !b->keeps_rounding &&
           LLVMTypeOf(instruction) == b->f32 && LLVMGetFastMathFlags(instruction);
}

/* Whether an instruction that may be regrouped is only a step towards another. */
static bool is_link(const Builder *b, LLVMValueRef instruction, LLVMOpcode opcode) {
    LLVMValueRef user = ir_only_user(instruction);
    return user && ir_opcode(user) == opcode && may_regroup(b, user, opcode) &&
           LLVMGetInstructionParent(user) == LLVMGetInstructionParent(instruction);
}

/* False if there are too many. */
static bool gather(const Builder *b, Chain *chain, LLVMValueRef link, int depth) {
    LLVMOpcode opcode = ir_opcode(link);
    for (unsigned side = 0; side < 2; side++) {
        LLVMValueRef operand = LLVMGetOperand(link, side);
        if (ir_opcode(operand) == opcode && may_regroup(b, operand, opcode) &&
            is_link(b, operand, opcode)) {
            if (depth == MOST_OPERANDS || !gather(b, chain, operand, depth + 1))
                return false;
        } else if (chain->count < MOST_OPERANDS) {
            chain->operands[chain->count++] = operand;
        } else {
            return false;
        }
    }
    return true;
}

/* Unless it `adds`, NULL for two that have not been counted. */
static Pair *pair_of(Reassociator *r, const Chain *chain, uint32_t i, uint32_t j, bool adds) {
    uintptr_t x = (uintptr_t)chain->operands[i], y = (uintptr_t)chain->operands[j];
    uintptr_t key[] = {ir_opcode(chain->end), x < y ? x : y, x < y ? y : x};
    return adds ? bytes_map_record(&r->b->c->arena, &r->pairs, key, sizeof key, sizeof(Pair))
                : bytes_map_find(&r->pairs, key, sizeof key, sizeof(Pair));
}

/* A constant integer is best added last, where it becomes part of an address. */
static bool may_recur(LLVMValueRef operand) {
    return ir_opcode(operand) ? !ir_only_user(operand) : ir_is_float(operand);
}

static void note_chain(Reassociator *r, Chain chain) {
    uint32_t shared[MOST_OPERANDS], count = 0;
    for (uint32_t i = 0; i < chain.count; i++)
        if (may_recur(chain.operands[i]))
            shared[count++] = i;
    for (uint32_t j = 1; j < count; j++)
        for (uint32_t i = 0; i < j; i++)
            pair_of(r, &chain, shared[i], shared[j], true)->chain_count++;
    if (count > 1)
        VEC_PUSH(&r->b->c->arena, r->chains, chain);
}

/* Returns whether a sum was shortened on the way. */
static bool find_chains(Reassociator *r) {
    bool has_changed = false;
    uint32_t position = 0;
    Map too_long = {0};
    VEC_EACH (node, r->graph->nodes) {
        EACH_INSTRUCTION (instruction, (*node)->block) {
            LLVMOpcode opcode = ir_opcode(instruction);
            position++;
            if (!may_regroup(r->b, instruction, opcode) || is_link(r->b, instruction, opcode))
                continue;
            Chain chain = {instruction, *node, position};
            if (opcode == LLVMFAdd && shorten_weighted_sum(r->b, instruction, &too_long))
                has_changed = true;
            else if (gather(r->b, &chain, instruction, 0))
                note_chain(r, chain);
        }
    }
    return has_changed;
}

static LLVMValueRef current(const Reassociator *r, LLVMValueRef value) {
    LLVMValueRef replacement = map_get(&r->replacements, value);
    return replacement ? replacement : value;
}

static bool is_at_hand(const Reassociator *r, const Pair *pair, const Chain *chain) {
    const Chain *earlier = pair->built_for;
    return earlier && chain->position - earlier->position < LONGEST_WAIT &&
           common_dominator(r->dominators, earlier->node, chain->node) == earlier->node;
}

/* Puts the result of the commonest pair in place of its operands, and returns whether there is one.
 */
static bool combine_best_pair(Reassociator *r, Chain *chain) {
    Pair *best = NULL;
    uint32_t first = 0, second = 0;
    for (uint32_t j = 1; j < chain->count; j++) {
        for (uint32_t i = 0; i < j; i++) {
            Pair *pair = pair_of(r, chain, i, j, false);
            if (pair && pair->chain_count > (best ? best->chain_count : 1)) {
                best = pair;
                first = i;
                second = j;
            }
        }
    }
    if (!best)
        return false;
    if (!is_at_hand(r, best, chain)) {
        best->result = build_binary(r->b, ir_opcode(chain->end), current(r, chain->operands[first]),
                                    current(r, chain->operands[second]));
        best->built_for = chain;
    }
    chain->operands[first] = best->result;
    chain->count--;
    for (uint32_t i = second; i < chain->count; i++)
        chain->operands[i] = chain->operands[i + 1];
    return true;
}

/* A GPU adds a product to a sum in one step, so a sum starts with what is no product. */
static LLVMValueRef build_chain(Reassociator *r, const Chain *chain) {
    LLVMValueRef result = NULL;
    for (int products = 0; products < 2; products++) {
        for (uint32_t i = 0; i < chain->count; i++) {
            LLVMValueRef operand = current(r, chain->operands[i]);
            if ((ir_opcode(operand) == LLVMFMul) == products)
                result =
                    result ? build_binary(r->b, ir_opcode(chain->end), result, operand) : operand;
        }
    }
    return result;
}

static bool regroup(Reassociator *r, Chain *chain) {
    builder_insert_before(r->b, chain->end);
    if (!combine_best_pair(r, chain))
        return false;
    while (combine_best_pair(r, chain))
        continue;
    LLVMValueRef result = build_chain(r, chain);
    LLVMReplaceAllUsesWith(chain->end, result);
    *map_slot(&r->b->c->arena, &r->replacements, chain->end) = result;
    return true;
}

bool reassociate_function(Graph *graph) {
    Reassociator r = {graph, graph->b, dominators_of(graph)};
    r.b->is_exact = false;
    bool has_changed = find_chains(&r);
    VEC_EACH (chain, r.chains)
        has_changed |= regroup(&r, chain);
    return has_changed;
}
