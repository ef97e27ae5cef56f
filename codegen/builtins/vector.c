/* The intrinsics that work on whole vectors and matrices. */
#include "codegen/builder/lanes.h"
#include "codegen/builtins/long_vector.h"
#include "codegen/builtins/matrix_product.h"
#include "codegen/builtins/scalar_math.h"

#include <assert.h>

enum { MAX_DOT_LANES = 4 };

static LLVMValueRef multiply(const Call *call, LLVMValueRef x, LLVMValueRef y) {
    bool is_float = type_family(call->expr->type) == FAMILY_FLOAT;
    return build_binary(call->b, is_float ? LLVMFMul : LLVMMul, x, y);
}

static LLVMValueRef long_dot(const Call *call, LLVMValueRef x, LLVMValueRef y, bool has_operation) {
    Builder *b = call->b;
    if (has_operation && !(LLVMIsConstant(x) && LLVMIsConstant(y)))
        return BUILD_DX_OP(b, DX_FDOT, LLVMTypeOf(x), x, y);
    const LLVMValueRef *left = build_extract_lanes(b, x);
    return sum_of_products(call, left, build_extract_lanes(b, y), 1, ir_lane_count(x));
}

static LLVMValueRef dot(const Call *call, Value x, Value y) {
    uint32_t lanes = x.type->scalar_count;
    bool has_operation =
        type_family(x.type) == FAMILY_FLOAT && x.type->numeric.scalar != SCALAR_DOUBLE;
    if (type_is_long_vector(x.type))
        return long_dot(call, x.scalars[0], y.scalars[0], has_operation);
    if (!has_operation || lanes == 1)
        return sum_of_products(call, x.scalars, y.scalars, 1, lanes);
    LLVMValueRef arguments[2 * MAX_DOT_LANES];
    for (uint32_t i = 0; i < lanes; i++) {
        arguments[i] = x.scalars[i];
        arguments[lanes + i] = y.scalars[i];
    }
    return build_dx_op(call->b, DX_DOT2 + (lanes - 2), LLVMTypeOf(arguments[0]), arguments);
}

static Value scale(const Call *call, Value value, LLVMValueRef factor) {
    Value result = value_new(call->e, value.type);
    factor = build_splat_like(call->b, value.scalars[0], factor);
    for (uint32_t i = 0; i < scalars_in(call->e, value.type); i++)
        result.scalars[i] = multiply(call, value.scalars[i], factor);
    return result;
}

static Value subtract(const Call *call, Value x, Value y) {
    Value result = value_new(call->e, x.type);
    for (uint32_t i = 0; i < scalars_in(call->e, x.type); i++)
        result.scalars[i] = float_sub(call->b, x.scalars[i], y.scalars[i]);
    return result;
}

static LLVMValueRef length(const Call *call, Value vector) {
    Builder *b = call->b;
    const LLVMValueRef *x = vector.scalars;
    if (type_is_long_vector(vector.type))
        return unary_op(b, DX_SQRT, dot(call, vector, vector));
    if (vector.type->scalar_count == 1)
        return unary_op(b, DX_FABS, x[0]);
    LLVMValueRef sum = float_mul(b, x[0], x[0]);
    for (uint32_t i = 1; i < vector.type->scalar_count; i++)
        sum = float_add(b, sum, float_mul(b, x[i], x[i]));
    return unary_op(b, DX_SQRT, sum);
}

static Value transpose(const Call *call, Value matrix) {
    uint32_t rows = matrix.type->numeric.rows, columns = matrix.type->numeric.columns;
    Value result = call_new_result(call);
    for (uint32_t i = 0; i < rows * columns; i++)
        result.scalars[i] = matrix.scalars[i % rows * columns + i / rows];
    return result;
}

/* The determinant of the rows from `row` on, in the columns of a mask. The builder shares the
 * minors that recur. */
static LLVMValueRef minor_of(Builder *b, Value matrix, uint32_t row, uint32_t columns) {
    uint32_t size = matrix.type->numeric.columns;
    LLVMValueRef sum = NULL;
    bool adds = true;
    for (uint32_t column = 0; column < size; column++) {
        if (!(columns >> column & 1))
            continue;
        LLVMValueRef term = matrix.scalars[row * size + column];
        if (row + 1 < size)
            term = float_mul(b, term, minor_of(b, matrix, row + 1, columns & ~(1u << column)));
        sum = sum ? build_binary(b, adds ? LLVMFAdd : LLVMFSub, sum, term) : term;
        adds = !adds;
    }
    return sum;
}

static LLVMValueRef reduce_truth(const Call *call, LLVMOpcode opcode, Value value) {
    LLVMValueRef result = NULL;
    for (uint32_t i = 0; i < scalars_in(call->e, value.type); i++) {
        LLVMValueRef truth =
            emit_convert_scalar(call->e, value.scalars[i], value.type->numeric.scalar, SCALAR_BOOL);
        result = result ? build_binary(call->b, opcode, result, truth) : truth;
    }
    return type_is_long_vector(value.type) ? long_vector_reduce(call->b, opcode, result) : result;
}

static Value cross(const Call *call, const LLVMValueRef *x, const LLVMValueRef *y) {
    Builder *b = call->b;
    Value result = call_new_result(call);
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t next = (i + 1) % 3, last = (i + 2) % 3;
        LLVMValueRef forward = float_mul(b, x[next], y[last]);
        result.scalars[i] = float_sub(b, forward, float_mul(b, x[last], y[next]));
    }
    return result;
}

static Value distance_vector(const Call *call, const LLVMValueRef *x, const LLVMValueRef *y) {
    Value result = call_new_result(call);
    result.scalars[0] = const_like(x[0], 1);
    result.scalars[1] = multiply(call, x[1], y[1]);
    result.scalars[2] = x[2];
    result.scalars[3] = y[3];
    return result;
}

static Value face_forward(const Call *call, Value normal, Value incident, Value surface) {
    Builder *b = call->b;
    LLVMValueRef faces = float_test_zero(b, LLVMRealOLT, dot(call, incident, surface));
    Value result = call_new_result(call);
    for (uint32_t i = 0; i < scalars_in(call->e, result.type); i++)
        result.scalars[i] =
            build_select(b, faces, normal.scalars[i], build_negate(b, normal.scalars[i]));
    return result;
}

static Value lighting(const Call *call) {
    Builder *b = call->b;
    LLVMValueRef to_light = call_scalar(call, 0), to_half = call_scalar(call, 1);
    LLVMValueRef zero = const_like(to_light, 0);
    LLVMValueRef is_unlit = float_test_zero(b, LLVMRealOLT, to_light);
    LLVMValueRef is_dull =
        build_binary(b, LLVMOr, is_unlit, float_test_zero(b, LLVMRealOLT, to_half));
    Value result = call_new_result(call);
    result.scalars[0] = result.scalars[3] = const_like(to_light, 1);
    result.scalars[1] = build_select(b, is_unlit, zero, to_light);
    result.scalars[2] =
        build_select(b, is_dull, zero, scalar_power(b, to_half, call_scalar(call, 2), 1));
    return result;
}

static Value reflect(const Call *call, Value incident, Value normal) {
    LLVMValueRef twice = float_scale(call->b, dot(call, incident, normal), 2);
    return subtract(call, incident, scale(call, normal, twice));
}

static Value refract(const Call *call, Value incident, Value normal, LLVMValueRef ratio) {
    Builder *b = call->b;
    LLVMValueRef one = const_like(ratio, 1), cosine = dot(call, incident, normal);
    LLVMValueRef sine_squared = float_sub(b, one, float_mul(b, cosine, cosine));
    LLVMValueRef k = float_sub(b, one, float_mul(b, sine_squared, float_mul(b, ratio, ratio)));
    LLVMValueRef passes = float_test_zero(b, LLVMRealOGE, k);
    LLVMValueRef root = unary_op(b, DX_SQRT, k);
    LLVMValueRef bend = float_add(b, float_mul(b, ratio, cosine), root);

    Value straight = scale(call, incident, ratio);
    Value result = subtract(call, straight, scale(call, normal, bend));
    for (uint32_t i = 0; i < scalars_in(call->e, result.type); i++)
        result.scalars[i] =
            build_select(b, passes, result.scalars[i], const_like(result.scalars[i], 0));
    return result;
}

Value emit_vector_builtin(const Call *call) {
    Builder *b = call->b;
    Value x = call->values[0], y = call->values[1];
    switch (call->id) {
    case BUILTIN_ALL: return call_result(call, reduce_truth(call, LLVMAnd, x));
    case BUILTIN_ANY: return call_result(call, reduce_truth(call, LLVMOr, x));
    case BUILTIN_CROSS: return cross(call, x.scalars, y.scalars);
    case BUILTIN_DETERMINANT:
        return call_result(call, minor_of(b, x, 0, (1u << x.type->numeric.columns) - 1));
    case BUILTIN_DISTANCE: return call_result(call, length(call, subtract(call, x, y)));
    case BUILTIN_DOT:
    case BUILTIN_MUL_VV: return call_result(call, dot(call, x, y));
    case BUILTIN_DST: return distance_vector(call, x.scalars, y.scalars);
    case BUILTIN_FACEFORWARD: return face_forward(call, x, y, call->values[2]);
    case BUILTIN_LENGTH: return call_result(call, length(call, x));
    case BUILTIN_LIT: return lighting(call);
    case BUILTIN_SCALE_LEFT: return scale(call, y, x.scalars[0]);
    case BUILTIN_SCALE_RIGHT: return scale(call, x, y.scalars[0]);
    case BUILTIN_MUL_VM:
    case BUILTIN_MUL_MV:
    case BUILTIN_MUL_MM: return emit_matrix_product(call);
    case BUILTIN_NORMALIZE: return scale(call, x, unary_op(b, DX_RSQRT, dot(call, x, x)));
    case BUILTIN_REFLECT: return reflect(call, x, y);
    case BUILTIN_REFRACT: return refract(call, x, y, call_scalar(call, 2));
    case BUILTIN_TRANSPOSE: return transpose(call, x);
    default: assert(!"a row of FORM_VECTOR is not emitted"); return x;
    }
}
