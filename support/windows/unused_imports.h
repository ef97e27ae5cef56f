/* LLVM's Support library imports functions for files and crashes, which hlslc never lets it call.
 * The linker cannot drop an import, but takes this definition in its place. */
#pragma once

#include <stdlib.h>

#define UNUSED_IMPORT(name)                          \
    void unused_##name(void) __asm__(#name);         \
    __attribute__((used)) void unused_##name(void) { \
        abort();                                     \
    }                                                \
    __attribute__((used)) void (*const import_##name)(void) __asm__("__imp_" #name) = unused_##name
