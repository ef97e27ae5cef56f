/* A pipeline's buffers as lists of values, and those values as text. */
#pragma once

#include "runner/machine/resource.h"
#include "runner/pipeline/document.h"

typedef enum {
    NOTATION_HEX,
    NOTATION_UNSIGNED,
    NOTATION_SIGNED,
    NOTATION_REAL,
    NOTATION_TEXEL, /* the number that a shader reads, with the digits that tell its code */
} Notation;

typedef struct DataFormat {
    const char *name; /* NULL while there is none */
    Notation notation;
    TexelFormat texel; /* here a value of 64 bits is one channel */
    bool is_dxgi;      /* and so has its own number of channels */
} DataFormat;

/* An entry of Buffers. The elements of a resource array lie end to end. */
typedef struct DataBuffer {
    const char *name;
    DataFormat format;
    uint32_t stride, array_size;
    uint8_t *data; /* NULL while it has no size */
    size_t element_size;
    uint32_t extent[3], levels; /* 0 unless it is a texture */
    bool has_layers;            /* in place of a depth, so that each level has them all */
    uint32_t *counters;         /* one for each element */
    bool has_counter;
    bool is_bulky; /* its values are not in the pipeline, and are too many to print */
    Node save_node;
    const char *save_path; /* or NULL */
} DataBuffer;

/* One of data_formats.def, or a format with no name. */
DataFormat scalar_format(const char *name);
DataFormat dxgi_format(Arena *arena, NamedFormat named);
/* The name of a format that is spelt much like this, or NULL. */
const char *similar_format_name(const char *name);

/* Of all its elements together. */
size_t buffer_value_count(const DataBuffer *buffer);

/* An item is what an index counts: a struct of Stride bytes, or else a texel. */
static inline uint64_t buffer_item_size(const DataBuffer *buffer) {
    return buffer->stride ? buffer->stride : texel_size(buffer->format.texel);
}

static inline size_t buffer_item_count(const DataBuffer *buffer) {
    return buffer->element_size / buffer_item_size(buffer);
}

/* Of the finest level of a texture, over all its slices. */
static inline size_t buffer_texel_count(const DataBuffer *buffer) {
    return (size_t)buffer->extent[0] * buffer->extent[1] * buffer->extent[2];
}

/* A value is the code of a channel. They are counted in the order of R, G, B and A. */
static inline Channel value_channel(const DataBuffer *buffer, size_t index) {
    TexelFormat format = buffer->format.texel;
    return format_channel(format, format.packing ? index % format.channels : 0);
}

uint64_t buffer_value(const DataBuffer *buffer, size_t index);
void buffer_set_value(DataBuffer *buffer, size_t index, uint64_t code);

uint64_t read_value(Document *d, Notation notation, Channel channel, Node node);
void print_value(Buffer *out, Notation notation, Channel channel, uint64_t code);

/* As a file of pixels holds it: sRGB is not made linear. */
static inline Channel channel_as_stored(Channel channel) {
    return (Channel){channel.encoding == ENCODING_SRGB ? ENCODING_UNORM : channel.encoding,
                     channel.shift, channel.width};
}

static inline bool channel_is_normalised(const Channel *channel) {
    return channel->encoding >= ENCODING_UNORM;
}
