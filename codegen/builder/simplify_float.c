/* Identities of float arithmetic, which HLSL allows wherever a result is not `precise`. */
#include "codegen/builder/fold.h"
#include "codegen/builder/simplify.h"

#include <math.h>

static bool is_constant(LLVMValueRef value, double number) {
    return ir_is_float(value) && ir_float(value) == number;
}

/* Whether a result may be rounded otherwise than its expression says. */
static bool reassociates(const Builder *b) {
    return b->optimizes && !b->keeps_rounding;
}

/* x, if the value is 0 - x. */
static LLVMValueRef negated(LLVMValueRef value) {
    bool is_negation = ir_opcode(value) == LLVMFSub && is_constant(LLVMGetOperand(value, 0), 0);
    return is_negation ? LLVMGetOperand(value, 1) : NULL;
}

/* The result of two constants, or NULL where it leaves the range in which rounding is harmless. */
static LLVMValueRef combine(Builder *b, LLVMOpcode opcode, LLVMValueRef left, LLVMValueRef right) {
    LLVMValueRef result = build_binary(b, opcode, left, right);
    double size = fabs(ir_float(result)),
           smallest = LLVMTypeOf(left) == b->f16 ? 0x1p-14 : 0x1p-126;
    bool is_sum = opcode == LLVMFAdd || opcode == LLVMFSub;
    return isfinite(size) && (size >= smallest || is_sum) ? result : NULL;
}

/* (x op c1) op c2 is x op (c1 op c2), and (c1 inverse x) op c2 is (c1 op c2) inverse x. */
static LLVMValueRef merge_constants(Builder *b, LLVMOpcode opcode, LLVMOpcode inverse,
                                    LLVMValueRef value, LLVMValueRef constant) {
    if (!reassociates(b))
        return NULL;
    WithConstant inner = split_constant(value);
    LLVMValueRef merged;
    if (inner.opcode == opcode && (merged = combine(b, opcode, inner.constant, constant)))
        return build_binary(b, opcode, inner.variable, merged);
    if (ir_opcode(value) == inverse && ir_is_float(LLVMGetOperand(value, 0)) &&
        (merged = combine(b, opcode, LLVMGetOperand(value, 0), constant)))
        return build_binary(b, inverse, merged, LLVMGetOperand(value, 1));
    return NULL;
}

static bool is_unused_product(LLVMValueRef value) {
    return ir_opcode(value) == LLVMFMul && !LLVMGetFirstUse(value);
}

/* x * k op y * k is (x op y) * k, which is shorter unless something else needs a product. */
static LLVMValueRef factor_out(Builder *b, LLVMOpcode opcode, LLVMValueRef left,
                               LLVMValueRef right) {
    /* A sum of halves can overflow where the sum of the products does not. */
    if (!reassociates(b) || ir_opcode(left) != LLVMFMul || ir_opcode(right) != LLVMFMul ||
        LLVMTypeOf(left) == b->f16)
        return NULL;
    for (unsigned side = 2; side--;) {
        LLVMValueRef factor = LLVMGetOperand(left, side), x = LLVMGetOperand(left, 1 - side);
        LLVMValueRef y = other_operand(right, LLVMFMul, factor);
        if (y && ((ir_is_float(x) && ir_is_float(y)) ||
                  (is_unused_product(left) && is_unused_product(right))))
            return build_binary(b, LLVMFMul, build_binary(b, opcode, x, y), factor);
    }
    return NULL;
}

static LLVMValueRef simplify_add(Builder *b, LLVMValueRef left, LLVMValueRef right) {
    if (is_constant(right, 0))
        return left;
    LLVMValueRef cancelled = cancel_difference(LLVMFSub, left, right);
    if (cancelled && !b->keeps_rounding)
        return cancelled;
    if (negated(right))
        return build_binary(b, LLVMFSub, left, negated(right));
    if (negated(left))
        return build_binary(b, LLVMFSub, right, negated(left));
    return ir_is_float(right) ? merge_constants(b, LLVMFAdd, LLVMFSub, left, right)
                              : factor_out(b, LLVMFAdd, left, right);
}

static LLVMValueRef simplify_negation(Builder *b, LLVMValueRef value) {
    WithConstant inner = split_constant(value);
    if (ir_opcode(value) == LLVMFSub)
        return build_binary(b, LLVMFSub, LLVMGetOperand(value, 1), LLVMGetOperand(value, 0));
    if (inner.opcode == LLVMFMul)
        return build_binary(b, LLVMFMul, inner.variable, build_negate(b, inner.constant));
    return NULL;
}

static LLVMValueRef simplify_subtract(Builder *b, LLVMValueRef left, LLVMValueRef right) {
    if (left == right)
        return const_like(left, 0);
    if (ir_is_float(right))
        return build_binary(b, LLVMFAdd, left, build_negate(b, right));
    if (negated(right))
        return build_binary(b, LLVMFAdd, left, negated(right));
    if (other_operand(left, LLVMFAdd, right) && !b->keeps_rounding)
        return other_operand(left, LLVMFAdd, right);
    if (ir_opcode(right) == LLVMFSub && LLVMGetOperand(right, 0) == left && !b->keeps_rounding)
        return LLVMGetOperand(right, 1);
    if (!reassociates(b) || !ir_is_float(left))
        return factor_out(b, LLVMFSub, left, right);
    WithConstant inner = split_constant(right);
    LLVMValueRef merged;
    if (inner.opcode == LLVMFAdd && (merged = combine(b, LLVMFSub, left, inner.constant)))
        return build_binary(b, LLVMFSub, merged, inner.variable);
    if (ir_opcode(right) == LLVMFSub && ir_is_float(LLVMGetOperand(right, 0)) &&
        (merged = combine(b, LLVMFSub, left, LLVMGetOperand(right, 0))))
        return build_binary(b, LLVMFAdd, LLVMGetOperand(right, 1), merged);
    return is_constant(left, 0) ? simplify_negation(b, right) : NULL;
}

/* (x * c1 + c2) * c3 is x * (c1 * c3) + c2 * c3, which a GPU does in one step. */
static LLVMValueRef scale_affine(Builder *b, LLVMValueRef value, LLVMValueRef scale) {
    WithConstant sum = split_constant(value);
    if (!reassociates(b) || sum.opcode != LLVMFAdd ||
        split_constant(sum.variable).opcode != LLVMFMul)
        return NULL;
    LLVMValueRef product = merge_constants(b, LLVMFMul, LLVMFDiv, sum.variable, scale);
    LLVMValueRef term = combine(b, LLVMFMul, sum.constant, scale);
    return product && term ? build_binary(b, LLVMFAdd, product, term) : NULL;
}

static LLVMValueRef simplify_multiply(Builder *b, LLVMValueRef left, LLVMValueRef right) {
    if (negated(left) && negated(right))
        return build_binary(b, LLVMFMul, negated(left), negated(right));
    if (!ir_is_float(right))
        return NULL;
    double factor = ir_float(right);
    if (factor == 0)
        return const_like(right, 0);
    if (factor == 1)
        return left;
    if (factor == -1)
        return build_negate(b, left);
    if (negated(left))
        return build_binary(b, LLVMFMul, negated(left), build_negate(b, right));
    LLVMValueRef merged = merge_constants(b, LLVMFMul, LLVMFDiv, left, right);
    return merged ? merged : scale_affine(b, left, right);
}

static LLVMValueRef simplify_divide(Builder *b, LLVMValueRef left, LLVMValueRef right) {
    if (is_constant(left, 0) || is_constant(right, 1))
        return left;
    if (left == right)
        return const_like(left, 1);
    if (!reassociates(b) || !ir_is_float(right))
        return NULL;
    LLVMValueRef reciprocal = combine(b, LLVMFDiv, const_like(right, 1), right);
    return reciprocal ? build_binary(b, LLVMFMul, left, reciprocal) : NULL;
}

/* (v * j) * k is v * (j * k), which saves a product in all lanes but the first. */
bool simplify_scaled_lanes(Builder *b, const LLVMValueRef *lanes, uint32_t count,
                           LLVMValueRef scale, LLVMValueRef *results) {
    if (!reassociates(b) || b->is_exact || count < 2 || lanes[0] == lanes[1] ||
        !is_unused_product(lanes[0]) || LLVMTypeOf(scale) == b->f16)
        return false;
    LLVMValueRef shared = LLVMGetOperand(lanes[0], 1);
    if (!other_operand(lanes[1], LLVMFMul, shared))
        shared = LLVMGetOperand(lanes[0], 0);
    for (uint32_t i = 0; i < count; i++)
        if (!is_unused_product(lanes[i]) ||
            !(results[i] = other_operand(lanes[i], LLVMFMul, shared)))
            return false;
    if (ir_is_float(shared) && ir_is_float(scale))
        return false;
    LLVMValueRef both = build_binary(b, LLVMFMul, shared, scale);
    for (uint32_t i = 0; i < count; i++)
        results[i] = build_binary(b, LLVMFMul, results[i], both);
    return true;
}

LLVMValueRef simplify_float(Builder *b, LLVMOpcode opcode, LLVMValueRef left, LLVMValueRef right) {
    if (ir_is_float(left) && ir_is_float(right))
        return fold_binary(opcode, left, right);
    if (b->is_exact)
        return NULL;
    switch (opcode) {
    case LLVMFAdd: return simplify_add(b, left, right);
    case LLVMFSub: return simplify_subtract(b, left, right);
    case LLVMFMul: return simplify_multiply(b, left, right);
    case LLVMFDiv: return simplify_divide(b, left, right);
    default: return NULL;
    }
}
