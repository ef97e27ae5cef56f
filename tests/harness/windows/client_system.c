#include "tests/harness/client_system.h"

#include <objbase.h>
#include <windows.h>

const unsigned NOT_FOUND = 0x80070490;

static size_t in_use_on(HANDLE heap) {
    size_t size = 0;
    for (PROCESS_HEAP_ENTRY entry = {0}; HeapWalk(heap, &entry);)
        size += entry.wFlags & PROCESS_HEAP_ENTRY_BUSY ? entry.cbData : 0;
    return size;
}

size_t heap_in_use(void) {
    HANDLE heaps[64];
    size_t size = 0;
    for (DWORD count = GetProcessHeaps(ARRAYSIZE(heaps), heaps); count--;)
        size += in_use_on(heaps[count]);
    return size;
}

/* msvcrt has no other. */
bool has_global_locale(void) {
    return true;
}

void *load_library(const char *path) {
    return LoadLibraryA(path);
}

void *find_function(void *library, const char *name) {
    return (void *)GetProcAddress(library, name);
}

bool unload_library(void *library) {
    return FreeLibrary(library);
}

void shared_free(void *block) {
    CoTaskMemFree(block);
}
