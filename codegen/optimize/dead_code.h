/* Removes the code that no effect depends on, branches and loops included (aggressive dead-code
 * elimination). */
#pragma once

#include "codegen/analysis/slice.h"

/* Sweeps the graph of `live`, a slice that each sweep of one function can share. */
void sweep_dead_code(Slice *live);
/* Erases the stores to a global that nothing reads, and returns whether there were any. */
bool erase_unread_stores(LLVMValueRef global);
