/* Moves arithmetic down into the one branch that needs it. */
#pragma once

#include "codegen/analysis/graph.h"

void sink_instructions(Graph *graph);
