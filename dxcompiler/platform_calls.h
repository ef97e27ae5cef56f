/* What DXC's interfaces ask of the system, which posix/ and windows/ each carry out. */
#pragma once

#include "platform.h"

#include <stddef.h>

typedef struct Arena Arena;

/* HRESULT_FROM_WIN32(ERROR_NOT_FOUND) */
HResult platform_not_found(void);
/* Takes an error of support/system.h. */
HResult platform_file_error(int error);

/* CoTaskMemAlloc and CoTaskMemFree, for what one module allocates and another frees. */
void *platform_shared_allocate(size_t size);
void platform_shared_free(void *block);

/* A variable of the environment; NULL if it is missing or empty. */
const char *platform_setting(Arena *arena, const char *name);
/* The path of a file in this library's own folder. NULL if that cannot be told. */
const char *platform_path_beside_library(Arena *arena, const char *name);
/* Loads the library at exactly that path for good, and finds a function in it. NULL if it cannot,
 * with the reason in `problem`. */
void *platform_load_function(Arena *arena, const char *path, const char *name,
                             const char **problem);
