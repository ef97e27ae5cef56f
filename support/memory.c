#include "support/memory.h"

#include "support/map.h"
#include "support/system.h"

#include <setjmp.h>
#include <stdlib.h>

enum { REGION_SIZE = 1 << 15, GRAIN = 8, WORD_BITS = 64 };

/* A stretch of addresses, with a bit for each place in it at which a block may start. */
typedef struct Region {
    struct Region *earlier;
    char *start;
    uint64_t taken[REGION_SIZE / GRAIN / WORD_BITS];
} Region;

struct MemoryGuard {
    jmp_buf on_exhaustion;
    Cleanup *cleanups; /* the innermost */
    Arena *ledger;
    Map regions; /* by their last address */
    Region *newest;
    void *unlisted; /* a block for whose region there is no room yet */
};

/* A hook has no other way to find its guard. */
static MemoryGuard *current_guard(void) {
    return system_thread_pointer();
}

MemoryGuard *memory_suspend(void) {
    MemoryGuard *guard = current_guard();
    memory_resume(NULL);
    return guard;
}

void memory_resume(MemoryGuard *guard) {
    system_set_thread_pointer(guard);
}

void *memory_allocate(size_t size, bool is_cleared) {
    MemoryGuard *guard = memory_suspend();
    void *block = is_cleared ? calloc(1, size) : malloc(size);
    memory_resume(guard);
    return block;
}

static size_t offset_in_region(const void *block) {
    return (uintptr_t)block % REGION_SIZE;
}

static const void *region_key(const void *block) {
    return (const void *)((uintptr_t)block | (REGION_SIZE - 1));
}

static Region *add_region(MemoryGuard *guard, char *block) {
    guard->unlisted = block;
    Region *region = NEW(guard->ledger, Region);
    *map_slot(guard->ledger, &guard->regions, region_key(block)) = region;
    guard->unlisted = NULL;
    region->start = block - offset_in_region(block);
    region->earlier = guard->newest;
    return guard->newest = region;
}

static void set_taken(Region *region, const void *block, bool is_taken) {
    size_t index = offset_in_region(block) / GRAIN;
    uint64_t *word = &region->taken[index / WORD_BITS], bit = (uint64_t)1 << index % WORD_BITS;
    *word = is_taken ? *word | bit : *word & ~bit;
}

void *memory_note_taken(void *block) {
    MemoryGuard *guard = current_guard();
    if (guard && !block)
        memory_exhausted();
    if (guard && guard->ledger) {
        Region *region = map_get(&guard->regions, region_key(block));
        set_taken(region ? region : add_region(guard, block), block, true);
    }
    return block;
}

void memory_note_freed(const void *block) {
    MemoryGuard *guard = current_guard();
    Region *region = guard ? map_get(&guard->regions, region_key(block)) : NULL;
    if (region)
        set_taken(region, block, false);
}

static void free_listed_blocks(const MemoryGuard *guard) {
    free(guard->unlisted);
    for (const Region *region = guard->newest; region; region = region->earlier)
        for (size_t index = 0; index < REGION_SIZE / GRAIN; index++)
            if (region->taken[index / WORD_BITS] >> index % WORD_BITS & 1)
                free(region->start + index * GRAIN);
}

void memory_exhausted(void) {
    MemoryGuard *guard = current_guard();
    if (!guard)
        abort();
    while (guard->cleanups)
        memory_run_cleanup(guard->cleanups);
    free_listed_blocks(guard);
    longjmp(guard->on_exhaustion, 1);
}

bool memory_guard(Arena *ledger, MemoryTask *task, void *argument) {
    MemoryGuard guard = {.ledger = ledger}, *outer = current_guard();
    memory_resume(&guard);
    if (setjmp(guard.on_exhaustion)) {
        memory_resume(outer);
        return false;
    }
    task(argument);
    memory_resume(outer);
    return true;
}

/* Returns the one that was innermost. */
Cleanup *memory_push_cleanup(Cleanup *cleanup) {
    MemoryGuard *guard = current_guard();
    if (!guard)
        return NULL;
    Cleanup *outer = guard->cleanups;
    guard->cleanups = cleanup;
    return outer;
}

void memory_run_cleanup(Cleanup *cleanup) {
    MemoryGuard *guard = current_guard();
    if (guard)
        guard->cleanups = cleanup->outer;
    cleanup->run(cleanup->argument);
}

void memory_free_arena(void *arena) {
    arena_free(arena);
}
