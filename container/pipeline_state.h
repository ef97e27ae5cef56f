/* The PSV0 part: what the runtime checks a pipeline against, without reading the bitcode. */
#pragma once

#include "codegen/module.h"
#include "dxil/flags.h"

Bytes pipeline_state_part(Compiler *c, const Module *module, ShaderFlags flags);
