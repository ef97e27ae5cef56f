/* Indexes a local array at run time without storing it, where its contents already lie in memory
 * that nothing writes: among the constants, or in the cbuffer that it was copied from. */
#pragma once

#include "codegen/builder/ssa.h"
#include "codegen/emit/emit.h"

/* NULL if the column's contents are in no such place. `owner` may be NULL. */
LLVMValueRef table_read(Emitter *e, const Var *owner, Column *column, LLVMValueRef index);
