/* IDxcCompilerArgs: a command line that grows. */
#pragma once

#include "dxcompiler/dxc_interfaces.h"

/* A command line in the pieces that the older interfaces take. Each may be NULL. */
typedef struct ArgumentPieces {
    const wchar_t *source_name, *entry, *profile;
    WideWords words;
    uint32_t word_count;
    const DxcDefine *defines;
    uint32_t define_count;
} ArgumentPieces;

HResult compiler_args_build(const ArgumentPieces *pieces, IDxcCompilerArgs **arguments);
