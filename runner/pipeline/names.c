/* Binds a shader's resources by the names in its reflection. A resource gets what the pass's
 * Bindings give it, or else the pipeline's. Failing both, a cbuffer gets the Constants, and any
 * other the buffer, sampler or scene of its own name. */
#include "runner/pipeline/pipeline.h"

#include <inttypes.h>

static void add_name(Arena *arena, Strings *names, const char *name) {
    if (!strings_have(*names, name))
        VEC_PUSH(arena, *names, name);
}

static ReflectedResources resources_of(const Pass *pass) {
    return shader_reflection(pass->pipeline->document->session, pass->shader)->resources;
}

static Node find_binding(const Pass *pass, const char *name) {
    Document *d = pass->pipeline->document;
    return node_optional(d, node_optional(d, pass->node, "Bindings"), name)
               ?: node_optional(d, node_optional(d, pass->pipeline->root, "Bindings"), name);
}

static Node find_namesake(Pipeline *p, ResourceSlot slot) {
    Document *d = p->document;
    Node list = slot.kind == KIND_ACCELERATION_STRUCTURE
                    ? node_optional(d, node_optional(d, p->root, "AccelerationStructures"), "TLAS")
                    : node_optional(d, p->root, slot.kind == KIND_SAMPLER ? "Samplers" : "Buffers");
    return node_entry_named(d, list, slot.name);
}

/* An array is given a list or a mapping from indices, unless one view is all of it. */
static bool is_one_view(Document *d, Node node) {
    return node_is_scalar(node) || (!node_is_list(node) && node_optional(d, node, "Name"));
}

typedef struct ArrayElement {
    uint32_t index;
    Node view;
} ArrayElement;

static uint32_t element_count(Document *d, Node elements) {
    return node_is_list(elements) ? node_count(d, elements) : node_pair_count(d, elements);
}

static ArrayElement element_at(Document *d, Node elements, uint32_t i) {
    if (node_is_list(elements))
        return (ArrayElement){i, node_item(d, elements, i)};
    Pair pair = node_pair(d, elements, i);
    if (node_is_name(d, pair.key))
        node_required(d, elements, "Name");
    return (ArrayElement){node_unsigned(d, pair.key, 0), pair.value};
}

static void check_view_keys(Document *d, Node view) {
    if (!node_is_scalar(view))
        node_allow_keys(d, view, "Name MipLevel Format TilesMapped");
}

static Views read_named_views(Pass *pass, Node view, ResourceKind kind) {
    check_view_keys(pass->pipeline->document, view);
    Views views = read_views(pass->pipeline, view, kind);
    if (kind == KIND_STRUCTURED_BUFFER)
        link_counters(pass, views);
    return views;
}

/* Direct3D leaves it undefined what a shader reads through a format of the other sort. */
static void check_texels(Document *d, Node view, const ReflectedResource *resource, Views views) {
    bool has_floats = number_is_float(views.items->format.type);
    if (views.buffer->format.is_dxgi && component_type_is_float(resource->component) != has_floats)
        NODE_FAIL(d, view, "the shader's '%s' holds %s, but the format of '%s' gives %s",
                  resource->slot.name, resource->contents->name, views.buffer->name,
                  has_floats ? "floats" : "integers");
}

static void check_fit(Document *d, Node view, const ReflectedResource *resource, Views views) {
    const DataBuffer *buffer = views.buffer;
    ResourceKind kind = resource->slot.kind;
    if (kind_is_typed(kind))
        check_texels(d, view, resource, views);
    if (kind == KIND_STRUCTURED_BUFFER && resource->size &&
        (buffer->element_size % resource->size ||
         (buffer->stride && buffer->stride != resource->size)))
        NODE_WARN(d, view, "an item of the shader's '%s' has %u bytes, so '%s' needs that Stride",
                  resource->slot.name, resource->size, buffer->name);
    if (texture_form(kind).is_cube && buffer->extent[2] % CUBE_FACES)
        NODE_FAIL(d, view, "the shader's '%s' is a cube, so '%s' needs %d Layers",
                  resource->slot.name, buffer->name, CUBE_FACES);
}

static Views bind_element(Pass *pass, const ReflectedResource *resource, ArrayElement element) {
    Document *d = pass->pipeline->document;
    ResourceSlot slot = resource->slot;
    Views views = read_named_views(pass, element.view, slot.kind);
    if ((uint64_t)element.index + views.count > slot.count)
        NODE_FAIL(d, element.view, "this reaches element %" PRIu64 ", but the shader's '%s' has %u",
                  (uint64_t)element.index + views.count - 1, slot.name, slot.count);
    if (views.buffer) {
        check_fit(d, element.view, resource, views);
        views.buffer->has_counter |= slot.has_counter;
    }
    bind_views(pass, element.view, slot_binding(slot, element.index), views);
    return views;
}

static void bind_named(Pass *pass, const ReflectedResource *resource, Node node) {
    Document *d = pass->pipeline->document;
    if (!is_one_view(d, node)) {
        for (uint32_t i = 0; i < element_count(d, node); i++)
            bind_element(pass, resource, element_at(d, node, i));
        return;
    }
    Views views = bind_element(pass, resource, (ArrayElement){0, node});
    if (views.count == 1)
        *map_slot(pass->pipeline->arena, &pass->fillers, resource) = views.items;
}

/* Only the run tells as what kind of resource a slot is used. */
static void check_heap(Pass *pass, const char *heap, const char *section, const char *noun) {
    Pipeline *p = pass->pipeline;
    Document *d = p->document;
    Node node = find_binding(pass, heap);
    if (!node)
        return;
    bool is_one = is_one_view(d, node);
    for (uint32_t i = 0; i < (is_one ? 1 : element_count(d, node)); i++) {
        Node view = is_one ? node : element_at(d, node, i).view;
        check_view_keys(d, view);
        Node name = node_is_scalar(view) ? view : node_required(d, view, "Name");
        ResourceSlot scene = {node_text(d, name), .kind = KIND_ACCELERATION_STRUCTURE};
        if (!find_namesake(p, scene))
            node_find_name(d, node_optional(d, p->root, section), name, noun);
    }
}

void bind_by_name(Pass *pass) {
    ReflectedResources resources = resources_of(pass);
    VEC_EACH (resource, resources) {
        Node node = find_binding(pass, resource->slot.name);
        if (!node && !constants_of(resource).count &&
            !bound_resource(pass, slot_binding(resource->slot, 0)))
            node = find_namesake(pass->pipeline, resource->slot);
        if (node)
            bind_named(pass, resource, node);
        bind_constants(pass, resource);
    }
    check_heap(pass, RESOURCE_HEAP, "Buffers", "buffer");
    check_heap(pass, SAMPLER_HEAP, "Samplers", "sampler");
}

static Node heap_view(Pass *pass, Binding binding) {
    Document *d = pass->pipeline->document;
    Node heap =
        find_binding(pass, binding.resource_class == CLASS_SAMPLER ? SAMPLER_HEAP : RESOURCE_HEAP);
    if (!heap || is_one_view(d, heap))
        return heap;
    for (uint32_t i = 0; i < element_count(d, heap); i++)
        if (element_at(d, heap, i).index == binding.index)
            return element_at(d, heap, i).view;
    return NULL;
}

static Resource *find_in_heap(Pass *pass, Binding binding, Shape shape) {
    Node view = heap_view(pass, binding);
    Views views = view ? read_named_views(pass, view, shape.kind) : (Views){0};
    if (!views.count)
        return NULL;
    bind_resource(pass, binding, views.items);
    return views.items;
}

Resource *find_by_name(Pass *pass, Binding binding, Shape shape) {
    Arena *arena = pass->pipeline->arena;
    if (binding.space == HEAP_SPACE)
        return find_in_heap(pass, binding, shape);
    ReflectedResources resources = resources_of(pass);
    VEC_EACH (resource, resources) {
        ResourceSlot slot = resource->slot;
        if (!slot_holds(slot, binding))
            continue;
        Resource *filler = map_get(&pass->fillers, resource);
        if (!filler)
            add_name(arena, &pass->unbound_names,
                     arena_format(arena, "%s is the shader's '%s'; add it to Bindings",
                                  binding_name(arena, binding), slot.name));
        return filler;
    }
    return NULL;
}

static void add_names(const Pass *pass, Strings *resource_names, Strings *constant_names) {
    Arena *arena = pass->pipeline->arena;
    const Reflection *reflection =
        shader_reflection(pass->pipeline->document->session, pass->shader);
    VEC_EACH (resource, reflection->resources) {
        ReflectedFields constants = constants_of(resource);
        add_name(arena, resource_names, resource->slot.name);
        VEC_EACH (constant, constants)
            add_name(arena, constant_names, constant->name);
        if (constants.count)
            add_name(arena, constant_names, resource->slot.name);
    }
    if (flags_have(reflection->requirements, FLAG_RESOURCE_HEAP))
        add_name(arena, resource_names, RESOURCE_HEAP);
    if (flags_have(reflection->requirements, FLAG_SAMPLER_HEAP))
        add_name(arena, resource_names, SAMPLER_HEAP);
}

void check_names(Pipeline *p, Node node, Passes passes) {
    Document *d = p->document;
    Node bindings = node_optional(d, node, "Bindings"),
         constants = node_optional(d, node, "Constants");
    if (!bindings && !constants)
        return;
    Strings resource_names = {0}, constant_names = {0};
    VEC_EACH (pass, passes)
        add_names(*pass, &resource_names, &constant_names);
    const char *owner = passes.count == 1 ? passes.items[0]->shader->file.path : "the passes' code";
    node_allow_names(d, bindings, resource_names, owner, "resource");
    node_allow_names(d, constants, constant_names, owner, "constant");
}
