#include "support/system.h"

#include <limits.h>
#include <malloc.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum {
    FIRST_HEAP_SIZE = 256 << 10,
    SMALL_HEAP_SIZE = 768 << 10,
    HUGE_PAGE_SIZE = 2 << 20,
    HEAP_STEP = 128 << 20,
    FILLER_MARGIN = 256, /* for malloc's header of the next block */
};

uint64_t system_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

uint32_t system_core_count(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (uint32_t)CPU_COUNT(&cores) : 1;
}

static size_t limit_of(int resource) {
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY ? limit.rlim_cur
                                                                               : SIZE_MAX;
}

size_t system_address_cap(void) {
    size_t addresses = limit_of(RLIMIT_AS), data = limit_of(RLIMIT_DATA);
    return addresses < data ? addresses : data;
}

/* Page faults are much of a short compile, so the heap's first pages are mapped in one call, and a
 * compile that outgrows SMALL_HEAP_SIZE goes on in huge pages. It does not start in one, since in a
 * virtual machine a huge page can take longer than a small compile. If a step fails, the heap only
 * stays as it was. Under a cap, it must take no more than it needs. */
void system_tune_heap(void) {
    if (system_address_cap() != SIZE_MAX)
        return;
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, INT_MAX);
    mallopt(M_TOP_PAD, HEAP_STEP);
    char *end = (char *)sbrk(0) + SMALL_HEAP_SIZE;
    char *boundary = end + HUGE_PAGE_SIZE - (uintptr_t)end % HUGE_PAGE_SIZE;
    char *start = boundary - SMALL_HEAP_SIZE;
    void *volatile filler = malloc(0);
    filler = realloc(filler, (size_t)(start - (char *)filler) - FILLER_MARGIN);
    madvise(start, FIRST_HEAP_SIZE, MADV_POPULATE_WRITE);
    madvise(boundary, HEAP_STEP - HUGE_PAGE_SIZE - SMALL_HEAP_SIZE, MADV_HUGEPAGE);
}

void system_exit(int status) {
    _exit(status);
}
