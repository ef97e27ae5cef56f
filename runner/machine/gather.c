/* Loads of 32-bit values from a pipeline's resources, with all that lanes have in common decided
 * once. They give just what resource_load and texel_load would. */
#include "runner/machine/machine.h"

static bool is_plain_load(const Instruction *in, const Resource *resource) {
    return !resource->invented && !resource->unmapped_size && number_width(in->type) == 32;
}

/* Zeros outside the resource. */
static inline Words four_words(const uint8_t *data, uint64_t size, uint64_t offset) {
    Words words = {0};
    if (offset + sizeof words <= size)
        memcpy(&words, data + offset, sizeof words);
    return words;
}

/* Four lanes' vectors, transposed, are four components' rows. */
static void gather_four(const Machine *m, const Instruction *in, const Places *places) {
    const uint8_t *data = places->view->resource->data;
    uint64_t size = places->view->resource->size;
    Words *x = (Words *)result_row(m, in, 0).low, *y = (Words *)result_row(m, in, 1).low;
    Words *z = (Words *)result_row(m, in, 2).low, *w = (Words *)result_row(m, in, 3).low;
    for (uint32_t i = 0, count = m->vector_count; i < count; i++) {
        const uint64_t *offsets = places->offsets + i * LANES_IN_VECTOR;
        Words a = four_words(data, size, offsets[0]), b = four_words(data, size, offsets[1]);
        Words c = four_words(data, size, offsets[2]), d = four_words(data, size, offsets[3]);
        Words xy_ac = words_zip_low(a, c), xy_bd = words_zip_low(b, d);
        Words zw_ac = words_zip_high(a, c), zw_bd = words_zip_high(b, d);
        x[i] = words_zip_low(xy_ac, xy_bd);
        y[i] = words_zip_high(xy_ac, xy_bd);
        z[i] = words_zip_low(zw_ac, zw_bd);
        w[i] = words_zip_high(zw_ac, zw_bd);
    }
}

static bool gains_from_four(const Machine *m, const Instruction *in, uint32_t count) {
    return count == MAX_CHANNELS && result_is_used(in, 1) && runs_all_lanes(m);
}

/* Of `size` bytes, which lie `skipped` bytes after each place. */
static inline void gather_row(const Machine *m, const Places *places, uint32_t skipped,
                              uint32_t size, uint32_t *out) {
    const uint8_t *data = places->view->resource->data;
    uint64_t end = places->view->resource->size;
    EACH_LANE (lane, m) {
        uint64_t offset = places->offsets[lane] + skipped;
        out[lane] = offset + size <= end ? bytes_load(data + offset, size) : 0;
    }
}

static void gather_components(const Machine *m, const Instruction *in, const Places *places,
                              uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (result_is_used(in, i))
            gather_row(m, places, i * WORD_SIZE, WORD_SIZE, result_row(m, in, i).low);
}

/* Whether no lane's four words straddle the end of the resource. */
static bool has_whole_vectors(const Machine *m, const Places *places) {
    uint64_t last = places->view->resource->size - 1;
    bool straddles = false;
    EACH_LANE (lane, m)
        straddles |= last - places->offsets[lane] < sizeof(Words) - 1;
    return !straddles;
}

bool gather_words(Machine *m, const Instruction *in, const Places *places) {
    uint32_t count = loaded_components(in);
    if (!is_plain_load(in, places->view->resource))
        return false;
    if (gains_from_four(m, in, count) && has_whole_vectors(m, places))
        gather_four(m, in, places);
    else
        gather_components(m, in, places, count);
    return true;
}

static void gather_halves(const Machine *m, const Instruction *in, const Places *places,
                          uint32_t channels) {
    for (uint32_t i = 0; i < channels; i++) {
        if (!result_is_used(in, i))
            continue;
        uint32_t *out = result_row(m, in, i).low;
        gather_row(m, places, i * sizeof(uint16_t), sizeof(uint16_t), out);
        EACH_LANE (lane, m)
            out[lane] = (FloatBits){.f32 = half_to_float(out[lane])}.u32;
    }
}

/* Of texels of up to a word, with numbers that are no integers. */
static void gather_packed(const Machine *m, const Instruction *in, const Places *places,
                          TexelFormat format) {
    uint32_t texels[MAX_WAVE_SIZE];
    if (format.packing->size == WORD_SIZE)
        gather_row(m, places, 0, WORD_SIZE, texels);
    else
        gather_row(m, places, 0, format.packing->size, texels);
    for (uint32_t i = 0; i < format.channels; i++) {
        Channel channel = format.packing->channels[i];
        uint32_t *out = result_row(m, in, i).low;
        if (result_is_used(in, i))
            EACH_LANE (lane, m)
                out[lane] =
                    (FloatBits){.f32 = channel.numbers[channel_code(&channel, texels[lane])]}.u32;
    }
}

static bool gather_channels(Machine *m, const Instruction *in, const Places *places,
                            TexelFormat format) {
    if (format.packing) {
        if (format.type != NUMBER_F32 || in->type != NUMBER_F32 || format.packing->size > WORD_SIZE)
            return false;
        gather_packed(m, in, places, format);
    } else if (format.type == NUMBER_F16 && in->type == NUMBER_F32) {
        gather_halves(m, in, places, format.channels);
    } else if (number_width(format.type) != 32) {
        return false;
    } else if (gains_from_four(m, in, format.channels)) {
        gather_four(m, in, places);
    } else {
        gather_components(m, in, places, format.channels);
    }
    return true;
}

bool gather_texels(Machine *m, const Instruction *in, const Places *places) {
    Resource *resource = places->view->resource;
    TexelFormat format = resource->format;
    if (!is_plain_load(in, resource) || format.channels > MAX_CHANNELS ||
        result_is_used(in, MAX_CHANNELS) || !gather_channels(m, in, places, format))
        return false;
    for (uint32_t i = format.channels; i < MAX_CHANNELS; i++)
        if (result_is_used(in, i))
            register_fill(m, in->results[i], texel_load(resource, NO_OFFSET, i, in->type));
    return true;
}

Floats texel_floats(Resource *texture, uint64_t offset) {
    const TexelFormat *format = &texture->format;
    const uint8_t *bytes = texture->data + offset;
    if (format->channels == MAX_CHANNELS && format->type == NUMBER_F32 && !format->packing)
        return (Floats)(*(const Words *)bytes);
    if (format->channels == MAX_CHANNELS && format->type == NUMBER_F32) {
        const Channel *channels = format->packing->channels;
        uint64_t texel = bytes_load(bytes, format->packing->size);
#define CHANNEL(i) channels[i].numbers[channel_code(&channels[i], texel)]
        return (Floats){CHANNEL(0), CHANNEL(1), CHANNEL(2), CHANNEL(3)};
#undef CHANNEL
    }
    if (format->channels == MAX_CHANNELS && format->type == NUMBER_F16) {
#define CHANNEL(i) half_to_float(bytes_load(bytes + (i) * sizeof(uint16_t), sizeof(uint16_t)))
        return (Floats){CHANNEL(0), CHANNEL(1), CHANNEL(2), CHANNEL(3)};
#undef CHANNEL
    }
    Floats values = {0, 0, 0, 1};
    for (uint32_t i = 0; i < format->channels && i < MAX_CHANNELS; i++)
        values[i] = (FloatBits){.u32 = texel_load(texture, offset, i, NUMBER_F32)}.f32;
    return values;
}
