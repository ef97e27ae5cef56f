/* Applies the builder's algebra again, to operands that became constant after they were used, and
 * takes out the paths that those constants rule out. */
#pragma once

#include "codegen/analysis/graph.h"

/* Leaves what it replaces to be swept. Returns whether it changed anything. */
bool refold_function(Graph *graph);

enum { MOST_REFOLDED_OPERANDS = DX_MOST_OPERANDS + 1 }; /* the last of a call is its function */
/* What the instruction comes to with these operands in place of its own, or NULL if that is no
 * simpler. It must not be a phi. */
LLVMValueRef refold_with(Builder *b, LLVMValueRef instruction, LLVMValueRef *operands);
