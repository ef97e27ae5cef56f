/* Keeps variables in SSA form while their code is built. A phi is made only when a read needs it.
 *
 * A variable is a set of columns, one for each scalar of its type with the arrays taken away. A
 * column has one slot for each array element, and moves to memory if it is indexed at run time. */
#pragma once

#include "codegen/builder/flow.h"

typedef struct Column {
    LLVMTypeRef type;
    uint32_t count;
    uint32_t birth;   /* the order of the block that declares it */
    uint32_t version; /* changes when a slot may have */
    struct Slot *slots;
    Loop *written_in;    /* the innermost open loop that writes it */
    LLVMValueRef memory; /* an alloca or a group-shared global, which then replaces the slots */
    bool is_shared, is_in_array, holds_object;
    struct Table *table;     /* see table.h */
    struct History *history; /* see variable.h */
} Column;

/* Says that the loop which was just opened writes the column. */
void ssa_declare_written(Builder *b, Column *column);
/* Call after flow_close_loop. */
void ssa_close_loop(Builder *b, Loop *loop);

/* A read may move the column to memory, where these two then follow it. */
LLVMValueRef ssa_read(Builder *b, Column *column, uint32_t index);
void ssa_write(Builder *b, Column *column, uint32_t index, LLVMValueRef value);
/* Whether what was read of the column in `block` holds here, given that nothing has written it. */
bool ssa_still_holds(const Builder *b, const Column *column, const Block *block);

/* Stores every write so far to `memory`, in the block where it was made, unless it is there. */
void ssa_move_to_memory(Builder *b, Column *column);

/* A bool is an i32 in memory. */
LLVMTypeRef column_array_type(const Builder *b, const Column *column);
LLVMValueRef column_pointer(Builder *b, const Column *column, LLVMValueRef index);
LLVMValueRef column_load(Builder *b, const Column *column, LLVMValueRef index);
void column_store(Builder *b, Column *column, LLVMValueRef index, LLVMValueRef value);

/* One lane of a column of vectors that is in memory. */
LLVMValueRef column_lane_pointer(Builder *b, const Column *column, LLVMValueRef index,
                                 LLVMValueRef lane);
LLVMValueRef column_load_lane(Builder *b, const Column *column, LLVMValueRef pointer);
void column_store_at(Builder *b, Column *column, LLVMValueRef pointer, LLVMValueRef value);
