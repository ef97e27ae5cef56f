/* The intrinsics that work on each lane by itself. */
#include "codegen/builtins/builtin.h"
#include "codegen/builtins/scalar_math.h"
#include "codegen/emit/non_uniform.h"
#include "model/real_math.h"

#include <assert.h>
#include <math.h>

enum { MAX_ARGUMENTS = 3 };

/* The same lane of each operand. A formula sets those of its `out` operands. */
typedef struct Lane {
    const Call *call;
    Builder *b;
    ScalarFamily family;
    LLVMValueRef operands[MAX_ARGUMENTS];
} Lane;

static Lane lane_of(const Call *call, uint32_t index) {
    Lane lane = {call, call->b, type_family(call->values[0].type)};
    for (uint32_t i = 0; i < call->count; i++)
        if (!call->places[i])
            lane.operands[i] = call->values[i].scalars[index];
    return lane;
}

static LLVMValueRef lane_op(const Lane *lane, DxOp float_op, const LLVMValueRef *arguments) {
    DxOp op = op_for_family(float_op, lane->family);
    return build_dx_op(lane->b, op, LLVMTypeOf(arguments[0]), arguments);
}

static LLVMValueRef lane_binary(const Lane *lane, DxOp float_op, LLVMValueRef x, LLVMValueRef y) {
    return lane_op(lane, float_op, (LLVMValueRef[]){x, y});
}

Value emit_lanewise_op(const Call *call) {
    Value result = call_new_result(call);
    for (uint32_t i = 0; i < scalars_in(call->e, result.type); i++) {
        Lane lane = lane_of(call, i);
        result.scalars[i] = lane_op(&lane, call->info->op, lane.operands);
    }
    return result;
}

static LLVMValueRef absolute(const Lane *lane, LLVMValueRef x) {
    if (lane->family == FAMILY_FLOAT)
        return unary_op(lane->b, DX_FABS, x);
    return lane->family == FAMILY_SIGNED ? lane_binary(lane, DX_IMAX, x, build_negate(lane->b, x))
                                         : x;
}

static LLVMValueRef sign(const Lane *lane, LLVMValueRef x) {
    Builder *b = lane->b;
    LLVMValueRef zero = const_like(x, 0);
    if (lane->family == FAMILY_UNSIGNED)
        return build_cast(b, LLVMZExt, build_icmp(b, LLVMIntNE, x, zero), b->i32);
    bool is_float = lane->family == FAMILY_FLOAT;
    LLVMValueRef above =
        is_float ? build_fcmp(b, LLVMRealOGT, x, zero) : build_icmp(b, LLVMIntSGT, x, zero);
    LLVMValueRef below =
        is_float ? build_fcmp(b, LLVMRealOLT, x, zero) : build_icmp(b, LLVMIntSLT, x, zero);
    above = build_cast(b, LLVMZExt, above, b->i32);
    return build_binary(b, LLVMSub, above, build_cast(b, LLVMZExt, below, b->i32));
}

/* DXIL counts from the top bit and HLSL from the bottom. Both give -1 if there is none. */
static LLVMValueRef first_bit_high(const Lane *lane, LLVMValueRef x) {
    Builder *b = lane->b;
    LLVMValueRef from_top =
        unary_op(b, lane->family == FAMILY_SIGNED ? DX_FIRSTBIT_SHI : DX_FIRSTBIT_HI, x);
    LLVMValueRef top = const_like(from_top, LLVMGetIntTypeWidth(ir_scalar_type(LLVMTypeOf(x))) - 1);
    LLVMValueRef from_bottom = build_binary(b, LLVMSub, top, from_top);
    LLVMValueRef none = const_like(from_top, -1);
    return build_select(b, build_icmp(b, LLVMIntEQ, from_top, none), none, from_bottom);
}

static LLVMValueRef arc_tangent2(Builder *b, LLVMValueRef y, LLVMValueRef x) {
    /* On the axes C and the formula disagree, and inlining must not change the result. */
    if (ir_is_float(y) && ir_is_float(x) && ir_float(y) != 0 && ir_float(x) != 0)
        return const_like(x, real_atan2(ir_float(y), ir_float(x)));
    LLVMValueRef angle = unary_op(b, DX_ATAN, float_div(b, y, x));
    LLVMValueRef is_below = float_test_zero(b, LLVMRealOLT, y);
    LLVMValueRef half_turn = build_select(b, is_below, const_like(x, -M_PI), const_like(x, M_PI));
    LLVMValueRef turned = float_add(b, angle, half_turn);
    angle = build_select(b, float_test_zero(b, LLVMRealOLT, x), turned, angle);
    LLVMValueRef upright = build_select(b, is_below, const_like(x, -M_PI_2), const_like(x, M_PI_2));
    LLVMValueRef is_upright = float_test_zero(b, LLVMRealOEQ, x);
    if (b->is_exact || ir_is_float(y)) /* a NaN stays one */
        is_upright = build_binary(b, LLVMAnd, is_upright, float_test_zero(b, LLVMRealORD, y));
    return build_select(b, is_upright, upright, angle);
}

static LLVMValueRef float_modulo(Builder *b, LLVMValueRef x, LLVMValueRef y) {
    LLVMValueRef ratio = float_div(b, x, y);
    LLVMValueRef is_positive = float_test_zero(b, LLVMRealOGE, ratio);
    LLVMValueRef fraction = unary_op(b, DX_FRC, unary_op(b, DX_FABS, ratio));
    return float_mul(b, build_select(b, is_positive, fraction, build_negate(b, fraction)), y);
}

/* As in DXC, the mantissa has no sign. */
static LLVMValueRef split_exponent(Builder *b, LLVMValueRef x, LLVMValueRef *exponent) {
    enum { MANTISSA_BITS = 23, EXPONENT_MASK = 0x7f800000, ONE_HALF = 0x3f000000 };
    LLVMValueRef keep = build_cast(b, LLVMSExt, float_test_zero(b, LLVMRealUNE, x), b->i32);
    LLVMValueRef bits = build_cast(b, LLVMBitCast, x, b->i32);

    LLVMValueRef power = build_binary(b, LLVMAnd, bits, const_like(bits, EXPONENT_MASK));
    power = build_binary(b, LLVMAdd, power, const_like(bits, -ONE_HALF));
    power = build_binary(b, LLVMAnd, power, keep);
    power = build_binary(b, LLVMAShr, power, const_like(bits, MANTISSA_BITS));
    *exponent = build_cast(b, LLVMSIToFP, power, b->f32);

    LLVMValueRef mantissa =
        build_binary(b, LLVMAnd, bits, const_like(bits, (1 << MANTISSA_BITS) - 1));
    mantissa = build_binary(b, LLVMOr, mantissa, const_like(bits, ONE_HALF));
    return build_cast(b, LLVMBitCast, build_binary(b, LLVMAnd, mantissa, keep), b->f32);
}

/* Before shader model 6.9 the operation takes no half. Widening keeps a half's class, except that
 * its denormals become normal. */
static LLVMValueRef classify(Builder *b, DxOp op, LLVMValueRef x) {
    if (LLVMTypeOf(x) != b->f16 || b->c->options->shader_model >= FIRST_MODEL_WITH_HALF_CLASSES)
        return unary_op(b, op, x);
    LLVMValueRef wide = build_cast(b, LLVMFPExt, x, b->f32);
    LLVMValueRef answer = unary_op(b, op, wide);
    if (op != DX_IS_NORMAL)
        return answer;
    LLVMValueRef is_large =
        build_fcmp(b, LLVMRealOGE, unary_op(b, DX_FABS, wide), const_like(wide, LEAST_NORMAL_HALF));
    return build_binary(b, LLVMAnd, answer, is_large);
}

static LLVMValueRef smooth_step(Builder *b, LLVMValueRef low, LLVMValueRef high, LLVMValueRef x) {
    LLVMValueRef range = float_sub(b, high, low);
    LLVMValueRef t = unary_op(b, DX_SATURATE, float_div(b, float_sub(b, x, low), range));
    LLVMValueRef slope = float_sub(b, const_like(t, 3), float_scale(b, t, 2));
    return float_mul(b, t, float_mul(b, t, slope));
}

static LLVMValueRef filter_width(Builder *b, LLVMValueRef x) {
    LLVMValueRef across = unary_op(b, DX_FABS, unary_op(b, DX_DERIV_COARSE_X, x));
    return float_add(b, across, unary_op(b, DX_FABS, unary_op(b, DX_DERIV_COARSE_Y, x)));
}

/* DXIL has only base 2. A constant is worked out in one step, so that log10(1000) is exactly 3. */
static LLVMValueRef logarithm(Builder *b, LLVMValueRef x, double (*function)(double)) {
    if (ir_is_float(x))
        return const_like(x, function(ir_float(x)));
    return float_scale(b, unary_op(b, DX_LOG, x), function(2));
}

static LLVMValueRef exponential(Builder *b, LLVMValueRef x) {
    if (ir_is_float(x))
        return const_like(x, real_exp(ir_float(x)));
    return unary_op(b, DX_EXP, float_scale(b, x, M_LOG2E));
}

static LLVMValueRef formula(Lane *lane) {
    const Call *call = lane->call;
    Builder *b = lane->b;
    LLVMValueRef *operands = lane->operands;
    LLVMValueRef x = operands[0], y = operands[1], z = operands[2];
    switch (call->id) {
    case BUILTIN_ABS: return absolute(lane, x);
    case BUILTIN_AND: return build_binary(b, LLVMAnd, x, y);
    case BUILTIN_OR: return build_binary(b, LLVMOr, x, y);
    case BUILTIN_ASDOUBLE: return scalar_join_words(b, b->f64, x, y);
    case BUILTIN_ASFLOAT:
    case BUILTIN_ASFLOAT16:
    case BUILTIN_ASINT:
    case BUILTIN_ASINT16:
    case BUILTIN_ASUINT:
    case BUILTIN_ASUINT16:
        return build_cast(b, LLVMBitCast, x,
                          emit_scalar_type(call->e, call->expr->type->numeric.scalar));
    case BUILTIN_SPLIT_DOUBLE: scalar_split_words(b, x, &operands[1]); return NULL;
    case BUILTIN_ATAN2: return arc_tangent2(b, x, y);
    case BUILTIN_CLAMP: return lane_binary(lane, DX_FMIN, lane_binary(lane, DX_FMAX, x, y), z);
    case BUILTIN_DEGREES: return float_scale(b, x, 180 / M_PI);
    case BUILTIN_RADIANS: return float_scale(b, x, M_PI / 180);
    case BUILTIN_EXP: return exponential(b, x);
    case BUILTIN_FIRSTBITHIGH: return first_bit_high(lane, x);
    case BUILTIN_FMOD: return float_modulo(b, x, y);
    case BUILTIN_FREXP: return split_exponent(b, x, &operands[1]);
    case BUILTIN_FULLY_MAPPED: return build_icmp(b, LLVMIntNE, x, const_like(x, 0));
    case BUILTIN_FWIDTH: return filter_width(b, x);
    case BUILTIN_ISFINITE:
    case BUILTIN_ISINF:
    case BUILTIN_ISNAN:
    case BUILTIN_ISNORMAL: return classify(b, call->info->op, x);
    case BUILTIN_LDEXP: return float_mul(b, unary_op(b, DX_EXP, y), x);
    case BUILTIN_LERP: return float_add(b, x, float_mul(b, z, float_sub(b, y, x)));
    case BUILTIN_LOG: return logarithm(b, x, real_log);
    case BUILTIN_LOG10: return logarithm(b, x, real_log10);
    case BUILTIN_MODF:
        operands[1] = unary_op(b, DX_ROUND_Z, x);
        return float_sub(b, x, operands[1]);
    case BUILTIN_NON_UNIFORM: return non_uniform_mark(call->e, x);
    case BUILTIN_POW: return scalar_power(b, x, y, call->expr->type->scalar_count);
    case BUILTIN_RCP: return float_div(b, const_like(x, 1), x);
    case BUILTIN_SIGN: return sign(lane, x);
    case BUILTIN_SINCOS:
        operands[1] = unary_op(b, DX_SIN, x);
        operands[2] = unary_op(b, DX_COS, x);
        return NULL;
    case BUILTIN_SMOOTHSTEP: return smooth_step(b, x, y, z);
    case BUILTIN_STEP:
        return build_select(b, build_fcmp(b, LLVMRealOLT, y, x), const_like(x, 0),
                            const_like(x, 1));
    default: assert(!"a row of FORM_FORMULA has no formula"); return NULL;
    }
}

Value emit_formula(const Call *call) {
    Emitter *e = call->e;
    const Type *input = call->values[0].type;
    const Type *output =
        call->id == BUILTIN_SPLIT_DOUBLE ? type_with_scalar(e->c, input, SCALAR_UINT) : input;
    Value result = call_new_result(call), outputs[MAX_ARGUMENTS] = {0};
    for (uint32_t operand = 0; operand < call->count; operand++)
        if (call->places[operand])
            outputs[operand] = value_new(e, output);

    for (uint32_t i = 0; i < scalars_in(e, input); i++) {
        Lane lane = lane_of(call, i);
        LLVMValueRef scalar = formula(&lane);
        if (scalar)
            result.scalars[i] = scalar;
        for (uint32_t operand = 0; operand < call->count; operand++)
            if (outputs[operand].scalars)
                outputs[operand].scalars[i] = lane.operands[operand];
    }

    for (uint32_t operand = 0; operand < call->count; operand++)
        if (call->places[operand])
            place_store(e, call->places[operand], outputs[operand]);
    return result;
}
