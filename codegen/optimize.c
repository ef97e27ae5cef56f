/* The short pass list that follows a builder which has already folded, inlined and unrolled. */
#include "codegen/dead_code.h"
#include "codegen/module.h"
#include "codegen/passes.h"
#include "codegen/refold.h"

/* Each round can only decide branches that the one before exposed; shaders need two or three. */
enum { MOST_ROUNDS = 8 };

/* DXC keeps the stores to a groupshared array that nothing reads, and with them the bindings of the
 * resources that they come from. In a library, another module may do the reading. */
static bool erase_unread_groupshared(Compiler *c, const Module *module) {
    bool has_erased = false;
    VEC_EACH (array, module->shared_arrays)
        if (!array->is_in_array && c->options->target == TARGET_COMPUTE)
            has_erased |= erase_unread_stores(array->global);
    return has_erased;
}

static void optimize_function(Compiler *c, Module *module, LLVMValueRef function) {
    Builder *b = module->builder;
    Sweeper sweeper = {.b = b};
    do
        sweep_instructions(&sweeper, function);
    while (erase_unread_groupshared(c, module));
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
    for (uint32_t i = 0; i < module->program->entries.count; i++)
        optimize_function(c, module, module->functions[i]);
}
