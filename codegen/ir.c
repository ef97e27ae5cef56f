#include "codegen/ir.h"

#include <string.h>

DxOp ir_dx_op(LLVMValueRef value) {
    static const char prefix[] = "dx.op.";
    if (ir_opcode(value) != LLVMCall)
        return DX_NONE;
    size_t length;
    const char *name = LLVMGetValueName2(LLVMGetCalledValue(value), &length);
    if (length < sizeof prefix || memcmp(name, prefix, sizeof prefix - 1) != 0)
        return DX_NONE;
    return (DxOp)LLVMConstIntGetZExtValue(LLVMGetOperand(value, 0));
}

bool ir_is_float_type(LLVMTypeRef type) {
    LLVMTypeKind kind = LLVMGetTypeKind(type);
    return kind == LLVMHalfTypeKind || kind == LLVMFloatTypeKind || kind == LLVMDoubleTypeKind;
}

uint32_t ir_size(LLVMTypeRef type) {
    switch (LLVMGetTypeKind(type)) {
    case LLVMArrayTypeKind: return LLVMGetArrayLength(type) * ir_size(LLVMGetElementType(type));
    case LLVMHalfTypeKind: return 2;
    case LLVMFloatTypeKind: return 4;
    case LLVMDoubleTypeKind: return 8;
    default: return (LLVMGetIntTypeWidth(type) + 7) / 8;
    }
}

LLVMValueRef ir_pointer_base(LLVMValueRef pointer) {
    while (ir_opcode(pointer) == LLVMGetElementPtr || LLVMIsAConstantExpr(pointer))
        pointer = LLVMGetOperand(pointer, 0);
    return pointer;
}

void ir_set_metadata(LLVMValueRef instruction, const char *kind, LLVMValueRef operand) {
    LLVMContextRef llvm = LLVMGetTypeContext(LLVMTypeOf(instruction));
    LLVMMetadataRef contents = operand ? LLVMValueAsMetadata(operand) : NULL;
    LLVMMetadataRef node = LLVMMDNodeInContext2(llvm, &contents, operand != NULL);
    LLVMSetMetadata(instruction, LLVMGetMDKindIDInContext(llvm, kind, (unsigned)strlen(kind)),
                    LLVMMetadataAsValue(llvm, node));
}
