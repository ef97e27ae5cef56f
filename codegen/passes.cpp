#include "codegen/passes.h"

#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/PostDominators.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/PassInstrumentation.h>
#include <llvm/Transforms/Scalar/ADCE.h>
#include <llvm/Transforms/Scalar/EarlyCSE.h>
#include <llvm/Transforms/Scalar/InstSimplifyPass.h>
#include <llvm/Transforms/Scalar/SimplifyCFG.h>

using namespace llvm;

template <typename... Analyses> static void provide(FunctionAnalysisManager &analyses) {
    (analyses.registerPass([] { return Analyses(); }), ...);
}

void passes_run(LLVMValueRef function, const LlvmPass *passes, size_t count) {
    FunctionAnalysisManager analyses;
    provide<AssumptionAnalysis, DominatorTreeAnalysis, PassInstrumentationAnalysis,
            PostDominatorTreeAnalysis, TargetIRAnalysis, TargetLibraryAnalysis>(analyses);
    FunctionPassManager list;
    for (size_t i = 0; i < count; i++) {
        switch (passes[i]) {
        case PASS_ADCE: list.addPass(ADCEPass()); break;
        case PASS_EARLY_CSE: list.addPass(EarlyCSEPass()); break;
        case PASS_INST_SIMPLIFY: list.addPass(InstSimplifyPass()); break;
        case PASS_SIMPLIFY_CFG: list.addPass(SimplifyCFGPass()); break;
        }
    }
    list.run(*unwrap<Function>(function), analyses);
}
