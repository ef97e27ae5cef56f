/* A shader repeats a few short names very often. Those seen lately are found by their bytes as two
 * words, with no loop and no branch that depends on their length. */
#pragma once

#include "support/compiler.h"

#include <string.h>

enum { RECENT_NAME_SIZE = 16, RECENT_NAME_BITS = 9 };

typedef struct RecentName {
    uint64_t words[2]; /* the text, and zeros after it */
    Name *name;
} RecentName;

typedef struct RecentNames {
    RecentName slots[1 << RECENT_NAME_BITS];
} RecentNames;

/* name_intern, for text after which everything up to `end` may be read. */
static inline Name *recent_name(Compiler *c, const char *text, size_t length, const char *end) {
    static const uint64_t ONES_THEN_ZEROS[4] = {UINT64_MAX, UINT64_MAX};
    if (length > RECENT_NAME_SIZE || end - text < RECENT_NAME_SIZE)
        return name_intern(c, text, length);
    uint64_t words[2], masks[2];
    memcpy(words, text, sizeof words);
    memcpy(masks, (const char *)ONES_THEN_ZEROS + RECENT_NAME_SIZE - length, sizeof masks);
    uint64_t first = words[0] & masks[0], second = words[1] & masks[1];
    /* Fibonacci hashing: the top bits of the product depend on all the bytes. */
    uint64_t hash = (first + 3 * second) * 0x9E3779B97F4A7C15u;
    RecentName *recent = &c->recent_names->slots[hash >> (64 - RECENT_NAME_BITS)];
    if ((recent->words[0] ^ first) | (recent->words[1] ^ second))
        *recent = (RecentName){{first, second}, name_intern(c, text, length)};
    return recent->name;
}
