/* The short pass list that follows a builder which has already folded, inlined and unrolled. */
#include "codegen/dead_code.h"
#include "codegen/module.h"
#include "codegen/passes.h"
#include "codegen/refold.h"

/* Each round can only decide branches that the one before exposed; shaders need two or three. */
enum { MOST_ROUNDS = 8 };

static void optimize_function(Builder *b, LLVMValueRef function) {
    Sweeper sweeper = {.b = b};
    sweep_instructions(&sweeper, function);
    bypass_idle_loops(b, function);
    /* Without branches or exact code, the builder has seen all that there is to fold. */
    bool may_improve = LLVMCountBasicBlocks(function) > 1 || b->has_exact_code;
    for (int round = 0; may_improve && round < MOST_ROUNDS; round++) {
        passes_run(function);
        may_improve = refold_function(b, function);
        may_improve |= sweep_instructions(&sweeper, function);
    }
}

void module_optimize(Compiler *c, Module *module) {
    (void)c;
    for (uint32_t i = 0; i < module->program->entries.count; i++)
        optimize_function(module->builder, module->functions[i]);
}
