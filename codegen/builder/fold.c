#include "codegen/builder/fold.h"

#include "model/arithmetic.h"

/* The bits of an LLVMRealPredicate. */
enum { IF_EQUAL = 1, IF_GREATER = 2, IF_LESS = 4, IF_UNORDERED = 8 };

static ScalarKind scalar_of(LLVMTypeRef type, bool is_signed) {
    switch (LLVMGetTypeKind(type)) {
    case LLVMHalfTypeKind: return SCALAR_FLOAT16;
    case LLVMFloatTypeKind: return SCALAR_FLOAT;
    case LLVMDoubleTypeKind: return SCALAR_DOUBLE;
    default: break;
    }
    switch (LLVMGetIntTypeWidth(type)) {
    case 16: return is_signed ? SCALAR_INT16 : SCALAR_UINT16;
    case 32: return is_signed ? SCALAR_INT : SCALAR_UINT;
    default: return is_signed ? SCALAR_INT64 : SCALAR_UINT64; /* from_constant cuts it down */
    }
}

static Constant to_constant(LLVMValueRef value, bool is_signed) {
    if (ir_is_float(value))
        return (Constant){.real = ir_float(value)};
    return is_signed ? (Constant){.integer = LLVMConstIntGetSExtValue(value)}
                     : (Constant){.bits = LLVMConstIntGetZExtValue(value)};
}

static LLVMValueRef from_constant(Constant value, LLVMTypeRef type) {
    return ir_is_float_type(type) ? LLVMConstReal(type, value.real) : const_bits(type, value.bits);
}

static Constant apply(Operator op, bool is_signed, LLVMValueRef left, LLVMValueRef right) {
    Constant result = {0};
    constant_binary(op, scalar_of(LLVMTypeOf(left), is_signed), to_constant(left, is_signed),
                    to_constant(right, is_signed), &result);
    return result;
}

LLVMValueRef fold_binary(LLVMOpcode opcode, LLVMValueRef left, LLVMValueRef right) {
    static const uint8_t operators[] = {
        [LLVMAdd] = OP_ADD,
        [LLVMFAdd] = OP_ADD,
        [LLVMSub] = OP_SUBTRACT,
        [LLVMFSub] = OP_SUBTRACT,
        [LLVMMul] = OP_MULTIPLY,
        [LLVMFMul] = OP_MULTIPLY,
        [LLVMUDiv] = OP_DIVIDE,
        [LLVMSDiv] = OP_DIVIDE,
        [LLVMFDiv] = OP_DIVIDE,
        [LLVMURem] = OP_REMAINDER,
        [LLVMSRem] = OP_REMAINDER,
        [LLVMFRem] = OP_REMAINDER,
        [LLVMShl] = OP_SHIFT_LEFT,
        [LLVMLShr] = OP_SHIFT_RIGHT,
        [LLVMAShr] = OP_SHIFT_RIGHT,
        [LLVMAnd] = OP_AND,
        [LLVMOr] = OP_OR,
        [LLVMXor] = OP_XOR,
    };
    bool is_signed = opcode == LLVMSDiv || opcode == LLVMSRem || opcode == LLVMAShr;
    return from_constant(apply(operators[opcode], is_signed, left, right), LLVMTypeOf(left));
}

LLVMValueRef fold_icmp(Builder *b, LLVMIntPredicate test, LLVMValueRef left, LLVMValueRef right) {
    static const uint8_t operators[] = {
        OP_EQUAL,      OP_NOT_EQUAL, OP_GREATER,       OP_GREATER_EQUAL, OP_LESS,
        OP_LESS_EQUAL, OP_GREATER,   OP_GREATER_EQUAL, OP_LESS,          OP_LESS_EQUAL,
    };
    return const_bool(b, apply(operators[test - LLVMIntEQ], test >= LLVMIntSGT, left, right).bits);
}

LLVMValueRef fold_fcmp(Builder *b, LLVMRealPredicate test, LLVMValueRef left, LLVMValueRef right) {
    unsigned order = apply(OP_EQUAL, true, left, right).bits     ? IF_EQUAL
                     : apply(OP_GREATER, true, left, right).bits ? IF_GREATER
                     : apply(OP_LESS, true, left, right).bits    ? IF_LESS
                                                                 : IF_UNORDERED;
    return const_bool(b, test & order);
}

LLVMValueRef fold_cast(LLVMOpcode opcode, LLVMValueRef value, LLVMTypeRef type) {
    if (opcode == LLVMBitCast)
        return LLVMConstBitCast(value, type);
    bool is_signed = opcode == LLVMSExt || opcode == LLVMSIToFP || opcode == LLVMFPToSI;
    ScalarKind from = scalar_of(LLVMTypeOf(value), is_signed), to = scalar_of(type, is_signed);
    return from_constant(constant_convert(to_constant(value, is_signed), from, to), type);
}

LLVMValueRef fold_extreme(DxOp op, LLVMValueRef left, LLVMValueRef right) {
    bool is_signed = op == DX_IMAX || op == DX_IMIN;
    Operator wins = op == DX_FMAX || op == DX_IMAX || op == DX_UMAX ? OP_GREATER : OP_LESS;
    LLVMTypeRef type = LLVMTypeOf(left);
    return from_constant(constant_extreme(wins, scalar_of(type, is_signed),
                                          to_constant(left, is_signed),
                                          to_constant(right, is_signed)),
                         type);
}
