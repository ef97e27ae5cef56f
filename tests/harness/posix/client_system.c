#include "tests/harness/client_system.h"

#include <dlfcn.h>
#include <locale.h>
#include <malloc.h>

const unsigned NOT_FOUND = 0x8007005f;

size_t heap_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

bool has_global_locale(void) {
    return uselocale((locale_t)0) == LC_GLOBAL_LOCALE;
}

void *load_library(const char *path) {
    return dlopen(path, RTLD_NOW);
}

void *find_function(void *library, const char *name) {
    return dlsym(library, name);
}

bool unload_library(void *library) {
    return dlclose(library) == 0;
}

void shared_free(void *block) {
    free(block);
}
