/* Looks for our own mistakes in a module. Only the builds with a sanitizer do this. */
#pragma once

#include "codegen/analysis/graph.h"
#include "codegen/module.h"

/* The first rule of structured control flow that the graph breaks, or NULL. */
const char *control_flow_fault(const Graph *graph);
/* Aborts if LLVM's verifier or control_flow_fault finds anything. It takes the locations from the
 * instructions, so call it last. */
void module_verify(const Module *module);
