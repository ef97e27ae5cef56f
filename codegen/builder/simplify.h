/* The algebra that the builder applies. Each function returns an equal value that is cheaper or
 * more regular, or NULL if the instruction is needed as it is. A commutative operation has its
 * constant on the right. */
#pragma once

#include "codegen/builder/builder.h"

/* The next three together, after it has put the operands in that order. */
LLVMValueRef simplify_binary(Builder *b, LLVMOpcode opcode, LLVMValueRef *left,
                             LLVMValueRef *right);
LLVMValueRef simplify_integer(Builder *b, LLVMOpcode opcode, LLVMValueRef left, LLVMValueRef right);
LLVMValueRef simplify_float(Builder *b, LLVMOpcode opcode, LLVMValueRef left, LLVMValueRef right);
/* Arithmetic on a choice between two constants is a choice between the results. */
LLVMValueRef simplify_two_constants(Builder *b, LLVMOpcode opcode, LLVMValueRef left,
                                    LLVMValueRef right);
LLVMValueRef simplify_icmp(Builder *b, LLVMIntPredicate test, LLVMValueRef left,
                           LLVMValueRef right);
LLVMValueRef simplify_fcmp(Builder *b, LLVMRealPredicate test, LLVMValueRef left,
                           LLVMValueRef right);
LLVMValueRef simplify_select(Builder *b, LLVMValueRef condition, LLVMValueRef yes, LLVMValueRef no);
LLVMValueRef simplify_phi(const LLVMValueRef *incoming, uint32_t count);
LLVMValueRef simplify_cast(Builder *b, LLVMOpcode opcode, LLVMValueRef value, LLVMTypeRef type);

enum { MOST_VECTOR_OPERANDS = 3 };

/* A binary operation, an integer comparison, a cast or a dx.op call, whose operands are vectors. */
typedef struct VectorOperation {
    LLVMOpcode opcode;
    const LLVMValueRef *operands;
    uint32_t count;
    union {
        LLVMIntPredicate test;
        LLVMTypeRef type;
        DxOp op;
    };
} VectorOperation;

LLVMValueRef simplify_vector(Builder *b, const VectorOperation *operation);

/* Of `left | right`. */
LLVMValueRef simplify_bit_reversal(Builder *b, LLVMValueRef left, LLVMValueRef right);

/* Multiplies each float lane by `scale` if it knows a shorter way, and returns whether it did. */
bool simplify_scaled_lanes(Builder *b, const LLVMValueRef *lanes, uint32_t count,
                           LLVMValueRef scale, LLVMValueRef *results);

/* The opposite comparison, or NULL if the value is none. */
LLVMValueRef invert_comparison(Builder *b, LLVMValueRef value);
/* The bits of an integer that can be 1. */
uint64_t possible_bits(LLVMValueRef integer);

/* A value that is one of two constants. `condition` is NULL for other values. */
typedef struct TwoConstants {
    LLVMValueRef condition, yes, no;
} TwoConstants;

TwoConstants as_two_constants(Builder *b, LLVMValueRef value);

/* An instruction whose second operand is a constant, taken apart. `opcode` is 0 for other values.
 */
typedef struct WithConstant {
    LLVMOpcode opcode;
    LLVMValueRef variable, constant;
} WithConstant;

static inline WithConstant split_constant(LLVMValueRef value) {
    LLVMOpcode opcode = ir_opcode(value);
    if (!ir_is_binary(opcode) || !ir_is_number(LLVMGetOperand(value, 1)))
        return (WithConstant){0};
    return (WithConstant){opcode, LLVMGetOperand(value, 0), LLVMGetOperand(value, 1)};
}

/* The other operand, if the value is `known op something` in either order. */
static inline LLVMValueRef other_operand(LLVMValueRef value, LLVMOpcode opcode,
                                         LLVMValueRef known) {
    if (ir_opcode(value) != opcode)
        return NULL;
    LLVMValueRef first = LLVMGetOperand(value, 0), second = LLVMGetOperand(value, 1);
    return first == known ? second : second == known ? first : NULL;
}

/* y, if the terms of a sum are x and y - x in either order. */
static inline LLVMValueRef cancel_difference(LLVMOpcode subtract, LLVMValueRef a, LLVMValueRef b) {
    if (ir_opcode(b) == subtract && LLVMGetOperand(b, 1) == a)
        return LLVMGetOperand(b, 0);
    return ir_opcode(a) == subtract && LLVMGetOperand(a, 1) == b ? LLVMGetOperand(a, 0) : NULL;
}

static inline bool is_integer_division(LLVMOpcode opcode) {
    return opcode == LLVMUDiv || opcode == LLVMSDiv || opcode == LLVMURem || opcode == LLVMSRem;
}

static inline bool is_safe_divisor(LLVMValueRef value) {
    if (!LLVMIsAConstantDataVector(value))
        return ir_is_int(value) && !LLVMIsNull(value);
    for (unsigned i = 0; i < ir_lane_count(value); i++)
        if (LLVMIsNull(LLVMGetAggregateElement(value, i)))
            return false;
    return true;
}

static inline uint64_t all_bits(unsigned width) {
    return UINT64_MAX >> (64 - width);
}
