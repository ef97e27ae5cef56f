/* The rules that hold a shader's optimised code to its stage. */
#pragma once

#include "codegen/lower/check_ops.h"

/* Of any dx.op call. */
void check_in_stage(Check *check, DxOp op);
/* Of a barrier whose flags are constants. */
void check_barrier_in_stage(const Check *check, DxOp op);
void check_outputs_written(Compiler *c, const Entry *entry, const SignatureUse *use);
