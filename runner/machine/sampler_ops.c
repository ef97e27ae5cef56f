/* Samples, gathers, levels of detail and feedback. Filtering does not cross the edges of a cube's
 * faces. */
#include "runner/machine/machine.h"

enum { OPERAND_TEXTURE, OPERAND_SAMPLER, OPERAND_COORDINATES, OPERAND_OFFSETS = 6 };
enum { OPERAND_GATHERED_CHANNEL = 8, OPERAND_GATHER_REFERENCE = 9, OPERAND_EXTRAS = 9 };
enum { FARTHEST_TEXEL = 1 << 30 };

typedef enum {
    LEVEL_FROM_QUAD,
    LEVEL_BIASED,
    LEVEL_FROM_GRADIENTS,
    LEVEL_GIVEN,
    LEVEL_ZERO
} LevelRule;

typedef struct Sample {
    Lane lane;
    Resource *texture;
    const Sampler *sampler;
    TextureForm form;
    double coordinates[3]; /* from 0 to 1 */
    double gradient_scale; /* from the operands' units to those */
    int32_t offsets[3];
    uint32_t layer;
    bool compares, is_watched;
    double reference;
} Sample;

static double clamp(double value, double low, double high) {
    return value > high ? high : value > low ? value : low;
}

/* The faces are +x, -x, +y, -y, +z and -z. */
static uint32_t project_on_cube(Sample *sample) {
    double x = sample->coordinates[0], y = sample->coordinates[1], z = sample->coordinates[2];
    uint32_t axis = fabs(z) >= fabs(x) && fabs(z) >= fabs(y) ? 2 : fabs(y) >= fabs(x);
    uint32_t face = 2 * axis + (sample->coordinates[axis] < 0);
    const double across[CUBE_FACES] = {-z, z, x, x, x, -x},
                 down[CUBE_FACES] = {-y, -y, z, -z, -y, -y};
    sample->gradient_scale = 0.5 / fabs(sample->coordinates[axis]);
    sample->coordinates[0] = across[face] * sample->gradient_scale + 0.5;
    sample->coordinates[1] = down[face] * sample->gradient_scale + 0.5;
    return face;
}

static uint32_t coordinate_count(TextureForm form) {
    return form.is_cube ? 3 : form.dimensions;
}

static Sample begin_sample(Lane lane) {
    const View *view = lane_view(lane, OPERAND_TEXTURE);
    Sample sample = {lane, view->resource, &lane_view(lane, OPERAND_SAMPLER)->resource->sampler,
                     texture_form(view->shape.kind), .gradient_scale = 1};
    uint32_t count = coordinate_count(sample.form), faces = sample.form.is_cube ? CUBE_FACES : 1;
    for (uint32_t axis = 0; axis < count; axis++)
        sample.coordinates[axis] = lane_float(lane, OPERAND_COORDINATES + axis);
    if (sample.form.is_array) {
        uint32_t slice_count = sample.texture->extent[2] / faces;
        double last = (double)slice_count - 1;
        sample.layer =
            faces * clamp(rint(lane_float(lane, OPERAND_COORDINATES + count)), 0, fmax(last, 0));
    }
    if (sample.form.is_cube)
        sample.layer += project_on_cube(&sample);
    return sample;
}

static void read_offsets(Sample *sample, uint32_t count, uint32_t bits) {
    for (uint32_t axis = 0; axis < count; axis++)
        sample->offsets[axis] = lane_texel_offset(sample->lane, OPERAND_OFFSETS + axis, bits);
}

static inline int64_t address_texel(AddressMode mode, int64_t position, int64_t extent) {
    if (position >= 0 && position < extent)
        return position;
    int64_t mirrored = position < 0 ? -1 - position : position;
    switch (mode) {
    case ADDRESS_CLAMP: return position < 0 ? 0 : extent - 1;
    case ADDRESS_REPEAT: return (position % extent + extent) % extent;
    case ADDRESS_MIRROR:
        return mirrored / extent % 2 ? extent - 1 - mirrored % extent : mirrored % extent;
    case ADDRESS_MIRROR_ONCE: return mirrored < extent ? mirrored : extent - 1;
    case ADDRESS_BORDER: break;
    }
    return position;
}

/* The two texels around a point along one axis, and the weight of the second. */
typedef struct Neighbours {
    int64_t positions[2];
    double weight;
} Neighbours;

typedef struct Footprint {
    uint32_t level;
    Neighbours along[3];
} Footprint;

__attribute__((always_inline)) static inline Neighbours
find_neighbours(const Sample *sample, uint32_t axis, double coordinate, uint32_t extent,
                bool is_linear) {
    AddressMode mode = sample->form.is_cube ? ADDRESS_CLAMP : sample->sampler->address[axis];
    double point = clamp((isnan(coordinate) ? 0 : coordinate) * extent - (is_linear ? 0.5 : 0),
                         -FARTHEST_TEXEL, FARTHEST_TEXEL);
    int64_t below = (int64_t)point - ((int64_t)point > point),
            first = below + sample->offsets[axis];
    return (Neighbours){
        {address_texel(mode, first, extent), address_texel(mode, first + 1, extent)},
        is_linear ? point - below : 0};
}

static inline double side_weight(Neighbours neighbours, uint32_t side) {
    return side ? neighbours.weight : 1 - neighbours.weight;
}

static Footprint find_footprint(const Sample *sample, uint32_t level, bool is_linear) {
    Footprint footprint = {level, .along[2].positions = {sample->layer}};
    for (uint32_t axis = 0; axis < sample->form.dimensions; axis++)
        footprint.along[axis] =
            find_neighbours(sample, axis, sample->coordinates[axis],
                            texture_extent(sample->texture, sample->form, level, axis), is_linear);
    return footprint;
}

/* Each bit of `corner` chooses the side along one axis. */
static uint64_t corner_offset(const Sample *sample, const Footprint *footprint, uint32_t corner) {
    Texel texel = {.level = footprint->level};
    for (uint32_t axis = 0; axis < 3; axis++)
        texel.position[axis] = footprint->along[axis].positions[corner >> axis & 1];
    uint64_t offset = texel_offset(sample->texture, sample->form, texel);
    if (sample->is_watched)
        watch_texel_read(sample->lane, sample->texture, offset);
    return offset;
}

static double channel_value(const Sample *sample, uint64_t offset, uint32_t channel) {
    channel = sample->compares ? 0 : channel;
    double value = sample->sampler->border[channel];
    if (offset != NO_OFFSET || channel >= sample->texture->format.channels)
        value =
            number_to_double(NUMBER_F32, texel_load(sample->texture, offset, channel, NUMBER_F32));
    if (!sample->compares)
        return value;
    uint32_t outcome = sample->reference < value   ? PASSES_LESS
                       : sample->reference > value ? PASSES_GREATER
                                                   : PASSES_EQUAL;
    return (sample->sampler->comparison & outcome) != 0;
}

static void add_level(const Sample *sample, Footprint footprint, double share, double *sums) {
    for (uint32_t corner = 0; corner < 1u << sample->form.dimensions; corner++) {
        double weight = share;
        for (uint32_t axis = 0; axis < sample->form.dimensions; axis++)
            weight *= side_weight(footprint.along[axis], corner >> axis & 1);
        if (weight == 0)
            continue;
        uint64_t offset = corner_offset(sample, &footprint, corner);
        for (uint32_t channel = 0; channel < MAX_CHANNELS; channel++)
            if (result_is_used(sample->lane.in, channel))
                sums[channel] += weight * channel_value(sample, offset, channel);
    }
}

/* From the operands at `gradients`, or from the quad if that is 0. */
static double level_of_detail(const Sample *sample, uint32_t gradients) {
    Lane corner = sample->lane;
    corner.index -= corner.index % QUAD_SIZE;
    double longest = 0;
    for (uint32_t direction = ALONG_X; direction <= ALONG_Y; direction++) {
        double square = 0;
        for (uint32_t axis = 0; axis < coordinate_count(sample->form); axis++) {
            double step =
                gradients
                    ? lane_float(sample->lane, gradients + 3 * (direction - ALONG_X) + axis)
                    : quad_difference(corner, OPERAND_COORDINATES + axis, NUMBER_F32, direction);
            step *=
                sample->gradient_scale * sample->texture->extent[sample->form.is_cube ? 0 : axis];
            square += step * step;
        }
        longest = fmax(longest, square);
    }
    return log2(longest) / 2;
}

static double clamp_to_sampler(const Sample *sample, double level) {
    return clamp(level, sample->sampler->min_level, sample->sampler->max_level);
}

static double clamp_to_texture(const Sample *sample, double level) {
    return clamp(level, 0, sample->texture->levels - 1.0);
}

/* The rule's operands start at `first`. Where the level is computed, the last one is its least. */
static double choose_level(const Sample *sample, LevelRule rule, uint32_t first) {
    Lane lane = sample->lane;
    double level = sample->sampler->bias;
    if (rule == LEVEL_BIASED || rule == LEVEL_GIVEN)
        level += lane_float(lane, first);
    if (rule == LEVEL_GIVEN || rule == LEVEL_ZERO)
        return clamp_to_sampler(sample, level);
    level = clamp_to_sampler(
        sample, level + level_of_detail(sample, rule == LEVEL_FROM_GRADIENTS ? first : 0));
    double least = lane_float(lane, lane.in->operand_count - 1);
    return least > 0 ? fmax(level, least) : level;
}

typedef struct Filter {
    bool is_linear;
    uint32_t finer; /* level */
    double coarser_share;
} Filter;

static Filter choose_filter(const Sample *sample, double level) {
    const Sampler *sampler = sample->sampler;
    bool is_linear = level > 0 ? sampler->minifies_linearly : sampler->magnifies_linearly;
    level = clamp_to_texture(sample, level);
    uint32_t finer = sampler->blends_levels ? level : level + 0.5;
    return (Filter){is_linear, finer, sampler->blends_levels ? level - finer : 0};
}

static void run_filter(const Sample *sample, Filter filter) {
    double sums[MAX_CHANNELS] = {0};
    add_level(sample, find_footprint(sample, filter.finer, filter.is_linear),
              1 - filter.coarser_share, sums);
    if (filter.coarser_share > 0)
        add_level(sample, find_footprint(sample, filter.finer + 1, filter.is_linear),
                  filter.coarser_share, sums);
    for (uint32_t channel = 0; channel < MAX_CHANNELS; channel++)
        lane_set(sample->lane, channel,
                 round_float(sample->lane.m, sample->lane.in->type, sums[channel]));
}

static void run_sample(Sample *sample, LevelRule rule, bool compares) {
    Lane lane = sample->lane;
    read_offsets(sample, 3, OFFSET_BITS);
    sample->compares = compares;
    sample->reference = compares ? lane_float(lane, OPERAND_EXTRAS) : 0;
    double level = choose_level(sample, rule, OPERAND_EXTRAS + compares);
    if (number_is_float(lane.in->type)) {
        run_filter(sample, choose_filter(sample, level));
        return;
    }
    Footprint nearest = find_footprint(sample, round(clamp_to_texture(sample, level)), false);
    lane_load_texel(lane, sample->texture, corner_offset(sample, &nearest, 0));
}

static void run_gather(Sample *sample) {
    /* Anticlockwise from the lower left. */
    static const uint8_t corners[] = {2, 3, 1, 0};
    Lane lane = sample->lane;
    NumberType type = lane.in->type;
    read_offsets(sample, 2, GATHER_OFFSET_BITS);
    sample->compares = lane.in->op == DX_TEXTURE_GATHER_CMP;
    sample->reference = sample->compares ? lane_float(lane, OPERAND_GATHER_REFERENCE) : 0;
    uint32_t channel = 0;
    if (lane.in->op != DX_TEXTURE_GATHER_RAW)
        channel = lane_operand(lane, OPERAND_GATHERED_CHANNEL) % MAX_CHANNELS;
    Footprint footprint = find_footprint(sample, 0, true);
    for (uint32_t i = 0; i < COUNT_OF(corners); i++) {
        uint64_t offset = corner_offset(sample, &footprint, corners[i]);
        lane_set(lane, i,
                 number_is_float(type)
                     ? number_from_double(type, channel_value(sample, offset, channel))
                     : texel_load(sample->texture, offset, channel, type));
    }
}

static void run_calculate_level(const Sample *sample) {
    enum { OPERAND_IS_CLAMPED = 5 };
    double level = level_of_detail(sample, 0) + sample->sampler->bias;
    if (lane_operand(sample->lane, OPERAND_IS_CLAMPED))
        level = clamp_to_texture(sample, clamp_to_sampler(sample, level));
    lane_set(sample->lane, 0, round_float(sample->lane.m, NUMBER_F32, level));
}

/* A GPU's feedback is opaque. Here it is a 1 in the texel that is nearest to the sample. */
static void run_feedback(Lane lane, LevelRule rule) {
    enum { OPERAND_RULE = 6 };
    Resource *feedback = lane_view(lane, 0)->resource;
    /* After the feedback's own handle come the operands of a sample without offsets. */
    Instruction sampling = *lane.in;
    sampling.operands++;
    sampling.operand_count--;
    Sample sample = begin_sample((Lane){lane.m, &sampling, lane.index});
    double level = clamp_to_texture(&sample, choose_level(&sample, rule, OPERAND_RULE));
    Footprint nearest = find_footprint(&sample, round(level), false);
    sample.texture = feedback;
    texel_store(feedback, corner_offset(&sample, &nearest, 0), 0, NUMBER_I32, 1);
}

static void run_lane(Lane lane) {
    switch (lane.in->op) {
    case DX_WRITE_SAMPLER_FEEDBACK: run_feedback(lane, LEVEL_FROM_QUAD); return;
    case DX_WRITE_SAMPLER_FEEDBACK_BIAS: run_feedback(lane, LEVEL_BIASED); return;
    case DX_WRITE_SAMPLER_FEEDBACK_LEVEL: run_feedback(lane, LEVEL_GIVEN); return;
    case DX_WRITE_SAMPLER_FEEDBACK_GRAD: run_feedback(lane, LEVEL_FROM_GRADIENTS); return;
    default: break;
    }
    Sample sample = begin_sample(lane);
    sample.is_watched = watch_covers(lane.m, sample.texture);
    lane_set(lane, MAX_CHANNELS, true);
    switch (lane.in->op) {
    case DX_SAMPLE: run_sample(&sample, LEVEL_FROM_QUAD, false); break;
    case DX_SAMPLE_BIAS: run_sample(&sample, LEVEL_BIASED, false); break;
    case DX_SAMPLE_LEVEL: run_sample(&sample, LEVEL_GIVEN, false); break;
    case DX_SAMPLE_GRAD: run_sample(&sample, LEVEL_FROM_GRADIENTS, false); break;
    case DX_SAMPLE_CMP: run_sample(&sample, LEVEL_FROM_QUAD, true); break;
    case DX_SAMPLE_CMP_BIAS: run_sample(&sample, LEVEL_BIASED, true); break;
    case DX_SAMPLE_CMP_LEVEL: run_sample(&sample, LEVEL_GIVEN, true); break;
    case DX_SAMPLE_CMP_GRAD: run_sample(&sample, LEVEL_FROM_GRADIENTS, true); break;
    case DX_SAMPLE_CMP_LEVEL_ZERO: run_sample(&sample, LEVEL_ZERO, true); break;
    case DX_CALCULATE_LOD: run_calculate_level(&sample); break;
    default: run_gather(&sample); break;
    }
}

/* What add_level gives in two dimensions. Returns false where it needs the border. */
static inline bool blend_texels(Resource *texture, const Level *level, Neighbours across,
                                Neighbours down, Floats *blend) {
    Doubles sum = {0};
#pragma GCC unroll 4
    for (uint32_t corner = 0; corner < 4; corner++) {
        double weight = side_weight(across, corner & 1) * side_weight(down, corner >> 1);
        if (weight == 0)
            continue;
        uint64_t offset =
            level_offset(level, across.positions[corner & 1], down.positions[corner >> 1], 0);
        if (offset == NO_OFFSET)
            return false;
        sum += weight * __builtin_convertvector(texel_floats(texture, offset), Doubles);
    }
    *blend = __builtin_convertvector(sum, Floats);
    return true;
}

/* Whether it is a SampleLevel of a pipeline's Texture2D, in which lanes differ only in their point.
 */
static bool is_plain_sample(Machine *m, const Instruction *in) {
    if (in->op != DX_SAMPLE_LEVEL || in->type != NUMBER_F32 || result_is_used(in, MAX_CHANNELS))
        return false;
    const View *view = lane_view((Lane){m, in, m->active[0]}, OPERAND_TEXTURE);
    const Resource *texture = view->resource;
    if (view->shape.kind != KIND_TEXTURE_2D || texture->invented || texture->unmapped_size ||
        !texture->size || watch_covers(m, texture))
        return false;
    for (uint32_t i = 0; i < in->operand_count; i++)
        if ((i < OPERAND_COORDINATES || i >= OPERAND_OFFSETS) && !operand_is_uniform(m, in, i))
            return false;
    return true;
}

/* The first lane chooses the filter for all. Returns false if it takes more than one level. */
static bool run_plain_sample(Machine *m, const Instruction *in) {
    Sample sample = begin_sample((Lane){m, in, m->active[0]});
    read_offsets(&sample, 2, OFFSET_BITS);
    Filter filter = choose_filter(&sample, choose_level(&sample, LEVEL_GIVEN, OPERAND_EXTRAS));
    Level level = texture_level(sample.texture, sample.form, filter.finer);
    if (filter.coarser_share > 0 || !level.extent[0])
        return false;
    const uint32_t *u = operand_row(m, in, OPERAND_COORDINATES).low;
    const uint32_t *v = operand_row(m, in, OPERAND_COORDINATES + 1).low;
    uint32_t *out[MAX_CHANNELS];
    for (uint32_t channel = 0; channel < MAX_CHANNELS; channel++)
        out[channel] = result_row(m, in, channel).low;
    EACH_LANE (lane, m) {
        Floats blend;
        if (!blend_texels(sample.texture, &level,
                          find_neighbours(&sample, 0, number_to_double(NUMBER_F32, u[lane]),
                                          level.extent[0], filter.is_linear),
                          find_neighbours(&sample, 1, number_to_double(NUMBER_F32, v[lane]),
                                          level.extent[1], filter.is_linear),
                          &blend))
            return false;
#pragma GCC unroll 4
        for (uint32_t channel = 0; channel < MAX_CHANNELS; channel++)
            out[channel][lane] = ((Words)blend)[channel];
    }
    return true;
}

void run_sampler_op(Machine *m, const Instruction *in) {
    if (!is_plain_sample(m, in) || !run_plain_sample(m, in))
        run_each_lane(m, in, run_lane);
}
