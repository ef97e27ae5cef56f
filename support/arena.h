/* Memory that arrives zeroed and is released all at once. memory.h says what happens when there
 * is none. */
#pragma once

#include "host.h"

#include <stddef.h>
#include <stdint.h>

#if defined(__SANITIZE_ADDRESS__)
#define ARENA_CHECKED 1
#elif defined(__has_feature)
#define ARENA_CHECKED __has_feature(address_sanitizer)
#else
#define ARENA_CHECKED 0
#endif

/* A zeroed Arena is empty and ready for use. */
typedef struct Arena {
    char *next, *end;
    struct ArenaBlock *blocks;
    size_t size; /* of all blocks together */
} Arena;

void *arena_alloc_block(Arena *arena, size_t size);
void arena_free(Arena *arena);

/* Under AddressSanitizer each allocation is a block of its own, so that overruns are seen. */
static inline void *arena_alloc(Arena *arena, size_t size) {
    size = ARENA_CHECKED ? size : (size + 7) & ~(size_t)7;
    if (ARENA_CHECKED || size >= (size_t)(arena->end - arena->next))
        return arena_alloc_block(arena, size);
    arena->next += size;
    return arena->next - size;
}

/* A block of its own that is not zeroed, for a large array that is written once. */
void *arena_alloc_uncleared(Arena *arena, size_t size);
/* A copy, made in `store`, of all that the arena holds but for its uncleared blocks. */
const void *arena_take_image(const Arena *arena, Arena *store);
/* Puts it back, at the same addresses. Nothing may have been allocated since it was taken. */
void arena_restore(Arena *arena, const void *image);

void *arena_copy(Arena *arena, const void *bytes, size_t size);
/* The copy is terminated by a NUL. */
char *arena_string(Arena *arena, const char *text, size_t length);
char *arena_format(Arena *arena, const char *format, ...)
    __attribute__((format(HOST_PRINTF, 2, 3), nonnull));

#define NEW(arena, T) ((T *)arena_alloc(arena, sizeof(T)))
#define NEW_ARRAY(arena, T, count) ((T *)arena_alloc(arena, sizeof(T) * (count)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
