/* The intrinsics on numbers that are packed into words, or spread over them. */
#include "codegen/builtins/builtin.h"
#include "codegen/builtins/scalar_math.h"

#include <assert.h>

enum { BYTES = 4, BYTE_BITS = 8 };

static Value add_uint64(const Call *call, const LLVMValueRef *x, const LLVMValueRef *y) {
    Builder *b = call->b;
    uint32_t lanes = call->expr->type->scalar_count;
    if (lanes != 2 && lanes != 4)
        return call_error(call, "takes uint2 or uint4, not '%s'",
                          type_name(b->c, call->expr->type));
    Value result = call_new_result(call);
    for (uint32_t i = 0; i < lanes; i += 2) {
        LLVMValueRef low = BUILD_DX_OP(b, DX_UADDC, b->i32, x[i], y[i]);
        LLVMValueRef carry = build_cast(b, LLVMZExt, build_extract(b, low, 1), b->i32);
        result.scalars[i] = build_extract(b, low, 0);
        result.scalars[i + 1] =
            build_binary(b, LLVMAdd, build_binary(b, LLVMAdd, x[i + 1], y[i + 1]), carry);
    }
    return result;
}

static Value color_to_bytes(const Call *call, const LLVMValueRef *color) {
    /* A little over 255, so that truncation gives back each byte that a colour was made from. */
    const double byte_scale = 255.001953;
    static const uint8_t bgra[BYTES] = {2, 1, 0, 3};
    Builder *b = call->b;
    Value result = call_new_result(call);
    for (uint32_t i = 0; i < BYTES; i++)
        result.scalars[i] =
            build_cast(b, LLVMFPToSI, float_scale(b, color[bgra[i]], byte_scale), b->i32);
    return result;
}

/* Lane i compares the reference with the four source bytes from byte i on. */
static Value masked_differences(const Call *call) {
    Builder *b = call->b;
    const LLVMValueRef *source = call->values[1].scalars, *sums = call->values[2].scalars;
    Value result = call_new_result(call);
    for (uint32_t i = 0; i < BYTES; i++) {
        LLVMValueRef window = source[0];
        if (i > 0) {
            LLVMValueRef width = const_i32(b, i * BYTE_BITS);
            window = BUILD_DX_OP(b, DX_BFI, b->i32, width, const_i32(b, (BYTES - i) * BYTE_BITS),
                                 source[1], build_binary(b, LLVMLShr, window, width));
        }
        result.scalars[i] = BUILD_DX_OP(b, DX_MSAD, b->i32, call_scalar(call, 0), window, sums[i]);
    }
    return result;
}

static Value unpack(const Call *call) {
    Builder *b = call->b;
    Value result = call_new_result(call);
    LLVMValueRef bytes =
        BUILD_DX_OP(b, DX_UNPACK_4X8, emit_scalar_type(call->e, result.type->numeric.scalar),
                    const_i8(b, call->info->mode), call_scalar(call, 0));
    for (uint32_t i = 0; i < BYTES; i++)
        result.scalars[i] = build_extract(b, bytes, i);
    return result;
}

Value emit_packed_builtin(const Call *call) {
    Builder *b = call->b;
    DxOp op = call->info->op;
    const LLVMValueRef *x = call->values[0].scalars, *y = call->values[1].scalars;
    switch (op) {
    case DX_UADDC: return add_uint64(call, x, y);
    case DX_MSAD: return masked_differences(call);
    case DX_UNPACK_4X8: return unpack(call);
    case DX_PACK_4X8:
        return call_result(call, BUILD_DX_OP(b, op, LLVMTypeOf(x[0]), const_i8(b, call->info->mode),
                                             x[0], x[1], x[2], x[3]));
    case DX_DOT2_ADD_HALF:
        if (!b->c->options->native_16bit)
            return call_error(call, "needs -enable-16bit-types");
        return call_result(
            call, BUILD_DX_OP(b, op, b->f32, call_scalar(call, 2), x[0], x[1], y[0], y[1]));
    case DX_DOT4_ADD_I8_PACKED:
    case DX_DOT4_ADD_U8_PACKED:
        return call_result(call, BUILD_DX_OP(b, op, b->i32, call_scalar(call, 2), x[0], y[0]));
    default: assert(call->id == BUILTIN_COLOR_TO_UBYTE4); return color_to_bytes(call, x);
    }
}
