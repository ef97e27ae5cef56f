#include "codegen/lower/helper_lanes.h"

#include "codegen/builder/builder.h"

/* The address of an i32 that is not zero in a helper lane. */
static LLVMValueRef new_flag(Builder *b, LLVMValueRef function) {
    builder_insert_before(b, LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function)));
    LLVMTypeRef type = LLVMArrayType2(b->i32, 1);
    LLVMValueRef memory = LLVMBuildAlloca(b->llvm, type, "");
    LLVMSetAlignment(memory, ir_size(b->i32));
    builder_insert_before(b, ir_first_after_allocas(function));
    LLVMValueRef flag = build_element_pointer(b, type, memory, const_i32(b, 0));
    LLVMValueRef coverage = build_dx_op(b, DX_COVERAGE, b->i32, NULL);
    LLVMValueRef is_helper = build_icmp(b, LLVMIntEQ, coverage, const_i32(b, 0));
    build_store(b, flag, build_cast(b, LLVMZExt, is_helper, b->i32), 0);
    return flag;
}

static void lower_call(Builder *b, LLVMValueRef call, LLVMValueRef flag) {
    builder_insert_before(b, call);
    LLVMValueRef old = build_load(b, b->i32, flag, 0);
    if (ir_dx_op(call) == DX_IS_HELPER_LANE) {
        ir_replace(call, build_icmp(b, LLVMIntNE, old, const_i32(b, 0)));
        return;
    }
    LLVMValueRef discards = build_cast(b, LLVMZExt, LLVMGetOperand(call, 1), b->i32);
    build_store(b, flag, build_binary(b, LLVMOr, old, discards), 0);
}

static bool asks_for_helpers(LLVMValueRef operation, LLVMValueRef function) {
    EACH_USE (use, operation)
        if (LLVMGetBasicBlockParent(LLVMGetInstructionParent(LLVMGetUser(use))) == function)
            return true;
    return false;
}

static void lower_function(Builder *b, LLVMValueRef function) {
    LLVMValueRef flag = new_flag(b, function);
    EACH_BLOCK (block, function)
        EACH_INSTRUCTION (instruction, block)
            if (ir_dx_op(instruction) == DX_IS_HELPER_LANE || ir_dx_op(instruction) == DX_DISCARD)
                lower_call(b, instruction, flag);
}

void lower_helper_lanes(Module *module) {
    Builder *b = module->builder;
    const LLVMValueRef *overloads = b->declarations[DX_CLASS_IS_HELPER_LANE];
    if (!overloads || b->c->options->shader_model >= dx_op_info[DX_IS_HELPER_LANE].shader_model)
        return;
    for (uint32_t i = 0; i < module->program->entries.count; i++)
        if (asks_for_helpers(overloads[builder_overload_index(b, b->i1)], module->functions[i]))
            lower_function(b, module->functions[i]);
}
