#include "codegen/lower/helper_lanes.h"

#include "codegen/builder/builder.h"

/* An i32 that is 1 in a helper lane. By this name, DXC's linker joins the flag of an exported
 * function with that of the pixel shader that calls it. */
static LLVMValueRef new_flag(Builder *b) {
    LLVMValueRef flag = LLVMAddGlobal(b->module, b->i32, "dx.ishelper");
    LLVMSetInitializer(flag, const_i32(b, 0));
    if (b->c->options->stage != STAGE_LIBRARY)
        LLVMSetLinkage(flag, LLVMInternalLinkage);
    return flag;
}

static void initialize_flag(Builder *b, LLVMValueRef function, LLVMValueRef flag) {
    builder_insert_before(b, ir_first_after_allocas(function));
    LLVMValueRef coverage = build_dx_op(b, DX_COVERAGE, b->i32, NULL);
    LLVMValueRef is_helper = build_icmp(b, LLVMIntEQ, coverage, const_i32(b, 0));
    build_store(b, flag, build_cast(b, LLVMZExt, is_helper, b->i32), 0);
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

static void lower_function(Builder *b, LLVMValueRef function, LLVMValueRef flag) {
    EACH_BLOCK (block, function)
        EACH_INSTRUCTION (instruction, block)
            if (ir_dx_op(instruction) == DX_IS_HELPER_LANE || ir_dx_op(instruction) == DX_DISCARD)
                lower_call(b, instruction, flag);
}

void lower_helper_lanes(Module *module) {
    Builder *b = module->builder;
    const LLVMValueRef *overloads = b->declarations[DX_CLASS_IS_HELPER_LANE];
    if (!overloads || !LLVMGetFirstUse(overloads[builder_overload_index(b, b->i1)]) ||
        b->c->options->shader_model >= dx_op_info[DX_IS_HELPER_LANE].shader_model)
        return;
    LLVMValueRef flag = new_flag(b);
    for (uint32_t i = 0; i < module->program->entries.count; i++) {
        if (module->program->entries.items[i].stage == STAGE_PIXEL)
            initialize_flag(b, module->functions[i], flag);
        lower_function(b, module->functions[i], flag);
    }
}
