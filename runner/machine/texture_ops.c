/* Loads and stores of texels, and the sizes of resources. */
#include "runner/machine/machine.h"

static int32_t signed_operand(Lane lane, uint32_t index) {
    return optional_row(lane.m, lane.in, index)[lane.index];
}

int32_t lane_texel_offset(Lane lane, uint32_t operand, uint32_t bits) {
    int32_t sign = 1 << (bits - 1);
    return ((signed_operand(lane, operand) & (2 * sign - 1)) ^ sign) - sign;
}

Texel lane_texel(Lane lane, TextureForm form) {
    enum { OPERAND_LEVEL = 1, OPERAND_OFFSETS = 5, OPERAND_SAMPLE = 9 };
    uint32_t first = first_address_operand(lane.in);
    bool is_load = lane.in->op == DX_TEXTURE_LOAD;
    Texel texel = {0};
    for (uint32_t axis = 0; axis < form.dimensions; axis++) {
        texel.position[axis] = signed_operand(lane, first + axis);
        if (is_load)
            texel.position[axis] += lane_texel_offset(lane, OPERAND_OFFSETS + axis, OFFSET_BITS);
    }
    if (form.is_array)
        texel.position[2] = signed_operand(lane, first + form.dimensions);
    if (is_load || lane.in->op == DX_TEXTURE_STORE_SAMPLE)
        texel.level = lane_operand(lane, is_load ? OPERAND_LEVEL : OPERAND_SAMPLE);
    return texel;
}

void locate_texels(Machine *m, const Instruction *in, Places *places) {
    TextureForm form = texture_form(places->view->shape.kind);
    EACH_LANE (lane, m)
        places->offsets[lane] =
            texel_offset(places->view->resource, form, lane_texel((Lane){m, in, lane}, form));
}

void lane_load_texel(Lane lane, Resource *resource, uint64_t offset) {
    for (uint32_t channel = 0; channel < MAX_CHANNELS; channel++)
        if (result_is_used(lane.in, channel))
            lane_set(lane, channel, texel_load(resource, offset, channel, lane.in->type));
    lane_set(lane, MAX_CHANNELS, resource_is_mapped(resource, offset));
}

void load_texels(Machine *m, const Instruction *in, const View *view) {
    Places places;
    places.view = view;
    locate_texels(m, in, &places);
    EACH_LANE (lane, m)
        lane_load_texel((Lane){m, in, lane}, view->resource, places.offsets[lane]);
    if (m->watch)
        watch_reads(m, in, &places, 0, texel_size(view->resource->format));
}

static void write_texels(Machine *m, const Instruction *in, const Places *places) {
    EACH_LANE (lane, m)
        for (uint32_t channel = 0; channel < MAX_CHANNELS; channel++)
            texel_store(places->view->resource, places->offsets[lane], channel, in->type,
                        optional_row(m, in, first_stored_operand(in) + channel)[lane]);
}

void store_texels(Machine *m, const Instruction *in, const View *view) {
    Places places;
    places.view = view;
    locate_texels(m, in, &places);
    if (m->watch)
        watch_writes(m, in, &places, texel_size(view->resource->format), write_texels);
    else
        write_texels(m, in, &places);
}

/* The last result is the number of levels, or of samples. */
static void run_get_dimensions(Lane lane) {
    const View *view = lane_view(lane, 0);
    TextureForm form = texture_form(view->shape.kind);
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
static void run_get_sample_position(Lane lane) {
    const Resource *resource = lane_view(lane, 0)->resource;
    for (uint32_t axis = 0; axis < 2; axis++) {
        double invented = unit_fraction(scramble(lane_operand(lane, 1), axis)) - 0.5;
        lane_set(lane, axis, number_from_double(NUMBER_F32, resource->invented ? invented : 0));
    }
}

void run_texture_op(Machine *m, const Instruction *in) {
    switch (in->op) {
    case DX_TEXTURE_LOAD: run_by_view(m, in, load_texels); break;
    case DX_GET_DIMENSIONS: run_each_lane(m, in, run_get_dimensions); break;
    case DX_TEXTURE_2D_MS_GET_SAMPLE_POSITION: run_each_lane(m, in, run_get_sample_position); break;
    default: run_by_view(m, in, store_texels); break;
    }
}
