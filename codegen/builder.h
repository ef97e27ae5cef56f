/* Builds scalar instructions, and knows no HLSL. Each build_ function folds constants, simplifies,
 * and reuses an equal value that is already at hand, so that little is left for a pass to do. */
#pragma once

#include "codegen/ir.h"
#include "support/map.h"
#include "support/vec.h"

typedef struct Block Block;

typedef struct Builder {
    Compiler *c;
    LLVMModuleRef module;
    LLVMBuilderRef llvm;
    LLVMTypeRef void_type, i1, i8, i16, i32, i64, f16, f32, f64, handle;
    SourceLoc loc; /* of what is being built */
} Builder;

static inline LLVMValueRef const_i32(const Builder *b, uint32_t value) {
    return LLVMConstInt(b->i32, value, false);
}

static inline LLVMValueRef const_i8(const Builder *b, uint8_t value) {
    return LLVMConstInt(b->i8, value, false);
}

static inline LLVMValueRef const_bool(const Builder *b, bool value) {
    return LLVMConstInt(b->i1, value, false);
}

/* An integer or float of the type of `like`. */
LLVMValueRef const_like(LLVMValueRef like, double value);

/* Shift counts must already be masked. */
LLVMValueRef build_binary(Builder *b, LLVMOpcode opcode, LLVMValueRef left, LLVMValueRef right);
LLVMValueRef build_icmp(Builder *b, LLVMIntPredicate test, LLVMValueRef left, LLVMValueRef right);
LLVMValueRef build_fcmp(Builder *b, LLVMRealPredicate test, LLVMValueRef left, LLVMValueRef right);
/* A cast to the value's own type is the value. */
LLVMValueRef build_cast(Builder *b, LLVMOpcode opcode, LLVMValueRef value, LLVMTypeRef type);
LLVMValueRef build_select(Builder *b, LLVMValueRef condition, LLVMValueRef yes, LLVMValueRef no);
LLVMValueRef build_not(Builder *b, LLVMValueRef integer);
LLVMValueRef build_negate(Builder *b, LLVMValueRef number);
LLVMValueRef build_extract(Builder *b, LLVMValueRef aggregate, unsigned index);

/* `arguments` are those after the opcode; NULL is an undef of the parameter's type. `overload` is
 * NULL for a class that has none. Reports an operation above the target's shader model. */
LLVMValueRef build_dx_op(Builder *b, DxOp op, LLVMTypeRef overload, const LLVMValueRef *arguments);
#define BUILD_DX_OP(b, op, overload, ...) \
    build_dx_op(b, op, overload, (const LLVMValueRef[]){__VA_ARGS__})

/* The named struct or scalar that a letter of a signature in dxil/classes.def stands for. */
LLVMTypeRef builder_dx_type(Builder *b, char letter, LLVMTypeRef overload);

/* Atomics on group-shared memory. They return the old value. */
LLVMValueRef build_atomic(Builder *b, LLVMAtomicRMWBinOp op, LLVMValueRef pointer,
                          LLVMValueRef value);
LLVMValueRef build_compare_exchange(Builder *b, LLVMValueRef pointer, LLVMValueRef expected,
                                    LLVMValueRef value);

/* For lowering: what is built next goes before this instruction, and no value is reused. */
void builder_insert_before(Builder *b, LLVMValueRef instruction);
