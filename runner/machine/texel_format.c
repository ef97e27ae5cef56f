/* Direct3D's conversions, from "Data Conversion" in its functional specification. */
#include "runner/machine/texel_format.h"

#include <string.h>

enum { HALF_MAGNITUDE_BITS = 15 };

typedef struct FormatRow {
    char name[20];
    Encoding encoding;
    char order[MAX_CHANNELS + 1];
    uint8_t widths[MAX_CHANNELS];
} FormatRow;

static const FormatRow rows[FORMAT_COUNT] = {
#define TEXEL_FORMAT(name, encoding, order, ...) \
    {#name, ENCODING_##encoding, #order, {__VA_ARGS__}},
#include "runner/machine/texel_formats.def"
#undef TEXEL_FORMAT
};

static NumberType scalar_type(Encoding encoding, uint32_t width) {
    NumberType type = encoding == ENCODING_FLOAT ? NUMBER_F16 : NUMBER_I8;
    while (number_width(type) < width)
        type++;
    return type;
}

static double srgb_to_linear(double c) {
    return c <= 0.04045 ? c / 12.92 : pow((c + 0.055) / 1.055, 2.4);
}

static double linear_to_srgb(double c) {
    return c <= 0.0031308 ? c * 12.92 : 1.055 * pow(c, 1 / 2.4) - 0.055;
}

double channel_decode(const Channel *channel, uint64_t code) {
    if (channel->numbers)
        return channel->numbers[code];
    uint64_t mask = channel_mask(channel), sign = mask / 2 + 1;
    double whole = (int64_t)((code ^ sign) - sign);
    switch (channel->encoding) {
    case ENCODING_UINT: return code;
    case ENCODING_SINT: return whole;
    case ENCODING_FLOAT: return number_to_double(scalar_type(ENCODING_FLOAT, channel->width), code);
    case ENCODING_UFLOAT:
        return number_to_double(NUMBER_F16, code << (HALF_MAGNITUDE_BITS - channel->width));
    case ENCODING_UNORM: return (double)code / mask;
    case ENCODING_SNORM: return fmax(whole / (sign - 1), -1);
    case ENCODING_SRGB: break;
    }
    return srgb_to_linear((double)code / mask);
}

/* A NaN gives 0, and a half rounds away from 0. */
static uint64_t nearest_code(const Channel *channel, double scaled, double least, double greatest) {
    if (isnan(scaled))
        return 0;
    double clamped = scaled < least ? least : scaled > greatest ? greatest : scaled;
    return (int64_t)(clamped + copysign(0.5, clamped)) & channel_mask(channel);
}

/* A shader has a float of 32 bits before it stores a narrower one. */
static uint64_t truncated_half(double number) {
    return number_truncated(NUMBER_F16, (float)number);
}

uint64_t channel_encode(const Channel *channel, double number) {
    double most = channel_mask(channel), most_signed = channel_mask(channel) >> 1;
    switch (channel->encoding) {
    case ENCODING_UINT: return nearest_code(channel, number, 0, most);
    case ENCODING_SINT: return nearest_code(channel, number, -most_signed - 1, most_signed);
    case ENCODING_FLOAT: {
        NumberType type = scalar_type(ENCODING_FLOAT, channel->width);
        return type == NUMBER_F16 ? truncated_half(number) : number_from_double(type, number);
    }
    case ENCODING_UFLOAT:
        return number <= 0 ? 0 : truncated_half(number) >> (HALF_MAGNITUDE_BITS - channel->width);
    case ENCODING_UNORM: return nearest_code(channel, number * most, 0, most);
    case ENCODING_SNORM:
        return nearest_code(channel, number * most_signed, -most_signed, most_signed);
    case ENCODING_SRGB: break;
    }
    return nearest_code(channel, linear_to_srgb(number) * most, 0, most);
}

uint64_t packed_from_register(const Channel *channel, NumberType type, uint64_t bits,
                              uint64_t texel) {
    uint64_t mask = channel_mask(channel), code = bits < mask ? bits : mask;
    if (!channel_is_integer(channel) && number_is_float(type))
        code = channel_encode(channel, number_to_double(type, bits));
    return channel_replace(channel, texel, code);
}

Channel format_channel(TexelFormat format, uint32_t index) {
    if (format.packing)
        return format.packing->channels[index];
    Encoding encoding = number_is_float(format.type) ? ENCODING_FLOAT
                        : format.is_signed           ? ENCODING_SINT
                                                     : ENCODING_UINT;
    return (Channel){encoding, .width = number_width(format.type)};
}

static const float *tabulate(Arena *arena, const Channel *channel) {
    float *numbers = NEW_ARRAY(arena, float, channel_mask(channel) + 1);
    for (uint64_t code = 0; code <= channel_mask(channel); code++)
        numbers[code] = channel_decode(channel, code);
    return numbers;
}

static const Packing *pack(Arena *arena, const FormatRow *row) {
    static const char letters[] = "RGBA";
    Packing *packing = NEW(arena, Packing);
    Channel channel = {0};
    for (uint32_t i = 0; row->order[i]; i++) {
        bool is_linear_alpha = row->encoding == ENCODING_SRGB && row->order[i] == 'A';
        Channel next = {is_linear_alpha ? ENCODING_UNORM : row->encoding,
                        channel.shift + channel.width, row->widths[i]};
        bool is_alike = next.encoding == channel.encoding && next.width == channel.width;
        next.numbers = is_alike ? channel.numbers : tabulate(arena, &next);
        channel = next;
        if (row->order[i] != 'X')
            packing->channels[strchr(letters, row->order[i]) - letters] = channel;
    }
    packing->size = (channel.shift + channel.width) / 8;
    return packing;
}

const char *named_format_name(NamedFormat named) {
    return rows[named].name;
}

TexelFormat named_format_new(Arena *arena, NamedFormat named) {
    const FormatRow *row = &rows[named];
    uint32_t channels = strcspn(row->order, "X"), width = row->widths[0];
    if (row->encoding <= ENCODING_FLOAT && width % 8 == 0)
        return (TexelFormat){scalar_type(row->encoding, width), channels,
                             row->encoding == ENCODING_SINT};
    return (TexelFormat){row->encoding == ENCODING_UINT ? NUMBER_I32 : NUMBER_F32, channels,
                         .packing = pack(arena, row)};
}
