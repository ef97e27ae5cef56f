/* What the files that emit intrinsics and methods share. */
#pragma once

#include "codegen/emit/shape.h"
#include "model/builtins/info.h"
#include "support/diagnostics.h"

/* A call whose operands have been evaluated. A method's object is operand 0. */
typedef struct Call {
    Emitter *e;
    Builder *b;
    const Expr *expr;
    Builtin id;
    const BuiltinInfo *info;
    uint32_t count;
    /* An operand has a place if the call writes it, and otherwise a value. */
    Value values[BUILTIN_MAX_OPERANDS];
    Place *places[BUILTIN_MAX_OPERANDS];
} Call;

static inline LLVMValueRef call_scalar(const Call *call, uint32_t operand) {
    return call->values[operand].scalars[0];
}

/* Of the call's type: one scalar, or scalars that are still to be set. */
Value call_result(const Call *call, LLVMValueRef scalar);
Value call_new_result(const Call *call);
/* The two floats of a %dx.types.SamplePos. */
Value call_sample_position(const Call *call, LLVMValueRef position);
/* Reports an error at the call, and gives an undefined result. */
Value call_error(const Call *call, const char *format, ...) DIAG_FORMAT(2);
/* Writes one scalar to an `out` operand. */
void call_output(const Call *call, uint32_t operand, ScalarKind scalar, LLVMValueRef value);

/* Whether the last operand receives a status for CheckAccessFullyMapped. */
static inline bool call_has_status(const Call *call) {
    return call->places[call->count - 1] != NULL;
}

/* `status` is that of a load, as DXIL gives it. */
void call_output_status(const Call *call, LLVMValueRef status);

/* One for each Form. */
Value emit_lanewise_op(const Call *call);
Value emit_formula(const Call *call);
Value emit_vector_builtin(const Call *call);
Value emit_packed_builtin(const Call *call);
Value emit_barrier(const Call *call);
Value emit_atomic(const Call *call);
Value emit_wave_builtin(const Call *call);
Value emit_pixel_builtin(const Call *call);
Value emit_buffer_method(const Call *call);
Value emit_load_method(const Call *call);
Value emit_sample(const Call *call);
Value emit_gather(const Call *call);
Value emit_feedback(const Call *call);
Value emit_resource_query(const Call *call);
Value emit_ray_query_method(const Call *call);
