/* NonUniformResourceIndex, which marks each handle that is chosen by the value that it was given.
 */
#pragma once

#include "codegen/emit/emit.h"

/* The same value, with the mark. */
LLVMValueRef non_uniform_mark(Emitter *e, LLVMValueRef index);
/* Call when a function is complete. Moves the marks to its handles. */
void non_uniform_propagate(Emitter *e);
