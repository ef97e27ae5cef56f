/* Reads a finished container back, with LLVM's own bitcode reader. */
#pragma once

#include "dxil/parts.h"

#include <llvm-c/Core.h>

typedef struct LoadedContainer {
    Parts parts;
    ProgramPart program;
    LLVMModuleRef module; /* belongs to the context that it was loaded in */
} LoadedContainer;

typedef enum { LOAD_PROGRAM, LOAD_DEBUG_PROGRAM_IF_PRESENT } LoadChoice;

/* Checks the container's parts and digest, and loads its DXIL part, or its ILDB part if chosen.
 * Returns NULL, or what is wrong with the container. */
const char *dxil_load(Arena *arena, LLVMContextRef context, Bytes container, LoadChoice choice,
                      LoadedContainer *loaded);

/* Loads the bitcode of any program part. LLVM's reader can crash on damaged bitcode, so it must
 * come from a container whose digest holds. The module's data layout says `i8:08` where the
 * bitcode's says `i8:32`. Returns NULL, or what is wrong with the bitcode. */
const char *dxil_load_bitcode(Arena *arena, LLVMContextRef context, Bytes bitcode,
                              LLVMModuleRef *module);
