/* Finds which members of cbuffer and tbuffer blocks the optimised code reads, for reflection. */
#pragma once

#include "codegen/module.h"
#include "support/map.h"

/* Start with the first two fields. */
typedef struct CBufferUsage {
    Compiler *c;
    Map *used_fields;
    Map sorted_members; /* by Resource */
} CBufferUsage;

/* Adds to `used_fields` each member that is loaded through this handle of the block. */
void cbuffer_usage_mark(CBufferUsage *usage, const Resource *block, LLVMValueRef handle);
