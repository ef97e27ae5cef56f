/* Looks for our own mistakes in a module. Only the builds with a sanitizer do this. */
#pragma once

#include "codegen/module.h"

/* Aborts if LLVM's verifier or control_flow_fault finds anything. It takes the locations from the
 * instructions, so call it last. */
void module_verify(const Module *module);
