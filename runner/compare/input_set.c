/* Chooses the words of a set of inputs. */
#include "runner/compare/input_set.h"

#include "runner/machine/resource.h"

/* What the words of a resource may be. */
typedef struct Ranges {
    int32_t least_integer, greatest_integer;
    float least_float, greatest_float;
    /* Whether each word first picks how much of its range it may use, so that a flag, a count and
     * a size can lie side by side. */
    bool mixes_scales;
    uint8_t zeros_in_16;
} Ranges;

typedef struct Recipe {
    Ranges constants, data;
    uint32_t extent; /* that a resource claims to have */
} Recipe;

static const Recipe recipes[] = {
    {{24, 72, 0.05, 1}, {0, 15, 0, 1}, 64},
    {{1, 4, 0.5, 2}, {0, 255, -1, 1}, 16},
    {{0, 255, 0, 64, .mixes_scales = true}, {0, 1023, 0, 4, .mixes_scales = true}, 32},
    {{6, 20, 8, 64}, {0, INT32_MAX, 0, 1}, 128},
    {{0, 2, -1, 1}, {0, 3, 0, 1, .zeros_in_16 = 4}, 8},
    {{0, 63, 0, 1, .mixes_scales = true}, {0, 63, 0.4, 0.6, .zeros_in_16 = 2}, 64},
    {{256, 1024, 0.001, 0.05}, {1, 8, 0, 16}, 256},
    {{0, 1023, -8, 8, .mixes_scales = true, .zeros_in_16 = 4},
     {0, INT32_MAX, -4, 4, .mixes_scales = true},
     24},
    {{16, 64, 0, 1, .zeros_in_16 = 8}, {1, 2, 0.9, 1}, 32},
    {{1, 32, 1, 32}, {0, 7, 0, 0.1, .zeros_in_16 = 13}, 16},
    {{0, UINT16_MAX, -1, 2}, {0, 31, -32, 32}, 48},
};

static uint32_t invent_integer(const Ranges *ranges, uint64_t random) {
    uint32_t span = ranges->greatest_integer - ranges->least_integer + 1u;
    if (ranges->mixes_scales)
        span >>= (uint8_t)random % (31 - __builtin_clz(span));
    return ranges->least_integer + (uint32_t)((random >> 32) * span >> 32);
}

static double invent_float(const Ranges *ranges, uint64_t random) {
    enum { SCALES = 10 };
    double span = ranges->greatest_float - ranges->least_float;
    double value = ranges->least_float + span * unit_fraction(random);
    return ranges->mixes_scales ? value / (1 << (uint8_t)random % SCALES) : value;
}

static const Ranges *any_ranges(uint64_t random) {
    const Recipe *recipe = &recipes[random / 2 % COUNT_OF(recipes)];
    return random % 2 ? &recipe->constants : &recipe->data;
}

/* Of any sign and size, and often at an edge of a narrower or a signed type. */
static uint32_t wild_integer(uint32_t width, uint64_t random) {
    uint32_t bits = random >> 32, shift = (uint8_t)(random >> 8) % width;
    uint32_t sign = UINT32_C(1) << (width - 1), negation = random & 8 ? UINT32_MAX : 0;
    const uint32_t edges[] = {0, sign, UINT32_C(1) << shift, (UINT32_C(1) << shift) - 1};
    if (random % 8 < COUNT_OF(edges))
        bits = edges[random % 8];
    else if (random % 2)
        bits >>= 32 - width + shift;
    return (bits ^ negation) & (2 * sign - 1);
}

/* Finite, since fast arithmetic may assume that. Small multiples of a half make ties. Few are
 * huge, because such a value swallows all that it is added to. */
static double wild_float(NumberType type, uint64_t random) {
    enum { LEAST_EXPONENT = -10, USUAL_EXPONENTS = 20, ALL_EXPONENTS = 46, LARGEST_TIE = 4 };
    if (random % 4 == 0)
        return (double)((random >> 8) % (4 * LARGEST_TIE + 1)) / 2 - LARGEST_TIE;
    int exponents = type != NUMBER_F16 && random % 16 == 1 ? ALL_EXPONENTS : USUAL_EXPONENTS;
    return ldexp((random & 16 ? -1 : 1) * (1 + unit_fraction(random)),
                 LEAST_EXPONENT + (uint8_t)(random >> 5) % exponents);
}

/* From the ranges, or without them from all that the type holds. */
static uint64_t draw_number(const Ranges *ranges, NumberType type, uint64_t random) {
    if (number_is_float(type))
        return number_from_double(type,
                                  ranges ? invent_float(ranges, random) : wild_float(type, random));
    return ranges ? invent_integer(ranges, random) & number_mask(type)
                  : wild_integer(number_width(type), random);
}

static uint32_t draw_pair(const Ranges *ranges, NumberType type, uint64_t random) {
    return draw_number(ranges, type, random) | draw_number(ranges, type, scramble(random, 0)) << 16;
}

static uint32_t draw_word(const Ranges *ranges, Reading reading, uint64_t random) {
    switch (reading) {
    case READ_INTEGER:
    case READ_ATOMICALLY:
    case READ_UAV_INDEX: break;
    case READ_SHORTS: return draw_pair(ranges, NUMBER_I16, random);
    case READ_HALVES: return draw_pair(ranges, NUMBER_F16, random);
    case READ_FLOAT: return draw_number(ranges, NUMBER_F32, random);
    case READ_DOUBLE: return draw_number(ranges, NUMBER_F64, random) >> 32;
    }
    return draw_number(ranges, NUMBER_I32, random);
}

static const Recipe *recipe_of(const InputSet *set) {
    return &recipes[set->number % COUNT_OF(recipes)];
}

static uint32_t ordinary_word(const Ranges *ranges, Reading reading, uint64_t random) {
    return (random >> 8) % 16 < ranges->zeros_in_16 ? 0 : draw_word(ranges, reading, random);
}

static const Ranges *ranges_of(const InputSet *set, const InputWord *word, uint64_t random) {
    if (set->number >= FIRST_MIXED_SET)
        return any_ranges(scramble(random, 1));
    const Recipe *recipe = recipe_of(set);
    return word->field.kind == FIELD_IN_CBUFFER ? &recipe->constants : &recipe->data;
}

/* Several may be needed at once, each for some of the bits. */
static uint32_t apply_landmarks(const InputSet *set, const InputWord *word, uint32_t bits,
                                uint64_t random) {
    Field field = word->field;
    if (random % 4 == 0)
        field = (Field){FIELD_ANYWHERE, 0, field.is_float};
    else if (random % 4 == 1 && field.kind == FIELD_IN_ELEMENT && field.offset == word->offset)
        field.offset = (random >> 8) % MAX_CHANNELS * WORD_SIZE; /* a raw load may start anywhere */
    do {
        random = scramble(random, 0);
        bits = landmarks_apply(set->landmarks, field, bits, random >> 8);
    } while (random % 2);
    return bits;
}

/* Each resource chooses what share of its fields changes. So one member of a struct can be wild
 * while the count beside it is not. */
static bool changes_field(uint64_t seed, const InputWord *word, const uint8_t shares_in_16[4]) {
    uint8_t share = shares_in_16[seed % 4];
    return share && scramble(seed, word->field.offset) % 16 < share;
}

static uint32_t varied_word(const InputSet *set, const InputWord *word, uint64_t seed,
                            uint64_t random) {
    static const uint8_t wild_shares[] = {0, 1, 4, 16}, redrawn_shares[] = {0, 0, 1, 4};
    if (random % 8 && changes_field(seed, word, wild_shares))
        return draw_word(NULL, word->reading, scramble(random, 0));
    if (changes_field(seed >> 2, word, redrawn_shares))
        return ordinary_word(any_ranges(scramble(seed, word->field.offset) >> 8), word->reading,
                             random);
    return input_set_word(set->parent, word);
}

uint32_t input_set_word(const InputSet *set, const InputWord *word) {
    static const uint8_t landmark_shares[] = {0, 4, 8, 16};
    uint64_t seed = scramble(set->seed, word->resource), random = scramble(seed, word->offset);
    if (!set->parent)
        return ordinary_word(ranges_of(set, word, random), word->reading, random);
    uint32_t bits = varied_word(set, word, seed >> 2, random);
    if (random / 8 % 8 && changes_field(seed, word, landmark_shares))
        return apply_landmarks(set, word, bits, scramble(random, 1));
    return bits;
}

const InputSet *input_set_origin(const InputSet *set) {
    return set->parent ? input_set_origin(set->parent) : set;
}

uint32_t input_set_extent(const InputSet *set) {
    return recipe_of(input_set_origin(set))->extent;
}

uint32_t input_set_far_group(const InputSet *set, uint32_t axis) {
    enum { GROUP_ID_BITS = 16, SPARE_GROUPS = 8 };
    uint64_t random = scramble(set->seed, axis);
    uint32_t id = (uint16_t)(random >> 16) >> (uint8_t)random % (2 * GROUP_ID_BITS - 8);
    if (random >> 8 & 1)
        id = landmarks_apply(set->landmarks, (Field){FIELD_GROUP_ID, axis}, id, random >> 32);
    return id % ((1 << GROUP_ID_BITS) - SPARE_GROUPS);
}
