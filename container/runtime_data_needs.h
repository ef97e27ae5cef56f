/* What each function of a library asks of the linker and of the shader that it ends up in. */
#pragma once

#include "container/flags.h"
#include "model/resource.h"

typedef VEC(uint32_t) Numbers;

typedef struct FunctionNeeds {
    const char *symbol;
    ShaderFlags flags;
    uint32_t stages;       /* a bit for each kind of shader that it could be part of */
    uint32_t shader_model; /* the lowest minor version that it could be linked for */
    /* Both ascend. */
    Numbers resource_ids[CLASS_NONE];
    Numbers imports; /* into LibraryNeeds.imports */
} FunctionNeeds;

typedef struct LibraryNeeds {
    FunctionNeeds *functions;  /* one for each of the program's entries */
    VEC(const char *) imports; /* the functions that are only declared, by their first call */
} LibraryNeeds;

LibraryNeeds library_needs(Compiler *c, const Module *module);
