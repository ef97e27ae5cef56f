/* The PSV0 part: what the runtime checks a pipeline against, without reading the bitcode. */
#pragma once

#include "model/program.h"

Bytes pipeline_state_part(Compiler *c, const Program *program);
