/* Replaces the scalar signatures of export.h with the real ones of export_abi.h. */
#pragma once

#include "codegen/module.h"

#include <string.h>

#define RESULTS_PLACEHOLDER "hlsl.results"

static inline bool export_is_mangled(const char *symbol) {
    return !strncmp(symbol, MANGLED_PREFIX, strlen(MANGLED_PREFIX));
}

void lower_exports(Compiler *c, Module *module);
/* What a pointer parameter of a lowered function points to. */
LLVMTypeRef export_pointee(LLVMValueRef function, unsigned parameter);
