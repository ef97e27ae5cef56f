#pragma once

#include "codegen/builtins/builtin.h"

/* Whether the call has a long vector, and DXIL no operation on vectors for it. */
bool call_needs_single_lanes(const Call *call);
/* Has `emit` make the call once for each lane, as a call on scalars. */
Value emit_lane_by_lane(const Call *call, Value (*emit)(const Call *));

/* The LLVMAnd or LLVMOr of a vector of bools. */
LLVMValueRef long_vector_reduce(Builder *b, LLVMOpcode opcode, LLVMValueRef truths);
