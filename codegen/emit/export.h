/* The functions that a library exports and imports.
 *
 * While the code is optimised, they take and give only scalars. The inputs are those of each
 * parameter that is not `out`; the outputs are those of each parameter that is not `in`, and then
 * of the result. An exported function hands its outputs to a call of RESULTS_PLACEHOLDER before it
 * returns; an imported one returns them in a struct. Lowering gives both their real signatures. */
#pragma once

#include "codegen/emit/place.h"

LLVMValueRef export_declare(Emitter *e, const Function *function);
/* Into the function that was begun, up to its return. */
void export_emit_body(Emitter *e, const Function *function);
/* Stands for the body of an imported function, whose parameters are bound. */
Place export_emit_import_call(Emitter *e, const Function *function);
