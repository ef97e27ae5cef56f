/* Builds instructions, and knows no HLSL. Each build_ function folds constants, simplifies,
 * and reuses an equal value that is already at hand, so that little is left for a pass to do. */
#pragma once

#include "codegen/ir.h"
#include "support/map.h"
#include "support/vec.h"

typedef struct Block Block;

enum { WORD_BITS = 32 };
#define LEAST_NORMAL_HALF 0x1p-14

/* The types that a dx.op can be overloaded on: none, i1, i8, i16, i32, i64, f16, f32 and f64. */
enum { OVERLOAD_COUNT = 9 };

/* Whether an instruction may run on paths that did not ask for it. */
typedef enum { STAYS, MAY_MOVE_UP } Mobility;

typedef enum {
    /* Into finished code, where what dominates is not known. So no value is reused or remembered.
     */
    MODE_INSERTING,
    /* At the end of Builder.block. */
    MODE_APPENDING,
} BuilderMode;

typedef struct Builder {
    Compiler *c;
    LLVMModuleRef module;
    LLVMBuilderRef llvm;
    LLVMTypeRef void_type, i1, i8, i16, i32, i64, f16, f32, f64, handle;
    SourceLoc loc; /* of what is being built */

    bool optimizes;
    bool is_exact; /* floats keep IEEE's rules, so that nothing is reassociated */
    bool has_exact_code;
    /* A result is rounded as its expression says, whatever other code stands around it. Vertex
     * shaders are built so, since those of a depth pass and of a colour pass must agree. */
    bool keeps_rounding;
    /* Unrolling that nothing asked for may bare an `undef` on a path that is never taken, as in
     * the first pass of `if (seen) Out[i] = previous;`. An operation then takes zero for it.
     * Nor is a divisor of zero reported. */
    bool in_speculative_unroll;

    /* Control flow; see flow.h. */
    BuilderMode mode;
    LLVMValueRef function;
    Block *entry, *block;
    Block *pending_jump; /* where `block` ends by going, before that branch is built */
    struct Loop *loop;   /* the innermost open one */
    uint32_t block_count;
    bool is_reachable, has_loops, has_quad_operations;

    /* Reuse; see instruction.h. */
    BytesMap available;
    Map read_only_handles;
    Map constant_lanes;    /* of some constant vectors; see lanes.c */
    uint32_t memory_epoch; /* changes when a UAV may have */
    uint32_t shared_epoch; /* changes when another thread's write may have become visible */

    LLVMValueRef *declarations[DX_CLASS_COUNT]; /* by overload */
    Map division_of_type;        /* the placeholder for each type; see builder_is_division */
    VEC(LLVMValueRef) divisions; /* the same, in the order of their first use */
    LLVMMetadataRef debug_scope;
    uint32_t steps; /* counts towards LIMIT_EMITTED_STEPS */
} Builder;

Builder *builder_new(Compiler *c);

static inline LLVMValueRef const_i32(const Builder *b, uint32_t value) {
    return LLVMConstInt(b->i32, value, false);
}

static inline LLVMValueRef const_i8(const Builder *b, uint8_t value) {
    return LLVMConstInt(b->i8, value, false);
}

static inline LLVMValueRef const_bool(const Builder *b, bool value) {
    return LLVMConstInt(b->i1, value, false);
}

/* A number of the type of `like`, which for a vector is in every lane. */
LLVMValueRef const_like(LLVMValueRef like, double value);
/* An integer of the low bits. */
LLVMValueRef const_bits(LLVMTypeRef type, uint64_t bits);

/* Shift counts must already be masked. */
LLVMValueRef build_binary(Builder *b, LLVMOpcode opcode, LLVMValueRef left, LLVMValueRef right);
LLVMValueRef build_icmp(Builder *b, LLVMIntPredicate test, LLVMValueRef left, LLVMValueRef right);
LLVMValueRef build_fcmp(Builder *b, LLVMRealPredicate test, LLVMValueRef left, LLVMValueRef right);
/* A cast to the value's own type is the value. For a vector, `type` may be that of its lanes. */
LLVMValueRef build_cast(Builder *b, LLVMOpcode opcode, LLVMValueRef value, LLVMTypeRef type);
LLVMValueRef build_select(Builder *b, LLVMValueRef condition, LLVMValueRef yes, LLVMValueRef no);
LLVMValueRef build_not(Builder *b, LLVMValueRef integer);
LLVMValueRef build_negate(Builder *b, LLVMValueRef number);
LLVMValueRef build_extract(Builder *b, LLVMValueRef aggregate, unsigned index);

/* `arguments` are those after the opcode; NULL is an undef of the parameter's type. `overload` is
 * NULL for a class that has none. Lowering reports one above the target's shader model. */
LLVMValueRef build_dx_op(Builder *b, DxOp op, LLVMTypeRef overload, const LLVMValueRef *arguments);
#define BUILD_DX_OP(b, op, overload, ...) \
    build_dx_op(b, op, overload, (const LLVMValueRef[]){__VA_ARGS__})

/* The named struct or scalar that a letter of a signature in dxil/classes.def stands for. */
LLVMTypeRef builder_dx_type(Builder *b, char letter, LLVMTypeRef overload);
/* Below OVERLOAD_COUNT. */
unsigned builder_overload_index(const Builder *b, LLVMTypeRef overload);

/* Atomics on group-shared memory. They return the old value. */
LLVMValueRef build_atomic(Builder *b, LLVMAtomicRMWBinOp op, LLVMValueRef pointer,
                          LLVMValueRef value);
LLVMValueRef build_compare_exchange(Builder *b, LLVMValueRef pointer, LLVMValueRef expected,
                                    LLVMValueRef value);

/* Memory that only this module's code names. A load is reused while `version` stays the same. */
LLVMValueRef build_element_pointer(Builder *b, LLVMTypeRef array_type, LLVMValueRef array,
                                   LLVMValueRef index);
LLVMValueRef build_load(Builder *b, LLVMTypeRef type, LLVMValueRef pointer, uint64_t version);
/* `version` is that of the memory after the store. */
void build_store(Builder *b, LLVMValueRef pointer, LLVMValueRef value, uint64_t version);
LLVMValueRef build_alloca(Builder *b, LLVMTypeRef type);
/* An array, which still needs its initialiser. */
LLVMValueRef builder_add_global(Builder *b, const char *name, LLVMTypeRef type, unsigned space);
LLVMValueRef builder_add_constant(Builder *b, const char *name, LLVMValueRef array);

/* A call of a function that has no effect and no body, which it declares in `*function` if that is
 * NULL: an LLVM intrinsic, or a placeholder for lowering to replace. */
LLVMValueRef build_pure_call(Builder *b, LLVMValueRef *function, const char *name,
                             LLVMTypeRef result, LLVMValueRef *arguments, unsigned count,
                             Mobility mobility);

/* Whether a call is what stands for an integer division: (i32 LLVMOpcode, left, right). */
bool builder_is_division(const Builder *b, LLVMValueRef call);
/* The division that such a call stands for; see builder_insert_before. */
LLVMValueRef build_division_of(Builder *b, LLVMValueRef call);
/* Gives float arithmetic that was built while `is_exact` the freedom that other arithmetic has. */
void builder_allow_fast_math(LLVMValueRef instruction);

/* For lowering: what is built next goes before this instruction, in MODE_INSERTING. */
void builder_insert_before(Builder *b, LLVMValueRef instruction);
/* The instruction keeps its place in the source. */
void builder_move_before(Builder *b, LLVMValueRef instruction, LLVMValueRef next);
