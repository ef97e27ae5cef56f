/* What the other lanes of a quad must have computed: the operands of derivatives and quad reads,
 * and what those are made of, back to the phis. A neighbour that has taken the other side of a
 * branch has only what was computed before it, so none of these may move into a branch. */
#pragma once

#include "codegen/analysis/graph.h"

/* Has each such instruction as a key. */
Map quad_inputs_of(Builder *b, LLVMValueRef function);
