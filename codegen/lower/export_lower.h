/* Replaces the scalar signatures of export.h with the real ones of export_abi.h. */
#pragma once

#include "codegen/module.h"

void lower_exports(Compiler *c, Module *module);
