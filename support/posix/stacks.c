/* Mapping a stack, touching its first pages and unmapping it is a tenth of a small compile. So a
 * few are kept for the next compiles, with those pages, until the library is unloaded. */
#include "support/posix/stacks.h"

#include "support/system.h"

#include <stdatomic.h>
#include <sys/mman.h>

enum { GUARD_SIZE = 1 << 20, KEPT_SIZE = 128 << 10, MOST_SPARES = 16 };

static Stack *_Atomic spares[MOST_SPARES];

static void unmap(Stack *stack) {
    if (stack)
        munmap(stack->bottom, stack->size);
}

static Stack *map(size_t size) {
    char *bottom = mmap(NULL, size, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (bottom == MAP_FAILED)
        return NULL;
    Stack *stack = (Stack *)(bottom + size) - 1;
    *stack = (Stack){bottom, size};
    if (mprotect(bottom, GUARD_SIZE, PROT_NONE) == 0)
        return stack;
    unmap(stack);
    return NULL;
}

Stack *stack_take(size_t size) {
    for (size_t i = 0; i < MOST_SPARES; i++) {
        Stack *spare = atomic_exchange(&spares[i], NULL);
        if (spare && spare->size == size)
            return spare;
        unmap(spare);
    }
    return map(size);
}

/* Under a cap, addresses are too scarce to lie idle. */
void stack_give_back(Stack *stack) {
    if (system_address_cap() == SIZE_MAX) {
        madvise(stack->bottom, stack->size - KEPT_SIZE, MADV_DONTNEED);
        for (size_t i = 0; i < MOST_SPARES && stack; i++)
            stack = atomic_exchange(&spares[i], stack);
    }
    unmap(stack);
}

__attribute__((destructor)) static void unmap_spares(void) {
    for (size_t i = 0; i < MOST_SPARES; i++)
        unmap(atomic_exchange(&spares[i], NULL));
}
