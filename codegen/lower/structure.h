/* Checks that a function's control flow has the structure that drivers rely on. */
#pragma once

#include "codegen/analysis/graph.h"

/* The first rule of structured control flow that the graph breaks, or NULL. */
const char *control_flow_fault(const Graph *graph);
