/* Replaces what DXIL does not have: LLVM's intrinsics, our placeholders, and newer instructions. */
#include "codegen/builder/builder.h"
#include "codegen/builder/simplify.h"
#include "codegen/lower/check.h"
#include "codegen/lower/check_ops.h"
#include "codegen/lower/export_lower.h"
#include "codegen/lower/handles.h"
#include "codegen/lower/helper_lanes.h"
#include "codegen/lower/resolve.h"
#include "codegen/lower/returns.h"
#include "codegen/lower/signature_use.h"
#include "codegen/lower/vectorize.h"
#include "codegen/module.h"
#include "dxil/operands.h"

static void lower_thread_inputs(Module *module) {
    static const DxOp ops[] = {
#define THREAD_INPUT(id, intrinsic, op) [id] = (op),
#include "codegen/thread_inputs.def"
#undef THREAD_INPUT
    };
    Builder *b = module->builder;
    for (size_t input = 0; input < COUNT_OF(ops); input++) {
        if (!module->thread_inputs[input])
            continue;
        EACH_USE (use, module->thread_inputs[input]) {
            LLVMValueRef call = LLVMGetUser(use);
            builder_insert_before(b, call);
            ir_replace(call, BUILD_DX_OP(b, ops[input], b->i32, LLVMGetOperand(call, 0)));
        }
    }
}

static void lower_divisions(Builder *b) {
    VEC_EACH (placeholder, b->divisions) {
        EACH_USE (use, *placeholder) {
            LLVMValueRef call = LLVMGetUser(use);
            check_division(b->c, call);
            builder_insert_before(b, call);
            ir_replace(call, build_division_of(b, call));
        }
    }
}

/* Drivers know this global by its name, as DXC writes it. */
static void lower_breaks(Module *module) {
    Builder *b = module->builder;
    if (!module->break_placeholder || !LLVMGetFirstUse(module->break_placeholder))
        return;
    LLVMValueRef zero =
        builder_add_constant(b, "dx.break.cond", LLVMConstNull(LLVMArrayType2(b->i32, 1)));
    Map conditions = {0};
    EACH_USE (use, module->break_placeholder) {
        LLVMValueRef call = LLVMGetUser(use);
        LLVMValueRef function = LLVMGetBasicBlockParent(LLVMGetInstructionParent(call));
        LLVMValueRef *always = (LLVMValueRef *)map_slot(&b->c->arena, &conditions, function);
        if (!*always) {
            builder_insert_before(b, ir_first_after_allocas(function));
            *always = build_icmp(b, LLVMIntEQ, build_load(b, b->i32, zero, 0), const_i32(b, 0));
        }
        ir_replace(call, *always);
    }
}

/* Such an access is undefined, and check_module has warned of it. */
static void bring_within_array(Builder *b, LLVMValueRef address) {
    if (ir_is_outside_array(address))
        LLVMSetOperand(address, 2, const_i32(b, 0));
}

/* The bias is the last operand but one. */
static void limit_bias(LLVMValueRef sample) {
    const double least = -16, most = 15.99;
    unsigned operand = LLVMGetNumArgOperands(sample) - 2;
    LLVMValueRef bias = LLVMGetOperand(sample, operand);
    if (ir_is_float(bias) && (ir_float(bias) < least || ir_float(bias) > most))
        LLVMSetOperand(sample, operand, const_like(bias, ir_float(bias) < least ? least : most));
}

static void narrow_raw_load(Builder *b, LLVMValueRef load) {
    unsigned count = 1;
    EACH_USE (use, load) {
        unsigned lane = LLVMGetIndices(LLVMGetUser(use))[0];
        if (lane < ACCESS_WIDTH && lane >= count)
            count = lane + 1;
    }
    LLVMSetOperand(load, RAW_LOAD_MASK, const_i8(b, (uint8_t)all_bits(count)));
}

static void define_operands(LLVMValueRef instruction) {
    LLVMOpcode opcode = ir_opcode(instruction);
    /* A vector starts as `undef`, and a shuffle of one vector has that for the other. */
    unsigned end = opcode == LLVMShuffleVector ? 1 : (unsigned)LLVMGetNumOperands(instruction);
    for (unsigned i = opcode == LLVMInsertElement; i < end; i++) {
        LLVMValueRef operand = LLVMGetOperand(instruction, i), defined = ir_defined(operand);
        if (defined != operand)
            LLVMSetOperand(instruction, i, defined);
    }
}

static void lower_call(Builder *b, LLVMValueRef call) {
    DxOp op = ir_dx_op(call);
    if (op == DX_RAW_BUFFER_LOAD)
        narrow_raw_load(b, call);
    else if (op == DX_SAMPLE_BIAS || op == DX_SAMPLE_CMP_BIAS ||
             op == DX_WRITE_SAMPLER_FEEDBACK_BIAS)
        limit_bias(call);
}

static void lower_instruction(Builder *b, LLVMValueRef instruction) {
    switch (ir_opcode(instruction)) {
    case LLVMPHI:
    case LLVMLoad:
    case LLVMStore: break;
    case LLVMCall: lower_call(b, instruction); break;
    case LLVMGetElementPtr:
        define_operands(instruction);
        bring_within_array(b, instruction);
        break;
    default: define_operands(instruction); break;
    }
}

static void lower_function(Builder *b, LLVMValueRef function) {
    EACH_BLOCK (block, function)
        EACH_INSTRUCTION (instruction, block)
            lower_instruction(b, instruction);
}

/* A constant address stays a user of its global when nothing uses it any more. */
static bool is_used(LLVMValueRef value) {
    EACH_USE (use, value)
        if (!LLVMIsAConstantExpr(LLVMGetUser(use)) || is_used(LLVMGetUser(use)))
            return true;
    return false;
}

static void remove_unused_globals(Module *module) {
    uint32_t kept = 0;
    VEC_EACH (array, module->shared_arrays)
        if (is_used(array->global))
            module->shared_arrays.items[kept++] = *array;
    module->shared_arrays.count = kept;
    IR_EACH(LLVMValueRef, global, LLVMGetFirstGlobal(module->llvm), LLVMGetNextGlobal) {
        if (is_used(global))
            continue;
        LLVMReplaceAllUsesWith(global, LLVMGetPoison(LLVMTypeOf(global)));
        LLVMDeleteGlobal(global);
    }
}

static void remove_unused_declarations(Module *module) {
    EACH_FUNCTION (function, module->llvm)
        if (LLVMIsDeclaration(function) && !LLVMGetFirstUse(function))
            LLVMDeleteFunction(function);
}

void module_lower(Compiler *c, Module *module) {
    Builder *b = module->builder;
    remove_unused_globals(module);
    lower_divisions(b);
    resolve_handles(c, module);
    lower_helper_lanes(module);
    find_signature_uses(c, module);
    check_module(c, module);
    if (c->error_count)
        return;
    for (uint32_t i = 0; i < module->program->entries.count; i++)
        if (c->options->shader_model >= FIRST_MODEL_WITH_VECTORS)
            vectorize_function(b, module->functions[i]);
    lower_thread_inputs(module);
    lower_breaks(module);
    for (uint32_t i = 0; i < module->program->entries.count; i++)
        lower_function(b, module->functions[i]);
    lower_handles(c, module);
    if (c->options->stage == STAGE_LIBRARY)
        lower_exports(c, module);
    else if (b->optimizes)
        split_returns(b, module->functions[0]);
    remove_unused_declarations(module);
}
