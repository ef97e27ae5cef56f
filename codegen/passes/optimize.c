/* The short pass list that follows a builder which has already folded, inlined and unrolled. */
#include "codegen/module.h"
#include "codegen/passes/dead_code.h"
#include "codegen/passes/passes.h"
#include "codegen/passes/refold.h"

/* Each round can only decide branches that the one before exposed; shaders need two or three. */
enum { MOST_ROUNDS = 8 };
enum { MOST_MERGED_EDGES = 32 };

static void pin_predecessors(Builder *b, LLVMValueRef phi, LLVMValueRef pin) {
    for (unsigned i = 0; i < LLVMCountIncoming(phi); i++) {
        builder_insert_before(b, LLVMGetBasicBlockTerminator(LLVMGetIncomingBlock(phi, i)));
        LLVMBuildCall2(b->llvm, LLVMGlobalGetValueType(pin), pin, NULL, 0, "");
    }
}

/* Merging an empty block into its successor costs SimplifyCFG as much as that block has edges. So
 * where very many meet, a call keeps each from being empty while it runs. */
static void simplify_control_flow(Builder *b, LLVMValueRef function) {
    LLVMValueRef pin =
        LLVMAddFunction(b->module, "", LLVMFunctionType(b->void_type, NULL, 0, false));
    EACH_BLOCK (block, function) {
        LLVMValueRef first = LLVMGetFirstInstruction(block);
        if (ir_opcode(first) == LLVMPHI && LLVMCountIncoming(first) > MOST_MERGED_EDGES)
            pin_predecessors(b, first, pin);
    }
    passes_run(function);
    EACH_USE (use, pin)
        LLVMInstructionEraseFromParent(LLVMGetUser(use));
    LLVMDeleteFunction(pin);
}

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
        simplify_control_flow(b, function);
        may_improve = refold_function(b, function);
        may_improve |= sweep_instructions(&sweeper, function);
    }
}

void module_optimize(Compiler *c, Module *module) {
    for (uint32_t i = 0; i < module->program->entries.count; i++)
        optimize_function(c, module, module->functions[i]);
}
