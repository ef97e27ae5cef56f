/* What each word of a set of inputs is. A set is a rule, not a list, so it has no end. */
#pragma once

#include "runner/compare/landmarks.h"

enum { FIRST_MIXED_SET = 64 };

/* The ordinary sets take turns in favouring sizes, counts, flags and signs. From FIRST_MIXED_SET
 * on each word chooses for itself, which now and then meets a condition that needs several kinds.
 *
 * A variant is another set with some of its words replaced, by landmarks or by values from the
 * whole range of their type. The rest stay ordinary, so that most loops still end. */
typedef struct InputSet {
    uint64_t seed;
    uint32_t number;
    const struct InputSet *parent; /* of a variant */
    const Landmarks *landmarks;
} InputSet;

/* A word of a resource. */
typedef struct InputWord {
    uint64_t resource; /* any number that tells it from the others */
    uint64_t offset;
    Field field;
    Reading reading;
} InputWord;

/* The set itself, or the one that it is a variant of, at any remove. */
const InputSet *input_set_origin(const InputSet *set);
uint32_t input_set_word(const InputSet *set, const InputWord *word);
/* The size that resources claim to have. */
uint32_t input_set_extent(const InputSet *set);
/* A group's ID, which may lie anywhere in the largest dispatch. */
uint32_t input_set_far_group(const InputSet *set, uint32_t axis);
