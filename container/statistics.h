/* The instruction counts that D3D12_SHADER_DESC reports, and engines show as a shader's cost. */
#pragma once

#include "codegen/module.h"
#include "container/bitcode.h"

/* Adds dx.counters. */
void statistics_describe(Bitcode *bc, const Module *module);
