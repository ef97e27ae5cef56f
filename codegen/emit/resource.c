#include "codegen/emit/resource.h"

#include "codegen/builder/instruction.h"
#include "model/resource.h"
#include "support/diagnostics.h"

#include <string.h>

Value resource_value(Emitter *e, const Resource *resource, LLVMValueRef element) {
    Value value = value_new(e, resource->type);
    value.scalars[RESOURCE_INDEX] = const_i32(e->b, resource->index);
    value.scalars[RESOURCE_ELEMENT] = element;
    return value;
}

Resource *const *resource_members(Emitter *e, Value buffer) {
    const Resource *block = resource_numbered(e->module, buffer.scalars[RESOURCE_INDEX]);
    return block && block->contents ? block->contents->resources.items : NULL;
}

Value resource_from_heap(Emitter *e, const Type *type, LLVMValueRef index) {
    if (type->kind != TYPE_OBJECT) /* a descriptor that has not been converted */
        return value_of_scalar(e, type, index);
    Resource **resource = (Resource **)map_slot(&e->c->arena, &e->heap_resources, type);
    if (!*resource) {
        bool is_sampler = object_info[type->object.kind].resource_class == CLASS_SAMPLER;
        *resource = resource_new(e->c, &e->module->resources, name_of(e->c, heap_name(is_sampler)),
                                 e->b->loc, type);
        (*resource)->count = UNBOUNDED;
        (*resource)->is_heap = true;
    }
    return resource_value(e, *resource, index);
}

Value resource_as_declared(Emitter *e, Value value) {
    const Resource *known = resource_numbered(e->module, value.scalars[RESOURCE_INDEX]);
    if (!known || !known->is_heap || !is_more_coherent(value.type, known->type))
        return value;
    return resource_from_heap(e, value.type, value.scalars[RESOURCE_ELEMENT]);
}

void resource_load(Emitter *e, const Place *leaf, LLVMValueRef *scalars) {
    if (!leaf->resources || !type_is_resource(leaf->type))
        diag_fatal(e->c, e->b->loc, "a '%s' cannot be read from a constant buffer",
                   type_name(e->c, leaf->type));
    Value value = resource_value(e, *leaf->resources, offset_value(e->b, leaf->element, 0));
    memcpy(scalars, value.scalars, RESOURCE_SCALARS * sizeof(LLVMValueRef));
}

/* The number by which a handle names the type that it is used as. */
static LLVMValueRef number_type(Emitter *e, const Type *type) {
    LLVMValueRef number = const_i32(e->b, type->id);
    *map_slot(&e->c->arena, &e->module->handle_types, number) = (void *)type;
    return number;
}

LLVMValueRef emit_handle(Emitter *e, Value resource) {
    Builder *b = e->b;
    if (ir_opcode(resource.scalars[RESOURCE_INDEX]) == LLVMSelect)
        emit_require_constant(e, resource.scalars[RESOURCE_INDEX]);
    LLVMValueRef arguments[] = {resource.scalars[RESOURCE_INDEX],
                                resource.scalars[RESOURCE_ELEMENT], const_bool(b, false),
                                number_type(e, resource.type)};
    const Resource *known = resource_numbered(e->module, arguments[HANDLE_RESOURCE]);
    Mobility mobility = known && resource_is_single(known) ? MAY_MOVE_UP : STAYS;
    LLVMValueRef handle = build_pure_call(b, &e->module->handle_placeholder, "hlsl.handle",
                                          b->handle, arguments, COUNT_OF(arguments), mobility);
    if (ir_location(handle) == NO_LOC)
        instruction_locate(b, handle);
    if (object_info[resource.type->object.kind].resource_class != CLASS_UAV)
        *map_slot(&e->c->arena, &b->read_only_handles, handle) = handle;
    return handle;
}

LLVMValueRef resource_for_computed_row(Emitter *e, LLVMValueRef handle, uint32_t offset) {
    const Resource *buffer = resource_of_handle(e->module, handle);
    if (!buffer || !buffer->is_block)
        return handle;
    return emit_handle(e, resource_value(e, buffer, const_i32(e->b, offset)));
}
