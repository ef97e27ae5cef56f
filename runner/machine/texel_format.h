/* How a texel holds its channels, and Direct3D's conversions between their bits and numbers. */
#pragma once

#include "runner/numbers.h"
#include "support/arena.h"

enum { MAX_CHANNELS = 4, ALPHA = 3 };

typedef enum {
    ENCODING_UINT,
    ENCODING_SINT,
    ENCODING_FLOAT,
    ENCODING_UFLOAT, /* a half without its sign and the end of its fraction */
    ENCODING_UNORM,
    ENCODING_SNORM,
    ENCODING_SRGB,
} Encoding;

/* A channel's bits, shifted down, are its code. */
typedef struct Channel {
    Encoding encoding;
    uint8_t shift, width;
    const float *numbers; /* by code; only a packed channel has them */
} Channel;

/* Of a texel that is no vector of a register's scalars. It is one word of up to 64 bits. */
typedef struct Packing {
    uint32_t size;
    Channel channels[MAX_CHANNELS];
} Packing;

typedef struct TexelFormat {
    NumberType type; /* of a channel; if that is packed, of the register that takes it */
    uint32_t channels;
    bool is_signed;
    const Packing *packing; /* or NULL */
} TexelFormat;

/* The formats of texel_formats.def, under DXGI's names without their prefix. */
typedef enum {
#define TEXEL_FORMAT(name, ...) FORMAT_##name,
#include "runner/machine/texel_formats.def"
#undef TEXEL_FORMAT
    FORMAT_COUNT
} NamedFormat;

const char *named_format_name(NamedFormat named);
TexelFormat named_format_new(Arena *arena, NamedFormat named);

static inline uint64_t texel_size(TexelFormat format) {
    return format.packing ? format.packing->size
                          : (uint64_t)format.channels * number_size(format.type);
}

/* Its shift is 0 unless the format is packed. */
Channel format_channel(TexelFormat format, uint32_t index);

static inline uint64_t channel_mask(const Channel *channel) {
    return UINT64_MAX >> (64 - channel->width);
}

static inline bool channel_is_integer(const Channel *channel) {
    return channel->encoding <= ENCODING_SINT;
}

static inline uint64_t channel_code(const Channel *channel, uint64_t texel) {
    return texel >> channel->shift & channel_mask(channel);
}

static inline uint64_t channel_replace(const Channel *channel, uint64_t texel, uint64_t code) {
    return (texel & ~(channel_mask(channel) << channel->shift)) | code << channel->shift;
}

/* The number that a shader reads. */
double channel_decode(const Channel *channel, uint64_t code);
/* The code that a shader's store of this number leaves. */
uint64_t channel_encode(const Channel *channel, double number);

/* A float and an integer share their bits, as in a format that is not packed. */
static inline uint64_t packed_to_register(const Channel *channel, NumberType type, uint64_t texel) {
    uint64_t code = channel_code(channel, texel);
    if (channel_is_integer(channel) || !number_is_float(type))
        return code;
    return number_from_double(type, channel->numbers[code]);
}

/* Returns the texel with that channel replaced. */
uint64_t packed_from_register(const Channel *channel, NumberType type, uint64_t bits,
                              uint64_t texel);
