/* What DXC's interfaces mean on Linux, as its WinAdapter.h has it. The width of wchar_t needs no
 * word here: encoding.h goes by its size. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int32_t HResult;
typedef bool Bool;

#define PLATFORM_EXPORT __attribute__((visibility("default")))
#define PLATFORM_FALLBACK_NAME "libdxcompiler-fallback.so"

enum { PLATFORM_SLASH = '/' };
