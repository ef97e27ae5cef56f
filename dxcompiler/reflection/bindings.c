#include "dxcompiler/reflection/bindings.h"

/* Reflection has refused every other kind. */
static const struct {
    uint8_t type, uav_type, dimension;
} KINDS[] = {
    [KIND_TEXTURE_1D] = {SIT_TEXTURE, SIT_UAV_RWTYPED, DIMENSION_1D},
    [KIND_TEXTURE_2D] = {SIT_TEXTURE, SIT_UAV_RWTYPED, DIMENSION_2D},
    [KIND_TEXTURE_2D_MS] = {SIT_TEXTURE, SIT_UAV_RWTYPED, DIMENSION_2D_MS},
    [KIND_TEXTURE_3D] = {SIT_TEXTURE, SIT_UAV_RWTYPED, DIMENSION_3D},
    [KIND_TEXTURE_CUBE] = {SIT_TEXTURE, SIT_UAV_RWTYPED, DIMENSION_CUBE},
    [KIND_TEXTURE_1D_ARRAY] = {SIT_TEXTURE, SIT_UAV_RWTYPED, DIMENSION_1D_ARRAY},
    [KIND_TEXTURE_2D_ARRAY] = {SIT_TEXTURE, SIT_UAV_RWTYPED, DIMENSION_2D_ARRAY},
    [KIND_TEXTURE_2D_MS_ARRAY] = {SIT_TEXTURE, SIT_UAV_RWTYPED, DIMENSION_2D_MS_ARRAY},
    [KIND_TEXTURE_CUBE_ARRAY] = {SIT_TEXTURE, SIT_UAV_RWTYPED, DIMENSION_CUBE_ARRAY},
    [KIND_TYPED_BUFFER] = {SIT_TEXTURE, SIT_UAV_RWTYPED, DIMENSION_BUFFER},
    [KIND_RAW_BUFFER] = {SIT_BYTEADDRESS, SIT_UAV_RWBYTEADDRESS, DIMENSION_BUFFER},
    [KIND_STRUCTURED_BUFFER] = {SIT_STRUCTURED, SIT_UAV_RWSTRUCTURED, DIMENSION_BUFFER},
    [KIND_CBUFFER] = {SIT_CBUFFER},
    [KIND_SAMPLER] = {SIT_SAMPLER},
    [KIND_TBUFFER] = {SIT_TBUFFER},
    [KIND_ACCELERATION_STRUCTURE] = {SIT_RTACCELERATIONSTRUCTURE},
    [KIND_FEEDBACK_TEXTURE_2D] = {0, SIT_UAV_FEEDBACKTEXTURE, DIMENSION_2D},
    [KIND_FEEDBACK_TEXTURE_2D_ARRAY] = {0, SIT_UAV_FEEDBACKTEXTURE, DIMENSION_2D_ARRAY},
};

static InputType input_type(const ResourceSlot *slot) {
    if (slot->kind == KIND_STRUCTURED_BUFFER && slot->has_counter)
        return SIT_UAV_RWSTRUCTURED_WITH_COUNTER;
    return slot->class == CLASS_UAV ? KINDS[slot->kind].uav_type : KINDS[slot->kind].type;
}

static bool holds_variables(ResourceKind kind) {
    return kind == KIND_CBUFFER || kind == KIND_TBUFFER;
}

static uint32_t input_flags(const ReflectedResource *resource) {
    if (kind_is_typed(resource->slot.kind))
        return (resource->contents->columns - 1) << SIF_TEXTURE_COMPONENTS_SHIFT;
    if (holds_variables(resource->slot.kind))
        return SIF_USERPACKED;
    return resource->is_comparison_sampler ? SIF_COMPARISON_SAMPLER : 0;
}

static ReturnType return_type(const ReflectedResource *resource) {
    if (holds_variables(resource->slot.kind) || resource->slot.kind == KIND_SAMPLER)
        return RETURN_NONE;
    switch (resource->component) {
    case COMPONENT_I16:
    case COMPONENT_I32:
    case COMPONENT_I64: return RETURN_SINT;
    case COMPONENT_U16:
    case COMPONENT_U32:
    case COMPONENT_U64:
    case COMPONENT_PACKED_S8X32:
    case COMPONENT_PACKED_U8X32: return RETURN_UINT;
    case COMPONENT_F16:
    case COMPONENT_F32: return RETURN_FLOAT;
    case COMPONENT_F64: return RETURN_DOUBLE;
    case COMPONENT_SNORM_F16:
    case COMPONENT_SNORM_F32:
    case COMPONENT_SNORM_F64: return RETURN_SNORM;
    case COMPONENT_UNORM_F16:
    case COMPONENT_UNORM_F32:
    case COMPONENT_UNORM_F64: return RETURN_UNORM;
    case COMPONENT_INVALID:
    case COMPONENT_I1: break;
    }
    return RETURN_MIXED;
}

/* A structured buffer has its stride here. */
static uint32_t sample_count(const ReflectedResource *resource) {
    ResourceKind kind = resource->slot.kind;
    if (kind == KIND_STRUCTURED_BUFFER)
        return resource->size;
    if (kind_is_multisampled(kind))
        return resource->samples;
    return holds_variables(kind) || kind == KIND_SAMPLER || kind == KIND_RAW_BUFFER ? 0
                                                                                    : UINT32_MAX;
}

HResult binding_at(const ReflectedProgram *program, uint32_t index, BindDesc *desc) {
    if (!desc || index >= program->resources.count)
        return E_INVALIDARG;
    const ReflectedResource *resource = &program->resources.items[index];
    const ResourceSlot *slot = &resource->slot;
    *desc = (BindDesc){
        .name = slot->name,
        .type = input_type(slot),
        .bind_point = slot->lower_bound,
        .bind_count = slot->count == UNBOUNDED && slot->class != CLASS_CBUFFER ? 0 : slot->count,
        .flags = input_flags(resource),
        .return_type = return_type(resource),
        .dimension = KINDS[slot->kind].dimension,
        .samples = sample_count(resource),
        .space = slot->space,
        .id = resource->id,
    };
    return S_OK;
}

HResult binding_named(const ReflectedProgram *program, const char *name, BindDesc *desc) {
    if (!name)
        return E_INVALIDARG;
    for (uint32_t i = 0; i < program->resources.count; i++)
        if (strcmp(program->resources.items[i].slot.name, name) == 0)
            return binding_at(program, i, desc);
    return platform_not_found();
}
