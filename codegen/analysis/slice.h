/* A backward slice: some instructions, and all that they depend on. That is their operands, the
 * stores that their loads may read, and the branches that decide whether they run or which operand
 * a phi takes. */
#pragma once

#include "codegen/analysis/dependence.h"

/* Start with `(Slice){graph}`. */
typedef struct Slice {
    Graph *graph;
    bool passes_through_globals; /* from a load to the function's stores, as it does for locals */
    const Dependence *dependences;
    /* For each instruction, and each global whose stores were added, the last `round` that had it.
     */
    Map members;
    uintptr_t round;
    bool *has_node; /* by order */
    const Node *last_node;
    VEC(LLVMValueRef) waiting;
} Slice;

/* Empties the slice. Call it first, and after each change of the graph. */
void slice_begin(Slice *slice);
/* A value that is no instruction is passed over. */
void slice_add(Slice *slice, LLVMValueRef value);

static inline bool slice_has(const Slice *slice, LLVMValueRef instruction) {
    return (uintptr_t)map_get(&slice->members, instruction) == slice->round;
}
