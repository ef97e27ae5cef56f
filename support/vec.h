/* Growable arrays in an arena. A zeroed VEC is empty. */
#pragma once

#include "support/arena.h"

#define VEC(T)                    \
    struct {                      \
        T *items;                 \
        uint32_t count, capacity; \
    }

/* Returns a copy of `items` with room for at least `wanted`, and updates `capacity`. */
void *vec_grow(Arena *arena, const void *items, size_t item_size, uint32_t *capacity,
               uint32_t wanted);

/* Items beyond the count that were never used are zero. */
#define VEC_RESERVE(arena, vec, wanted)                                                        \
    ((wanted) > (vec).capacity                                                                 \
         ? (void)((vec).items = vec_grow(arena, (vec).items, sizeof(__typeof__(*(vec).items)), \
                                         &(vec).capacity, wanted))                             \
         : (void)0)

/* The item is evaluated first, so computing it may itself push to the same VEC. */
#define VEC_PUSH(arena, vec, ...)                         \
    do {                                                  \
        __typeof__(*(vec).items) vec_item_ = __VA_ARGS__; \
        VEC_RESERVE(arena, vec, (vec).count + 1);         \
        (vec).items[(vec).count++] = vec_item_;           \
    } while (0)

#define VEC_LAST(vec) ((vec).items[(vec).count - 1])

/* Declares `item` as a pointer to each item in turn. The VEC must not grow meanwhile. */
#define VEC_EACH(item, vec)                                                                      \
    for (__typeof__(*(vec).items) *item = (vec).items; item && item < (vec).items + (vec).count; \
         item++)

typedef int Comparison(const void *left, const void *right);

/* Unlike qsort, it keeps equal items in their order, and so gives one result on every system. */
void sort_stably(Arena *arena, void *items, size_t count, size_t item_size, Comparison *compare);

#define VEC_SORT(arena, vec, compare) \
    sort_stably(arena, (void *)(vec).items, (vec).count, sizeof(__typeof__(*(vec).items)), compare)
