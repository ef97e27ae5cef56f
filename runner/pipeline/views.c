/* Makes the resources through which a pass sees a pipeline's buffers, samplers and scenes. */
#include "runner/pipeline/pipeline.h"

#include <float.h>
#include <inttypes.h>

enum { TILE_SIZE = 1 << 16 };

static Resource *read_sampler(Pipeline *p, Node name) {
    Document *d = p->document;
    Node samplers = node_optional(d, p->root, "Samplers");
    Node node = node_item(d, samplers, node_find_name(d, samplers, name, "sampler"));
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
    TexelFormat format = buffer->format.texel;
    return number_width(format.type) == 64 ? (TexelFormat){NUMBER_I32, 2 * format.channels}
                                           : format;
}

Resource *buffer_resources(Pipeline *p, const DataBuffer *buffer) {
    uint32_t texels = buffer->element_size / texel_size(buffer->format.texel);
    Resource *resources = NEW_ARRAY(p->arena, Resource, buffer->array_size);
    for (uint32_t i = 0; i < buffer->array_size; i++)
        resources[i] = (Resource){.data = buffer->data + i * buffer->element_size,
                                  .size = buffer->element_size,
                                  .format = texel_format(buffer),
                                  .extent = {texels, 1, 1},
                                  .levels = 1};
    return resources;
}

static void shape_texture(Pipeline *p, Node name, const DataBuffer *buffer, TextureForm form,
                          Resource *texture) {
    if (!buffer->levels)
        NODE_FAIL(p->document, name,
                  "'%s' needs a Size such as [64, 64], or OutputProps, to be a texture",
                  buffer->name);
    memcpy(texture->extent, buffer->extent, sizeof texture->extent);
    texture->levels = buffer->levels;
    uint64_t size = texels_before(texture, form, texture->levels) * texel_size(texture->format);
    if (size != texture->size)
        NODE_FAIL(p->document, name,
                  "'%s' has %" PRIu64 " bytes, but as this kind of texture it needs %" PRIu64,
                  buffer->name, texture->size, size);
}

/* The coarser levels follow a level, so they are a texture of their own. */
static void skip_levels(Resource *texture, TextureForm form, uint32_t count) {
    uint64_t skipped = texels_before(texture, form, count) * texel_size(texture->format);
    for (uint32_t axis = 0; axis < 3; axis++)
        texture->extent[axis] = texture_extent(texture, form, count, axis);
    texture->data += skipped;
    texture->size -= skipped;
    texture->levels -= count;
}

static void change_format(Pipeline *p, Node name, const DataBuffer *buffer, Resource *view) {
    TexelFormat format = read_format(p, name).texel;
    if (texel_size(format) != texel_size(view->format))
        NODE_FAIL(p->document, name,
                  "a texel of this format has %" PRIu64 " bytes, and one of '%s' has %" PRIu64,
                  texel_size(format), buffer->name, texel_size(view->format));
    view->format = texel_format(&(DataBuffer){.format.texel = format});
}

static Views view_buffer(Pipeline *p, Node name, Node options, ResourceKind kind) {
    Document *d = p->document;
    DataBuffer *buffer = find_buffer(p, name);
    Node level = node_optional(d, options, "MipLevel"),
         format = node_optional(d, options, "Format");
    uint64_t mapped_size =
        (uint64_t)node_unsigned(d, node_optional(d, options, "TilesMapped"), UINT32_MAX) *
        TILE_SIZE;
    TextureForm form = texture_form(kind);
    Views views = {buffer_resources(p, buffer), buffer->array_size, buffer};
    for (Resource *view = views.items; view < views.items + views.count; view++) {
        if (form.dimensions && kind != KIND_TYPED_BUFFER)
            shape_texture(p, name, buffer, form, view);
        if (level && form.dimensions)
            skip_levels(view, form, node_integer(d, level, 0, view->levels - 1));
        if (format && form.dimensions)
            change_format(p, format, buffer, view);
        view->unmapped_size = mapped_size < view->size ? view->size - mapped_size : 0;
    }
    return views;
}

Views read_views(Pipeline *p, Node entry, ResourceKind kind) {
    Node options = node_is_scalar(entry) ? NULL : entry;
    Node name = options ? node_required(p->document, options, "Name") : entry;
    if (kind == KIND_SAMPLER)
        return (Views){read_sampler(p, name), 1};
    if (kind != KIND_ACCELERATION_STRUCTURE)
        return view_buffer(p, name, options, kind);
    Views views = {0};
    views.items = read_scenes(p, name, &views.count);
    return views;
}

void bind_views(Pass *pass, Node entry, Binding first, Views views) {
    Pipeline *p = pass->pipeline;
    for (uint32_t i = 0; i < views.count; i++, first.index++) {
        const Resource *earlier = bind_resource(pass, first, &views.items[i]);
        if (earlier && !earlier->sampler.is_static)
            NODE_WARN(p->document, entry, "%s is bound twice, and this one counts",
                      binding_name(p->arena, first));
    }
}

void link_counters(Pass *pass, Views views) {
    for (uint32_t i = 0; views.buffer && i < views.count; i++) {
        uint32_t start = views.items[i].counter = views.buffer->counters[i];
        VEC_PUSH(pass->pipeline->arena, pass->counters,
                 (CounterLink){&views.items[i], views.buffer, i, start});
    }
}
