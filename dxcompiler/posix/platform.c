#include "platform.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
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

const char *platform_setting(const char *name) {
    return secure_getenv(name);
}

/* The loader noted the folder when it loaded us, so a later change of the working folder is
 * harmless. If we are a link, it is the link's folder. */
char *platform_path_beside_library(const char *name) {
    Dl_info info;
    void *library;
    char folder[PATH_MAX], *path;
    if (!dladdr1((void *)platform_path_beside_library, &info, &library, RTLD_DL_LINKMAP) ||
        dlinfo(library, RTLD_DI_ORIGIN, folder) != 0 || asprintf(&path, "%s/%s", folder, name) < 0)
        return NULL;
    return path;
}

/* A name without a slash would be searched for. */
void *platform_load_function(const char *path, const char *name, char *problem, size_t size) {
    char exact[PATH_MAX + sizeof "./"];
    snprintf(exact, sizeof exact, "%s%s", strchr(path, '/') ? "" : "./", path);
    void *library = dlopen(exact, RTLD_NOW | RTLD_LOCAL);
    void *function = library ? dlsym(library, name) : NULL;
    if (!function)
        snprintf(problem, size, "%s", dlerror());
    return function;
}
