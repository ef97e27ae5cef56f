/* Loads and stores of texels, and the sizes of resources. */
#include "runner/machine/machine.h"

enum { OPERAND_LEVEL = 1, OPERAND_OFFSETS = 5, OPERAND_SAMPLE = 9 };

static int32_t signed_operand(Lane lane, uint32_t index) {
    return optional_row(lane.m, lane.in, index).low[lane.index];
}

int32_t lane_texel_offset(Lane lane, uint32_t operand, uint32_t bits) {
    int32_t sign = 1 << (bits - 1);
    return ((signed_operand(lane, operand) & (2 * sign - 1)) ^ sign) - sign;
}

static inline int32_t load_offset(Lane lane, uint32_t axis) {
    return lane.in->op == DX_TEXTURE_LOAD
               ? lane_texel_offset(lane, OPERAND_OFFSETS + axis, OFFSET_BITS)
               : 0;
}

/* Or the sample. */
static inline uint32_t lane_level(Lane lane) {
    if (lane.in->op == DX_TEXTURE_STORE_SAMPLE)
        return lane_operand(lane, OPERAND_SAMPLE);
    return lane.in->op == DX_TEXTURE_LOAD ? lane_operand(lane, OPERAND_LEVEL) : 0;
}

Texel lane_texel(Lane lane, TextureForm form) {
    uint32_t first = first_address_operand(lane.in);
    Texel texel = {.level = lane_level(lane)};
    for (uint32_t axis = 0; axis < form.dimensions; axis++)
        texel.position[axis] =
            (int64_t)signed_operand(lane, first + axis) + load_offset(lane, axis);
    if (form.is_array)
        texel.position[2] = signed_operand(lane, first + form.dimensions);
    return texel;
}

static bool differs_only_in_coordinates(const Machine *m, const Instruction *in) {
    if (in->op != DX_TEXTURE_LOAD)
        return in->op != DX_TEXTURE_STORE_SAMPLE;
    for (uint32_t axis = 0; axis < 3; axis++)
        if (!operand_is_uniform(m, in, OPERAND_OFFSETS + axis))
            return false;
    return operand_is_uniform(m, in, OPERAND_LEVEL);
}

/* A coordinate of all lanes. */
typedef struct Coordinates {
    const Words *row;
    uint32_t shift;
} Coordinates;

static inline Coordinates coordinates_along(Lane first, TextureForm form, uint32_t axis) {
    static const Words zeros[MAX_VECTORS];
    if (axis >= form.dimensions && !(axis == 2 && form.is_array))
        return (Coordinates){zeros};
    uint32_t operand =
        first_address_operand(first.in) + (axis < form.dimensions ? axis : form.dimensions);
    return (Coordinates){(const Words *)optional_row(first.m, first.in, operand).low,
                         axis < form.dimensions ? load_offset(first, axis) : 0};
}

/* What texel_offset gives, for a texture of less than 4 GB. */
static void locate_in_level(Machine *m, const Instruction *in, TextureForm form, Places *places) {
    Lane first = {m, in, m->active[0]};
    Level level = texture_level(places->view->resource, form, lane_level(first));
    Coordinates across = coordinates_along(first, form, 0),
                down = coordinates_along(first, form, 1);
    Coordinates deep = coordinates_along(first, form, 2);
    bool is_flat = form.dimensions < 3 && !form.is_array;
    for (uint32_t i = 0, count = m->vector_count; i < count; i++) {
        Words x = across.row[i] + across.shift, y = down.row[i] + down.shift;
        Words offsets =
            (uint32_t)level.start + x * (uint32_t)level.strides[0] + y * (uint32_t)level.strides[1];
        Integers inside = (x < level.extent[0]) & (y < level.extent[1]);
        if (!is_flat) {
            Words z = deep.row[i] + deep.shift;
            offsets += z * (uint32_t)level.strides[2];
            inside &= z < level.extent[2];
        }
        words_widen(offsets & (Words)inside, ~(Words)inside & (uint32_t)(NO_OFFSET >> 32),
                    places->offsets + i * LANES_IN_VECTOR);
    }
}

void locate_texels(Machine *m, const Instruction *in, Places *places) {
    TextureForm form = texture_form(places->view->shape.kind);
    const Resource *resource = places->view->resource;
    if (!resource->invented && resource->size - 1 < UINT32_MAX && form.dimensions &&
        runs_whole_rows(m) && differs_only_in_coordinates(m, in)) {
        locate_in_level(m, in, form, places);
        return;
    }
    EACH_LANE (lane, m)
        places->offsets[lane] = texel_offset(resource, form, lane_texel((Lane){m, in, lane}, form));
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
    if (!gather_texels(m, in, &places))
        EACH_LANE (lane, m)
            lane_load_texel((Lane){m, in, lane}, view->resource, places.offsets[lane]);
    if (m->watch)
        watch_reads(m, in, &places, 0, texel_size(view->resource->format));
}

static void write_texels(Machine *m, const Instruction *in, const Places *places) {
    EACH_LANE (lane, m)
        for (uint32_t channel = 0; channel < MAX_CHANNELS; channel++)
            texel_store(places->view->resource, places->offsets[lane], channel, in->type,
                        row_get(optional_row(m, in, first_stored_operand(in) + channel), lane));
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
