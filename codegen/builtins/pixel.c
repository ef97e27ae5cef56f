/* The intrinsics that only a pixel shader has. */
#include "codegen/builder/lanes.h"
#include "codegen/builtins/builtin.h"
#include "codegen/builtins/scalar_math.h"

static Value clip(const Call *call) {
    Builder *b = call->b;
    Value value = call->values[0];
    const LLVMValueRef *lanes =
        type_is_long_vector(value.type) ? build_extract_lanes(b, value.scalars[0]) : value.scalars;
    LLVMValueRef is_outside = const_bool(b, false);
    for (uint32_t i = 0; i < value.type->scalar_count; i++)
        is_outside = build_binary(b, LLVMOr, is_outside, float_test_zero(b, LLVMRealOLT, lanes[i]));
    if (is_outside != const_bool(b, false))
        BUILD_DX_OP(b, DX_DISCARD, NULL, is_outside);
    return call_new_result(call);
}

/* The call's operation on the component that `input`, a call of loadInput, reads. */
static LLVMValueRef evaluate_at(const Call *call, LLVMValueRef input, LLVMValueRef x,
                                LLVMValueRef y) {
    return BUILD_DX_OP(
        call->b, call->info->op, LLVMTypeOf(input), LLVMGetOperand(input, SIGNATURE_ELEMENT),
        LLVMGetOperand(input, SIGNATURE_ROW), LLVMGetOperand(input, SIGNATURE_COLUMN), x, y);
}

/* DXIL names the vertex by a constant. Where the source does too, two of these are never used. */
static LLVMValueRef read_at_vertex(const Call *call, LLVMValueRef input, LLVMValueRef vertex) {
    enum { VERTICES = 3 };
    Builder *b = call->b;
    LLVMValueRef value = evaluate_at(call, input, const_i8(b, 0), NULL);
    for (int i = 1; i < VERTICES; i++)
        value = build_select(b, build_icmp(b, LLVMIntEQ, vertex, const_i32(b, i)),
                             evaluate_at(call, input, const_i8(b, i), NULL), value);
    return value;
}

static LLVMValueRef evaluate(const Call *call, LLVMValueRef input) {
    const LLVMValueRef *where = call->values[1].scalars;
    switch (call->info->op) {
    case DX_ATTRIBUTE_AT_VERTEX: return read_at_vertex(call, input, where[0]);
    case DX_EVAL_SNAPPED: return evaluate_at(call, input, where[0], where[1]);
    case DX_EVAL_SAMPLE_INDEX: return evaluate_at(call, input, where[0], NULL);
    default: return evaluate_at(call, input, NULL, NULL);
    }
}

/* Copies leave no trace in the code, so an input may have come through variables and calls. */
static Value evaluate_attribute(const Call *call) {
    Value result = call_new_result(call);
    for (uint32_t i = 0; i < scalars_in(call->e, result.type); i++) {
        LLVMValueRef input = call->values[0].scalars[i];
        if (ir_dx_op(input) != DX_LOAD_INPUT)
            return call_error(call, "needs an input of a pixel shader, with nothing done to it");
        result.scalars[i] = evaluate(call, input);
    }
    return result;
}

Value emit_pixel_builtin(const Call *call) {
    Builder *b = call->b;
    DxOp op = call->info->op;
    switch (op) {
    case DX_DISCARD: return clip(call);
    case DX_RENDER_TARGET_GET_SAMPLE_COUNT:
        return call_result(call, build_dx_op(b, op, NULL, NULL));
    case DX_RENDER_TARGET_GET_SAMPLE_POSITION:
        return call_sample_position(call, BUILD_DX_OP(b, op, NULL, call_scalar(call, 0)));
    default: return evaluate_attribute(call);
    }
}
