/* The methods of raw and structured buffers. */
#include "codegen/builtins/builtin.h"

static LLVMValueRef step_counter(const Call *call, int8_t step) {
    Builder *b = call->b;
    return BUILD_DX_OP(b, DX_BUFFER_UPDATE_COUNTER, NULL, emit_handle(call->e, call->values[0]),
                       const_i8(b, (uint8_t)step));
}

static Value load(const Call *call, const Place *place) {
    if (!call_has_status(call))
        return place_load(call->e, place);
    LLVMValueRef status;
    Value value = place_load_with_status(call->e, place, &status);
    call_output_status(call, status);
    return value;
}

/* The result may be a row-major matrix where the buffer's element is not. */
static Value load_structured(const Call *call) {
    Value buffer = call->values[0];
    if (call->expr->type->row_major)
        buffer.type = type_object(call->e->c, buffer.type->object.kind, call->expr->type);
    return load(call, place_in_structured_buffer(call->e, buffer, call_scalar(call, 1)));
}

static Value store(const Call *call, const Place *place) {
    place_store(call->e, place, call->values[call->count - 1]);
    return call_new_result(call);
}

Value emit_buffer_method(const Call *call) {
    Emitter *e = call->e;
    Value buffer = call->values[0];
    switch (call->id) {
    case BUILTIN_INCREMENT: return call_result(call, step_counter(call, 1));
    case BUILTIN_DECREMENT: return call_result(call, step_counter(call, -1));
    case BUILTIN_APPEND:
        return store(call, place_in_structured_buffer(e, buffer, step_counter(call, 1)));
    case BUILTIN_CONSUME:
        return load(call, place_in_structured_buffer(e, buffer, step_counter(call, -1)));
    case BUILTIN_LOAD_STRUCTURED: return load_structured(call);
    case BUILTIN_STORE:
    case BUILTIN_STORE2:
    case BUILTIN_STORE3:
    case BUILTIN_STORE4:
        return store(call, place_in_raw_buffer(e, buffer, call_scalar(call, 1),
                                               call->expr->operands[2]->type));
    default:
        return load(call, place_in_raw_buffer(e, buffer, call_scalar(call, 1), call->expr->type));
    }
}
