/* Local, static and group-shared variables, as columns of scalars. */
#pragma once

#include "codegen/emit/place.h"

typedef struct Write {
    const Block *block;
    Offset at;
    LLVMValueRef value;
} Write;

/* What the code has done with a column, which is kept for the columns of a shader's outputs. */
typedef struct History {
    VEC(Write) writes;
    bool is_read; /* to DXC, writing a swizzle reads the vector too */
} History;

/* With nothing in it yet. `owner` is NULL for a temporary. */
Place variable_new(Emitter *e, const Var *owner, const Type *type);
/* One that is never written again. */
Place variable_holding(Emitter *e, const Var *owner, Value value);

/* These take a place that is neither an array nor a struct. */
void variable_load(Emitter *e, const Place *leaf, LLVMValueRef *scalars);
void variable_store(Emitter *e, const Place *leaf, const LLVMValueRef *scalars);
/* The address of a group-shared scalar. */
LLVMValueRef variable_pointer(Emitter *e, const Place *scalar);

/* These take a PLACE_LANE of a group-shared vector. */
LLVMValueRef variable_lane_pointer(Emitter *e, const Place *lane);
LLVMValueRef variable_load_lane(Emitter *e, const Place *lane);
void variable_store_lane(Emitter *e, const Place *lane, LLVMValueRef value);
/* Says that nothing needs what a whole local variable holds. */
void variable_forget(Emitter *e, const Place *variable);
