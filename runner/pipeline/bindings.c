/* Turns a pass's DescriptorSets and root parameters into bound resources. */
#include "runner/pipeline/pipeline.h"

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

static void **bound_slot(Pass *pass, Binding binding) {
    return bytes_map_slot(pass->pipeline->arena, &pass->bound, &binding, sizeof binding);
}

const Resource *bind_resource(Pass *pass, Binding binding, Resource *resource) {
    const Resource *earlier = *bound_slot(pass, binding);
    resource->binding = binding;
    *bound_slot(pass, binding) = resource;
    return earlier;
}

Resource *bound_resource(Pass *pass, Binding binding) {
    Resource *resource = *bound_slot(pass, binding);
    return resource && !resource->sampler.is_static ? resource : NULL;
}

static void bind_entry(Pass *pass, Node node, ResourceKind kind, Binding first) {
    Document *d = pass->pipeline->document;
    bool has_counter = node_flag(d, node_optional(d, node, "HasCounter"), false);
    Views views = read_views(pass->pipeline, node, kind);
    if (has_counter && views.buffer) {
        views.buffer->has_counter = true;
        link_counters(pass, views);
    }
    bind_views(pass, node, first, views);
}

static void bind_descriptor(Pass *pass, Node node) {
    Document *d = pass->pipeline->document;
    node_allow_keys(d, node,
                    "Name Kind DirectXBinding HeapIndex HasCounter MipLevel Format IsReserved "
                    "TilesMapped VulkanBinding");
    BoundKind kind = read_kind(d, node);
    Node slot = node_optional(d, node, "HeapIndex");
    Binding binding = {kind.resource_class, HEAP_SPACE, node_unsigned(d, slot, 0)};
    if (!slot) {
        Node place = node_required(d, node, "DirectXBinding");
        node_allow_keys(d, place, "Register Space");
        binding.space = node_unsigned(d, node_optional(d, place, "Space"), 0);
        binding.index = node_unsigned(d, node_required(d, place, "Register"), 0);
    }
    bind_entry(pass, node, kind.kind, binding);
}

static Node root_parameters(Document *d, Node pass) {
    Node settings = node_optional(d, pass, "RuntimeSettings");
    node_use_keys(d, settings, "DirectX");
    Node direct_x = node_optional(d, settings, "DirectX");
    node_use_keys(d, direct_x, "RootParameters");
    return node_optional(d, direct_x, "RootParameters");
}

static void bind_root_parameters(Pass *pass) {
    enum { ROOT_TABLE, ROOT_CONSTANT, ROOT_DESCRIPTOR };
    Document *d = pass->pipeline->document;
    Bindings places = apply_root_signature(pass);
    Node list = root_parameters(d, pass->node);
    for (uint32_t i = 0; i < node_count(d, list); i++) {
        Node node = node_item(d, list, i);
        node_use_keys(d, node, "Kind Name Resource");
        uint32_t kind = node_choice(d, node_required(d, node, "Kind"),
                                    "DescriptorTable Constant RootDescriptor", 0);
        if (kind == ROOT_TABLE)
            continue;
        if (i >= places.count || places.items[i].resource_class == CLASS_NONE)
            NODE_FAIL(d, node, "parameter %u of the root signature of %s is not %s", i,
                      pass->shader->file.path,
                      kind == ROOT_CONSTANT ? "constants" : "a descriptor");
        Node resource = kind == ROOT_CONSTANT ? node : node_required(d, node, "Resource");
        if (kind == ROOT_DESCRIPTOR)
            node_use_keys(d, resource, "Name Kind HasCounter TilesMapped");
        bind_entry(pass, resource, KIND_RAW_BUFFER, places.items[i]);
    }
}

static Resource *find_bound(void *context, Binding binding, Shape shape) {
    Pass *pass = context;
    Pipeline *p = pass->pipeline;
    Resource *resource = *bound_slot(pass, binding);
    if (!resource && pass->uses_names)
        resource = find_by_name(pass, binding, shape);
    bool wants_scene = shape.kind == KIND_ACCELERATION_STRUCTURE;
    if (resource && wants_scene != (resource->scene != NULL))
        document_warn(p->document, p->document->path,
                      "%s is an acceleration structure only in the %s, and so reads as empty",
                      binding_name(p->arena, binding), wants_scene ? "shader" : "pipeline");
    return resource;
}

void bind_resources(Pass *pass) {
    Document *d = pass->pipeline->document;
    bind_root_parameters(pass);
    Node sets = node_optional(d, pass->node, "DescriptorSets");
    for (uint32_t i = 0; i < node_count(d, sets); i++) {
        node_use_keys(d, node_item(d, sets, i), "Resources");
        Node resources = node_required(d, node_item(d, sets, i), "Resources");
        for (uint32_t k = 0; k < node_count(d, resources); k++)
            bind_descriptor(pass, node_item(d, resources, k));
    }
    if (pass->uses_names)
        bind_by_name(pass);
    pass->dispatch.resources = (ResourceSource){find_bound, pass};
}
