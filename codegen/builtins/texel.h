/* The elements of typed buffers and textures, as DXIL's four channels hold them. */
#pragma once

#include "codegen/builtins/builtin.h"

/* The overload of the operation that gives the call's result. */
LLVMTypeRef texel_read_overload(const Call *call);
/* The call's result from a ResRet; also writes the status, if the call asks for it. */
Value texel_result(const Call *call, LLVMValueRef channels);

/* Asks for the offset of a load or a sample, which may be left out, to be made constant. */
void texel_require_offset(Emitter *e, Value offset);
