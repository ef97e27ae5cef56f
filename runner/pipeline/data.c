/* The formats of a pipeline's buffers, and their values. */
#include "runner/pipeline/data.h"

#include "support/spelling.h"

#include <inttypes.h>

static const DataFormat scalar_formats[] = {
#define DATA_FORMAT(name, type, notation) \
    {#name, NOTATION_##notation, {NUMBER_##type, 1, NOTATION_##notation == NOTATION_SIGNED}},
#include "runner/pipeline/data_formats.def"
#undef DATA_FORMAT
};

DataFormat scalar_format(const char *name) {
    for (size_t i = 0; i < COUNT_OF(scalar_formats); i++)
        if (strcmp(scalar_formats[i].name, name) == 0)
            return scalar_formats[i];
    return (DataFormat){0};
}

DataFormat dxgi_format(Arena *arena, NamedFormat named) {
    TexelFormat texel = named_format_new(arena, named);
    Notation notation = number_is_float(texel.type) ? NOTATION_TEXEL
                        : texel.is_signed           ? NOTATION_SIGNED
                                                    : NOTATION_UNSIGNED;
    return (DataFormat){named_format_name(named), notation, texel, .is_dxgi = true};
}

const char *similar_format_name(const char *name) {
    Suggestion suggestion = {name};
    for (size_t i = 0; i < COUNT_OF(scalar_formats); i++)
        suggestion_offer(&suggestion, scalar_formats[i].name);
    for (NamedFormat named = 0; named < FORMAT_COUNT; named++)
        suggestion_offer(&suggestion, named_format_name(named));
    return suggestion.best;
}

size_t buffer_value_count(const DataBuffer *buffer) {
    TexelFormat format = buffer->format.texel;
    size_t size = buffer->element_size * buffer->array_size;
    return format.packing ? size / texel_size(format) * format.channels
                          : size / number_size(format.type);
}

/* The bytes that hold a value, with the others of its texel if that is packed. */
typedef struct Word {
    uint8_t *bytes;
    uint32_t size;
    const Channel *channel; /* NULL if the value is alone */
} Word;

static Word find_word(const DataBuffer *buffer, size_t index) {
    const TexelFormat *format = &buffer->format.texel;
    if (!format->packing)
        return (Word){buffer->data + index * number_size(format->type), number_size(format->type)};
    return (Word){buffer->data + index / format->channels * format->packing->size,
                  format->packing->size, &format->packing->channels[index % format->channels]};
}

uint64_t buffer_value(const DataBuffer *buffer, size_t index) {
    Word word = find_word(buffer, index);
    uint64_t bits = bytes_load(word.bytes, word.size);
    return word.channel ? channel_code(word.channel, bits) : bits;
}

void buffer_set_value(DataBuffer *buffer, size_t index, uint64_t code) {
    Word word = find_word(buffer, index);
    if (word.channel)
        code = channel_replace(word.channel, bytes_load(word.bytes, word.size), code);
    bytes_store(word.bytes, word.size, code);
}

static uint64_t read_real(Document *d, Channel channel, Node node) {
    double number = node_real(d, node, 0), least = channel.encoding == ENCODING_SNORM ? -1 : 0;
    if (channel_is_normalised(&channel) && !(number >= least && number <= 1))
        NODE_FAIL(d, node, "found '%s', expected a number from %g to 1", node_text(d, node), least);
    return channel_encode(&channel, number);
}

uint64_t read_value(Document *d, Notation notation, Channel channel, Node node) {
    uint64_t mask = channel_mask(&channel);
    if (notation >= NOTATION_REAL)
        return read_real(d, channel, node);
    return node_integer(d, node, notation == NOTATION_SIGNED ? (int64_t) ~(mask / 2) : 0, mask) &
           mask;
}

static void print_texel(Buffer *out, Channel channel, uint64_t code) {
    char text[sizeof "-1.23456789e-100"];
    for (int digits = FLT_DIG; digits <= FLT_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, channel_decode(&channel, code));
        if (channel_encode(&channel, strtod(text, NULL)) == code)
            break;
    }
    buffer_print(out, "%s", text);
}

void print_value(Buffer *out, Notation notation, Channel channel, uint64_t code) {
    uint64_t sign = channel_mask(&channel) / 2 + 1;
    switch (notation) {
    case NOTATION_HEX: buffer_print(out, "0x%" PRIX64, code); break;
    case NOTATION_UNSIGNED: buffer_print(out, "%" PRIu64, code); break;
    case NOTATION_SIGNED: buffer_print(out, "%" PRId64, (int64_t)((code ^ sign) - sign)); break;
    case NOTATION_REAL: buffer_print(out, "%g", channel_decode(&channel, code)); break;
    case NOTATION_TEXEL: print_texel(out, channel, code); break;
    }
}
