/* Where a texture's texels lie, and how they convert. Levels lie end to end, rows first. */
#include "runner/machine/resource.h"

const char *binding_name(Arena *arena, Binding binding) {
    if (binding.space == HEAP_SPACE)
        return arena_format(arena, "%sDescriptorHeap[%u]",
                            binding.resource_class == CLASS_SAMPLER ? "Sampler" : "Resource",
                            binding.index);
    return arena_format(arena, "%c%u, space%u", resource_class_letter(binding.resource_class),
                        binding.index, binding.space);
}

TextureForm texture_form(ResourceKind kind) {
    static const TextureForm forms[] = {
        [KIND_TEXTURE_1D] = {1},
        [KIND_TEXTURE_2D] = {2},
        [KIND_TEXTURE_2D_MS] = {2, .is_multisampled = true},
        [KIND_TEXTURE_3D] = {3},
        [KIND_TEXTURE_CUBE] = {2, .is_cube = true},
        [KIND_TEXTURE_1D_ARRAY] = {1, .is_array = true},
        [KIND_TEXTURE_2D_ARRAY] = {2, .is_array = true},
        [KIND_TEXTURE_2D_MS_ARRAY] = {2, .is_array = true, .is_multisampled = true},
        [KIND_TEXTURE_CUBE_ARRAY] = {2, .is_array = true, .is_cube = true},
        [KIND_TYPED_BUFFER] = {1},
        [KIND_FEEDBACK_TEXTURE_2D] = {2},
        [KIND_FEEDBACK_TEXTURE_2D_ARRAY] = {2, .is_array = true},
    };
    return kind < COUNT_OF(forms) ? forms[kind] : (TextureForm){0};
}

uint64_t texels_before(const Resource *resource, TextureForm form, uint32_t level) {
    uint64_t count = 0;
    for (uint32_t i = 0; i < level; i++)
        count += (uint64_t)texture_extent(resource, form, i, 0) *
                 texture_extent(resource, form, i, 1) * texture_extent(resource, form, i, 2);
    return count;
}

/* An invented texture has no edges: a texel's offset is its coordinates, side by side. */
enum { INVENTED_TEXEL_BITS = 4, INVENTED_LEVEL_BITS = 5 };
static const uint8_t invented_axis_bits[] = {24, 16, 12};

static uint64_t invented_texel_offset(Texel texel) {
    uint64_t offset = texel.level % (1 << INVENTED_LEVEL_BITS);
    for (uint32_t axis = 3; axis-- > 0;)
        offset = offset << invented_axis_bits[axis] |
                 (texel.position[axis] & ((1 << invented_axis_bits[axis]) - 1));
    return offset << INVENTED_TEXEL_BITS;
}

Texel invented_texel(uint64_t offset) {
    Texel texel;
    offset >>= INVENTED_TEXEL_BITS;
    for (uint32_t axis = 0; axis < 3; axis++) {
        texel.position[axis] = offset % (1 << invented_axis_bits[axis]);
        offset >>= invented_axis_bits[axis];
    }
    texel.level = offset;
    return texel;
}

uint64_t texel_offset(const Resource *resource, TextureForm form, Texel texel) {
    if (resource->invented)
        return invented_texel_offset(texel);
    Level level = texture_level(resource, form, texel.level);
    return level_offset(&level, texel.position[0], texel.position[1], texel.position[2]);
}

/* A 64-bit value takes two 32-bit channels. */
static TexelFormat format_for(const Resource *resource, NumberType type) {
    TexelFormat format = resource->format;
    if (!format.packing && number_width(type) == 64 && number_width(format.type) == 32)
        return (TexelFormat){type, format.channels / 2};
    return format;
}

static uint64_t load_packed(Resource *resource, uint64_t offset) {
    return resource_load(resource, offset, resource->format.packing->size, READ_INTEGER);
}

uint64_t texel_load(Resource *resource, uint64_t offset, uint32_t channel, NumberType type) {
    TexelFormat format = format_for(resource, type);
    uint32_t size = number_size(format.type);
    if (channel >= format.channels) {
        bool is_one = channel == MAX_CHANNELS - 1;
        return number_is_float(type) ? number_from_double(type, is_one) : is_one;
    }
    if (format.packing)
        return packed_to_register(&format.packing->channels[channel], type,
                                  load_packed(resource, offset));
    uint64_t bits =
        resource_load(resource, offset + channel * size, size, reading_of_type(format.type));
    return number_resize(format.type, type, format.is_signed, bits);
}

/* For a narrower format, Direct3D rounds a float to zero and clamps an integer. */
static uint64_t fit_channel(TexelFormat format, NumberType type, uint64_t bits) {
    if (number_is_float(type) != number_is_float(format.type) ||
        number_width(type) <= number_width(format.type))
        return number_resize(type, format.type, format.is_signed, bits);
    if (number_is_float(type))
        return number_truncated(format.type, number_to_double(type, bits));
    uint64_t mask = number_mask(format.type);
    if (!format.is_signed)
        return bits < mask ? bits : mask;
    int64_t value = number_signed(type, bits), greatest = mask / 2, least = -greatest - 1;
    return (value < least ? least : value > greatest ? greatest : value) & mask;
}

void texel_store(Resource *resource, uint64_t offset, uint32_t channel, NumberType type,
                 uint64_t bits) {
    TexelFormat format = format_for(resource, type);
    uint32_t size = number_size(format.type);
    if (channel >= format.channels)
        return;
    if (format.packing)
        resource_store(resource, offset, format.packing->size, READ_INTEGER,
                       packed_from_register(&format.packing->channels[channel], type, bits,
                                            load_packed(resource, offset)));
    else
        resource_store(resource, offset + channel * size, size, reading_of_type(format.type),
                       fit_channel(format, type, bits));
}
