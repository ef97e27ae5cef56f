#include "codegen/builtins/scalar_math.h"

#include "codegen/builder/lanes.h"

#include "model/real_math.h"

#include <math.h>

DxOp op_for_family(DxOp op, ScalarFamily family) {
    if (family == FAMILY_FLOAT)
        return op;
    bool is_signed = family == FAMILY_SIGNED;
    switch (op) {
    case DX_FMAX: return is_signed ? DX_IMAX : DX_UMAX;
    case DX_FMIN: return is_signed ? DX_IMIN : DX_UMIN;
    case DX_FMAD: return is_signed ? DX_IMAD : DX_UMAD;
    default: return op;
    }
}

/* Unlike exp2 and log2, multiplying is defined for a negative base, so shaders rely on where it is
 * used: for squares, and in HLSL 2016 wherever FXC found it cheaper. */
static bool multiplies_out(const Builder *b, double exponent, uint32_t lanes) {
    if (exponent == 2)
        return true;
    if (b->c->options->language > HLSL_2016 || exponent != trunc(exponent) ||
        fabs(exponent) > INT32_MAX)
        return false;
    uint32_t power = (uint32_t)fabs(exponent);
    uint32_t products = power ? (uint32_t)ilogb(power) + __builtin_popcount(power) - 1 : 0;
    return products <= (exponent < 0 ? lanes + 1 : 2 * lanes + 1);
}

static LLVMValueRef multiply_out(Builder *b, LLVMValueRef base, double exponent) {
    LLVMValueRef one = const_like(base, 1), product = NULL;
    for (uint32_t power = (uint32_t)fabs(exponent); power; power >>= 1) {
        if (power & 1)
            product = product ? float_mul(b, product, base) : base;
        if (power > 1)
            base = float_mul(b, base, base);
    }
    if (!product)
        return one;
    return exponent < 0 ? float_div(b, one, product) : product;
}

LLVMValueRef scalar_power(Builder *b, LLVMValueRef base, LLVMValueRef exponent, uint32_t lanes) {
    if (ir_is_float(base) && ir_is_float(exponent))
        return const_like(base, real_pow(ir_float(base), ir_float(exponent)));
    LLVMValueRef power = ir_is_vector(exponent) ? splat_scalar(exponent) : exponent;
    if (power && ir_is_float(power) && multiplies_out(b, ir_float(power), lanes))
        return multiply_out(b, base, ir_float(power));
    return unary_op(b, DX_EXP, float_mul(b, unary_op(b, DX_LOG, base), exponent));
}

LLVMValueRef scalar_join_words(Builder *b, LLVMTypeRef type, LLVMValueRef low, LLVMValueRef high) {
    if (type == b->f64)
        return BUILD_DX_OP(b, DX_MAKE_DOUBLE, type, low, high);
    low = build_cast(b, LLVMZExt, low, type);
    high = build_cast(b, LLVMZExt, high, type);
    return build_binary(b, LLVMOr, build_binary(b, LLVMShl, high, const_like(high, WORD_BITS)),
                        low);
}

void scalar_split_words(Builder *b, LLVMValueRef wide, LLVMValueRef words[2]) {
    if (LLVMTypeOf(wide) == b->f64 && !ir_is_float(wide)) {
        LLVMValueRef pair = unary_op(b, DX_SPLIT_DOUBLE, wide);
        words[0] = build_extract(b, pair, 0);
        words[1] = build_extract(b, pair, 1);
        return;
    }
    wide = build_cast(b, LLVMBitCast, wide, b->i64);
    words[0] = build_cast(b, LLVMTrunc, wide, b->i32);
    words[1] = build_cast(b, LLVMTrunc,
                          build_binary(b, LLVMLShr, wide, const_like(wide, WORD_BITS)), b->i32);
}
