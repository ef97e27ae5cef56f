/* HLSL's binary operators, for one lane. */
#include "codegen/emit/emit.h"

/* The opcode, or for a comparison the predicate. */
typedef struct {
    uint8_t for_signed, for_unsigned, for_float;
} Translation;

static const Translation translations[] = {
    [OP_ADD] = {LLVMAdd, LLVMAdd, LLVMFAdd},
    [OP_SUBTRACT] = {LLVMSub, LLVMSub, LLVMFSub},
    [OP_MULTIPLY] = {LLVMMul, LLVMMul, LLVMFMul},
    [OP_DIVIDE] = {LLVMSDiv, LLVMUDiv, LLVMFDiv},
    [OP_REMAINDER] = {LLVMSRem, LLVMURem, LLVMFRem},
    [OP_SHIFT_LEFT] = {LLVMShl, LLVMShl},
    [OP_SHIFT_RIGHT] = {LLVMAShr, LLVMLShr},
    [OP_AND] = {LLVMAnd, LLVMAnd},
    [OP_OR] = {LLVMOr, LLVMOr},
    [OP_XOR] = {LLVMXor, LLVMXor},
    [OP_LESS] = {LLVMIntSLT, LLVMIntULT, LLVMRealOLT},
    [OP_LESS_EQUAL] = {LLVMIntSLE, LLVMIntULE, LLVMRealOLE},
    [OP_GREATER] = {LLVMIntSGT, LLVMIntUGT, LLVMRealOGT},
    [OP_GREATER_EQUAL] = {LLVMIntSGE, LLVMIntUGE, LLVMRealOGE},
    [OP_EQUAL] = {LLVMIntEQ, LLVMIntEQ, LLVMRealOEQ},
    [OP_NOT_EQUAL] = {LLVMIntNE, LLVMIntNE, LLVMRealUNE},
};

LLVMValueRef emit_operator(Emitter *e, Operator op, ScalarKind scalar, LLVMValueRef left,
                           LLVMValueRef right) {
    const ScalarInfo *info = &scalar_info[scalar];
    unsigned code = info->family == FAMILY_FLOAT    ? translations[op].for_float
                    : info->family == FAMILY_SIGNED ? translations[op].for_signed
                                                    : translations[op].for_unsigned;
    if (op >= OP_LESS && info->family == FAMILY_FLOAT)
        return build_fcmp(e->b, (LLVMRealPredicate)code, left, right);
    if (op >= OP_LESS)
        return build_icmp(e->b, (LLVMIntPredicate)code, left, right);
    /* A shift uses only the low bits of its count. */
    if (op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT)
        right = build_binary(e->b, LLVMAnd, right, const_like(right, info->bits - 1));
    return build_binary(e->b, (LLVMOpcode)code, left, right);
}
