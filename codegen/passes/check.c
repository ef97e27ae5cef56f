#include "codegen/passes/check.h"

#include "codegen/ir.h"
#include "codegen/passes/check_ops.h"
#include "support/diagnostics.h"

enum { MOST_GROUPSHARED_BYTES = 32768 };

/* A minimum-precision value takes 32 bits. */
static uint64_t shared_size(Compiler *c, const SharedArray *array) {
    LLVMTypeRef type = LLVMGlobalGetValueType(array->global);
    bool is_widened = !c->options->native_16bit && ir_size(LLVMGetElementType(type)) == 2;
    return (uint64_t)ir_size(type) * (is_widened ? 2 : 1);
}

static void check_groupshared_size(Compiler *c, const Module *module) {
    uint64_t total = 0;
    const SharedArray *largest = NULL;
    VEC_EACH (array, module->shared_arrays) {
        total += shared_size(c, array);
        if (!largest || shared_size(c, array) > shared_size(c, largest))
            largest = array;
    }
    if (total > MOST_GROUPSHARED_BYTES)
        diag_error(c, largest->var->loc,
                   "the shader uses %llu bytes of groupshared memory; the most is %d",
                   (unsigned long long)total, MOST_GROUPSHARED_BYTES);
}

/* In bytes from the start of its global. */
static int64_t constant_offset(LLVMValueRef pointer) {
    if (!LLVMIsAConstantExpr(pointer))
        return 0;
    LLVMTypeRef type = LLVMGetGEPSourceElementType(pointer);
    int64_t offset = constant_offset(LLVMGetOperand(pointer, 0));
    for (int i = 1; i < LLVMGetNumOperands(pointer); i++) {
        type = i == 1 ? type : LLVMGetElementType(type);
        LLVMValueRef index = LLVMGetOperand(pointer, (unsigned)i);
        offset += ir_is_int(index) ? LLVMConstIntGetSExtValue(index) * ir_size(type) : 0;
    }
    return offset;
}

static void check_address(Compiler *c, const Module *module, SourceLoc loc, LLVMValueRef pointer) {
    if (!LLVMIsAConstantExpr(pointer))
        return;
    LLVMValueRef global = ir_pointer_base(pointer);
    if ((uint64_t)constant_offset(pointer) < ir_size(LLVMGlobalGetValueType(global)))
        return;
    VEC_EACH (array, module->shared_arrays)
        if (array->global == global)
            diag_error(c, loc, "the index is out of the bounds of '%s'", array->var->name->text);
}

static void check_instruction(Compiler *c, Module *module, const Entry *entry,
                              LLVMValueRef instruction) {
    LLVMOpcode opcode = ir_opcode(instruction);
    bool is_access = opcode == LLVMLoad || opcode == LLVMStore || opcode == LLVMAtomicRMW ||
                     opcode == LLVMAtomicCmpXchg;
    DxOp op = opcode == LLVMCall ? ir_dx_op(instruction) : DX_NONE;
    if (opcode == LLVMBr && ir_location(instruction) &&
        ir_has_metadata(instruction, METADATA_FAILED_UNROLL))
        diag_error(c, ir_location(instruction), FAILED_UNROLL_MESSAGE);
    if (!is_access && op == DX_NONE)
        return;
    SourceLoc loc = ir_location(instruction) ? ir_location(instruction) : entry->function->loc;
    if (is_access)
        check_address(c, module, loc, LLVMGetOperand(instruction, opcode == LLVMStore));
    else if (dx_op_info[op].shader_model > c->options->shader_model)
        diag_error(c, loc, "the operation '%s' needs shader model 6.%u, and the target is 6.%u",
                   dx_class_info[dx_op_info[op].op_class].name, dx_op_info[op].shader_model,
                   c->options->shader_model);
    else
        check_dx_op(c, module, instruction);
}

void check_module(Compiler *c, Module *module) {
    if (c->options->target == TARGET_COMPUTE)
        check_groupshared_size(c, module);
    for (uint32_t i = 0; i < module->program->entries.count; i++)
        EACH_BLOCK (block, module->functions[i])
            EACH_INSTRUCTION (instruction, block)
                check_instruction(c, module, &module->program->entries.items[i], instruction);
}
