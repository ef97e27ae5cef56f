/* Prints a pipeline's buffers as they are after the run. */
#include "runner/pipeline/pipeline.h"

#include <ctype.h>

/* The layout of LLVM's YAML writer, which tests that use FileCheck rely on. */
enum { KEY_WIDTH = 17, WRAP_COLUMN = 70 };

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

const char *yaml_text(Arena *arena, const char *text) {
    static const char plain[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.";
    if (*text && !text[strspn(text, plain)])
        return text;
    Buffer quoted = {arena};
    for (const uint8_t *c = (const uint8_t *)text; *c; c++)
        buffer_print(&quoted, iscntrl(*c) || *c == '"' || *c == '\\' ? "\\x%02X" : "%c", *c);
    return arena_format(arena, "\"%s\"", buffer_text(&quoted));
}

static void print_name(Buffer *out, const char *name) {
    buffer_print(out, "%s\n", yaml_text(out->arena, name));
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
        print_value(out, buffer->format.notation, value_channel(buffer, first + i),
                    buffer_value(buffer, first + i));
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
        buffer_print(out, "%s%u", i ? ", " : is_array ? "[ " : "", buffer->counters[i]);
    buffer_print(out, "%s\n", is_array ? " ]" : "");
}

static void print_buffer(Buffer *out, const DataBuffer *buffer) {
    print_key(out, "  - ", "Name");
    print_name(out, buffer->name);
    print_key(out, "    ", "Format");
    print_name(out, buffer->format.name);
    if (!buffer->format.is_dxgi)
        print_number(out, "    ", "Channels", buffer->format.texel.channels, 1);
    print_number(out, "    ", "Stride", buffer->stride, 0);
    print_number(out, "    ", "ArraySize", buffer->array_size, 1);
    if (buffer->has_counter)
        print_counters(out, buffer);
    if (buffer->is_bulky)
        buffer_print(out,
                     "    # Its %zu values are too many to print; Save writes them to a file.\n",
                     buffer_value_count(buffer));
    else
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
