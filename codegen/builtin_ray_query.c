/* RayQuery and its methods. */
#include "codegen/builtin.h"

enum { TRACE_ARGUMENTS = 12 };

LLVMValueRef emit_ray_query(Emitter *e, const Type *type) {
    Builder *b = e->b;
    uint32_t ray_flags = type->arguments[0], query_flags = type->arguments[1];
    if (ray_flags & RAY_FORCES_MICROMAP_STATES && !(query_flags & QUERY_ALLOWS_MICROMAPS))
        diag_error(e->c, b->loc,
                   "a RayQuery with RAY_FLAG_FORCE_OMM_2_STATE must have "
                   "RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS");
    return BUILD_DX_OP(b, query_flags ? DX_ALLOCATE_RAY_QUERY2 : DX_ALLOCATE_RAY_QUERY, NULL,
                       const_i32(b, ray_flags), const_i32(b, query_flags));
}

/* The operation's arguments are the scalars of the operands in order, a RayDesc's among them. */
static void command(const Call *call) {
    LLVMValueRef arguments[TRACE_ARGUMENTS];
    uint32_t count = 0;
    for (const Value *value = call->values; value < call->values + call->count; value++) {
        if (value->type->kind == TYPE_OBJECT && value->type->object != OBJECT_RAY_QUERY)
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
    LLVMTypeRef overload = emit_scalar_type(call->e, type->scalar);
    LLVMValueRef query = call_scalar(call, 0);
    if (type->kind != TYPE_MATRIX)
        return BUILD_DX_OP(b, call->info->op, overload, query, const_i8(b, index));
    uint32_t row = index / type->columns, column = index % type->columns;
    bool is_transposed = type->rows > type->columns;
    return BUILD_DX_OP(b, call->info->op, overload, query,
                       const_i32(b, is_transposed ? column : row),
                       const_i8(b, is_transposed ? row : column));
}

Value emit_ray_query_method(const Call *call) {
    Value result = call_new_result(call);
    if (result.type->kind == TYPE_VOID)
        command(call);
    for (uint32_t i = 0; i < result.type->scalar_count; i++)
        result.scalars[i] = read_state(call, i);
    return result;
}
