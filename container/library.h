/* The globals through which a library's code reaches its resources, and a linker merges them. */
#pragma once

#include "container/metadata.h"

/* Returns ModuleSymbols.resources. */
const ResourceSymbol *library_add_resources(Compiler *c, Bitcode *bc, const Module *module);
