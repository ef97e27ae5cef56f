/* How a type is spread over the scalars of a value and the columns of a variable. */
#pragma once

#include "codegen/emit/emit.h"

/* A resource's value is two scalars, so that it passes through variables like any other. */
enum { RESOURCE_INDEX, RESOURCE_ELEMENT, RESOURCE_SCALARS };

typedef struct Counts {
    uint32_t scalars;   /* in a value; bit-fields that share their storage are one */
    uint32_t columns;   /* the same with every array cut to one element */
    uint32_t resources; /* in Var.resources */
} Counts;

typedef struct Shape {
    Counts counts;
    bool has_arrays;
    Counts *fields; /* what comes before each field of a struct */
} Shape;

const Shape *shape_of(Emitter *e, const Type *type);

static inline uint32_t scalars_in(Emitter *e, const Type *type) {
    if (!type_is_numeric(type))
        return shape_of(e, type)->counts.scalars;
    return type->holds.long_vectors ? 1 : (uint32_t)type->numeric.rows * type->numeric.columns;
}

/* Of one scalar of a type that is neither an array nor a struct. */
LLVMTypeRef shape_leaf_type(Emitter *e, const Type *leaf);

/* The field's own type, or for a bit-field the unsigned integer that holds it. */
const Type *field_storage_type(Emitter *e, const Field *field);

LLVMValueRef bitfield_extract(Emitter *e, const Field *field, LLVMValueRef storage);
LLVMValueRef bitfield_insert(Emitter *e, const Field *field, LLVMValueRef storage,
                             LLVMValueRef value);
