/* The values of inputs at which a program's comparisons tip. Random inputs would not find them. */
#pragma once

#include "runner/program.h"
#include "support/map.h"

typedef enum {
    FIELD_IN_CBUFFER, /* at a byte offset */
    FIELD_IN_ELEMENT, /* at a byte offset in a struct or a texel, or from a raw load's address */
    FIELD_ANYWHERE,   /* the code does not show where the value comes from */
    FIELD_GROUP_ID,   /* along an axis */
    FIELD_IN_SIGNATURE,
} FieldKind;

/* Where a word of input lies. It names no resource, since one may be chosen at run time. */
typedef struct Field {
    FieldKind kind;
    uint32_t offset;
    bool is_float; /* of 32 bits */
} Field;

static inline Field field_of_input(const Semantic *semantic, uint32_t column, NumberType type) {
    uint32_t component = semantic->key * ROW_COMPONENTS + column;
    return (Field){FIELD_IN_SIGNATURE, component * sizeof(uint32_t), type == NUMBER_F32};
}

/* A value for the bits of the mask. */
typedef struct Landmark {
    uint64_t bits, mask;
} Landmark;

typedef struct Landmarks {
    Map lists; /* by field */
    BytesMap known;
} Landmarks;

void landmarks_add(Arena *arena, Landmarks *landmarks, const Program *program);
/* The word, moved to one of the field's landmarks if it has any. */
uint32_t landmarks_apply(const Landmarks *landmarks, Field field, uint32_t word, uint64_t random);
