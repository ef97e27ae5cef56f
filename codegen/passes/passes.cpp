#include "codegen/passes/passes.h"

#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/IR/PassInstrumentation.h>
#include <llvm/Transforms/Scalar/SimplifyCFG.h>

using namespace llvm;

void passes_run(LLVMValueRef function) {
    FunctionAnalysisManager analyses;
    analyses.registerPass([] { return AssumptionAnalysis(); });
    analyses.registerPass([] { return PassInstrumentationAnalysis(); });
    analyses.registerPass([] { return TargetIRAnalysis(); });
    /* Threading branches takes quadratic time, and changes where a wave's lanes meet again. */
    SimplifyCFGPass(SimplifyCFGOptions().setSimplifyCondBranch(false))
        .run(*unwrap<Function>(function), analyses);
}
