#include "codegen/builder/fold_dx_op.h"

#include "codegen/builder/fold.h"
#include "codegen/builder/simplify.h"
#include "model/real_math.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { MAX_ARGUMENTS = 8 };

static uint32_t argument_count(DxOp op) {
    return strlen(dx_class_info[dx_op_info[op].op_class].signature) - strlen("T:");
}

/* Floats. */

static bool evaluate_float(DxOp op, const double *x, double *result) {
    switch (op) {
    case DX_FABS: *result = fabs(x[0]); break;
    case DX_SATURATE: *result = x[0] > 0 ? fmin(x[0], 1) : 0; break;
    case DX_COS: *result = real_cos(x[0]); break;
    case DX_SIN: *result = real_sin(x[0]); break;
    case DX_TAN: *result = real_tan(x[0]); break;
    case DX_ACOS: *result = real_acos(x[0]); break;
    case DX_ASIN: *result = real_asin(x[0]); break;
    case DX_ATAN: *result = real_atan(x[0]); break;
    case DX_HCOS: *result = real_cosh(x[0]); break;
    case DX_HSIN: *result = real_sinh(x[0]); break;
    case DX_HTAN: *result = real_tanh(x[0]); break;
    case DX_EXP: *result = real_exp2(x[0]); break;
    case DX_FRC: *result = x[0] - floor(x[0]); break;
    case DX_LOG: *result = real_log2(x[0]); break;
    case DX_SQRT: *result = sqrt(x[0]); break;
    case DX_RSQRT: *result = 1 / sqrt(x[0]); break;
    case DX_ROUND_NE: *result = nearbyint(x[0]); break;
    case DX_ROUND_NI: *result = floor(x[0]); break;
    case DX_ROUND_PI: *result = ceil(x[0]); break;
    case DX_ROUND_Z: *result = trunc(x[0]); break;
    case DX_FMA: *result = fma(x[0], x[1], x[2]); break;
    default: return false;
    }
    *result = real_settle_nan(*result, x[0], x[1]);
    return true;
}

/* Hardware differs in how it rounds to a half, so only a number that is one already is folded. */
static LLVMValueRef fold_to_half(Builder *b, double x) {
    LLVMValueRef half = LLVMConstReal(b->f16, x);
    if (ir_float(half) != x)
        return NULL;
    return const_i32(b, LLVMConstIntGetZExtValue(LLVMConstBitCast(half, b->i16)));
}

static LLVMValueRef fold_floats(Builder *b, DxOp op, LLVMTypeRef overload, const double *x) {
    const double least_normal = overload == b->f16 ? LEAST_NORMAL_HALF : FLT_MIN;
    double result;
    switch (op) {
    case DX_IS_NAN: return const_bool(b, isnan(x[0]));
    case DX_IS_INF: return const_bool(b, isinf(x[0]));
    case DX_IS_FINITE: return const_bool(b, isfinite(x[0]));
    case DX_IS_NORMAL: return const_bool(b, isfinite(x[0]) && fabs(x[0]) >= least_normal);
    case DX_LEGACY_F32_TO_F16: return fold_to_half(b, x[0]);
    default: return evaluate_float(op, x, &result) ? LLVMConstReal(overload, result) : NULL;
    }
}

/* Integers. */

static int64_t sign_extend(uint64_t bits, uint32_t width) {
    return (int64_t)(bits << (64 - width)) >> (64 - width);
}

static uint32_t first_bit_from_top(uint64_t bits, uint32_t width) {
    return bits ? (uint32_t)__builtin_clzll(bits) - (64 - width) : UINT32_MAX;
}

static uint64_t reverse_bits(uint64_t bits, uint32_t width) {
    uint64_t reversed = 0;
    for (uint32_t i = 0; i < width; i++)
        reversed = reversed << 1 | (bits >> i & 1);
    return reversed;
}

static LLVMValueRef fold_integers(Builder *b, DxOp op, LLVMTypeRef type, const uint64_t *x) {
    uint32_t width = LLVMGetIntTypeWidth(type);
    int64_t first = sign_extend(x[0], width);
    switch (op) {
    case DX_BFREV: return LLVMConstInt(type, reverse_bits(x[0], width), false);
    case DX_COUNTBITS: return const_i32(b, __builtin_popcountll(x[0]));
    case DX_FIRSTBIT_LO: return const_i32(b, __builtin_ffsll((int64_t)x[0]) - 1);
    case DX_FIRSTBIT_HI: return const_i32(b, first_bit_from_top(x[0], width));
    case DX_FIRSTBIT_SHI:
        return const_i32(b, first_bit_from_top(first < 0 ? ~first : first, width));
    case DX_MAKE_DOUBLE:
        return LLVMConstBitCast(LLVMConstInt(b->i64, x[1] << WORD_BITS | x[0], false), b->f64);
    case DX_LEGACY_F16_TO_F32:
        return fold_cast(LLVMFPExt, LLVMConstBitCast(const_bits(b->i16, x[0]), b->f16), b->f32);
    default: return NULL;
    }
}

/* Each product and each sum is rounded, as `precise` requires. */
static LLVMValueRef fold_dot(const LLVMValueRef *x, uint32_t lanes) {
    LLVMValueRef sum = fold_binary(LLVMFMul, x[0], x[lanes]);
    for (uint32_t i = 1; i < lanes; i++)
        sum = fold_binary(LLVMFAdd, sum, fold_binary(LLVMFMul, x[i], x[lanes + i]));
    return sum;
}

/* The operations that HLSL's own operators make up. */
static LLVMValueRef fold_basic(DxOp op, const LLVMValueRef *x) {
    switch (op) {
    case DX_FMAX:
    case DX_FMIN:
    case DX_IMAX:
    case DX_IMIN:
    case DX_UMAX:
    case DX_UMIN: return fold_extreme(op, x[0], x[1]);
    case DX_FMAD: return fold_binary(LLVMFAdd, fold_binary(LLVMFMul, x[0], x[1]), x[2]);
    case DX_IMAD:
    case DX_UMAD: return fold_binary(LLVMAdd, fold_binary(LLVMMul, x[0], x[1]), x[2]);
    case DX_DOT2:
    case DX_DOT3:
    case DX_DOT4: return fold_dot(x, argument_count(op) / 2);
    default: return NULL;
    }
}

static LLVMValueRef fold_constants(Builder *b, DxOp op, LLVMTypeRef overload,
                                   const LLVMValueRef *arguments) {
    uint32_t count = argument_count(op), floats = 0, integers = 0;
    double reals[MAX_ARGUMENTS] = {0};
    uint64_t bits[MAX_ARGUMENTS] = {0};
    for (uint32_t i = 0; i < count; i++) {
        if (ir_is_float(arguments[i]))
            reals[floats++] = ir_float(arguments[i]);
        else if (ir_is_int(arguments[i]))
            bits[integers++] = LLVMConstIntGetZExtValue(arguments[i]);
        else
            return NULL;
    }
    LLVMValueRef basic = fold_basic(op, arguments);
    if (basic)
        return basic;
    return floats ? fold_floats(b, op, overload, reals)
                  : fold_integers(b, op, LLVMTypeOf(arguments[0]), bits);
}

/* Identities. */

static bool is_constant(LLVMValueRef value, uint32_t wanted) {
    if (ir_is_float(value))
        return ir_float(value) == wanted;
    return ir_is_int(value) && LLVMConstIntGetZExtValue(value) == wanted;
}

static LLVMValueRef simplify_mad(Builder *b, LLVMOpcode add, const LLVMValueRef *x) {
    bool keeps_nans = add == LLVMFAdd && b->is_exact;
    for (int i = 0; i < 2; i++) {
        if (is_constant(x[i], 0) && !keeps_nans)
            return x[2];
        if (is_constant(x[i], 1))
            return build_binary(b, add, x[1 - i], x[2]);
    }
    return NULL;
}

/* Doing it again changes nothing. */
static LLVMValueRef simplify_repeat(DxOp op, LLVMValueRef x) {
    return ir_dx_op(x) == op ? x : NULL;
}

static LLVMValueRef simplify(Builder *b, DxOp op, const LLVMValueRef *x) {
    switch (op) {
    case DX_FMAD: return simplify_mad(b, LLVMFAdd, x);
    case DX_IMAD:
    case DX_UMAD: return simplify_mad(b, LLVMAdd, x);
    case DX_UMAX: return is_constant(x[0], 0) ? x[1] : is_constant(x[1], 0) ? x[0] : NULL;
    case DX_FABS:
    case DX_SATURATE: return simplify_repeat(op, x[0]);
    default: return NULL;
    }
}

static bool is_arithmetic(DxOp op) {
    return (op >= DX_FABS && op <= DX_DOT4) || op == DX_MAKE_DOUBLE || op == DX_LEGACY_F32_TO_F16 ||
           op == DX_LEGACY_F16_TO_F32;
}

LLVMValueRef fold_dx_op(Builder *b, DxOp op, LLVMTypeRef overload, const LLVMValueRef *arguments) {
    if (!is_arithmetic(op))
        return NULL;
    if (ir_is_vector_type(overload))
        return simplify_vector(
            b, &(VectorOperation){LLVMCall, arguments, argument_count(op), .op = op});
    LLVMValueRef constant = fold_constants(b, op, overload, arguments);
    return constant ? constant : simplify(b, op, arguments);
}
