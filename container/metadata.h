/* The named metadata that makes a module of bitcode a DXIL module. */
#pragma once

#include "container/bitcode.h"
#include "container/flags.h"

/* How a module names its compiler. */
#define PRODUCER "hlslc"

/* What a resource's record refers to. */
typedef struct ResourceSymbol {
    BcValue *pointer; /* a global, or an undef pointer to the resource's type */
    const char *name;
} ResourceSymbol;

typedef struct ModuleSymbols {
    BcValue **functions; /* one for each of the program's entries */
    /* By Resource.index, for those that are used. NULL leaves the resources nameless, and gives
     * them only as much of a type as the validator and drivers read. */
    const ResourceSymbol *resources;
} ModuleSymbols;

/* Adds the program's entries to `bc`, with their code or as declarations. */
BcValue **metadata_add_entries(Compiler *c, Bitcode *bc, const Module *module, bool with_code);

/* Adds llvm.ident, dx.version, dx.valver, dx.shaderModel, dx.resources, dx.viewIdState and
 * dx.entryPoints. */
void metadata_describe(Compiler *c, Bitcode *bc, const Module *module, ShaderFlags flags,
                       ModuleSymbols symbols);
