/* LLVM's passes, named directly: the C API's LLVMRunPasses would link and register them all. */
#pragma once

#include <llvm-c/Types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* SimplifyCFG, the one pass that pays for its time after our builder. */
void passes_run(LLVMValueRef function);

#ifdef __cplusplus
}
#endif
