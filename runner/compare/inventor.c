/* Makes resources of a set of inputs. */
#include "runner/compare/inventor.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>

enum { INVENTED_LEVELS = 5, INVENTED_LAYERS = 12 };
/* Far from any everyday float or integer. */
#define BLANK_OUTPUT UINT32_C(0xDEADBEEF)

typedef struct InventedContents {
    Inventor *inventor;
    uint64_t id;
    Map cells; /* by word, counted from 1 */
    bool is_output;
    const Semantic *semantic; /* of an output */
} InventedContents;

static uint32_t offset_in_element(const Resource *resource, uint64_t offset) {
    if (resource->format.channels)
        return offset % (MAX_CHANNELS * WORD_SIZE);
    return resource->shape.stride ? offset % resource->shape.stride : offset;
}

static uint32_t invent_word(const Resource *resource, uint64_t offset, Reading reading) {
    Inventor *inventor = resource->invented->inventor;
    if (resource->invented->is_output)
        return BLANK_OUTPUT;
    inventor->has_uav_indices |= reading == READ_UAV_INDEX;
    if (reading == READ_UAV_INDEX && inventor->spreads_uav_indices)
        return scramble(resource->invented->id, offset) >> 33;
    Field field = {resource->shape.kind == KIND_CBUFFER ? FIELD_IN_CBUFFER : FIELD_IN_ELEMENT,
                   offset_in_element(resource, offset), reading == READ_FLOAT};
    return input_set_word(inventor->set,
                          &(InputWord){resource->invented->id, offset, field, reading});
}

static Cell *find_cell(Resource *resource, uint64_t offset, Reading reading) {
    InventedContents *contents = resource->invented;
    Arena *arena = contents->inventor->arena;
    if (contents->inventor->cell_count == MAX_CELLS)
        return &contents->inventor->overflow;
    offset -= offset % WORD_SIZE;
    /* An address wraps round whether it is the shader or a vector's access that adds to it. */
    if (!resource->format.channels && offset != COUNTER_OFFSET)
        offset = (uint32_t)offset;
    void **slot = map_slot(arena, &contents->cells, (void *)(uintptr_t)(offset / WORD_SIZE + 1));
    if (!*slot) {
        contents->inventor->cell_count++;
        Cell *cell = *slot = NEW(arena, Cell);
        uint32_t bits = invent_word(resource, offset, reading);
        *cell = (Cell){resource, offset, bits, bits};
    }
    return *slot;
}

/* Only a double's upper word decides its size. */
static Reading lower_reading(Reading reading) {
    return reading == READ_DOUBLE ? READ_INTEGER : reading;
}

uint64_t invented_load(Resource *resource, uint64_t offset, uint32_t size, Reading reading) {
    if (size > WORD_SIZE)
        return invented_load(resource, offset, WORD_SIZE, lower_reading(reading)) |
               invented_load(resource, offset + WORD_SIZE, WORD_SIZE, reading) << 32;
    Inventor *inventor = resource->invented->inventor;
    inventor->accesses++;
    /* A texel is always read as its format, so one that cannot change need not be kept. */
    if (resource->binding.resource_class == CLASS_SRV && resource->format.channels)
        return invent_word(resource, offset, reading);
    const Cell *cell = find_cell(resource, offset, reading);
    bool is_stale = reading != READ_ATOMICALLY && cell->epoch != inventor->epoch;
    uint32_t word = is_stale ? cell->initial : cell->bits;
    return size == WORD_SIZE ? word : (uint16_t)(word >> offset % WORD_SIZE * 8);
}

void invented_store(Resource *resource, uint64_t offset, uint32_t size, Reading reading,
                    uint64_t bits) {
    if (size > WORD_SIZE) {
        invented_store(resource, offset, WORD_SIZE, lower_reading(reading), bits);
        invented_store(resource, offset + WORD_SIZE, WORD_SIZE, reading, bits >> 32);
        return;
    }
    Inventor *inventor = resource->invented->inventor;
    Cell *cell = find_cell(resource, offset, reading);
    inventor->accesses++;
    if (!cell->is_written)
        VEC_PUSH(inventor->arena, inventor->written, cell);
    cell->is_written = true;
    cell->written_as = reading;
    cell->epoch = inventor->epoch;
    uint32_t shift = offset % WORD_SIZE * 8, mask = (UINT32_MAX >> (32 - 8 * size)) << shift;
    cell->bits = (cell->bits & ~mask) | (bits << shift & mask);
}

static Resource *invent_resource(Inventor *inventor, Binding binding, Shape shape) {
    uint32_t extent = input_set_extent(inventor->set);
    TextureForm form = texture_form(shape.kind);
    uint64_t id = scramble(scramble(binding.resource_class, binding.space), binding.index);
    uint64_t seed = scramble(input_set_origin(inventor->set)->seed, id);
    Resource *resource = NEW(inventor->arena, Resource);
    *resource = (Resource){
        .binding = binding,
        .shape = shape,
        .size = (uint64_t)extent * WORD_SIZE * (shape.stride ? shape.stride : WORD_SIZE),
        .format = {shape.has_floats ? NUMBER_F32 : NUMBER_I32, form.dimensions ? MAX_CHANNELS : 0,
                   .is_signed = true},
        .extent = {extent, form.is_cube ? extent : extent * 3 / 4, INVENTED_LAYERS},
        .levels = INVENTED_LEVELS,
        /* Each sampler has a bias of its own, so that using the wrong one shows. */
        .sampler = {.minifies_linearly = true,
                    .magnifies_linearly = true,
                    .blends_levels = true,
                    .address = {ADDRESS_REPEAT, ADDRESS_REPEAT, ADDRESS_REPEAT},
                    .comparison = PASSES_LESS,
                    .max_level = FLT_MAX,
                    .bias = unit_fraction(seed) / 4},
        .scene =
            shape.kind == KIND_ACCELERATION_STRUCTURE ? invent_scene(inventor->arena, seed) : NULL,
        .invented = NEW(inventor->arena, InventedContents),
    };
    *resource->invented = (InventedContents){inventor, id};
    inventor->uav_count += binding.resource_class == CLASS_UAV;
    return resource;
}

/* Invented heap indices collide, so views of different shapes get different resources. */
static Resource *find_resource(void *context, Binding binding, Shape shape) {
    Inventor *inventor = context;
    View key = {binding, binding.space == HEAP_SPACE ? shape : (Shape){0}};
    void **slot = bytes_map_slot(inventor->arena, &inventor->resources, &key, sizeof key);
    if (!*slot)
        *slot = invent_resource(inventor, binding, shape);
    return *slot;
}

Resource *inventor_output(Inventor *inventor, const Semantic *semantic) {
    uint64_t key = semantic ? semantic->key : 0;
    void **slot = bytes_map_slot(inventor->arena, &inventor->outputs, &key, sizeof key);
    if (!*slot) {
        Resource *image = *slot =
            invent_resource(inventor, (Binding){CLASS_NONE}, (Shape){KIND_TEXTURE_2D});
        image->invented->is_output = true;
        image->invented->semantic = semantic;
    }
    return *slot;
}

Inventor *inventor_new(Arena *arena, const InputSet *set, Stage stage) {
    Inventor *inventor = NEW(arena, Inventor);
    *inventor = (Inventor){arena, set, stage, .overflow.is_written = true};
    return inventor;
}

static void start_epoch(void *context) {
    Inventor *inventor = context;
    inventor->epoch++;
}

ResourceSource inventor_resources(Inventor *inventor, bool overlaps_groups) {
    return (ResourceSource){find_resource, inventor, overlaps_groups ? start_epoch : NULL};
}

void inventor_rewind(Inventor *inventor) {
    VEC_EACH (cell, inventor->written)
        (*cell)->bits = (*cell)->initial;
}

bool cell_is_blank(const Cell *cell, uint32_t word) {
    return cell->resource->invented->is_output && word == BLANK_OUTPUT;
}

static char channel_letter(const Cell *cell) {
    return "xyzw"[cell->offset / WORD_SIZE % MAX_CHANNELS];
}

static const char *output_name(Arena *arena, const Cell *cell) {
    const InventedContents *image = cell->resource->invented;
    Texel texel = invented_texel(cell->offset);
    const char *point =
        point_name(arena, image->inventor->stage, (Point){texel.position[0], texel.position[1]});
    if (!image->semantic)
        return arena_format(arena, "the discard of %s", point);
    return arena_format(arena, "%s%u.%c of %s", image->semantic->name, image->semantic->index,
                        channel_letter(cell), point);
}

const char *cell_name(Arena *arena, const Cell *cell) {
    if (cell->resource->invented->is_output)
        return output_name(arena, cell);
    const char *binding = binding_name(arena, cell->resource->binding);
    Shape shape = cell->resource->shape;
    if (cell->offset == COUNTER_OFFSET)
        return arena_format(arena, "%s, counter", binding);
    if (shape.stride)
        return arena_format(arena, "%s, element %" PRIu64 ", byte %" PRIu64, binding,
                            cell->offset / shape.stride, cell->offset % shape.stride);
    if (!texture_form(shape.kind).dimensions)
        return arena_format(arena, "%s, byte %" PRIu64, binding, cell->offset);
    Texel texel = invented_texel(cell->offset);
    const int64_t *at = texel.position;
    return arena_format(arena, "%s, texel (%" PRId64 ", %" PRId64 ", %" PRId64 ").%c", binding,
                        at[0], at[1], at[2], channel_letter(cell));
}
