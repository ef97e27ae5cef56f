#include "codegen/ir.h"

#include "codegen/module.h"
#include "dxil/operands.h"

#include <assert.h>
#include <string.h>

static bool calls_name_with(LLVMValueRef call, const char *prefix, size_t prefix_length) {
    size_t length;
    const char *name = LLVMGetValueName2(LLVMGetCalledValue(call), &length);
    return length > prefix_length && !memcmp(name, prefix, prefix_length);
}
#define CALLS_NAME_WITH(call, prefix) calls_name_with(call, prefix, sizeof(prefix) - 1)

DxOp ir_dx_op(LLVMValueRef value) {
    if (ir_opcode(value) != LLVMCall || !CALLS_NAME_WITH(value, "dx.op."))
        return DX_NONE;
    return (DxOp)LLVMConstIntGetZExtValue(LLVMGetOperand(value, 0));
}

bool ir_is_placeholder_call(LLVMValueRef call) {
    return CALLS_NAME_WITH(call, "hlsl.") || CALLS_NAME_WITH(call, "llvm.dx.");
}

bool ir_barrier_requires_group(LLVMValueRef call, DxOp op) {
    if (op == DX_BARRIER)
        return ir_number_at(call, BARRIER_MODE) != FENCE_DEVICE;
    uint32_t memory =
        op == DX_BARRIER_BY_MEMORY_TYPE ? ir_number_at(call, BARRIER_MEMORY_TYPES) : 0;
    return (memory != MEMORY_ALL && memory & MEMORY_GROUPSHARED) ||
           ir_number_at(call, BARRIER_SEMANTICS) & (SCOPE_SYNC | SCOPE_GROUP);
}

LLVMValueRef ir_constant_splat(LLVMValueRef scalar, unsigned count) {
    LLVMValueRef lanes[MOST_LANES];
    for (unsigned i = 0; i < count; i++)
        lanes[i] = scalar;
    return LLVMConstVector(lanes, count);
}

bool ir_is_float_type(LLVMTypeRef type) {
    LLVMTypeKind kind = LLVMGetTypeKind(type);
    if (kind == LLVMVectorTypeKind)
        return ir_is_float_type(LLVMGetElementType(type));
    return kind == LLVMHalfTypeKind || kind == LLVMFloatTypeKind || kind == LLVMDoubleTypeKind;
}

uint32_t ir_size(LLVMTypeRef type) {
    switch (LLVMGetTypeKind(type)) {
    case LLVMArrayTypeKind: return LLVMGetArrayLength(type) * ir_size(LLVMGetElementType(type));
    case LLVMVectorTypeKind: return LLVMGetVectorSize(type) * ir_size(LLVMGetElementType(type));
    case LLVMHalfTypeKind: return 2;
    case LLVMFloatTypeKind: return 4;
    case LLVMDoubleTypeKind: return 8;
    default: return (LLVMGetIntTypeWidth(type) + 7) / 8;
    }
}

LLVMValueRef ir_pointer_base(LLVMValueRef pointer) {
    while (ir_is_address(pointer))
        pointer = LLVMGetOperand(pointer, 0);
    return pointer;
}

bool ir_is_outside_array(LLVMValueRef address) {
    return ir_is_int(LLVMGetOperand(address, 2)) &&
           ir_number_at(address, 2) >= LLVMGetArrayLength(LLVMGetGEPSourceElementType(address));
}

LLVMValueRef ir_first_after_allocas(LLVMValueRef function) {
    LLVMValueRef instruction = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function));
    while (ir_opcode(instruction) == LLVMAlloca)
        instruction = LLVMGetNextInstruction(instruction);
    return instruction;
}

LLVMBasicBlockRef ir_block_of_use(LLVMUseRef use) {
    enum { MOST_SEARCHED_OPERANDS = 8 };
    LLVMValueRef user = LLVMGetUser(use);
    if (ir_opcode(user) != LLVMPHI)
        return LLVMGetInstructionParent(user);
    for (unsigned i = 0; i < LLVMCountIncoming(user) && i < MOST_SEARCHED_OPERANDS; i++)
        if (LLVMGetOperandUse(user, i) == use)
            return LLVMGetIncomingBlock(user, i);
    return NULL;
}

bool ir_only_computes(LLVMValueRef instruction) {
    LLVMOpcode opcode = ir_opcode(instruction);
    return ir_is_binary(opcode) || ir_is_cast(opcode) || opcode == LLVMICmp || opcode == LLVMFCmp ||
           opcode == LLVMSelect || opcode == LLVMExtractValue ||
           dx_op_only_computes(ir_dx_op(instruction));
}

static unsigned kind_id(LLVMContextRef llvm, const char *kind) {
    return LLVMGetMDKindIDInContext(llvm, kind, (unsigned)strlen(kind));
}

bool ir_has_metadata(LLVMValueRef instruction, const char *kind) {
    return LLVMGetMetadata(instruction, kind_id(LLVMGetValueContext(instruction), kind));
}

bool ir_is_precise(LLVMValueRef instruction) {
    if (ir_opcode(instruction) == LLVMCall)
        return ir_has_metadata(instruction, METADATA_PRECISE);
    return LLVMCanValueUseFastMathFlags(instruction) && !LLVMGetFastMathFlags(instruction);
}

void ir_set_metadata(LLVMValueRef instruction, const char *kind, const uint32_t *numbers,
                     uint32_t count) {
    LLVMContextRef llvm = LLVMGetValueContext(instruction);
    LLVMMetadataRef contents[MOST_METADATA_NUMBERS];
    assert(count <= COUNT_OF(contents));
    for (uint32_t i = 0; i < count; i++)
        contents[i] =
            LLVMValueAsMetadata(LLVMConstInt(LLVMInt32TypeInContext(llvm), numbers[i], false));
    LLVMMetadataRef node = LLVMMDNodeInContext2(llvm, contents, count);
    LLVMSetMetadata(instruction, kind_id(llvm, kind), LLVMMetadataAsValue(llvm, node));
}

void ir_replace(LLVMValueRef instruction, LLVMValueRef value) {
    LLVMReplaceAllUsesWith(instruction, value);
    LLVMInstructionEraseFromParent(instruction);
}

void ir_erase(LLVMValueRef instruction) {
    if (LLVMGetFirstUse(instruction))
        LLVMReplaceAllUsesWith(instruction, LLVMGetUndef(LLVMTypeOf(instruction)));
    LLVMInstructionEraseFromParent(instruction);
}
