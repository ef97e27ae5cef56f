#include "dxcompiler/platform_calls.h"

#include "support/windows/win32.h"

#include <objbase.h>
#include <stdio.h>

extern IMAGE_DOS_HEADER __ImageBase; // NOLINT(*-reserved-identifier)

HResult platform_not_found(void) {
    return HRESULT_FROM_WIN32(ERROR_NOT_FOUND);
}

HResult platform_file_error(int error) {
    return HRESULT_FROM_WIN32(win32_code_of_error(error));
}

void *platform_shared_allocate(size_t size) {
    return CoTaskMemAlloc(size);
}

void platform_shared_free(void *block) {
    CoTaskMemFree(block);
}

const char *platform_setting(Arena *arena, const char *name) {
    return system_variable(arena, name);
}

const char *platform_path_beside_library(Arena *arena, const char *name) {
    return win32_path_beside(arena, (HMODULE)&__ImageBase, name);
}

/* What the library needs is taken from its own folder and the system's, and from no other. */
void *platform_load_function(Arena *arena, const char *path, const char *name,
                             const char **problem) {
    HMODULE library =
        LoadLibraryExW(win32_path(arena, path), NULL,
                       LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_SYSTEM32);
    void *function = library ? (void *)GetProcAddress(library, name) : NULL;
    if (!function)
        *problem = arena_format(arena, "%s: cannot open the library: %s", path,
                                system_error_text(win32_last_error()));
    return function;
}
