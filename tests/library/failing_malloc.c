#undef NDEBUG
#include "tests/library/failing_malloc.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static long allowed = -1; /* allocations before one fails; negative if none will */
static long live_blocks;
static bool has_failed;
bool fails_for_good, has_said_why;

static bool may_allocate(void) {
    if (allowed-- != 0 && !(has_failed && fails_for_good))
        return true;
    has_failed = true;
    errno = ENOMEM;
    return false;
}

static void *counted(void *block) {
    live_blocks += block != NULL;
    return block;
}

void *glibc_malloc(size_t size) __asm__("__libc_malloc");
void *glibc_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *glibc_memalign(size_t alignment, size_t size) __asm__("__libc_memalign");
void *glibc_realloc(void *block, size_t size) __asm__("__libc_realloc");
void glibc_free(void *block) __asm__("__libc_free");

void *malloc(size_t size) {
    return may_allocate() ? counted(glibc_malloc(size)) : NULL;
}

void *calloc(size_t nmemb, size_t size) {
    return may_allocate() ? counted(glibc_calloc(nmemb, size)) : NULL;
}

void *aligned_alloc(size_t alignment, size_t size) {
    return may_allocate() ? counted(glibc_memalign(alignment, size)) : NULL;
}

void *realloc(void *ptr, size_t size) {
    if (!ptr)
        return malloc(size);
    return may_allocate() ? glibc_realloc(ptr, size) : NULL;
}

void free(void *ptr) {
    live_blocks -= ptr != NULL;
    glibc_free(ptr);
}

static int next_descriptor(void) {
    int file = open("/", O_RDONLY);
    close(file);
    return file;
}

enum { RAN_OUT = 0, HAD_ENOUGH = 7 };

/* It is the process's first compile, in which LLVM would set up whatever it keeps for good. */
static int try_with(bool (*entry)(void), long allocations) {
    long blocks = live_blocks;
    int descriptor = next_descriptor();
    allowed = allocations;
    bool succeeded = entry(), ran_out = has_failed;
    allowed = -1;
    has_failed = false;
    assert(succeeded || (ran_out && has_said_why));
    assert(live_blocks == blocks && next_descriptor() == descriptor);
    assert(entry());
    return ran_out ? RAN_OUT : HAD_ENOUGH;
}

int fail_each_allocation(bool (*entry)(void)) {
    for (long allocations = 0;; allocations++) {
        if (fork() == 0)
            _exit(try_with(entry, allocations));
        int status;
        assert(wait(&status) > 0 && WIFEXITED(status));
        if (WEXITSTATUS(status) == HAD_ENOUGH)
            return allocations ? EXIT_SUCCESS : EXIT_FAILURE;
    }
}
