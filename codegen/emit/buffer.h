/* Scalars, vectors and matrices in raw, structured, constant and texture buffers. */
#pragma once

#include "codegen/emit/place.h"

/* `status` may be NULL. */
void buffer_load(Emitter *e, const Place *leaf, LLVMValueRef *scalars, LLVMValueRef *status);
void buffer_store(Emitter *e, const Place *leaf, const LLVMValueRef *scalars);
/* The two coordinates of the byte `offset` of a place. A raw buffer's second is NULL. */
void buffer_address(Emitter *e, const Place *place, uint32_t offset, LLVMValueRef *coordinates);

void uniform_load(Emitter *e, const Place *leaf, LLVMValueRef *scalars);
