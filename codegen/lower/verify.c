#include "codegen/lower/verify.h"

#include "codegen/lower/structure.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/DebugInfo.h>
#include <stdio.h>
#include <stdlib.h>

/* Our locations are not debug information as LLVM knows it. */
void module_verify(const Module *module) {
    LLVMStripModuleDebugInfo(module->llvm);
    LLVMVerifyModule(module->llvm, LLVMAbortProcessAction, NULL);
    EACH_FUNCTION (function, module->llvm) {
        const char *fault = LLVMIsDeclaration(function)
                                ? NULL
                                : control_flow_fault(graph_of(module->builder, function));
        if (!fault)
            continue;
        LLVMDumpValue(function);
        fprintf(stderr, "hlslc: internal error: %s\n", fault);
        abort();
    }
}
