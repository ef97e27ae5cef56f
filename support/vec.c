#include "support/vec.h"

#include <string.h>

void *vec_grow(Arena *arena, const void *items, size_t item_size, uint32_t *capacity,
               uint32_t wanted) {
    uint32_t grown = *capacity ? 2 * *capacity : 4;
    if (grown < wanted)
        grown = wanted;
    void *copy = arena_alloc(arena, grown * item_size);
    if (*capacity)
        memcpy(copy, items, *capacity * item_size);
    *capacity = grown;
    return copy;
}
