/* Tells whether two programs compute the same, by running both on invented inputs. */
#pragma once

#include "runner/program.h"

typedef struct CompareOptions {
    uint32_t wave_size; /* 0 for the default */
    uint64_t seed;
} CompareOptions;

/* Says what it found in the session's output. */
Status compare_programs(Session *session, const Program *first, const Program *second,
                        CompareOptions options);
