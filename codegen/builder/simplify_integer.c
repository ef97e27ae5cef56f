/* Identities of integer arithmetic. */
#include "codegen/builder/fold.h"
#include "codegen/builder/simplify.h"

enum { KNOWN_BITS_DEPTH = 4 };

static uint64_t bits_of(LLVMValueRef constant) {
    return LLVMConstIntGetZExtValue(constant);
}

static bool is_power_of_two(uint64_t bits) {
    return bits && !(bits & (bits - 1));
}

static uint64_t fill_below(uint64_t bits) {
    return bits ? UINT64_MAX >> __builtin_clzll(bits) : 0;
}

static uint64_t lowest_and_above(uint64_t bits) {
    return -(bits & -bits);
}

static uint64_t find_possible_bits(LLVMValueRef value, int depth) {
    if (ir_is_int(value))
        return bits_of(value);
    uint64_t all = all_bits(ir_width(value));
    if (!depth--)
        return all;
#define OPERAND_BITS(index) find_possible_bits(LLVMGetOperand(value, index), depth)
    WithConstant split = split_constant(value);
    uint64_t constant = split.opcode ? bits_of(split.constant) : 0;
    switch (ir_opcode(value)) {
    case LLVMZExt: return OPERAND_BITS(0);
    case LLVMTrunc: return OPERAND_BITS(0) & all;
    case LLVMAnd: return OPERAND_BITS(0) & OPERAND_BITS(1);
    case LLVMOr:
    case LLVMXor: return OPERAND_BITS(0) | OPERAND_BITS(1);
    case LLVMSelect: return OPERAND_BITS(1) | OPERAND_BITS(2);
    case LLVMShl: return split.opcode ? OPERAND_BITS(0) << (constant & 63) & all : all;
    case LLVMLShr:
        return split.opcode ? OPERAND_BITS(0) >> (constant & 63) : fill_below(OPERAND_BITS(0));
    case LLVMUDiv: return constant ? fill_below(OPERAND_BITS(0) / constant) : all;
    case LLVMURem: return constant ? fill_below(constant - 1) : all;
    case LLVMAdd: {
        uint64_t left = OPERAND_BITS(0), right = OPERAND_BITS(1), sum;
        bool wraps = __builtin_add_overflow(left, right, &sum);
        return (wraps ? all : fill_below(sum) & all) & lowest_and_above(left | right);
    }
    default: return all;
    }
#undef OPERAND_BITS
}

uint64_t possible_bits(LLVMValueRef integer) {
    return find_possible_bits(integer, KNOWN_BITS_DEPTH);
}

static bool is_non_negative(LLVMValueRef value) {
    return !(possible_bits(value) >> (ir_width(value) - 1));
}

static LLVMValueRef with_bits(Builder *b, LLVMOpcode opcode, LLVMValueRef value, uint64_t bits) {
    return build_binary(b, opcode, value, const_bits(LLVMTypeOf(value), bits));
}

/* (x op c1) op c2 is x op (c1 op c2). */
static LLVMValueRef merge_constants(Builder *b, WithConstant inner, LLVMValueRef constant) {
    return build_binary(b, inner.opcode, inner.variable,
                        build_binary(b, inner.opcode, inner.constant, constant));
}

static LLVMValueRef simplify_multiply(Builder *b, LLVMValueRef value, uint64_t factor) {
    WithConstant inner = split_constant(value);
    if (factor == all_bits(ir_width(value)))
        return build_negate(b, value);
    if (inner.opcode == LLVMShl)
        return with_bits(b, LLVMMul, inner.variable, factor << bits_of(inner.constant));
    if (is_power_of_two(factor))
        return with_bits(b, LLVMShl, value, (uint64_t)__builtin_ctzll(factor));
    return NULL;
}

/* A GPU picks such a part of a register as it reads it, and joins a shift left with an add. */
static bool is_byte_or_word(WithConstant field) {
    uint64_t bits = field.opcode ? bits_of(field.constant) : 0;
    return (field.opcode == LLVMAnd && (bits == UINT8_MAX || bits == UINT16_MAX)) ||
           (field.opcode == LLVMLShr && (bits == 16 || bits == 24));
}

/* A field is moved by one shift and then one mask, which is the form that drivers know. */
static LLVMValueRef shift_then_mask(Builder *b, LLVMOpcode opcode, WithConstant inner,
                                    uint64_t count) {
    if (opcode == LLVMShl && is_byte_or_word(inner))
        return NULL;
    if (inner.opcode == LLVMAnd)
        return build_binary(b, LLVMAnd, with_bits(b, opcode, inner.variable, count),
                            with_bits(b, opcode, inner.constant, count));
    if (inner.opcode != (opcode == LLVMShl ? LLVMLShr : LLVMShl))
        return NULL;
    uint64_t first = bits_of(inner.constant);
    LLVMValueRef moved = first > count ? with_bits(b, inner.opcode, inner.variable, first - count)
                                       : with_bits(b, opcode, inner.variable, count - first);
    LLVMValueRef mask = with_bits(b, inner.opcode, const_like(moved, -1), first);
    return build_binary(b, LLVMAnd, moved, with_bits(b, opcode, mask, count));
}

static LLVMValueRef simplify_shift(Builder *b, LLVMOpcode opcode, LLVMValueRef value,
                                   uint64_t count) {
    unsigned width = ir_width(value);
    if (count >= width)
        return const_like(value, 0);
    WithConstant inner = split_constant(value);
    uint64_t first = inner.opcode ? bits_of(inner.constant) : 0;
    if (inner.opcode == opcode && opcode == LLVMAShr)
        return with_bits(b, opcode, inner.variable,
                         first + count < width ? first + count : width - 1);
    if (inner.opcode == opcode)
        return with_bits(b, opcode, inner.variable, first + count);
    if (opcode == LLVMShl && inner.opcode == LLVMMul)
        return with_bits(b, LLVMMul, inner.variable, first << count);
    if (opcode == LLVMShl && (inner.opcode == LLVMLShr || inner.opcode == LLVMAShr) &&
        first == count)
        return with_bits(b, LLVMAnd, inner.variable, UINT64_MAX << count);
    if (opcode == LLVMLShr && inner.opcode == LLVMShl && first == count)
        return with_bits(b, LLVMAnd, inner.variable, all_bits(width) >> count);
    if (opcode == LLVMLShr && !(possible_bits(value) >> count))
        return const_like(value, 0);
    if (opcode == LLVMAShr)
        return is_non_negative(value) ? with_bits(b, LLVMLShr, value, count) : NULL;
    return b->optimizes ? shift_then_mask(b, opcode, inner, count) : NULL;
}

/* Drops the side of an `or`, `xor` or `add` that cannot reach the bits of `mask`. */
static LLVMValueRef without_unseen_operand(LLVMValueRef value, uint64_t mask) {
    LLVMOpcode opcode = ir_opcode(value);
    if (opcode != LLVMOr && opcode != LLVMXor && opcode != LLVMAdd)
        return NULL;
    uint64_t seen = opcode == LLVMAdd ? fill_below(mask) : mask;
    for (unsigned side = 0; side < 2; side++)
        if (!(possible_bits(LLVMGetOperand(value, side)) & seen))
            return LLVMGetOperand(value, 1 - side);
    return NULL;
}

static LLVMValueRef simplify_mask(Builder *b, LLVMValueRef value, uint64_t mask) {
    uint64_t possible = possible_bits(value);
    if (!(possible & mask))
        return const_like(value, 0);
    if (!(possible & ~mask))
        return value;
    WithConstant inner = split_constant(value);
    if (inner.opcode == LLVMAShr && mask <= all_bits(ir_width(value)) >> bits_of(inner.constant))
        return with_bits(b, LLVMAnd, build_binary(b, LLVMLShr, inner.variable, inner.constant),
                         mask);
    LLVMValueRef seen = without_unseen_operand(value, mask);
    return seen ? with_bits(b, LLVMAnd, seen, mask) : NULL;
}

static LLVMValueRef simplify_division(Builder *b, LLVMOpcode opcode, LLVMValueRef value,
                                      uint64_t divisor) {
    bool is_remainder = opcode == LLVMURem || opcode == LLVMSRem;
    unsigned width = ir_width(value);
    if (divisor == 1)
        return is_remainder ? const_like(value, 0) : value;
    if (opcode == LLVMSDiv || opcode == LLVMSRem) {
        if (divisor >> (width - 1) || !is_non_negative(value))
            return NULL;
        return with_bits(b, is_remainder ? LLVMURem : LLVMUDiv, value, divisor);
    }
    if (possible_bits(value) < divisor)
        return is_remainder ? value : const_like(value, 0);
    if (!is_power_of_two(divisor))
        return NULL;
    return is_remainder ? with_bits(b, LLVMAnd, value, divisor - 1)
                        : with_bits(b, LLVMLShr, value, (uint64_t)__builtin_ctzll(divisor));
}

static LLVMValueRef simplify_with_constant(Builder *b, LLVMOpcode opcode, LLVMValueRef left,
                                           LLVMValueRef right) {
    uint64_t bits = bits_of(right), all = all_bits(ir_width(left));
    WithConstant inner = split_constant(left);
    if (!bits)
        return opcode == LLVMMul || opcode == LLVMAnd ? right : left;
    bool associates = opcode == LLVMAdd || opcode == LLVMMul || opcode >= LLVMAnd;
    if (associates && inner.opcode == opcode)
        return merge_constants(b, inner, right);
    switch (opcode) {
    case LLVMAdd:
        if (ir_opcode(left) != LLVMSub || !ir_is_int(LLVMGetOperand(left, 0)))
            return NULL;
        return build_binary(b, LLVMSub, build_binary(b, LLVMAdd, LLVMGetOperand(left, 0), right),
                            LLVMGetOperand(left, 1));
    case LLVMSub: return with_bits(b, LLVMAdd, left, -bits);
    case LLVMMul: return simplify_multiply(b, left, bits);
    case LLVMShl:
    case LLVMLShr:
    case LLVMAShr: return simplify_shift(b, opcode, left, bits);
    case LLVMAnd: return simplify_mask(b, left, bits);
    case LLVMOr: return bits == all ? right : NULL;
    case LLVMXor: return all == 1 ? invert_comparison(b, left) : NULL;
    default: return simplify_division(b, opcode, left, bits);
    }
}

/* x, if the value is 0 - x. */
static LLVMValueRef negated(LLVMValueRef value) {
    bool is_negation = ir_opcode(value) == LLVMSub && LLVMIsNull(LLVMGetOperand(value, 0));
    return is_negation ? LLVMGetOperand(value, 1) : NULL;
}

static LLVMValueRef simplify_add(Builder *b, LLVMValueRef left, LLVMValueRef right) {
    if (negated(right))
        return build_binary(b, LLVMSub, left, negated(right));
    if (negated(left))
        return build_binary(b, LLVMSub, right, negated(left));
    return cancel_difference(LLVMSub, left, right);
}

static LLVMValueRef simplify_subtract(Builder *b, LLVMValueRef left, LLVMValueRef right) {
    if (left == right)
        return const_like(left, 0);
    if (negated(right))
        return build_binary(b, LLVMAdd, left, negated(right));
    WithConstant inner = split_constant(right);
    if (ir_is_int(left) && inner.opcode == LLVMAdd)
        return build_binary(b, LLVMSub, build_binary(b, LLVMSub, left, inner.constant),
                            inner.variable);
    return other_operand(left, LLVMAdd, right);
}

/* x & x and x & (x & y), and the same for |. */
static LLVMValueRef simplify_repeated(LLVMOpcode opcode, LLVMValueRef left, LLVMValueRef right) {
    if (left == right || other_operand(left, opcode, right))
        return left;
    return other_operand(right, opcode, left) ? right : NULL;
}

/* The x of a comparison with 0 that nothing uses yet, or NULL. */
static LLVMValueRef tested_for_zero(LLVMValueRef value, LLVMIntPredicate test) {
    bool is_test = ir_opcode(value) == LLVMICmp && LLVMGetICmpPredicate(value) == test &&
                   LLVMIsNull(LLVMGetOperand(value, 1)) && !LLVMGetFirstUse(value);
    return is_test ? LLVMGetOperand(value, 0) : NULL;
}

/* x == 0 && y == 0 is (x | y) == 0, and x != 0 || y != 0 is its opposite. */
static LLVMValueRef merge_zero_tests(Builder *b, LLVMOpcode opcode, LLVMValueRef left,
                                     LLVMValueRef right) {
    LLVMIntPredicate test = opcode == LLVMAnd ? LLVMIntEQ : LLVMIntNE;
    LLVMValueRef x = tested_for_zero(left, test), y = tested_for_zero(right, test);
    if (!x || !y || LLVMTypeOf(x) != LLVMTypeOf(y))
        return NULL;
    return build_icmp(b, test, build_binary(b, LLVMOr, x, y), const_like(x, 0));
}

static LLVMValueRef simplify_variables(Builder *b, LLVMOpcode opcode, LLVMValueRef left,
                                       LLVMValueRef right) {
    switch (opcode) {
    case LLVMAdd: return simplify_add(b, left, right);
    case LLVMSub: return simplify_subtract(b, left, right);
    case LLVMAnd:
    case LLVMOr: {
        LLVMValueRef simpler = simplify_repeated(opcode, left, right);
        if (!simpler && opcode == LLVMOr && b->optimizes)
            simpler = simplify_bit_reversal(b, left, right);
        return simpler ? simpler : merge_zero_tests(b, opcode, left, right);
    }
    case LLVMXor:
        if (b->optimizes && !(possible_bits(left) & possible_bits(right)))
            return build_binary(b, LLVMOr, left,
                                right); /* which a GPU joins with a shift or mask */
        return left == right ? const_like(left, 0) : other_operand(left, opcode, right);
    case LLVMShl:
    case LLVMLShr:
    case LLVMAShr: return LLVMIsNull(left) ? left : NULL;
    default: return NULL;
    }
}

LLVMValueRef simplify_integer(Builder *b, LLVMOpcode opcode, LLVMValueRef left,
                              LLVMValueRef right) {
    bool is_signed = opcode == LLVMSDiv || opcode == LLVMSRem;
    bool shifts = opcode == LLVMShl || opcode == LLVMLShr || opcode == LLVMAShr;
    if (!ir_is_int(right))
        return simplify_variables(b, opcode, left, right);
    /* Direct3D's division by zero sets every bit, and one by -1 wraps around. */
    if (is_integer_division(opcode) && LLVMIsNull(right))
        return LLVMConstAllOnes(LLVMTypeOf(left));
    if (is_signed && LLVMConstIntGetSExtValue(right) == -1)
        return opcode == LLVMSDiv ? build_negate(b, left) : const_like(left, 0);
    if (ir_is_int(left) && !(shifts && bits_of(right) >= ir_width(left)))
        return fold_binary(opcode, left, right);
    return simplify_with_constant(b, opcode, left, right);
}
