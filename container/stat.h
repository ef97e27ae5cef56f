/* The STAT part, from which ID3D12ShaderReflection answers: a module without code, whose metadata
 * names and describes the resources. */
#pragma once

#include "container/metadata.h"

/* Adds the types of a shader's resources and their annotations. Returns ModuleSymbols.resources. */
const ResourceSymbol *stat_name_resources(Compiler *c, Bitcode *bc, const Module *module);

/* Returns its bitcode. */
Bytes stat_write(Compiler *c, const Module *module, ShaderFlags flags);
/* The same for the resources that the code takes from the heaps, as if each type were declared once
 * with no register. Empty if there are none. */
Bytes stat_write_of_heaps(Compiler *c, const Module *module);
