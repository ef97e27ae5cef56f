/* A pipeline's Buffers, from text and back to text. */
#include "runner/pipeline/pipeline.h"

#include <inttypes.h>

enum { MAX_BUFFER_SIZE = 1 << 30, MAX_ARRAY_SIZE = 1 << 20, MAX_EXTENT = 1 << 14, MAX_LEVELS = 15 };
/* The layout of LLVM's YAML writer, which tests that use FileCheck rely on. */
enum { KEY_WIDTH = 17, WRAP_COLUMN = 70 };

static const DataFormat formats[] = {
#define DATA_FORMAT(name, type, notation) {#name, NUMBER_##type, NOTATION_##notation},
#include "runner/pipeline/data_formats.def"
#undef DATA_FORMAT
};

static const char format_names[] =
#define DATA_FORMAT(name, ...) #name " "
#include "runner/pipeline/data_formats.def"
#undef DATA_FORMAT
    ;

static uint64_t read_value(Document *d, const DataFormat *format, Node node) {
    uint64_t sign = number_sign_bit(format->type), mask = number_mask(format->type);
    if (format->notation == NOTATION_REAL)
        return number_from_double(format->type, node_real(d, node, 0));
    if (format->notation == NOTATION_SIGNED)
        return node_integer(d, node, (int64_t)-sign, mask) & mask;
    return node_integer(d, node, 0, mask);
}

static void allocate_data(Pipeline *p, DataBuffer *buffer, Node node, size_t element_size) {
    if (element_size > MAX_BUFFER_SIZE / buffer->array_size)
        NODE_FAIL(p->document, node, "a buffer may have at most %d bytes", MAX_BUFFER_SIZE);
    buffer->element_size = element_size;
    buffer->data = arena_alloc(p->arena, element_size * buffer->array_size);
}

static void fill_data(Pipeline *p, DataBuffer *buffer, Node size, Node value) {
    allocate_data(p, buffer, size, node_unsigned(p->document, size, 0));
    uint64_t bits = value ? read_value(p->document, buffer->format, value) : 0;
    uint32_t value_size = number_size(buffer->format->type);
    if (buffer->element_size % value_size)
        NODE_WARN(p->document, size, "FillSize counts bytes, and a value of %s has %u",
                  buffer->format->name, value_size);
    uint8_t *data = buffer->data;
    for (size_t i = 0, count = bits ? buffer_value_count(buffer) : 0; i < count; i++)
        bytes_store(data + i * value_size, value_size, bits);
}

static void read_data(Pipeline *p, DataBuffer *buffer, Node data) {
    Document *d = p->document;
    uint32_t value_size = number_size(buffer->format->type);
    bool is_array = buffer->array_size > 1;
    if (is_array)
        node_expect_count(d, data, buffer->array_size);
    uint32_t count = node_count(d, is_array ? node_at(d, data, 0) : data);
    allocate_data(p, buffer, data, (size_t)count * value_size);
    uint8_t *next = buffer->data;
    for (uint32_t element = 0; element < buffer->array_size; element++) {
        Node list = is_array ? node_at(d, data, element) : data;
        node_expect_count(d, list, count);
        for (uint32_t i = 0; i < count; i++, next += value_size)
            bytes_store(next, value_size, read_value(d, buffer->format, node_at(d, list, i)));
    }
}

static const char extent_keys[3][8] = {"Width", "Height", "Depth"};

static uint32_t optional_count(Document *d, Node mapping, const char *key, uint32_t greatest) {
    Node count = node_optional(d, mapping, key);
    return count ? node_integer(d, count, 1, greatest) : 1;
}

static void read_extent(Document *d, DataBuffer *buffer, Node properties) {
    node_allow_keys(d, properties, "Width Height Depth MipLevels");
    for (uint32_t axis = 0; axis < 3; axis++)
        buffer->extent[axis] = optional_count(d, properties, extent_keys[axis], MAX_EXTENT);
    buffer->levels = optional_count(d, properties, "MipLevels", MAX_LEVELS);
}

static DataBuffer read_buffer(Pipeline *p, Node node) {
    Document *d = p->document;
    node_allow_keys(d, node,
                    "Name Format Channels Stride ArraySize Data FillSize FillValue OutputProps");
    DataBuffer buffer = {
        .name = node_text(d, node_required(d, node, "Name")),
        .format = &formats[node_choice(d, node_required(d, node, "Format"), format_names, 0)],
        .channels = optional_count(d, node, "Channels", MAX_BUFFER_SIZE),
        .stride = node_unsigned(d, node_optional(d, node, "Stride"), 0),
        .array_size = optional_count(d, node, "ArraySize", MAX_ARRAY_SIZE),
    };
    Node size = node_optional(d, node, "FillSize"), value = node_optional(d, node, "FillValue");
    Node data = node_optional(d, node, "Data");
    if (data && (size || value))
        NODE_WARN(d, node, "%s",
                  size ? "Data is ignored beside FillSize"
                       : "FillValue is ignored without FillSize");
    if (size)
        fill_data(p, &buffer, size, value);
    else
        read_data(p, &buffer, node_required(d, node, "Data"));
    Node extent = node_optional(d, node, "OutputProps");
    if (extent)
        read_extent(d, &buffer, extent);
    return buffer;
}

void read_buffers(Pipeline *p) {
    Node list = node_required(p->document, p->root, "Buffers");
    for (uint32_t i = 0; i < node_count(p->document, list); i++)
        VEC_PUSH(p->arena, p->buffers, read_buffer(p, node_at(p->document, list, i)));
}

DataBuffer *find_buffer(Pipeline *p, Node name) {
    Node list = node_required(p->document, p->root, "Buffers");
    return &p->buffers.items[node_find_name(p->document, list, name, "buffer")];
}

size_t buffer_value_count(const DataBuffer *buffer) {
    return buffer->element_size * buffer->array_size / number_size(buffer->format->type);
}

uint64_t buffer_value(const DataBuffer *buffer, size_t index) {
    uint32_t size = number_size(buffer->format->type);
    return bytes_load(buffer->data + index * size, size);
}

void print_value(Buffer *out, const DataFormat *format, uint64_t bits) {
    switch (format->notation) {
    case NOTATION_HEX: buffer_print(out, "0x%" PRIX64, bits); break;
    case NOTATION_UNSIGNED: buffer_print(out, "%" PRIu64, bits); break;
    case NOTATION_SIGNED: buffer_print(out, "%" PRId64, number_signed(format->type, bits)); break;
    case NOTATION_REAL: buffer_print(out, "%g", number_to_double(format->type, bits)); break;
    }
}

static void print_key(Buffer *out, const char *indent, const char *key) {
    buffer_print(out, "%s%s:%*s", indent, key, KEY_WIDTH - 1 - (int)strlen(key), "");
}

static void print_number(Buffer *out, const char *indent, const char *key, uint32_t value,
                         uint32_t implied) {
    if (value == implied)
        return;
    print_key(out, indent, key);
    buffer_print(out, "%u\n", value);
}

static void print_name(Buffer *out, const char *name) {
    static const char plain[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.";
    const char *quote = *name && !name[strspn(name, plain)] ? "" : "\"";
    buffer_print(out, "%s", quote);
    for (const uint8_t *c = (const uint8_t *)name; *c; c++)
        buffer_print(out, *c < ' ' || *c == '"' || *c == '\\' ? "\\x%02X" : "%c", *c);
    buffer_print(out, "%s\n", quote);
}

/* The line that holds the list starts at `line`. */
static void print_list(Buffer *out, size_t line, const DataBuffer *buffer, size_t first,
                       size_t count) {
    buffer_print(out, "[ ");
    int indent = out->size - line;
    for (size_t i = 0; i < count; i++) {
        buffer_print(out, "%s", i ? ", " : "");
        if (out->size - line > WRAP_COLUMN) {
            line = out->size + 1;
            buffer_print(out, "\n%*s", indent, "");
        }
        print_value(out, buffer->format, buffer_value(buffer, first + i));
    }
    buffer_print(out, " ]\n");
}

static void print_data(Buffer *out, const DataBuffer *buffer) {
    size_t count = buffer_value_count(buffer) / buffer->array_size;
    if (buffer->array_size > 1)
        buffer_print(out, "    Data:\n");
    for (uint32_t element = 0; element < buffer->array_size; element++) {
        size_t line = out->size;
        if (buffer->array_size > 1)
            buffer_print(out, "      - ");
        else
            print_key(out, "    ", "Data");
        print_list(out, line, buffer, element * count, count);
    }
}

static void print_counters(Buffer *out, const DataBuffer *buffer) {
    bool is_array = buffer->array_size > 1;
    print_key(out, "    ", is_array ? "Counters" : "Counter");
    for (uint32_t i = 0; i < buffer->array_size; i++)
        buffer_print(out, "%s%u", i ? ", " : is_array ? "[ " : "", buffer->counted[i].counter);
    buffer_print(out, "%s\n", is_array ? " ]" : "");
}

static void print_buffer(Buffer *out, const DataBuffer *buffer) {
    print_key(out, "  - ", "Name");
    print_name(out, buffer->name);
    print_key(out, "    ", "Format");
    print_name(out, buffer->format->name);
    print_number(out, "    ", "Channels", buffer->channels, 1);
    print_number(out, "    ", "Stride", buffer->stride, 0);
    print_number(out, "    ", "ArraySize", buffer->array_size, 1);
    if (buffer->counted)
        print_counters(out, buffer);
    print_data(out, buffer);
    if (!buffer->levels)
        return;
    buffer_print(out, "    OutputProps:\n");
    print_number(out, "      ", "Height", buffer->extent[1], 0);
    print_number(out, "      ", "Width", buffer->extent[0], 0);
    print_number(out, "      ", "Depth", buffer->extent[2], 0);
    print_number(out, "      ", "MipLevels", buffer->levels, 1);
}

void print_buffers(const Pipeline *p, Buffer *out) {
    buffer_print(out, "---\nBuffers:\n");
    VEC_EACH (buffer, p->buffers)
        print_buffer(out, buffer);
    buffer_print(out, "...\n");
}
