#include "dxcompiler/platform_calls.h"

#include "support/system.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

HResult platform_not_found(void) {
    return platform_file_error(ENOTSUP);
}

/* DXC puts errno where Windows has its own codes. */
HResult platform_file_error(int error) {
    return (HResult)(0x80070000 | (uint32_t)error);
}

void *platform_shared_allocate(size_t size) {
    return malloc(size);
}

void platform_shared_free(void *block) {
    free(block);
}

const char *platform_setting(Arena *arena, const char *name) {
    return secure_getenv(name) ? system_variable(arena, name) : NULL;
}

/* The loader noted the folder when it loaded us, so a later change of the working folder is
 * harmless. If we are a link, it is the link's folder. */
const char *platform_path_beside_library(Arena *arena, const char *name) {
    Dl_info info;
    void *library;
    char folder[PATH_MAX];
    if (!dladdr1((void *)platform_path_beside_library, &info, &library, RTLD_DL_LINKMAP) ||
        dlinfo(library, RTLD_DI_ORIGIN, folder) != 0)
        return NULL;
    return arena_format(arena, "%s/%s", folder, name);
}

/* A name without a slash would be searched for. */
void *platform_load_function(Arena *arena, const char *path, const char *name,
                             const char **problem) {
    const char *exact = strchr(path, '/') ? path : arena_format(arena, "./%s", path);
    void *library = dlopen(exact, RTLD_NOW | RTLD_LOCAL);
    void *function = library ? dlsym(library, name) : NULL;
    if (!function)
        *problem = arena_format(arena, "%s", dlerror());
    return function;
}
