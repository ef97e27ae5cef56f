/* What intrinsics do with a long vector, where that is more than what they do with a scalar. */
#include "codegen/builtins/long_vector.h"

#include "codegen/builder/lanes.h"
#include "codegen/builtins/scalar_math.h"
#include "codegen/emit/place.h"

bool call_needs_single_lanes(const Call *call) {
    switch (call->id) {
    case BUILTIN_ASDOUBLE:
    case BUILTIN_SPLIT_DOUBLE:
    case BUILTIN_F16TOF32:
    case BUILTIN_F32TOF16:
    case BUILTIN_NON_UNIFORM: return type_is_long_vector(call->values[0].type);
    default: return false;
    }
}

static Call call_of_lane(const Call *call, const Expr *scalar_expr, uint32_t lane) {
    Emitter *e = call->e;
    LLVMValueRef index = const_i32(call->b, lane);
    Call single = *call;
    single.expr = scalar_expr;
    for (uint32_t i = 0; i < call->count; i++) {
        Place whole = call->places[i] ? *call->places[i] : place_of_value(call->values[i]);
        Place part = place_index(e, &whole, index, type_scalar(e->c, whole.type->numeric.scalar));
        if (call->places[i])
            single.places[i] = place_copy(e, part);
        else
            single.values[i] = place_load(e, &part);
    }
    return single;
}

Value emit_lane_by_lane(const Call *call, Value (*emit)(const Call *)) {
    Emitter *e = call->e;
    bool has_result = call->expr->type->kind != TYPE_VOID;
    Expr scalar_expr = *call->expr;
    if (has_result)
        scalar_expr.type = type_scalar(e->c, call->expr->type->numeric.scalar);
    uint32_t count = call->values[0].type->numeric.columns;
    LLVMValueRef *lanes = NEW_ARRAY(&e->c->arena, LLVMValueRef, count);
    for (uint32_t i = 0; i < count; i++) {
        Call single = call_of_lane(call, &scalar_expr, i);
        Value result = emit(&single);
        lanes[i] = has_result ? result.scalars[0] : NULL;
    }
    return has_result ? call_result(call, build_vector(call->b, lanes, count))
                      : call_new_result(call);
}

LLVMValueRef long_vector_reduce(Builder *b, LLVMOpcode opcode, LLVMValueRef truths) {
    if (!LLVMIsConstant(truths))
        return unary_op(b, opcode == LLVMAnd ? DX_VECTOR_REDUCE_AND : DX_VECTOR_REDUCE_OR, truths);
    return const_bool(b, opcode == LLVMAnd ? truths == LLVMConstAllOnes(LLVMTypeOf(truths))
                                           : !LLVMIsNull(truths));
}
