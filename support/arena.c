#include "support/arena.h"

#include "support/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Blocks grow with the arena, since calloc clears all of one that is taken from the heap. */
enum { FIRST_BLOCK_SIZE = 8 * 1024, LAST_BLOCK_SIZE = 256 * 1024 };
/* Such a text is formatted only once. */
enum { SHORT_TEXT_SIZE = 256 };

typedef struct ArenaBlock {
    struct ArenaBlock *previous;
    size_t imaged_size; /* 0 if it is not cleared */
    uint64_t bytes[];
} ArenaBlock;

static void *add_block(Arena *arena, size_t capacity, bool is_cleared) {
    ArenaBlock *block = memory_allocate(sizeof(ArenaBlock) + capacity, is_cleared);
    if (!block)
        memory_exhausted();
    *block = (ArenaBlock){arena->blocks, is_cleared ? capacity : 0};
    arena->blocks = block;
    arena->size += capacity;
    return block->bytes;
}

void *arena_alloc_uncleared(Arena *arena, size_t size) {
    return add_block(arena, size, false);
}

void *arena_alloc_block(Arena *arena, size_t size) {
    size_t block_size = FIRST_BLOCK_SIZE + arena->size / 4;
    if (block_size > LAST_BLOCK_SIZE)
        block_size = LAST_BLOCK_SIZE;
    /* A large request gets its own block and leaves the current one in use. */
    int shared = !ARENA_CHECKED && size < block_size / 4;
    size_t capacity = shared ? block_size : size;
    char *bytes = add_block(arena, capacity, true);
    if (shared) {
        arena->next = bytes + size;
        arena->end = bytes + capacity;
    }
    return bytes;
}

void arena_free(Arena *arena) {
    for (ArenaBlock *block = arena->blocks, *previous; block; block = previous) {
        previous = block->previous;
        free(block);
    }
    *arena = (Arena){0};
}

const void *arena_take_image(const Arena *arena, Arena *store) {
    size_t size = 0;
    for (const ArenaBlock *block = arena->blocks; block; block = block->previous)
        size += block->imaged_size;
    char *image = arena_alloc_uncleared(store, size), *at = image;
    for (const ArenaBlock *block = arena->blocks; block; block = block->previous)
        at = (char *)memcpy(at, block->bytes, block->imaged_size) + block->imaged_size;
    return image;
}

void arena_restore(Arena *arena, const void *image) {
    const char *at = image;
    for (ArenaBlock *block = arena->blocks; block; block = block->previous) {
        memcpy(block->bytes, at, block->imaged_size);
        at += block->imaged_size;
    }
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    void *copy = arena_alloc(arena, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_string(Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1);
    return length ? memcpy(copy, text, length) : copy;
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    char start[SHORT_TEXT_SIZE];
    size_t size = (size_t)vsnprintf(start, sizeof start, format, arguments) + 1;
    char *text = arena_alloc(arena, size);
    if (size <= sizeof start)
        memcpy(text, start, size);
    else
        vsnprintf(text, size, format, again);
    va_end(again);
    va_end(arguments);
    return text;
}
