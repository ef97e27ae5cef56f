/* What the clients of the libraries ask of the system, which posix/ and windows/ each carry out. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The bytes that malloc has given out. */
size_t heap_in_use(void);
/* Whether this thread has the locale of the whole program. */
bool has_global_locale(void);

void *load_library(const char *path);
void *find_function(void *library, const char *name);
bool unload_library(void *library);
/* Frees what one of DXC's interfaces has allocated for its caller. */
void shared_free(void *block);
/* HRESULT_FROM_WIN32(ERROR_NOT_FOUND), as DXC has it here. */
extern const unsigned NOT_FOUND;

#ifdef __cplusplus
}
#endif
