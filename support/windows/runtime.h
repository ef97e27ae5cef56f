/* What glibc declares and MinGW-w64 does not. The build includes it before every C file. */
#pragma once

#include <stddef.h>

void *aligned_alloc(size_t alignment, size_t size);
void *memmem(const void *bytes, size_t size, const void *wanted, size_t wanted_size);
char *stpcpy(char *to, const char *from);
