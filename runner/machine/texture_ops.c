/* Loads and stores of texels, and the sizes of resources. */
#include "runner/machine/machine.h"

static int32_t signed_operand(Lane lane, uint32_t index) {
    return optional_row(lane.m, lane.in, index)[lane.index];
}

Texel lane_texel(Lane lane, TextureForm form, uint32_t first) {
    Texel texel = {0};
    for (uint32_t axis = 0; axis < form.dimensions; axis++)
        texel.position[axis] = signed_operand(lane, first + axis);
    if (form.is_array)
        texel.position[2] = signed_operand(lane, first + form.dimensions);
    return texel;
}

int32_t lane_texel_offset(Lane lane, uint32_t operand, uint32_t bits) {
    int32_t sign = 1 << (bits - 1);
    return ((signed_operand(lane, operand) & (2 * sign - 1)) ^ sign) - sign;
}

void lane_load_texel(Lane lane, Resource *resource, uint64_t offset) {
    for (uint32_t channel = 0; channel < MAX_CHANNELS; channel++)
        if (result_is_used(lane.in, channel))
            lane_set(lane, channel, texel_load(resource, offset, channel, lane.in->type));
    lane_set(lane, MAX_CHANNELS, resource_is_mapped(resource, offset));
}

void lane_store_texel(Lane lane, Resource *resource, uint64_t offset, uint32_t first) {
    for (uint32_t channel = 0; channel < MAX_CHANNELS; channel++)
        texel_store(resource, offset, channel, lane.in->type,
                    optional_row(lane.m, lane.in, first + channel)[lane.index]);
}

static void run_load(Lane lane, Resource *resource, TextureForm form) {
    enum { OPERAND_LEVEL = 1, OPERAND_COORDINATES = 2, OPERAND_OFFSETS = 5 };
    Texel texel = lane_texel(lane, form, OPERAND_COORDINATES);
    texel.level = lane_operand(lane, OPERAND_LEVEL);
    for (uint32_t axis = 0; axis < form.dimensions; axis++)
        texel.position[axis] += lane_texel_offset(lane, OPERAND_OFFSETS + axis, OFFSET_BITS);
    lane_load_texel(lane, resource, texel_offset(resource, form, texel));
}

static void run_store(Lane lane, Resource *resource, TextureForm form) {
    enum { OPERAND_COORDINATES = 1, OPERAND_VALUES = 4, OPERAND_SAMPLE = 9 };
    Texel texel = lane_texel(lane, form, OPERAND_COORDINATES);
    if (lane.in->op == DX_TEXTURE_STORE_SAMPLE)
        texel.level = lane_operand(lane, OPERAND_SAMPLE);
    lane_store_texel(lane, resource, texel_offset(resource, form, texel), OPERAND_VALUES);
}

/* The last result is the number of levels, or of samples. */
static void run_get_dimensions(Lane lane, const View *view, TextureForm form) {
    const Resource *resource = view->resource;
    uint32_t level = lane_operand(lane, 1), sizes[4] = {0, 0, 0, resource->levels};
    if (!form.dimensions)
        sizes[0] = view->shape.stride ? resource->size / view->shape.stride : resource->size;
    for (uint32_t axis = 0; axis < form.dimensions && level < resource->levels; axis++)
        sizes[axis] = texture_extent(resource, form, level, axis);
    if (form.is_array && level < resource->levels)
        sizes[form.dimensions] = resource->extent[2] / (form.is_cube ? CUBE_FACES : 1);
    for (uint32_t i = 0; i < COUNT_OF(sizes); i++)
        lane_set(lane, i, sizes[i]);
}

/* A pipeline's textures have one sample, in the centre. */
static void run_get_sample_position(Lane lane, const Resource *resource) {
    for (uint32_t axis = 0; axis < 2; axis++) {
        double invented = unit_fraction(scramble(lane_operand(lane, 1), axis)) - 0.5;
        lane_set(lane, axis, number_from_double(NUMBER_F32, resource->invented ? invented : 0));
    }
}

void run_texture_op(Lane lane) {
    const View *view = lane_view(lane, 0);
    TextureForm form = texture_form(view->shape.kind);
    switch (lane.in->op) {
    case DX_TEXTURE_LOAD: run_load(lane, view->resource, form); break;
    case DX_GET_DIMENSIONS: run_get_dimensions(lane, view, form); break;
    case DX_TEXTURE_2D_MS_GET_SAMPLE_POSITION: run_get_sample_position(lane, view->resource); break;
    default: run_store(lane, view->resource, form); break;
    }
}
