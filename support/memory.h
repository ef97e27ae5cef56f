/* What happens when memory runs out.
 *
 * Nothing checks an allocation, and LLVM could not. So work runs under a guard, and an allocation
 * that fails leaves by longjmp. Arenas are released by their owners as always. What LLVM and other
 * libraries hold cannot be, since their objects may be half made; memory_hooks.c shows the guard
 * each block that they take, and the guard frees those itself. */
#pragma once

#include "support/arena.h"

#include <stdbool.h>

typedef struct MemoryGuard MemoryGuard;
typedef void MemoryTask(void *argument);

/* Calls `task`, and returns false if that ran out of memory. The list of the libraries' blocks is
 * kept in `ledger`; where that is NULL, they are not listed and not freed. Guards may nest. */
bool memory_guard(Arena *ledger, MemoryTask *task, void *argument);
/* Leaves the innermost guard's task. Without a guard, it ends the process. */
_Noreturn void memory_exhausted(void);

/* A block for free(), which no guard lists. NULL if there is no room. */
void *memory_allocate(size_t size, bool is_cleared);

/* Takes the guards off this thread, while it does something else. */
MemoryGuard *memory_suspend(void);
void memory_resume(MemoryGuard *guard);

/* For the hooks. The first returns `block`, unless that is NULL under a guard. */
void *memory_note_taken(void *block);
void memory_note_freed(const void *block);

typedef struct Cleanup {
    MemoryTask *run;
    void *argument;
    struct Cleanup *outer;
} Cleanup;

Cleanup *memory_push_cleanup(Cleanup *cleanup);
void memory_run_cleanup(Cleanup *cleanup);

#define CLEANUP_NAME(line) CLEANUP_NAME_AT(line)
#define CLEANUP_NAME_AT(line) cleanup_##line

/* Calls `run(argument)` when the enclosing block is left: in the usual ways, for lack of memory, or
 * by a callback's exception. diag_fatal must not leave such a block. */
#define DEFER(run, argument)                                                        \
    __attribute__((cleanup(memory_run_cleanup))) Cleanup CLEANUP_NAME(__LINE__) = { \
        run, argument, memory_push_cleanup(&CLEANUP_NAME(__LINE__))}

/* Declares an arena that lasts to the end of the block. */
#define SCRATCH_ARENA(name) \
    Arena name = {0};       \
    DEFER(memory_free_arena, &name)

void memory_free_arena(void *arena);
