/* What the builder does for each new instruction: looking for an equal one, and placing it. */
#pragma once

#include "codegen/builder/builder.h"

/* A value that has been computed, and where. */
typedef struct Available {
    LLVMValueRef value;
    Block *block;
} Available;

/* The entry for the operation that these words describe. Its value is NULL unless it can be used
 * here; an instruction of another branch is moved up to where both see it, if it may be. */
Available *instruction_find(Builder *b, const uintptr_t *key, size_t words, Mobility mobility);
#define INSTRUCTION_FIND(b, mobility, ...)                \
    instruction_find(b, (const uintptr_t[]){__VA_ARGS__}, \
                     sizeof((const uintptr_t[]){__VA_ARGS__}) / sizeof(uintptr_t), mobility)

/* Accounts for a value that LLVM's builder has just made, and enters it if `entry` is given. */
LLVMValueRef instruction_add(Builder *b, Available *entry, LLVMValueRef value);
/* Gives an instruction the builder's place in the source, for a diagnostic that may come later. */
void instruction_locate(Builder *b, LLVMValueRef instruction);
/* Counts one step of work, and ends the compile when there have been too many. */
void builder_step(Builder *b);
/* The same for work on code that is not the builder's current place. */
void builder_step_at(Builder *b, SourceLoc loc);
