/* Converts between textures and images. A PNG's sample is the stored value of a channel: an integer
 * as it is, and else a fraction, to which sRGB is not applied. OpenEXR's is what a shader reads. */
#include "runner/pipeline/pipeline.h"

enum { NO_SAMPLE = MAX_CHANNELS };

/* One channel of a texture, and the sample of an image that stands for it. */
typedef struct Route {
    Channel channel, sample;
    uint32_t sample_index;
    bool is_copy;
} Route;

static uint32_t sample_index(PixelLayout layout, uint32_t channel) {
    bool has_alpha = layout == PIXEL_GREY_ALPHA || layout == PIXEL_RGBA;
    if (channel == ALPHA)
        return has_alpha ? layout - 1 : NO_SAMPLE;
    return layout >= PIXEL_RGB ? channel : 0;
}

static Route find_route(const Image *image, const DataBuffer *buffer, uint32_t index) {
    Route route = {value_channel(buffer, index), format_channel((TexelFormat){image->type}, 0),
                   sample_index(image->layout, index)};
    if (image->kind == IMAGE_PNG) {
        route.channel = channel_as_stored(route.channel);
        route.sample.encoding = channel_is_integer(&route.channel) ? ENCODING_UINT : ENCODING_UNORM;
    }
    route.is_copy = route.channel.encoding == route.sample.encoding &&
                    route.channel.width == route.sample.width;
    return route;
}

static uint8_t *sample_bytes(const Image *image, size_t pixel, const Route *route) {
    return image->samples +
           (pixel * image->layout + route->sample_index) * (route->sample.width / 8);
}

/* Whether the bytes of both are the same. */
static bool is_copy(const Image *image, const DataBuffer *buffer) {
    TexelFormat format = buffer->format.texel;
    if (format.channels != image->layout || texel_size(format) != image_pixel_size(image))
        return false;
    for (uint32_t i = 0; i < format.channels; i++) {
        Route route = find_route(image, buffer, i);
        if (!route.is_copy || route.sample_index != i ||
            (format.packing && route.channel.shift != i * route.sample.width))
            return false;
    }
    return true;
}

bool buffer_is_picture(const DataBuffer *buffer) {
    TexelFormat format = buffer->format.texel;
    return buffer->levels && buffer->array_size == 1 && format.channels <= MAX_CHANNELS &&
           number_width(format.type) <= 32 &&
           buffer_texel_count(buffer) * texel_size(format) <= buffer->element_size;
}

NamedFormat image_format(const Image *image) {
    static const NamedFormat formats[] = {[NUMBER_I8] = FORMAT_R8G8B8A8_UNORM,
                                          [NUMBER_I16] = FORMAT_R16G16B16A16_UNORM,
                                          [NUMBER_I32] = FORMAT_R32G32B32A32_UINT,
                                          [NUMBER_F16] = FORMAT_R16G16B16A16_FLOAT,
                                          [NUMBER_F32] = FORMAT_R32G32B32A32_FLOAT};
    return formats[image->type];
}

static uint64_t load_sample(const Image *image, size_t pixel, const Route *route) {
    uint64_t code = bytes_load(sample_bytes(image, pixel, route), route->sample.width / 8);
    return route->is_copy ? code
                          : channel_encode(&route->channel, channel_decode(&route->sample, code));
}

/* Where a PNG has no alpha, it is opaque, also for a channel of integers. */
static uint64_t missing_alpha(const Image *image, const Route *route) {
    bool is_png = image->kind == IMAGE_PNG;
    return channel_encode(
        &route->channel, is_png ? channel_decode(&route->sample, channel_mask(&route->sample)) : 1);
}

void image_to_buffer(const Image *image, DataBuffer *buffer) {
    size_t pixels = buffer_texel_count(buffer), channels = buffer->format.texel.channels;
    if (is_copy(image, buffer)) {
        memcpy(buffer->data, image->samples, pixels * image_pixel_size(image));
        return;
    }
    for (uint32_t channel = 0; channel < channels; channel++) {
        Route route = find_route(image, buffer, channel);
        uint64_t alpha = missing_alpha(image, &route);
        for (size_t i = 0; i < pixels; i++)
            buffer_set_value(buffer, i * channels + channel,
                             route.sample_index == NO_SAMPLE ? alpha
                                                             : load_sample(image, i, &route));
    }
}

static NumberType sample_type(Channel channel, ImageKind kind) {
    if (kind == IMAGE_PNG)
        return channel.width <= 8 ? NUMBER_I8 : NUMBER_I16;
    if (channel.encoding == ENCODING_UINT)
        return NUMBER_I32;
    bool is_half = channel.encoding == ENCODING_FLOAT && channel.width == 16;
    return is_half || channel.encoding == ENCODING_UFLOAT ? NUMBER_F16 : NUMBER_F32;
}

Image buffer_image(const DataBuffer *buffer, ImageKind kind) {
    uint32_t channels = buffer->format.texel.channels;
    return (Image){kind, buffer->extent[0], buffer->extent[1] * buffer->extent[2],
                   channels == 2 ? PIXEL_RGB : channels,
                   sample_type(value_channel(buffer, 0), kind)};
}

void buffer_to_image(const DataBuffer *buffer, Image *image) {
    size_t pixels = buffer_texel_count(buffer), channels = buffer->format.texel.channels;
    if (is_copy(image, buffer)) {
        memcpy(image->samples, buffer->data, pixels * image_pixel_size(image));
        return;
    }
    for (uint32_t channel = 0; channel < channels; channel++) {
        Route route = find_route(image, buffer, channel);
        for (size_t i = 0; i < pixels; i++) {
            uint64_t code = buffer_value(buffer, i * channels + channel);
            if (!route.is_copy)
                code = channel_encode(&route.sample, channel_decode(&route.channel, code));
            bytes_store(sample_bytes(image, i, &route), route.sample.width / 8, code);
        }
    }
}
