/* What threads synchronise by: barriers and atomic operations. */
#include "codegen/builtins/builtin.h"

Value emit_barrier(const Call *call) {
    Builder *b = call->b;
    DxOp op = call->info->op;
    if (op == DX_BARRIER) {
        BUILD_DX_OP(b, op, NULL, const_i32(b, call->info->mode));
    } else {
        LLVMValueRef memory = op == DX_BARRIER_BY_MEMORY_HANDLE
                                  ? emit_handle(call->e, call->values[0])
                                  : call_scalar(call, 0);
        BUILD_DX_OP(b, op, NULL, memory, call_scalar(call, 1));
    }
    return call_new_result(call);
}

static AtomicKind atomic_kind(const Call *call, ScalarFamily family) {
    AtomicKind kind = call->info->mode;
    if (family == FAMILY_UNSIGNED && kind == ATOMIC_IMIN)
        return ATOMIC_UMIN;
    if (family == FAMILY_UNSIGNED && kind == ATOMIC_IMAX)
        return ATOMIC_UMAX;
    return kind;
}

/* `expected` is NULL unless the operation compares. Returns the old value. */
static LLVMValueRef build_update(Builder *b, const AtomicTarget *target, AtomicKind kind,
                                 LLVMValueRef expected, LLVMValueRef value) {
    static const uint8_t llvm_ops[] = {
        [ATOMIC_ADD] = LLVMAtomicRMWBinOpAdd,       [ATOMIC_AND] = LLVMAtomicRMWBinOpAnd,
        [ATOMIC_OR] = LLVMAtomicRMWBinOpOr,         [ATOMIC_XOR] = LLVMAtomicRMWBinOpXor,
        [ATOMIC_IMIN] = LLVMAtomicRMWBinOpMin,      [ATOMIC_IMAX] = LLVMAtomicRMWBinOpMax,
        [ATOMIC_UMIN] = LLVMAtomicRMWBinOpUMin,     [ATOMIC_UMAX] = LLVMAtomicRMWBinOpUMax,
        [ATOMIC_EXCHANGE] = LLVMAtomicRMWBinOpXchg,
    };
    if (target->pointer)
        return expected ? build_compare_exchange(b, target->pointer, expected, value)
                        : build_atomic(b, llvm_ops[kind], target->pointer, value);
    const LLVMValueRef *at = target->coordinates;
    if (expected)
        return BUILD_DX_OP(b, DX_ATOMIC_COMPARE_EXCHANGE, LLVMTypeOf(value), target->handle, at[0],
                           at[1], at[2], expected, value);
    return BUILD_DX_OP(b, DX_ATOMIC_BIN_OP, LLVMTypeOf(value), target->handle, const_i32(b, kind),
                       at[0], at[1], at[2], value);
}

/* The operands are the destination (a place, or a raw buffer and an offset), the expected value if
 * it compares, the value, and perhaps a place for the old value. */
Value emit_atomic(const Call *call) {
    Emitter *e = call->e;
    Builder *b = call->b;
    uint32_t next = 0;
    AtomicTarget target = {0};
    if (call->places[next]) {
        if (!place_atomic_target(e, call->places[next++], &target))
            return call_new_result(call);
    } else {
        target.handle = emit_handle(e, call->values[next++]);
        target.coordinates[0] = call_scalar(call, next++);
    }

    const Type *type = call->values[next].type;
    bool is_wide = scalar_info[type->numeric.scalar].bits == 64;
    if (is_wide && e->c->options->shader_model < FIRST_MODEL_WITH_64_BIT_ATOMICS)
        return call_error(call, "on 64 bits needs shader model 6.%d",
                          FIRST_MODEL_WITH_64_BIT_ATOMICS);

    /* Floats are exchanged and compared as their bits. */
    LLVMTypeRef bits = is_wide ? b->i64 : b->i32;
    LLVMValueRef expected = NULL;
    if (call->info->op == DX_ATOMIC_COMPARE_EXCHANGE)
        expected = build_cast(b, LLVMBitCast, call_scalar(call, next++), bits);
    LLVMValueRef value = build_cast(b, LLVMBitCast, call_scalar(call, next++), bits);
    LLVMValueRef old =
        build_update(b, &target, atomic_kind(call, type_family(type)), expected, value);
    if (next < call->count) {
        /* A raw buffer's old 32-bit word is a uint, even after a signed comparison. */
        ScalarKind scalar = call->places[0] || type->numeric.scalar != SCALAR_INT
                                ? type->numeric.scalar
                                : SCALAR_UINT;
        call_output(call, next, scalar,
                    build_cast(b, LLVMBitCast, old, emit_scalar_type(e, scalar)));
    }
    return call_new_result(call);
}
