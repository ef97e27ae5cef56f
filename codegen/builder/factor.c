#include "codegen/builder/factor.h"

#include <stdlib.h>

enum { DEEPEST_TERM = 5 };

static uint32_t greatest_divisor(uint32_t a, uint32_t b) {
    return b ? greatest_divisor(b, a % b) : a;
}

/* A number that the value is visibly a multiple of. Only one side of a product counts. */
static uint32_t factor_of(LLVMValueRef value, int depth) {
    if (ir_is_int(value))
        return (uint32_t)llabs(LLVMConstIntGetSExtValue(value));
    LLVMOpcode opcode = depth ? ir_opcode(value) : 0;
    if (opcode == LLVMShl && ir_is_int(LLVMGetOperand(value, 1)))
        return 1u << ir_number_at(value, 1);
    if (opcode != LLVMAdd && opcode != LLVMSub && opcode != LLVMMul)
        return 1;
    uint32_t left = factor_of(LLVMGetOperand(value, 0), depth - 1);
    uint32_t right = factor_of(LLVMGetOperand(value, 1), depth - 1);
    return opcode != LLVMMul ? greatest_divisor(left, right) : left > right ? left : right;
}

/* `factor` divides factor_of(value, depth). */
static LLVMValueRef divide_exactly(Builder *b, LLVMValueRef value, uint32_t factor, int depth) {
    if (ir_is_int(value))
        return const_i32(b, (uint32_t)(LLVMConstIntGetSExtValue(value) / factor));
    LLVMOpcode opcode = ir_opcode(value);
    LLVMValueRef sides[] = {LLVMGetOperand(value, 0), LLVMGetOperand(value, 1)};
    if (opcode == LLVMShl)
        return build_binary(b, LLVMMul, sides[0], const_i32(b, factor_of(value, depth) / factor));
    bool is_left_greater = factor_of(sides[0], depth - 1) > factor_of(sides[1], depth - 1);
    for (int i = 0; i < 2; i++)
        if (opcode != LLVMMul || i == !is_left_greater)
            sides[i] = divide_exactly(b, sides[i], factor, depth - 1);
    return build_binary(b, opcode, sides[0], sides[1]);
}

LLVMValueRef build_factored(Builder *b, LLVMValueRef sum, uint32_t least) {
    uint32_t factor = ir_opcode(sum) ? factor_of(sum, DEEPEST_TERM) : 0;
    if (factor < least)
        return sum;
    return build_binary(b, LLVMMul, divide_exactly(b, sum, factor, DEEPEST_TERM),
                        const_i32(b, factor));
}
