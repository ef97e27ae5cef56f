/* RayQuery and its methods. */
#include "codegen/builtins/builtin.h"

enum { TRACE_FLAGS = 2, TRACE_ARGUMENTS = 12 };

static void check_micromaps(Emitter *e, uint64_t ray_flags, const Type *query) {
    if (ray_flags & RAY_FORCES_MICROMAP_STATES &&
        !(query->object.arguments[1] & QUERY_ALLOWS_MICROMAPS))
        diag_error(e->c, e->b->loc,
                   "RAY_FLAG_FORCE_OMM_2_STATE needs a RayQuery with "
                   "RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS");
}

LLVMValueRef emit_ray_query(Emitter *e, const Type *type) {
    Builder *b = e->b;
    uint32_t ray_flags = type->object.arguments[0], query_flags = type->object.arguments[1];
    check_micromaps(e, ray_flags, type);
    return BUILD_DX_OP(b, query_flags ? DX_ALLOCATE_RAY_QUERY2 : DX_ALLOCATE_RAY_QUERY, NULL,
                       const_i32(b, ray_flags), const_i32(b, query_flags));
}

/* The operation's arguments are the scalars of the operands in order, a RayDesc's among them. */
static void command(const Call *call) {
    LLVMValueRef arguments[TRACE_ARGUMENTS];
    uint32_t count = 0;
    for (const Value *value = call->values; value < call->values + call->count; value++) {
        if (value->type->kind == TYPE_OBJECT && value->type->object.kind != OBJECT_RAY_QUERY)
            arguments[count++] = emit_handle(call->e, *value);
        else
            for (uint32_t i = 0; i < value->type->scalar_count; i++)
                arguments[count++] = value->scalars[i];
    }
    build_dx_op(call->b, call->info->op, NULL, arguments);
}

static LLVMValueRef read_state(const Call *call, uint32_t index) {
    Builder *b = call->b;
    const Type *type = call->expr->type;
    LLVMTypeRef overload = emit_scalar_type(call->e, type->numeric.scalar);
    LLVMValueRef query = call_scalar(call, 0);
    if (type->kind != TYPE_MATRIX)
        return BUILD_DX_OP(b, call->info->op, overload, query, const_i8(b, index));
    uint32_t row = index / type->numeric.columns, column = index % type->numeric.columns;
    bool is_transposed = type->numeric.rows > type->numeric.columns;
    return BUILD_DX_OP(b, call->info->op, overload, query,
                       const_i32(b, is_transposed ? column : row),
                       const_i8(b, is_transposed ? row : column));
}

Value emit_ray_query_method(const Call *call) {
    if (call->id == BUILTIN_QUERY_TRACE_RAY_INLINE && ir_is_int(call_scalar(call, TRACE_FLAGS)))
        check_micromaps(call->e, LLVMConstIntGetZExtValue(call_scalar(call, TRACE_FLAGS)),
                        call->values[0].type);
    Value result = call_new_result(call);
    if (result.type->kind == TYPE_VOID)
        command(call);
    for (uint32_t i = 0; i < result.type->scalar_count; i++)
        result.scalars[i] = read_state(call, i);
    return result;
}
