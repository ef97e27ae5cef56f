/* Turns a module's structs and their annotations back into HLSL types. */
#pragma once

#include "reflection/outline.h"
#include "reflection/reflected_type.h"
#include "support/map.h"

typedef struct BufferTypes {
    Arena *arena;
    bool has_native_16bit;
    Map annotations; /* the Node of an OutlineType */
    Map structs;     /* those that have been read */
    bool is_damaged;
} BufferTypes;

BufferTypes buffer_types_new(Arena *arena, const Outline *outline);

/* A scalar for no lanes, and otherwise a vector. An unknown component reads as uint. */
const ReflectedType *buffer_types_numeric(BufferTypes *types, uint64_t component, uint32_t lanes);
const ReflectedType *buffer_types_read(BufferTypes *types, const OutlineType *type);
