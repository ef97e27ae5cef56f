/* The RDAT part: what the runtime knows of a library without reading its bitcode. */
#pragma once

#include "codegen/module.h"

Bytes runtime_data_part(Compiler *c, const Module *module);
