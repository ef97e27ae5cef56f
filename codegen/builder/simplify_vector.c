/* What is known of an operation on vectors follows from the scalars' algebra: it is done once if
 * each operand is a splat, and for each lane if each is a constant. */
#include "codegen/builder/lanes.h"
#include "codegen/builder/simplify.h"

static LLVMValueRef apply_to_scalars(Builder *b, const VectorOperation *operation,
                                     const LLVMValueRef *x) {
    switch (operation->opcode) {
    case LLVMICmp: return build_icmp(b, operation->test, x[0], x[1]);
    case LLVMCall: return build_dx_op(b, operation->op, LLVMTypeOf(x[0]), x);
    default:
        return operation->count == 1
                   ? build_cast(b, operation->opcode, x[0], ir_scalar_type(operation->type))
                   : build_binary(b, operation->opcode, x[0], x[1]);
    }
}

static LLVMValueRef apply_to_splats(Builder *b, const VectorOperation *operation) {
    LLVMValueRef scalars[MOST_VECTOR_OPERANDS] = {0};
    for (uint32_t i = 0; i < operation->count; i++)
        if (!(scalars[i] = splat_scalar(operation->operands[i])))
            return NULL;
    return build_splat_like(b, operation->operands[0], apply_to_scalars(b, operation, scalars));
}

static LLVMValueRef apply_to_constants(Builder *b, const VectorOperation *operation) {
    for (uint32_t i = 0; i < operation->count; i++)
        if (!LLVMIsConstant(operation->operands[i]))
            return NULL;
    uint32_t count = ir_lane_count(operation->operands[0]);
    LLVMValueRef lanes[MOST_LANES], scalars[MOST_VECTOR_OPERANDS] = {0};
    for (uint32_t lane = 0; lane < count; lane++) {
        for (uint32_t i = 0; i < operation->count; i++)
            scalars[i] = LLVMGetAggregateElement(operation->operands[i], lane);
        lanes[lane] = apply_to_scalars(b, operation, scalars);
    }
    return build_vector(b, lanes, count);
}

static bool is_all(LLVMValueRef vector, double number) {
    if (!LLVMIsConstant(vector))
        return false;
    LLVMValueRef first = LLVMGetAggregateElement(vector, 0);
    return first == const_like(first, number) && splat_scalar(vector);
}

/* Whether `x op right` is x. */
static bool is_identity(const Builder *b, LLVMOpcode opcode, LLVMValueRef right) {
    switch (opcode) {
    case LLVMFAdd:
    case LLVMFSub: return !b->is_exact && is_all(right, 0);
    case LLVMFMul:
    case LLVMFDiv: return !b->is_exact && is_all(right, 1);
    case LLVMAdd:
    case LLVMSub:
    case LLVMOr:
    case LLVMXor:
    case LLVMShl:
    case LLVMLShr:
    case LLVMAShr: return is_all(right, 0);
    case LLVMMul:
    case LLVMUDiv:
    case LLVMSDiv: return is_all(right, 1);
    case LLVMAnd: return is_all(right, -1);
    default: return false;
    }
}

LLVMValueRef simplify_vector(Builder *b, const VectorOperation *operation) {
    if (operation->count == 2 && is_identity(b, operation->opcode, operation->operands[1]))
        return operation->operands[0];
    LLVMValueRef splat = apply_to_splats(b, operation);
    return splat ? splat : apply_to_constants(b, operation);
}
