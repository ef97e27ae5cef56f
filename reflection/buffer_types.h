/* Turns a module's structs and their annotations back into HLSL types. */
#pragma once

#include "reflection/outline.h"
#include "sema/resource.h"
#include "support/map.h"

typedef struct BufferTypes {
    Compiler *c;
    bool has_native_16bit;
    Map annotations; /* the Node of an OutlineType */
    Map structs;     /* those that have been read */
    bool is_damaged;
} BufferTypes;

BufferTypes buffer_types_new(Compiler *c, const Outline *outline);

/* A scalar for one lane or none, and otherwise a vector. */
const Type *buffer_types_numeric(BufferTypes *types, ComponentType component, uint32_t lanes);
/* Objects are left out, and a struct with no annotation has no fields. */
const Type *buffer_types_read(BufferTypes *types, const OutlineType *type);
