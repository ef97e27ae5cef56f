#include "reflection/resources.h"

#include "dxil/tags.h"
#include "reflection/buffer_types.h"

#include <string.h>

static const struct {
    char spelling[36];
    uint8_t class, kind;
    bool is_ordered;
} objects[] = {
#define OBJECT(id, spelling, class, kind, arguments, is_ordered) \
    {spelling, CLASS_##class, KIND_##kind, is_ordered},
#include "model/objects.def"
#undef OBJECT
};

bool resources_is_object(const char *name) {
    size_t length = strcspn(name, "<");
    for (size_t i = 0; i < COUNT_OF(objects); i++)
        if (strncmp(objects[i].spelling, name, length) == 0 && !objects[i].spelling[length])
            return true;
    return false;
}

/* NULL if HLSL has no such type. */
static const char *spelling_of(const ReflectedResource *resource, bool is_ordered) {
    if (resource->is_comparison_sampler)
        return "SamplerComparisonState";
    for (size_t i = 0; i < COUNT_OF(objects); i++)
        if (objects[i].class == resource->slot.class && objects[i].kind == resource->slot.kind &&
            objects[i].is_ordered == is_ordered)
            return objects[i].spelling;
    return NULL;
}

static const ReflectedType *struct_of_size(Arena *arena, uint32_t size) {
    ReflectedType type = {FORM_STRUCT, "", .cbuffer_size = size, .buffer_size = size, .symbol = ""};
    return arena_copy(arena, &type, sizeof type);
}

static const ReflectedType *read_texel(BufferTypes *types, const OutlineType *symbol,
                                       ComponentType component) {
    const OutlineType *texel = symbol->fields.count > 0 ? symbol->fields.items[0] : symbol;
    bool has_lanes = texel->shape == SHAPE_VECTOR && texel->size > 1;
    return buffer_types_numeric(types, component, has_lanes ? texel->size : 0);
}

/* The symbol of a structured buffer is a struct around its element. */
static const ReflectedType *read_contents(BufferTypes *types, ReflectedResource *resource,
                                          const OutlineType *symbol) {
    ResourceKind kind = resource->slot.kind;
    if (kind_is_typed(kind))
        return read_texel(types, symbol, resource->component);
    if (kind != KIND_CBUFFER && kind != KIND_TBUFFER && kind != KIND_STRUCTURED_BUFFER)
        return NULL;
    const ReflectedType *type = buffer_types_read(types, symbol);
    resource->is_stripped = type->members.count == 0;
    if (resource->is_stripped)
        return struct_of_size(types->arena, resource->size);
    return kind == KIND_STRUCTURED_BUFFER ? type->members.items[0].type : type;
}

static ResourceSlot read_slot(ResourceClass class, const Node *record) {
    return (ResourceSlot){
        .name = node_at(record, RECORD_NAME)->text,
        .class = class,
        .kind = class == CLASS_CBUFFER   ? KIND_CBUFFER
                : class == CLASS_SAMPLER ? KIND_SAMPLER
                                         : node_number(record, VIEW_KIND),
        .space = node_number(record, RECORD_SPACE),
        .lower_bound = node_number(record, RECORD_LOWER_BOUND),
        .count = node_number(record, RECORD_COUNT),
        .has_counter = class == CLASS_UAV && node_number(record, UAV_COUNTER),
    };
}

static ReflectedResource read_record(ResourceClass class, const Node *record) {
    const Node *tags = node_at(record, record->operands.count - 1);
    uint64_t component = node_tagged(tags, TAG_COMPONENT_TYPE)->number;
    ResourceSlot slot = read_slot(class, record);
    bool has_samples = class == CLASS_SRV && kind_is_multisampled(slot.kind);
    return (ReflectedResource){
        .slot = slot,
        .id = node_number(record, RECORD_ID),
        .is_globally_coherent = class == CLASS_UAV && node_number(record, UAV_COHERENT),
        .is_comparison_sampler =
            class == CLASS_SAMPLER && node_number(record, SAMPLER_MODE) == SAMPLER_MODE_COMPARISON,
        .component = component < COMPONENT_LIMIT ? component : COMPONENT_INVALID,
        .samples = has_samples ? node_number(record, SRV_SAMPLES) : 0,
        .size = class == CLASS_CBUFFER ? node_number(record, CBUFFER_SIZE)
                                       : (uint32_t)node_tagged(tags, TAG_STRIDE)->number,
    };
}

static bool read_resource(BufferTypes *types, ResourceClass class, const Node *record,
                          ReflectedResource *resource) {
    *resource = read_record(class, record);
    resource->spelling =
        spelling_of(resource, class == CLASS_UAV && node_number(record, UAV_ORDERED));
    const OutlineType *symbol = node_at(record, RECORD_SYMBOL)->type;
    if (!resource->spelling || !symbol || symbol->shape != SHAPE_POINTER)
        return false;
    for (symbol = symbol->element; symbol->shape == SHAPE_ARRAY; symbol = symbol->element)
        resource->dimensions++;
    resource->contents = read_contents(types, resource, symbol);
    return !types->is_damaged;
}

bool resources_read(Arena *arena, const Outline *outline, ReflectedResources *resources) {
    const Node *classes = node_at(outline_named(outline, "dx.resources"), 0);
    BufferTypes types = buffer_types_new(arena, outline);
    for (size_t i = 0; i < COUNT_OF(listed_classes); i++) {
        VEC_EACH (record, node_at(classes, listed_classes[i])->operands) {
            ReflectedResource resource;
            if (!read_resource(&types, listed_classes[i], *record, &resource))
                return false;
            VEC_PUSH(arena, *resources, resource);
        }
    }
    return true;
}
