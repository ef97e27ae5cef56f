/* The short pass list that follows a builder which has already folded, inlined and unrolled. */
#include "codegen/builder.h"
#include "codegen/module.h"
#include "codegen/passes.h"

static bool is_ever_loaded(LLVMValueRef pointer) {
    EACH_USE (use, pointer) {
        LLVMValueRef user = LLVMGetUser(use);
        if (ir_opcode(user) == LLVMGetElementPtr ? is_ever_loaded(user)
                                                 : ir_opcode(user) != LLVMStore)
            return true;
    }
    return false;
}

static void erase_with_users(LLVMValueRef instruction) {
    EACH_USE (use, instruction)
        erase_with_users(LLVMGetUser(use));
    LLVMInstructionEraseFromParent(instruction);
}

static bool remove_unread_arrays(LLVMValueRef function) {
    bool has_removed = false;
    LLVMValueRef array = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function)), kept = NULL;
    while (ir_opcode(array) == LLVMAlloca) {
        if (is_ever_loaded(array)) {
            kept = array;
        } else {
            erase_with_users(array);
            has_removed = true;
        }
        array = kept ? LLVMGetNextInstruction(kept)
                     : LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function));
    }
    return has_removed;
}

void module_optimize(Compiler *c, Module *module) {
    static const LlvmPass list[] = {PASS_ADCE, PASS_SIMPLIFY_CFG, PASS_EARLY_CSE, PASS_SIMPLIFY_CFG,
                                    PASS_ADCE};
    (void)c;
    for (uint32_t i = 0; i < module->program->entries.count; i++) {
        do
            passes_run(module->functions[i], list, COUNT_OF(list));
        while (remove_unread_arrays(module->functions[i]));
    }
}
