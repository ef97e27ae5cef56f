/* Identities of casts. */
#include "codegen/builder/fold.h"
#include "codegen/builder/simplify.h"

static LLVMValueRef simplify_cast_of_cast(Builder *b, LLVMOpcode opcode, LLVMValueRef value,
                                          LLVMTypeRef type) {
    LLVMOpcode first = ir_opcode(value);
    if (!ir_is_cast(first))
        return NULL;
    LLVMValueRef source = LLVMGetOperand(value, 0);
    bool extends = first == LLVMZExt || first == LLVMSExt;
    if (first == opcode &&
        (extends || first == LLVMTrunc || first == LLVMBitCast || first == LLVMFPExt))
        return build_cast(b, opcode, source, type);
    if (first == LLVMFPExt && opcode == LLVMFPTrunc && LLVMTypeOf(source) == type)
        return source;
    if (extends && opcode == LLVMTrunc)
        return build_cast(b, ir_width(source) > LLVMGetIntTypeWidth(type) ? LLVMTrunc : first,
                          source, type);
    if (first == LLVMZExt && opcode == LLVMSExt)
        return build_cast(b, LLVMZExt, source, type);
    if (first == LLVMZExt && (opcode == LLVMUIToFP || opcode == LLVMSIToFP))
        return build_cast(b, LLVMUIToFP, source, type);
    if (first == LLVMSExt && opcode == LLVMSIToFP)
        return build_cast(b, LLVMSIToFP, source, type);
    if (first == LLVMTrunc && opcode == LLVMZExt && LLVMTypeOf(source) == type)
        return build_binary(b, LLVMAnd, source, const_bits(type, all_bits(ir_width(value))));
    /* As in DXC, so that a value which is only narrowed requires no 16-bit hardware. */
    if (first == LLVMTrunc && opcode == LLVMSExt && LLVMTypeOf(source) == type) {
        LLVMValueRef excess = const_bits(type, ir_width(source) - ir_width(value));
        return build_binary(b, LLVMAShr, build_binary(b, LLVMShl, source, excess), excess);
    }
    return NULL;
}

enum { NARROWING_DEPTH = 3 };

/* Whether the low bits of the value follow from values that have no more bits than `type`. */
static bool is_only_widened(LLVMValueRef value, LLVMTypeRef type, int depth) {
    switch (ir_opcode(value)) {
    case LLVMZExt:
    case LLVMSExt: return LLVMTypeOf(LLVMGetOperand(value, 0)) == type;
    case LLVMAdd:
    case LLVMSub:
    case LLVMMul:
    case LLVMAnd:
    case LLVMOr:
    case LLVMXor:
        return depth && is_only_widened(LLVMGetOperand(value, 0), type, depth - 1) &&
               is_only_widened(LLVMGetOperand(value, 1), type, depth - 1);
    default: return ir_is_int(value);
    }
}

/* As in DXC, so that a sum which only passes through 64 bits requires no hardware for them. */
static LLVMValueRef narrow_arithmetic(Builder *b, LLVMValueRef value, LLVMTypeRef type) {
    LLVMValueRef left = build_cast(b, LLVMTrunc, LLVMGetOperand(value, 0), type);
    return build_binary(b, ir_opcode(value), left,
                        build_cast(b, LLVMTrunc, LLVMGetOperand(value, 1), type));
}

LLVMValueRef simplify_cast(Builder *b, LLVMOpcode opcode, LLVMValueRef value, LLVMTypeRef type) {
    if (ir_is_vector_type(type))
        return simplify_vector(b, &(VectorOperation){opcode, &value, 1, .type = type});
    if (ir_is_number(value))
        return fold_cast(opcode, value, type);
    if (LLVMIsUndef(value))
        return LLVMBuildCast(b->llvm, opcode, value, type, "");
    LLVMValueRef simpler = simplify_cast_of_cast(b, opcode, value, type);
    if (simpler || LLVMTypeOf(value) == b->i1)
        return simpler;
    if (opcode == LLVMTrunc && is_only_widened(value, type, NARROWING_DEPTH))
        return narrow_arithmetic(b, value, type);
    TwoConstants two = as_two_constants(b, value);
    if (!two.condition)
        return NULL;
    return build_select(b, two.condition, build_cast(b, opcode, two.yes, type),
                        build_cast(b, opcode, two.no, type));
}
