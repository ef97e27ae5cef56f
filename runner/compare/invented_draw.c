/* Makes up vertices and pixels. An input depends on its semantic and its point alone, so two
 * containers read the same however they lay it out. */
#include "runner/compare/inventor.h"

/* One in so many: pixels that are helpers, and quads whose pixels have nothing in common. */
enum { HELPER_RARITY = 8, ROUGH_QUAD_RARITY = 4 };
/* In the others, an input changes from pixel to pixel by a power of two in this range, which makes
 * samples land on every level of a texture. */
enum { STEEPEST_EXPONENT = -2, GENTLE_EXPONENTS = 7 };

static uint64_t point_number(Point point) {
    return (uint64_t)point.y << 32 | point.x;
}

static Point quad_corner(Point point) {
    return (Point){point.x & ~1u, point.y & ~1u};
}

/* Variants keep what comes of this, so that they follow their parent's path. */
static uint64_t point_random(const Inventor *inventor, Point point) {
    return scramble(input_set_origin(inventor->set)->seed, point_number(point));
}

static Presence invent_presence(void *context, Point point) {
    const Inventor *inventor = context;
    bool helps =
        inventor->stage == STAGE_PIXEL && point_random(inventor, point) % HELPER_RARITY == 0;
    return helps ? POINT_HELPER : POINT_COVERED;
}

/* `variety` tells apart several values at one point. */
static uint64_t draw_input(Inventor *inventor, const Access *input, Point point, uint64_t variety) {
    const Semantic *semantic = input->semantic;
    InputWord word = {semantic->key, scramble(point_number(point), variety) + input->column,
                      field_of_input(semantic, input->column, input->type),
                      reading_of_type(input->type)};
    inventor->accesses++;
    uint32_t bits = input_set_word(inventor->set, &word);
    return semantic->is_bool ? bits % 2 : bits & number_mask(input->type);
}

/* The corner of a quad keeps the very value that was drawn, which may be a landmark. */
static uint64_t interpolate(Inventor *inventor, const Access *input) {
    Point corner = quad_corner(input->point);
    uint64_t random = point_random(inventor, corner) >> 8;
    Point source = random % ROUGH_QUAD_RARITY ? corner : input->point;
    uint64_t bits = draw_input(inventor, input, source, 0);
    Interpolation mode = input->semantic->interpolation;
    if (point_number(source) == point_number(input->point) && input->op == DX_LOAD_INPUT)
        return bits;
    const uint64_t keys[] = {input->semantic->key, input->column,  mode, input->op,
                             input->where[0],      input->where[1]};
    uint64_t step = point_random(inventor, input->point);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        step = scramble(step, keys[i]);
    int exponent = STEEPEST_EXPONENT - (int)((random >> 8) % GENTLE_EXPONENTS);
    return number_from_double(input->type, number_to_double(input->type, bits) +
                                               ldexp(unit_fraction(step), exponent));
}

static bool is_interpolated(const Access *input) {
    return number_is_float(input->type) && input->semantic->interpolation > INTERPOLATION_CONSTANT;
}

static uint64_t invent_input(void *context, const Access *input) {
    Inventor *inventor = context;
    if (tells_point(input->semantic, input->column))
        return point_value(input);
    if (input->op == DX_COVERAGE || input->op == DX_INNER_COVERAGE)
        return draw_input(inventor, input, input->point, 0);
    if (!dx_op_uses_signature(input->op)) /* the same throughout a draw */
        return draw_input(inventor, input, (Point){0}, input->where[0]);
    if (inventor->stage == STAGE_VERTEX)
        return draw_input(inventor, input, input->point, 0);
    if (is_interpolated(input))
        return interpolate(inventor, input);
    /* A quad lies in one triangle, whose first vertex gives what is not interpolated. */
    uint32_t vertex = input->op == DX_ATTRIBUTE_AT_VERTEX ? input->where[0] : 0;
    return draw_input(inventor, input, quad_corner(input->point), vertex);
}

static void keep_word(Inventor *inventor, const Access *output, NumberType type, uint32_t word) {
    Resource *image = inventor_output(inventor, output->semantic);
    Texel texel = {{output->point.x, output->point.y}};
    uint64_t offset = texel_offset(image, (TextureForm){0}, texel);
    invented_store(image, offset + (uint64_t)output->column * WORD_SIZE, WORD_SIZE,
                   reading_of_type(type), word);
}

static void keep_output(void *inventor, const Access *output, uint64_t bits) {
    NumberType wide = number_is_float(output->type) ? NUMBER_F32 : NUMBER_I32;
    bits = output->semantic->is_bool ? bits != 0 : bits;
    keep_word(inventor, output, wide, number_resize(output->type, wide, false, bits));
}

static void keep_discard(void *inventor, Point point) {
    keep_word(inventor, &(Access){point}, NUMBER_I32, true);
}

Draw inventor_draw(Inventor *inventor) {
    return (Draw){inventor, invent_presence, invent_input, keep_output, keep_discard};
}
