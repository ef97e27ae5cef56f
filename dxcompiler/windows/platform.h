/* What DXC's interfaces mean on Windows, where they are COM's. */
#pragma once

#include <stdint.h>

typedef int32_t HResult;
typedef int32_t Bool;

#define PLATFORM_EXPORT __declspec(dllexport)
#define PLATFORM_FALLBACK_NAME "dxcompiler-fallback.dll"

enum { PLATFORM_SLASH = '\\' };
