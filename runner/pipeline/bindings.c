/* Turns a pipeline's DescriptorSets and root parameters into bound resources. */
#include "runner/pipeline/pipeline.h"

#include <float.h>
#include <inttypes.h>

enum { TILE_SIZE = 1 << 16 };

typedef struct BoundKind {
    ResourceClass resource_class;
    ResourceKind kind;
} BoundKind;

static BoundKind read_kind(Document *d, Node resource) {
    static const BoundKind kinds[] = {
#define BOUND_KIND(name, resource_class, kind) {CLASS_##resource_class, KIND_##kind},
#include "runner/pipeline/resource_kinds.def"
#undef BOUND_KIND
    };
    static const char names[] =
#define BOUND_KIND(name, ...) #name " "
#include "runner/pipeline/resource_kinds.def"
#undef BOUND_KIND
        ;
    return kinds[node_choice(d, node_required(d, resource, "Kind"), names, 0)];
}

static Resource *read_sampler(Pipeline *p, Node name) {
    Document *d = p->document;
    Node samplers = node_optional(d, p->root, "Samplers");
    Node node = node_at(d, samplers, node_find_name(d, samplers, name, "sampler"));
    node_allow_keys(
        d, node,
        "Name Kind MinFilter MagFilter MipFilter Address MinLOD MaxLOD MipLODBias ComparisonOp");
    AddressMode address = node_choice(d, node_optional(d, node, "Address"),
                                      "Clamp Repeat Mirror Border MirrorOnce", ADDRESS_CLAMP);
    Resource *resource = NEW(p->arena, Resource);
    resource->sampler = (Sampler){
        .minifies_linearly =
            node_choice(d, node_optional(d, node, "MinFilter"), "Nearest Linear", true),
        .magnifies_linearly =
            node_choice(d, node_optional(d, node, "MagFilter"), "Nearest Linear", true),
        .blends_levels =
            node_choice(d, node_optional(d, node, "MipFilter"), "Nearest Linear", false),
        .address = {address, address, address},
        .comparison =
            node_choice(d, node_optional(d, node, "ComparisonOp"),
                        "Never Less Equal LessEqual Greater NotEqual GreaterEqual Always", 0),
        .min_level = node_real(d, node_optional(d, node, "MinLOD"), 0),
        .max_level = node_real(d, node_optional(d, node, "MaxLOD"), FLT_MAX),
        .bias = node_real(d, node_optional(d, node, "MipLODBias"), 0),
    };
    return resource;
}

/* Direct3D has no 64-bit formats, so such a value is two words. */
static TexelFormat texel_format(const DataBuffer *buffer) {
    if (number_width(buffer->format->type) == 64)
        return (TexelFormat){NUMBER_I32, 2 * buffer->channels};
    return (TexelFormat){buffer->format->type, buffer->channels,
                         buffer->format->notation == NOTATION_SIGNED};
}

static void shape_texture(Pipeline *p, Node name, const DataBuffer *buffer, TextureForm form,
                          Resource *texture) {
    if (!buffer->levels)
        NODE_FAIL(p->document, name, "'%s' needs OutputProps to be a texture", buffer->name);
    memcpy(texture->extent, buffer->extent, sizeof texture->extent);
    texture->levels = buffer->levels;
    uint64_t size = texels_before(texture, form, texture->levels) * texel_size(texture->format);
    if (size != texture->size)
        NODE_FAIL(p->document, name,
                  "'%s' has %" PRIu64 " bytes, but its OutputProps need %" PRIu64, buffer->name,
                  texture->size, size);
}

Resource *buffer_resources(Pipeline *p, const DataBuffer *buffer) {
    uint32_t texels = buffer->element_size / number_size(buffer->format->type) / buffer->channels;
    Resource *resources = NEW_ARRAY(p->arena, Resource, buffer->array_size);
    for (uint32_t i = 0; i < buffer->array_size; i++)
        resources[i] = (Resource){.data = buffer->data + i * buffer->element_size,
                                  .size = buffer->element_size,
                                  .format = texel_format(buffer),
                                  .extent = {texels, 1, 1},
                                  .levels = 1};
    return resources;
}

static Resource *view_buffer(Pipeline *p, Node node, ResourceKind kind, uint32_t *count) {
    Document *d = p->document;
    Node name = node_required(d, node, "Name"), tiles = node_optional(d, node, "TilesMapped");
    DataBuffer *buffer = find_buffer(p, name);
    uint64_t mapped_size = (uint64_t)node_unsigned(d, tiles, UINT32_MAX) * TILE_SIZE;
    Resource *resources = buffer_resources(p, buffer);
    *count = buffer->array_size;
    for (Resource *each = resources; each < resources + *count; each++) {
        if (texture_form(kind).dimensions && kind != KIND_TYPED_BUFFER)
            shape_texture(p, name, buffer, texture_form(kind), each);
        each->unmapped_size = mapped_size < each->size ? each->size - mapped_size : 0;
    }
    if (node_flag(d, node_optional(d, node, "HasCounter"), false))
        buffer->counted = resources;
    return resources;
}

static void **bound_slot(Pipeline *p, Binding binding) {
    return bytes_map_slot(p->arena, &p->bound, &binding, sizeof binding);
}

const Resource *bind_resource(Pipeline *p, Binding binding, Resource *resource) {
    const Resource *earlier = *bound_slot(p, binding);
    resource->binding = binding;
    *bound_slot(p, binding) = resource;
    return earlier;
}

/* The elements of an array take the registers from `first` on. */
static void bind_entry(Pipeline *p, Node node, ResourceKind kind, Binding first) {
    Node name = node_required(p->document, node, "Name");
    uint32_t count = 1;
    Resource *resources = kind == KIND_SAMPLER ? read_sampler(p, name)
                          : kind == KIND_ACCELERATION_STRUCTURE
                              ? read_scenes(p, name, &count)
                              : view_buffer(p, node, kind, &count);
    for (uint32_t i = 0; i < count; i++, first.index++) {
        const Resource *earlier = bind_resource(p, first, &resources[i]);
        if (earlier && !earlier->sampler.is_static)
            NODE_WARN(p->document, node, "%s is bound twice, and this one counts",
                      binding_name(p->arena, first));
    }
}

static void bind_descriptor(Pipeline *p, Node node) {
    Document *d = p->document;
    node_allow_keys(
        d, node,
        "Name Kind DirectXBinding HeapIndex HasCounter IsReserved TilesMapped VulkanBinding");
    BoundKind kind = read_kind(d, node);
    Node slot = node_optional(d, node, "HeapIndex");
    Binding binding = {kind.resource_class, HEAP_SPACE, node_unsigned(d, slot, 0)};
    if (!slot) {
        Node place = node_required(d, node, "DirectXBinding");
        node_allow_keys(d, place, "Register Space");
        binding.space = node_unsigned(d, node_optional(d, place, "Space"), 0);
        binding.index = node_unsigned(d, node_required(d, place, "Register"), 0);
    }
    bind_entry(p, node, kind.kind, binding);
}

static Node root_parameters(Document *d, Node root) {
    Node settings = node_optional(d, root, "RuntimeSettings");
    node_use_keys(d, settings, "DirectX");
    Node direct_x = node_optional(d, settings, "DirectX");
    node_use_keys(d, direct_x, "RootParameters");
    return node_optional(d, direct_x, "RootParameters");
}

static void bind_root_parameters(Pipeline *p) {
    enum { ROOT_TABLE, ROOT_CONSTANT, ROOT_DESCRIPTOR };
    Document *d = p->document;
    Bindings places = apply_root_signature(p);
    Node list = root_parameters(d, p->root);
    for (uint32_t i = 0; i < node_count(d, list); i++) {
        Node node = node_at(d, list, i);
        node_use_keys(d, node, "Kind Name Resource");
        uint32_t kind = node_choice(d, node_required(d, node, "Kind"),
                                    "DescriptorTable Constant RootDescriptor", 0);
        if (kind == ROOT_TABLE)
            continue;
        if (i >= places.count || places.items[i].resource_class == CLASS_NONE)
            NODE_FAIL(d, node, "parameter %u of the root signature of %s is not %s", i,
                      p->program->path, kind == ROOT_CONSTANT ? "constants" : "a descriptor");
        Node resource = kind == ROOT_CONSTANT ? node : node_required(d, node, "Resource");
        if (kind == ROOT_DESCRIPTOR)
            node_use_keys(d, resource, "Name Kind HasCounter TilesMapped");
        bind_entry(p, resource, KIND_RAW_BUFFER, places.items[i]);
    }
}

static Resource *find_bound(void *pipeline, Binding binding, Shape shape) {
    Pipeline *p = pipeline;
    Resource *resource = *bound_slot(p, binding);
    bool wants_scene = shape.kind == KIND_ACCELERATION_STRUCTURE;
    if (resource && wants_scene != (resource->scene != NULL))
        document_warn(p->document, p->document->path,
                      "%s is an acceleration structure only in the %s, and so reads as empty",
                      binding_name(p->arena, binding), wants_scene ? "shader" : "pipeline");
    return resource;
}

ResourceSource bind_resources(Pipeline *p) {
    Document *d = p->document;
    bind_root_parameters(p);
    Node sets = node_optional(d, p->root, "DescriptorSets");
    for (uint32_t i = 0; i < node_count(d, sets); i++) {
        node_use_keys(d, node_at(d, sets, i), "Resources");
        Node resources = node_required(d, node_at(d, sets, i), "Resources");
        for (uint32_t k = 0; k < node_count(d, resources); k++)
            bind_descriptor(p, node_at(d, resources, k));
    }
    return (ResourceSource){find_bound, p};
}
