/* What the files that translate the typed tree share. */
#pragma once

#include "codegen/builder/builder.h"
#include "codegen/module.h"

/* What one attempt at the module tells the next about its loops, by statement. */
typedef struct {
    Map to_unroll; /* they withhold a constant that DXIL requires; the Module that found that */
    Map endless;   /* unrolling them found no end */
    Map forms;     /* see loop_form.h */
} LoopFeedback;

typedef struct Emitter {
    Compiler *c;
    Builder *b;
    Module *module;
    const Entry *entry;

    struct VarState *environment;     /* by Var.id */
    VEC(const Var *) lasting_statics; /* see export_statics.h */
    struct Frame *frame;              /* of the function being inlined */
    struct Exits *exits;              /* of the innermost loop or switch */
    VEC(struct Shape *) shapes;       /* by Type.id */
    Map effects;                      /* by function, statement or expression */
    Map constants;                    /* the scalar of each EXPR_CONSTANT */
    Map constant_tables;              /* globals, by their contents */
    Map matrix_products;           /* the last of each expression; see builtins/matrix_product.c */
    Map raw_loads;                 /* the last from each handle; see buffer.c */
    Map heap_resources;            /* by type */
    VEC(LLVMValueRef) non_uniform; /* see non_uniform.c */
    Map non_uniform_constants;
    VEC(struct LateRead) late_reads;
    VEC(LLVMValueRef) precise; /* the values of what is `precise` */
    bool has_precise;          /* anywhere in what has been reached; see effects.h */

    struct RolledLoop *rolled_loop; /* the innermost one that is open */
    LoopFeedback *feedback;
} Emitter;

/* A value of any type as its scalars in order: a matrix row by row, a bool as an i1. A RayQuery is
 * one i32; a resource is opaque (see emit_handle). A vector of more than four lanes counts as one
 * scalar, which is one of LLVM's vectors, so that its code does not grow with its length. The
 * scalars are not changed once it is made. */
typedef struct Value {
    const Type *type;
    LLVMValueRef *scalars;
} Value;

/* Something that can be read or written: a part of a variable or of a buffer. */
typedef struct Place Place;

LLVMTypeRef emit_scalar_type(Emitter *e, ScalarKind scalar);
/* A value whose scalars are still to be set. */
Value value_new(Emitter *e, const Type *type);
Value value_of_scalar(Emitter *e, const Type *type, LLVMValueRef scalar);

Value emit_expr(Emitter *e, const Expr *expr);
/* Ends the current block by going to `yes` or `no`. `owner` is the `if` whose hints it gets,
 * or NULL. */
void emit_branch(Emitter *e, const Expr *condition, Block *yes, Block *no, const Stmt *owner);
/* Says that DXIL needs a constant here. If there is none, the module is emitted again with more
 * of the loops around this place unrolled. */
void emit_require_constant(Emitter *e, LLVMValueRef value);
/* As EXPR_CONVERT. */
Value emit_convert(Emitter *e, Value value, const Type *type);
LLVMValueRef emit_convert_scalar(Emitter *e, LLVMValueRef scalar, ScalarKind from, ScalarKind to);
/* A binary operator on one scalar of each value, with HLSL's meaning. */
LLVMValueRef emit_operator(Emitter *e, Operator op, ScalarKind scalar, LLVMValueRef left,
                           LLVMValueRef right);

Place *emit_place(Emitter *e, const Expr *expr);
Value place_load(Emitter *e, const Place *place);
/* Converts the value to the place's type. */
void place_store(Emitter *e, const Place *place, Value value);

/* The %dx.types.Handle of a resource or sampler. */
LLVMValueRef emit_handle(Emitter *e, Value resource);

/* A `type` at a byte offset of a raw buffer, and an element of a structured buffer. */
Place *place_in_raw_buffer(Emitter *e, Value buffer, LLVMValueRef offset, const Type *type);
Place *place_in_structured_buffer(Emitter *e, Value buffer, LLVMValueRef index);
/* As place_load of one of those two, and gives the status for CheckAccessFullyMapped. */
Value place_load_with_status(Emitter *e, const Place *place, LLVMValueRef *status);

/* Where an atomic operation acts: `pointer` in group-shared memory, or else a UAV's element. */
typedef struct AtomicTarget {
    LLVMValueRef pointer;
    LLVMValueRef handle, coordinates[3]; /* unused ones are NULL */
} AtomicTarget;

/* Reports a place that is neither, and returns false. */
bool place_atomic_target(Emitter *e, const Place *place, AtomicTarget *target);

/* An element of a typed buffer or a texture, as EXPR_ELEMENT names it. */
typedef struct Texel {
    Value resource, coordinates;
    LLVMValueRef mip_or_sample; /* or NULL */
} Texel;

Value emit_texel_load(Emitter *e, const Texel *texel);
void emit_texel_store(Emitter *e, const Texel *texel, Value value);

Value emit_builtin(Emitter *e, const Expr *expr);
/* The i32 of a newly declared RayQuery of this type. */
LLVMValueRef emit_ray_query(Emitter *e, const Type *type);
