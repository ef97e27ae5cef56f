/* `-D NAME={a,b}` and `-E {a,b}`: one command line that stands for several compiles. */
#pragma once

#include "driver/arguments.h"

/* There is one for each combination of the values that the names of the outputs ask for. */
typedef struct Permutations {
    Arguments pattern;
    VEC(struct Axis) axes;
    uint32_t count;
} Permutations;

/* `options` are the pattern's, settled. The result is allocated from `arena`. */
bool find_permutations(Report *report, Arena *arena, Arguments pattern, const Options *options,
                       Permutations *out);
/* The arguments with which a user would compile that one alone. From one number to the next, the
 * last option's value changes fastest. */
Arguments permutation_at(Arena *arena, const Permutations *permutations, uint32_t number);
