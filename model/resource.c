/* Derives what DXIL records about a resource from its type. */
#include "model/resource.h"

#include "model/layout.h"

#include <string.h>

static ComponentType float_component(uint32_t bits, Norm norm) {
    static const uint8_t by_width[][3] = {
        {COMPONENT_F16, COMPONENT_UNORM_F16, COMPONENT_SNORM_F16},
        {COMPONENT_F32, COMPONENT_UNORM_F32, COMPONENT_SNORM_F32},
        {COMPONENT_F64, COMPONENT_UNORM_F64, COMPONENT_SNORM_F64},
    };
    return by_width[bits / 32][norm];
}

ComponentType component_type(const Type *numeric) {
    uint32_t bits = scalar_info[numeric->numeric.scalar].bits;
    if (numeric->numeric.scalar == SCALAR_INT8_PACKED)
        return COMPONENT_PACKED_S8X32;
    if (numeric->numeric.scalar == SCALAR_UINT8_PACKED)
        return COMPONENT_PACKED_U8X32;
    if (numeric->kind == TYPE_ENUM && numeric->record->is_stored_unsigned)
        return bits == 64 ? COMPONENT_U64 : COMPONENT_U32;
    switch (type_family(numeric)) {
    case FAMILY_BOOL: return COMPONENT_I1;
    case FAMILY_SIGNED:
        return bits == 16 ? COMPONENT_I16 : bits == 32 ? COMPONENT_I32 : COMPONENT_I64;
    case FAMILY_UNSIGNED:
        return bits == 16 ? COMPONENT_U16 : bits == 32 ? COMPONENT_U32 : COMPONENT_U64;
    case FAMILY_FLOAT: return float_component(bits, numeric->numeric.norm);
    }
    return COMPONENT_INVALID;
}

uint32_t resource_upper_bound(const Resource *resource) {
    return resource->count == UNBOUNDED ? UNBOUNDED : resource->lower_bound + resource->count - 1;
}

bool resource_is_typed(const Resource *resource) {
    ResourceKind kind = resource_kind(resource);
    return kind >= KIND_TEXTURE_1D && kind <= KIND_TYPED_BUFFER;
}

ComponentType resource_component_type(const Resource *resource) {
    if (resource_kind(resource) == KIND_TBUFFER)
        return COMPONENT_U32;
    if (resource_kind(resource) == KIND_ACCELERATION_STRUCTURE)
        return COMPONENT_I32;
    const Type *texel = resource->type->element;
    if (!resource_is_typed(resource) || !type_is_numeric(texel))
        return COMPONENT_INVALID;
    ComponentType component = component_type(texel);
    bool is_packed = component == COMPONENT_PACKED_S8X32 || component == COMPONENT_PACKED_U8X32;
    bool has_no_format =
        is_packed || component == COMPONENT_I1 || scalar_info[texel->numeric.scalar].bits == 64;
    return has_no_format ? COMPONENT_U32 : component;
}

uint32_t resource_component_count(const Resource *resource) {
    return resource_is_typed(resource) ? resource->type->element->scalar_count : 0;
}

static uint32_t first_argument_if(const Resource *resource, ObjectArguments arguments) {
    const Type *type = resource->type;
    return object_info[type->object.kind].arguments == arguments ? type->object.arguments[0] : 0;
}

uint32_t resource_sample_count(const Resource *resource) {
    return first_argument_if(resource, ARGUMENTS_TEXEL_SAMPLES);
}

uint32_t resource_feedback_type(const Resource *resource) {
    return first_argument_if(resource, ARGUMENTS_FEEDBACK);
}

uint32_t resource_stride(const Resource *resource) {
    return layout_buffer_size(resource->type->element);
}

uint32_t resource_cbuffer_size(const Resource *resource) {
    return layout_cbuffer_size(resource->type->element);
}

/* DXC states the alignment only of elements that are LLVM structs, and not for a coherent buffer
 * that has a register. */
static uint32_t alignment_log2(const Resource *resource) {
    const Type *element = resource->type->element;
    if (resource_kind(resource) != KIND_STRUCTURED_BUFFER ||
        (type_is_coherent(resource->type) && !resource->is_heap) ||
        (element->kind != TYPE_STRUCT && element->kind != TYPE_MATRIX))
        return 0;
    return (uint32_t)__builtin_ctz(layout_buffer_alignment(element));
}

static uint32_t basic_properties(const Resource *resource) {
    uint32_t word = resource_kind(resource) | alignment_log2(resource) << PROPERTY_ALIGNMENT_SHIFT;
    if (resource->has_counter || resource_is_comparison_sampler(resource))
        word |= PROPERTY_COMPARISON_OR_COUNTER;
    if (resource_class(resource) != CLASS_UAV)
        return word;
    if (resource_is_ordered(resource))
        word |= PROPERTY_ORDERED;
    if (resource->type->object.globally_coherent)
        word |= PROPERTY_GLOBALLY_COHERENT;
    else if (resource->type->object.reorder_coherent)
        word |= PROPERTY_REORDER_COHERENT;
    return word | PROPERTY_UAV;
}

static uint32_t kind_properties(const Resource *resource) {
    ResourceKind kind = resource_kind(resource);
    if (resource_is_typed(resource))
        return resource_component_type(resource) |
               resource_component_count(resource) << PROPERTY_COMPONENT_COUNT_SHIFT |
               (resource_sample_count(resource) & UINT8_MAX) << PROPERTY_SAMPLE_COUNT_SHIFT;
    if (kind == KIND_STRUCTURED_BUFFER)
        return resource_stride(resource);
    if (kind == KIND_CBUFFER || kind == KIND_TBUFFER)
        return resource_cbuffer_size(resource);
    return resource_feedback_type(resource);
}

ResourceProperties resource_properties(const Resource *resource) {
    return (ResourceProperties){{basic_properties(resource), kind_properties(resource)}};
}

static uint32_t element_count(const Type *type) {
    uint64_t count = 1;
    for (; type->kind == TYPE_ARRAY && count < UNBOUNDED; type = type->element)
        count *= type->length;
    return count < UNBOUNDED ? (uint32_t)count : UNBOUNDED;
}

Resource *resource_new(Compiler *c, Resources *list, Name *name, SourceLoc loc,
                       const Type *declared) {
    Resource *resource = NEW(&c->arena, Resource);
    *resource = (Resource){
        .name = name,
        .loc = loc,
        .type = type_without_arrays(declared),
        .declared = declared,
        .count = element_count(declared),
        .index = list->count,
    };
    VEC_PUSH(&c->arena, *list, resource);
    return resource;
}

const char *resource_base_name(Compiler *c, const Field *base) {
    const char *name = base->type->record->name->text;
    name = arena_string(&c->arena, name, strcspn(name, "<"));
    const char *colon = strrchr(name, ':');
    return colon ? colon + 1 : name;
}

uint32_t *member_turn_slot(Arena *arena, BytesMap *turns, const Var *owner, uint32_t position) {
    const uintptr_t key[] = {(uintptr_t)owner, position};
    return bytes_map_record(arena, turns, key, sizeof key, sizeof(uint32_t));
}

uint32_t member_turn(const Program *program, const Resource *member, uint32_t element) {
    const uintptr_t key[] = {(uintptr_t)member->owner, member->position + element};
    const uint32_t *turn = bytes_map_find(&program->member_turns, key, sizeof key, sizeof *turn);
    return turn && *turn ? *turn : UINT32_MAX;
}
