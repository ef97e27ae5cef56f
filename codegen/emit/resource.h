/* Resources as values: which Resource, and which element of it. */
#pragma once

#include "codegen/emit/place.h"

/* `element` is an i32. */
Value resource_value(Emitter *e, const Resource *resource, LLVMValueRef element);
/* The objects in a ConstantBuffer<T>, or NULL if it has none or is not known yet. */
Resource *const *resource_members(Emitter *e, Value buffer);
Value resource_from_heap(Emitter *e, const Type *type, LLVMValueRef index);
/* A resource that was just read from a place of its type. A descriptor of the heap that has been in
 * a coherent variable stays coherent. */
Value resource_as_declared(Emitter *e, Value value);
/* The object at a uniform place. */
void resource_load(Emitter *e, const Place *leaf, LLVMValueRef *scalars);
/* The handle through which a computed row of the member at `offset` is read. A block has no
 * elements, so the offset takes that operand, and tells reflection which member is used. */
LLVMValueRef resource_for_computed_row(Emitter *e, LLVMValueRef handle, uint32_t offset);
