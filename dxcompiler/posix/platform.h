/* What DXC's interfaces mean on this system, as its WinAdapter.h has it. A port is one more folder
 * like this one. The width of wchar_t needs no word here: encoding.h goes by its size. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef int32_t HResult;
typedef bool Bool; /* one byte here, and four on Windows */

/* The slots of IUnknown that follow Release. Only where it has a virtual destructor are there any.
 */
#define PLATFORM_DESTRUCTOR_SLOTS
#define PLATFORM_EXPORT __attribute__((visibility("default")))
#define PLATFORM_FALLBACK_NAME "libdxcompiler-fallback.so"

enum { PLATFORM_SLASH = '/' };

/* HRESULT_FROM_WIN32(ERROR_NOT_FOUND) */
HResult platform_not_found(void);
/* Takes an error of support/system.h. */
HResult platform_file_error(int error);

/* CoTaskMemAlloc and CoTaskMemFree, for what one module allocates and another frees. */
void *platform_shared_allocate(size_t size);
void platform_shared_free(void *block);

/* A variable of the environment, or NULL. */
const char *platform_setting(const char *name);
/* The path of a file in this library's own folder, for free(). NULL if that cannot be told. */
char *platform_path_beside_library(const char *name);
/* Loads the library at exactly that path for good, and finds a function in it. NULL if it cannot,
 * with the reason in `problem`. */
void *platform_load_function(const char *path, const char *name, char *problem, size_t size);
