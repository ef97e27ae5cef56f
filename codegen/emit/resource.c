#include "codegen/emit/resource.h"

#include "codegen/builder/instruction.h"
#include "codegen/passes/resolve.h"
#include "support/diagnostics.h"

#include <string.h>

/* How many operations may lie between NonUniformResourceIndex and the index that it marks. */
enum { NON_UNIFORM_DEPTH = 6 };

/* The operand of an instruction whose others are all constants, or NULL. */
static LLVMValueRef only_variable_operand(LLVMValueRef instruction) {
    LLVMValueRef only = NULL;
    for (int i = 0; i < LLVMGetNumOperands(instruction); i++) {
        LLVMValueRef operand = LLVMGetOperand(instruction, (unsigned)i);
        if (only && !LLVMIsConstant(operand))
            return NULL;
        only = LLVMIsConstant(operand) ? only : operand;
    }
    return only;
}

static bool is_computed(LLVMValueRef value) {
    LLVMOpcode opcode = ir_opcode(value);
    return opcode && opcode != LLVMCall && opcode != LLVMLoad && opcode != LLVMExtractValue;
}

/* Later arithmetic may be folded into what the index was made from, so that is marked too. */
void emit_non_uniform(Emitter *e, LLVMValueRef index) {
    while (index && !LLVMIsConstant(index) && !map_get(&e->non_uniform, index)) {
        *map_slot(&e->c->arena, &e->non_uniform, index) = index;
        index = is_computed(index) ? only_variable_operand(index) : NULL;
    }
}

static bool is_non_uniform(const Emitter *e, LLVMValueRef value, int depth) {
    if (map_get(&e->non_uniform, value))
        return true;
    if (!depth || !is_computed(value))
        return false;
    for (int i = 0; i < LLVMGetNumOperands(value) && i < 3; i++)
        if (is_non_uniform(e, LLVMGetOperand(value, (unsigned)i), depth - 1))
            return true;
    return false;
}

Value resource_value(Emitter *e, const Resource *resource, LLVMValueRef element) {
    Value value = value_new(e, resource->type);
    value.scalars[RESOURCE_INDEX] = const_i32(e->b, resource->index);
    value.scalars[RESOURCE_ELEMENT] = element;
    value.scalars[RESOURCE_NON_UNIFORM] =
        const_bool(e->b, e->has_non_uniform && is_non_uniform(e, element, NON_UNIFORM_DEPTH));
    return value;
}

Resource *const *resource_members(Emitter *e, Value buffer) {
    const Resource *block = resource_numbered(e->module->program, buffer.scalars[RESOURCE_INDEX]);
    return block ? block->members : NULL;
}

Value resource_from_heap(Emitter *e, const Type *type, LLVMValueRef index) {
    Resource **resource = (Resource **)map_slot(&e->c->arena, &e->heap_resources, type);
    if (!*resource) {
        Program *program = e->module->program;
        bool is_sampler = object_info[type->object].resource_class == CLASS_SAMPLER;
        *resource = NEW(&e->c->arena, Resource);
        **resource = (Resource){
            .name = name_of(e->c, heap_name(is_sampler)),
            .loc = e->b->loc,
            .type = type,
            .declared = type,
            .count = UNBOUNDED,
            .is_heap = true,
            .index = program->resources.count,
        };
        VEC_PUSH(&e->c->arena, program->resources, *resource);
    }
    return resource_value(e, *resource, index);
}

void resource_load(Emitter *e, const Place *leaf, LLVMValueRef *scalars) {
    if (!leaf->resources || !type_is_resource(leaf->type))
        diag_fatal(e->c, e->b->loc, "a '%s' cannot be read from a constant buffer",
                   type_name(e->c, leaf->type));
    Value value = resource_value(e, *leaf->resources, offset_value(e->b, leaf->element, 0));
    memcpy(scalars, value.scalars, RESOURCE_SCALARS * sizeof(LLVMValueRef));
}

/* DXIL wants the flag to be a constant, and it is always safe to set. */
LLVMValueRef emit_handle(Emitter *e, Value resource) {
    Builder *b = e->b;
    if (ir_opcode(resource.scalars[RESOURCE_INDEX]) == LLVMSelect)
        emit_require_constant(e, resource.scalars[RESOURCE_INDEX]);
    LLVMValueRef flag = resource.scalars[RESOURCE_NON_UNIFORM];
    bool may_differ = e->has_non_uniform && flag != const_bool(b, false);
    LLVMValueRef arguments[] = {resource.scalars[RESOURCE_INDEX],
                                resource.scalars[RESOURCE_ELEMENT], const_bool(b, may_differ)};
    LLVMValueRef handle = build_pure_call(b, &e->module->handle_placeholder, "hlsl.handle",
                                          b->handle, arguments, COUNT_OF(arguments));
    if (ir_location(handle) == NO_LOC)
        instruction_locate(b, handle);
    if (object_info[resource.type->object].resource_class != CLASS_UAV)
        *map_slot(&e->c->arena, &b->read_only_handles, handle) = handle;
    return handle;
}

LLVMValueRef resource_for_computed_row(Emitter *e, LLVMValueRef handle, uint32_t offset) {
    const Resource *buffer = resource_of_handle(e->module, handle);
    if (!buffer || !buffer->is_block)
        return handle;
    return emit_handle(e, resource_value(e, buffer, const_i32(e->b, offset)));
}
