/* The linker's --wrap sends here the allocations of all that is linked with the compiler: LLVM,
 * Jansson and the C++ library. Those of a program that uses libhlslc are left alone. */
#include "support/memory.h"

#define HOOK(Result, name, parameters)                      \
    Result real_##name parameters __asm__("__real_" #name); \
    Result hook_##name parameters __asm__("__wrap_" #name); \
    __attribute__((used)) Result hook_##name parameters

/* Of no bytes, a null pointer would be no failure. */
static size_t at_least_one(size_t size) {
    return size ? size : 1;
}

HOOK(void *, malloc, (size_t size)) {
    return memory_note_taken(real_malloc(at_least_one(size)));
}

HOOK(void *, calloc, (size_t count, size_t size)) {
    return memory_note_taken(real_calloc(at_least_one(count), at_least_one(size)));
}

HOOK(void *, aligned_alloc, (size_t alignment, size_t size)) {
    return memory_note_taken(real_aligned_alloc(alignment, size));
}

HOOK(char *, strdup, (const char *text)) {
    return memory_note_taken(real_strdup(text));
}

HOOK(void *, realloc, (void *block, size_t size)) {
    void *moved = real_realloc(block, at_least_one(size));
    if (moved)
        memory_note_freed(block);
    return memory_note_taken(moved);
}

HOOK(void, free, (void *block)) {
    memory_note_freed(block);
    real_free(block);
}
