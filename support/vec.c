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

/* `spare` has room for half of the items. */
static void merge_sort(char *items, size_t count, size_t size, Comparison *compare, char *spare) {
    if (count < 2)
        return;
    size_t half = count / 2;
    char *right = items + half * size, *right_end = items + count * size;
    merge_sort(items, half, size, compare, spare);
    merge_sort(right, count - half, size, compare, spare);
    char *left = memcpy(spare, items, half * size), *left_end = left + half * size;
    for (char *out = items; left < left_end; out += size) {
        char **next = right < right_end && compare(left, right) > 0 ? &right : &left;
        memcpy(out, *next, size);
        *next += size;
    }
}

void sort_stably(Arena *arena, void *items, size_t count, size_t item_size, Comparison *compare) {
    if (count > 1)
        merge_sort(items, count, item_size, compare, arena_alloc(arena, count / 2 * item_size));
}
