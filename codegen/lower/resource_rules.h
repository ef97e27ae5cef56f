/* What DXIL allows of a resource. As in DXC, it does not matter for one that is not used. */
#pragma once

#include "codegen/module.h"

void check_used_resources(Compiler *c, const Module *module);
