/* Reads a pipeline's Buffers: the format, the size and the contents of each. */
#include "runner/pipeline/pipeline.h"

#include <inttypes.h>

enum { MAX_BUFFER_SIZE = 1 << 30, MAX_ARRAY_SIZE = 1 << 20, MAX_EXTENT = 1 << 14, MAX_LEVELS = 15 };
enum { MAX_PRINTED_VALUES = 4096 };

DataFormat find_dxgi_format(Pipeline *p, NamedFormat named) {
    if (!p->named_formats[named].name)
        p->named_formats[named] = dxgi_format(p->arena, named);
    return p->named_formats[named];
}

DataFormat read_format(Pipeline *p, Node name) {
    const char *text = node_text(p->document, name);
    if (scalar_format(text).name)
        return scalar_format(text);
    text_take_prefix(&text, "DXGI_FORMAT_");
    for (NamedFormat named = 0; named < FORMAT_COUNT; named++)
        if (strcmp(named_format_name(named), text) == 0)
            return find_dxgi_format(p, named);
    NODE_FAIL(p->document, name,
              "found '%s', expected a format such as UInt32, Float32 or R8G8B8A8_UNORM%s", text,
              document_suggest(p->document, similar_format_name(text)));
}

static uint32_t optional_count(Document *d, Node mapping, const char *key, uint32_t greatest) {
    Node count = node_optional(d, mapping, key);
    return count ? node_integer(d, count, 1, greatest) : 1;
}

static DataFormat read_texel_format(Pipeline *p, Node node) {
    Document *d = p->document;
    DataFormat format = read_format(p, node_required(d, node, "Format"));
    Node given = node_optional(d, node, "Channels");
    uint32_t channels = optional_count(d, node, "Channels", MAX_BUFFER_SIZE);
    if (!format.is_dxgi)
        format.texel.channels = channels;
    else if (given && channels != format.texel.channels)
        NODE_FAIL(d, given, "%s has %u channels", format.name, format.texel.channels);
    return format;
}

void allocate_data(Pipeline *p, DataBuffer *buffer, Node node, uint64_t element_size) {
    const Packing *packing = buffer->format.texel.packing;
    if (element_size > MAX_BUFFER_SIZE / buffer->array_size)
        NODE_FAIL(p->document, node, "a buffer may have at most %d bytes", MAX_BUFFER_SIZE);
    if (buffer->data && element_size != buffer->element_size)
        NODE_FAIL(p->document, node, "found %" PRIu64 " bytes, but '%s' has %zu", element_size,
                  buffer->name, buffer->element_size);
    if (packing && element_size % packing->size)
        NODE_FAIL(p->document, node, "found %" PRIu64 " bytes, but a texel of %s has %u",
                  element_size, buffer->format.name, packing->size);
    buffer->element_size = element_size;
    if (!buffer->data)
        buffer->data = arena_alloc(p->arena, element_size * buffer->array_size);
}

void allocate_texture(Pipeline *p, DataBuffer *buffer, Node node) {
    Resource texture = {0};
    memcpy(texture.extent, buffer->extent, sizeof texture.extent);
    TextureForm form = {buffer->has_layers ? 2 : 3};
    uint64_t texels = texels_before(&texture, form, buffer->levels), size;
    if (__builtin_mul_overflow(texels, texel_size(buffer->format.texel), &size))
        size = UINT64_MAX;
    allocate_data(p, buffer, node, size);
}

static void read_output_properties(Document *d, DataBuffer *buffer, Node properties) {
    static const char keys[3][8] = {"Width", "Height", "Depth"};
    node_allow_keys(d, properties, "Width Height Depth MipLevels");
    for (uint32_t axis = 0; axis < 3; axis++)
        buffer->extent[axis] = optional_count(d, properties, keys[axis], MAX_EXTENT);
    buffer->levels = optional_count(d, properties, "MipLevels", MAX_LEVELS);
}

static void read_extent(Document *d, DataBuffer *buffer, Node list) {
    uint32_t count = node_count(d, list);
    if (count < 1 || count > 3)
        NODE_FAIL(d, list, "found %u items, expected [width], [width, height] or a depth too",
                  count);
    for (uint32_t axis = 0; axis < 3; axis++)
        buffer->extent[axis] =
            axis < count ? node_integer(d, node_item(d, list, axis), 1, MAX_EXTENT) : 1;
}

/* A Size is a count of items, the extent of a texture, or the name of a buffer to take it from. */
static void read_size(Pipeline *p, DataBuffer *buffer, Node node, Node size) {
    Document *d = p->document;
    const DataBuffer *model = node_is_name(d, size) ? find_buffer(p, size) : NULL;
    if (model ? !model->levels : node_is_scalar(size)) {
        uint64_t count =
            model ? buffer_item_count(model) : node_integer(d, size, 0, MAX_BUFFER_SIZE);
        if (!buffer->format.name)
            NODE_FAIL(d, size, "the Size of an image is a list such as [64, 64]");
        allocate_data(p, buffer, size, count * buffer_item_size(buffer));
        return;
    }
    if (model)
        memcpy(buffer->extent, model->extent, sizeof buffer->extent);
    else
        read_extent(d, buffer, size);
    Node layers = node_optional(d, node, "Layers");
    buffer->has_layers = layers || (model && model->has_layers);
    if (layers)
        buffer->extent[2] = node_integer(d, layers, 1, MAX_EXTENT);
    buffer->levels = optional_count(d, node, "MipLevels", MAX_LEVELS);
}

static uint64_t read_buffer_value(Document *d, const DataBuffer *buffer, size_t index, Node node) {
    return read_value(d, buffer->format.notation, value_channel(buffer, index), node);
}

void read_data(Pipeline *p, DataBuffer *buffer, Node data) {
    Document *d = p->document;
    TexelFormat format = buffer->format.texel;
    bool is_array = buffer->array_size > 1;
    if (is_array)
        node_expect_count(d, data, buffer->array_size);
    Node first = is_array ? node_item(d, data, 0) : data;
    size_t count = node_count(d, first), next = 0;
    if (buffer->data)
        node_expect_count(d, first, buffer_value_count(buffer) / buffer->array_size);
    else if (buffer->format.is_dxgi && count % format.channels)
        NODE_FAIL(d, first, "found %zu values, but a texel of %s has %u", count,
                  buffer->format.name, format.channels);
    else
        allocate_data(p, buffer, data, count * texel_size(format) / format.channels);
    for (uint32_t element = 0; element < buffer->array_size; element++) {
        Node list = is_array ? node_item(d, data, element) : data;
        node_expect_count(d, list, count);
        for (uint32_t i = 0; i < count; i++, next++)
            buffer_set_value(buffer, next,
                             read_buffer_value(d, buffer, next, node_item(d, list, i)));
    }
}

static void count_up(Document *d, DataBuffer *buffer, size_t first, size_t spacing, Node step) {
    Channel channel = value_channel(buffer, first);
    bool is_integer = channel_is_integer(&channel);
    uint64_t code = buffer_value(buffer, first);
    uint64_t whole_step = is_integer ? node_integer(d, step, INT64_MIN, UINT64_MAX) : 0;
    double start = channel_decode(&channel, code), real_step = node_real(d, step, 0);
    for (size_t i = 0, end = buffer_value_count(buffer); first + i * spacing < end; i++)
        buffer_set_value(buffer, first + i * spacing,
                         is_integer ? (code + i * whole_step) & channel_mask(&channel)
                                    : channel_encode(&channel, start + (double)i * real_step));
}

/* A list of values is repeated, and a step is added each time. */
static void fill_data(Document *d, DataBuffer *buffer, Node values, Node step) {
    size_t count = buffer_value_count(buffer), length = values ? node_value_count(d, values) : 1;
    uint32_t channels = buffer->format.texel.channels;
    if (!length || (buffer->format.texel.packing && length > 1 && length % channels))
        NODE_FAIL(d, values, "found %zu values, but a texel has %u", length, channels);
    size_t period = buffer->format.texel.packing && length == 1 ? channels : length;
    for (size_t first = 0; values && first < period && first < count; first++) {
        uint64_t code = read_buffer_value(d, buffer, first, node_value(d, values, first % length));
        for (size_t i = first; code && i < count; i += period)
            buffer_set_value(buffer, i, code);
    }
    for (size_t first = 0; step && first < period && first < count; first++)
        count_up(d, buffer, first, period, step);
}

static void read_fill_size(Pipeline *p, DataBuffer *buffer, Node size) {
    allocate_data(p, buffer, size, node_unsigned(p->document, size, 0));
    uint32_t value_size = number_size(buffer->format.texel.type);
    if (!buffer->format.texel.packing && buffer->element_size % value_size)
        NODE_WARN(p->document, size, "FillSize counts bytes, and a value of %s has %u",
                  buffer->format.name, value_size);
}

static void read_contents(Pipeline *p, DataBuffer *buffer, Node node) {
    Document *d = p->document;
    Node size = node_optional(d, node, "FillSize"), value = node_optional(d, node, "FillValue");
    Node data = node_optional(d, node, "Data");
    if (data && (size || value))
        NODE_WARN(d, node, "%s",
                  size ? "Data is ignored beside FillSize" : "FillValue is ignored beside Data");
    if (size)
        read_fill_size(p, buffer, size);
    if (data && !size)
        read_data(p, buffer, data);
    else if (buffer->data)
        fill_data(d, buffer, value, node_optional(d, node, "FillStep"));
    else
        NODE_FAIL(d, node, "'Data' is missing, or else a Size or a File");
}

static void read_counters(Pipeline *p, DataBuffer *buffer, Node start) {
    buffer->has_counter = start != NULL;
    buffer->counters = NEW_ARRAY(p->arena, uint32_t, buffer->array_size);
    for (uint32_t i = 0; start && i < buffer->array_size; i++)
        buffer->counters[i] = node_unsigned(p->document, start, 0);
}

static void check_buffer_keys(Document *d, Node node) {
    node_allow_keys(d, node,
                    "Name Format Channels Size Layers MipLevels Stride ArraySize Data File Save "
                    "FillValue FillStep FillSize Counter OutputProps");
    node_allow_one_of(d, node, "Data File FillStep");
    node_allow_one_of(d, node, "File FillValue");
    node_allow_one_of(d, node, "File FillSize");
    node_allow_one_of(d, node, "Size FillSize");
    node_allow_one_of(d, node, "Size OutputProps");
}

static void read_shape(Pipeline *p, DataBuffer *buffer, Node node) {
    Document *d = p->document;
    Node size = node_optional(d, node, "Size"), properties = node_optional(d, node, "OutputProps");
    if (size)
        read_size(p, buffer, node, size);
    Node of_texture = node_optional(d, node, "Layers") ?: node_optional(d, node, "MipLevels");
    if (of_texture && !buffer->levels)
        NODE_FAIL(d, of_texture, "this needs a Size such as [64, 64]");
    if (buffer->levels && buffer->format.name)
        allocate_texture(p, buffer, size);
    if (properties)
        read_output_properties(d, buffer, properties);
}

static DataBuffer read_buffer(Pipeline *p, Node node) {
    Document *d = p->document;
    check_buffer_keys(d, node);
    DataBuffer buffer = {
        .name = node_text(d, node_required(d, node, "Name")),
        .stride = node_unsigned(d, node_optional(d, node, "Stride"), 0),
        .array_size = optional_count(d, node, "ArraySize", MAX_ARRAY_SIZE),
        .save_node = node_optional(d, node, "Save"),
    };
    Node file = node_optional(d, node, "File");
    const char *path = file ? use_input(p, file) : NULL;
    if (!path || !image_kind(path) || node_optional(d, node, "Format"))
        buffer.format = read_texel_format(p, node);
    read_shape(p, &buffer, node);
    if (file)
        load_buffer(p, &buffer, file, path);
    else
        read_contents(p, &buffer, node);
    buffer.is_bulky = (file || node_optional(d, node, "Size")) &&
                      buffer_value_count(&buffer) > MAX_PRINTED_VALUES;
    read_counters(p, &buffer, node_optional(d, node, "Counter"));
    if (buffer.save_node) {
        buffer.save_path = use_output(p, buffer.save_node, node_text(d, buffer.save_node));
        check_file_kind(p, &buffer, buffer.save_node, buffer.save_path);
    }
    return buffer;
}

DataBuffer *buffer_like(Pipeline *p, const DataBuffer *model) {
    DataBuffer *buffer = arena_copy(p->arena, model, sizeof *model);
    buffer->data = arena_copy(p->arena, model->data, model->element_size * model->array_size);
    return buffer;
}

void read_buffers(Pipeline *p) {
    Node list = node_optional(p->document, p->root, "Buffers");
    for (uint32_t i = 0; i < node_count(p->document, list); i++)
        VEC_PUSH(p->arena, p->buffers, read_buffer(p, node_item(p->document, list, i)));
}

DataBuffer *find_buffer(Pipeline *p, Node name) {
    Document *d = p->document;
    uint32_t index = node_find_name(d, node_optional(d, p->root, "Buffers"), name, "buffer");
    if (index >= p->buffers.count)
        NODE_FAIL(d, name, "'%s' must come earlier in Buffers", node_text(d, name));
    return &p->buffers.items[index];
}
