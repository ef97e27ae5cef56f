/* A filter that is written as overlapping boxes reads each sample several times:
 *
 *     (a + b) * 0.25 + (b + c) * 0.25    becomes    a * 0.25 + b * 0.5 + c * 0.25
 *
 * A GPU takes one step for each term, with its weight or without. */
#include "codegen/optimize/weighted_sum.h"

#include "codegen/builder/simplify.h"

#include <float.h>
#include <math.h>

enum { MOST_TERMS = 32, MOST_STEPS = 64 };

typedef struct Term {
    LLVMValueRef value; /* NULL for the number 1 */
    double weight;
} Term;

typedef struct Sum {
    LLVMBasicBlockRef block;
    const Map *too_long;
    Term terms[MOST_TERMS];
    uint32_t term_count;
    uint32_t steps; /* that it takes as it is written */
} Sum;

static bool add_term(Sum *sum, LLVMValueRef value, double weight) {
    if (ir_is_float(value)) {
        weight *= ir_float(value);
        value = NULL;
    }
    uint32_t i = 0;
    while (i < sum->term_count && sum->terms[i].value != value)
        i++;
    if (i == MOST_TERMS)
        return false;
    if (i == sum->term_count)
        sum->terms[sum->term_count++] = (Term){value};
    sum->terms[i].weight += weight;
    return true;
}

/* The opcode of a sum or a product that serves this one alone, or 0. */
static LLVMOpcode part_of(const Sum *sum, LLVMValueRef value) {
    LLVMOpcode opcode = ir_opcode(value);
    bool is_part = (opcode == LLVMFAdd || opcode == LLVMFMul) && ir_only_user(value) &&
                   LLVMGetInstructionParent(value) == sum->block && LLVMGetFastMathFlags(value);
    return is_part ? opcode : 0;
}

/* Each addition takes a step, in which it also does one product. False if the sum is too long. */
static bool gather(Sum *sum, LLVMValueRef addition, double weight) {
    if (map_get(sum->too_long, addition))
        return false;
    LLVMValueRef sides[] = {LLVMGetOperand(addition, 0), LLVMGetOperand(addition, 1)};
    sum->steps += 1 + (part_of(sum, sides[0]) == LLVMFMul && part_of(sum, sides[1]) == LLVMFMul);
    for (int i = 0; i < 2; i++) {
        WithConstant product = {.variable = sides[i]};
        if (part_of(sum, sides[i]) == LLVMFMul && split_constant(sides[i]).opcode)
            product = split_constant(sides[i]);
        double scaled = product.constant ? weight * ir_float(product.constant) : weight;
        bool is_within = part_of(sum, product.variable) == LLVMFAdd
                             ? sum->steps < MOST_STEPS && gather(sum, product.variable, scaled)
                             : add_term(sum, product.variable, scaled);
        if (!is_within)
            return false;
    }
    return true;
}

static bool is_plain(const Sum *sum, Term term) {
    return !term.value || (term.weight == 1 && !part_of(sum, term.value));
}

/* A sum that has no plain term to start from takes one step more. UINT32_MAX if a weight is not a
 * normal float. */
static uint32_t count_new_steps(const Sum *sum) {
    uint32_t steps = sum->term_count;
    bool has_plain = false;
    for (const Term *term = sum->terms; term < sum->terms + sum->term_count; term++) {
        if (!(fabs(term->weight) >= FLT_MIN && fabs(term->weight) <= FLT_MAX))
            return UINT32_MAX;
        has_plain |= is_plain(sum, *term);
        steps += term->value && term->weight != 1 && part_of(sum, term->value);
    }
    return steps - has_plain;
}

static LLVMValueRef build_sum(Builder *b, const Sum *sum) {
    LLVMValueRef result = NULL;
    for (int plain = 1; plain >= 0; plain--) {
        for (const Term *term = sum->terms; term < sum->terms + sum->term_count; term++) {
            if (is_plain(sum, *term) != plain)
                continue;
            LLVMValueRef value = LLVMConstReal(b->f32, term->weight);
            if (term->value)
                value = build_binary(b, LLVMFMul, term->value, value);
            result = result ? build_binary(b, LLVMFAdd, result, value) : value;
        }
    }
    return result;
}

bool shorten_weighted_sum(Builder *b, LLVMValueRef addition, Map *too_long) {
    Sum sum;
    sum.block = LLVMGetInstructionParent(addition);
    sum.too_long = too_long;
    sum.term_count = sum.steps = 0;
    if (!gather(&sum, addition, 1)) {
        *map_slot(&b->c->arena, too_long, addition) = addition;
        return false;
    }
    if (count_new_steps(&sum) >= sum.steps)
        return false;
    builder_insert_before(b, addition);
    LLVMReplaceAllUsesWith(addition, build_sum(b, &sum));
    return true;
}
