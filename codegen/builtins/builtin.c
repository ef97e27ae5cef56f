/* Evaluates the operands of an intrinsic or a method, and hands the call to its Form. */
#include "codegen/builtins/builtin.h"

#include "codegen/builtins/long_vector.h"
#include "codegen/emit/call.h"
#include "model/argument_order.h"

#include <assert.h>
#include <stdarg.h>

Value call_result(const Call *call, LLVMValueRef scalar) {
    return value_of_scalar(call->e, call->expr->type, scalar);
}

Value call_new_result(const Call *call) {
    return value_new(call->e, call->expr->type);
}

Value call_sample_position(const Call *call, LLVMValueRef position) {
    Value result = call_new_result(call);
    result.scalars[0] = build_extract(call->b, position, 0);
    result.scalars[1] = build_extract(call->b, position, 1);
    return result;
}

Value call_error(const Call *call, const char *format, ...) {
    Buffer message = {.arena = &call->e->c->arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&message, format, arguments);
    va_end(arguments);
    diag_error(call->e->c, call->expr->loc, "'%s' %s", call->info->name, buffer_text(&message));

    Value result = call_new_result(call);
    for (uint32_t i = 0; i < scalars_in(call->e, result.type); i++)
        result.scalars[i] = LLVMGetUndef(shape_leaf_type(call->e, result.type));
    return result;
}

void call_output(const Call *call, uint32_t operand, ScalarKind scalar, LLVMValueRef value) {
    Emitter *e = call->e;
    place_store(e, call->places[operand], value_of_scalar(e, type_scalar(e->c, scalar), value));
}

/* DXIL lets only checkAccessFullyMapped see a status, so the variable receives its answer. */
void call_output_status(const Call *call, LLVMValueRef status) {
    Builder *b = call->b;
    LLVMValueRef is_mapped = BUILD_DX_OP(b, DX_CHECK_ACCESS_FULLY_MAPPED, b->i32, status);
    call_output(call, call->count - 1, SCALAR_UINT, build_cast(b, LLVMZExt, is_mapped, b->i32));
}

static Value emit_form(const Call *call) {
    switch (call->info->form) {
    case FORM_OP: return emit_lanewise_op(call);
    case FORM_FORMULA: return emit_formula(call);
    case FORM_VECTOR: return emit_vector_builtin(call);
    case FORM_PACKED: return emit_packed_builtin(call);
    case FORM_BARRIER: return emit_barrier(call);
    case FORM_ATOMIC: return emit_atomic(call);
    case FORM_WAVE: return emit_wave_builtin(call);
    case FORM_PIXEL: return emit_pixel_builtin(call);
    case FORM_BUFFER: return emit_buffer_method(call);
    case FORM_LOAD: return emit_load_method(call);
    case FORM_SAMPLE: return emit_sample(call);
    case FORM_GATHER: return emit_gather(call);
    case FORM_FEEDBACK: return emit_feedback(call);
    case FORM_QUERY: return emit_resource_query(call);
    case FORM_RAY_QUERY: return emit_ray_query_method(call);
    case FORM_OTHER_STAGE:
        call->e->c->needs_dxc |= call->e->c->options->stage == STAGE_LIBRARY;
        return call_error(call, "cannot be used in a %s shader",
                          stage_info[call->e->entry->stage].name);
    case FORM_NO_DXIL: return call_error(call, "cannot be expressed in DXIL");
    case FORM_SELECT: break;
    }
    assert(!"select is an EXPR_SELECT");
    return call_new_result(call);
}

/* A call on literals, such as `sin(c ? 1.0 : 2.0)`, may have been given the type double by its
 * context, though DXIL has the operation only for floats. Constants are folded as doubles. */
static bool must_narrow(const Call *call) {
    if (call->info->set != SET_FLOAT_LIKE || call->values[0].type->numeric.scalar != SCALAR_DOUBLE)
        return false;
    for (const Value *value = call->values; value < call->values + call->count; value++)
        for (uint32_t i = 0; i < scalars_in(call->e, value->type); i++)
            if (!ir_is_float(value->scalars[i]))
                return true;
    return dx_op_info[call->info->op].traits == TRAITS_DERIVATIVE || call->id == BUILTIN_FWIDTH;
}

static Value emit_narrowed(Call *call) {
    Emitter *e = call->e;
    for (Value *value = call->values; value < call->values + call->count; value++)
        *value = emit_convert(e, *value, type_with_scalar(e->c, value->type, SCALAR_FLOAT));
    const Type *type = call->expr->type;
    Value result = {type_with_scalar(e->c, type, SCALAR_FLOAT), emit_form(call).scalars};
    return emit_convert(e, result, type);
}

Value emit_builtin(Emitter *e, const Expr *expr) {
    Builtin id = expr->builtin.id;
    Call call = {e, e->b, expr, id, &builtin_info[id], expr->operand_count};
    /* What is refused may take strings, which have no value. */
    if (call.info->form == FORM_NO_DXIL) {
        e->b->loc = expr->loc;
        return emit_form(&call);
    }
    for (ArgumentOrder order = {expr}; argument_order_next(&order);) {
        uint32_t i = order.index;
        if (expr->builtin.written >> i & 1)
            call.places[i] = emit_place(e, expr->operands[i]);
        else
            call.values[i] = emit_expr(e, expr->operands[i]);
    }
    e->b->loc = expr->loc;
    if (call_needs_single_lanes(&call))
        return emit_lane_by_lane(&call, emit_form);
    return must_narrow(&call) ? emit_narrowed(&call) : emit_form(&call);
}
