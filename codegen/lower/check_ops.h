/* The rules of single operations that only the optimised code can be held to. */
#pragma once

#include "codegen/module.h"
#include "support/diagnostics.h"
#include "support/map.h"

enum { QUAD_LANES = 4 };

typedef struct Check {
    Compiler *c;
    Module *module;
    const Entry *entry;
    LLVMValueRef instruction;
    DxOp coverage; /* the first of the two such operations that the entry has, or DX_NONE */
    BytesMap counter_steps; /* for each counter, the 1 or -1 that was first added to it */
} Check;

/* Of the instruction, or else of its entry. */
SourceLoc check_location(const Check *check);
#define REPORT(check, ...) diag_error((check)->c, check_location(check), __VA_ARGS__)

/* Reports a dx.op call that DXIL's validator would refuse. Handles are not yet lowered. */
void check_dx_op(Check *check);
/* Reports a divisor of zero in a call that stands for a division; see builder_is_division. */
void check_division(Compiler *c, LLVMValueRef call);
