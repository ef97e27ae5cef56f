/* LLVM's passes, named directly: the C API's LLVMRunPasses would link and register them all. */
#pragma once

#include <llvm-c/Types.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { PASS_ADCE, PASS_EARLY_CSE, PASS_INST_SIMPLIFY, PASS_SIMPLIFY_CFG } LlvmPass;

void passes_run(LLVMValueRef function, const LlvmPass *passes, size_t count);

#ifdef __cplusplus
}
#endif
