/* Removes the code that no effect depends on. */
#pragma once

#include "codegen/builder/builder.h"

/* Start with `(Sweeper){.b = b}`, and keep it for each sweep of one function. */
typedef struct Sweeper {
    Builder *b;
    Map marks; /* of each instruction, the last round in which it was needed */
    uintptr_t round;
    VEC(LLVMValueRef) waiting;
} Sweeper;

/* Returns whether it left a block with nothing but its branch. */
bool sweep_instructions(Sweeper *sweeper, LLVMValueRef function);
/* Erases the stores to a global that nothing reads, and returns whether there were any. */
bool erase_unread_stores(LLVMValueRef global);
/* Cuts off the function's loops that compute nothing for the code after them. It needs the blocks
 * as they were built, and no dead instructions. */
void bypass_idle_loops(Builder *b, LLVMValueRef function);
