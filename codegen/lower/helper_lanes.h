/* IsHelperLane() in the shader models that have no operation for it. A lane of a pixel shader is a
 * helper if it covers no sample, or once it has discarded. */
#pragma once

#include "codegen/module.h"

void lower_helper_lanes(Module *module);
