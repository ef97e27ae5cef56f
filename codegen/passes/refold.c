#include "codegen/passes/refold.h"

#include "codegen/builder/fold_dx_op.h"
#include "codegen/builder/lanes.h"
#include "codegen/builder/simplify.h"
#include "codegen/module.h"

static LLVMValueRef refold_phi(Builder *b, LLVMValueRef phi) {
    unsigned count = 0, total = LLVMCountIncoming(phi);
    LLVMValueRef *values = NEW_ARRAY(&b->c->arena, LLVMValueRef, total);
    for (unsigned i = 0; i < total; i++)
        if (LLVMGetIncomingValue(phi, i) != phi)
            values[count++] = LLVMGetIncomingValue(phi, i);
    return count ? simplify_phi(values, count) : NULL;
}

static LLVMValueRef refold_call(Builder *b, LLVMValueRef call) {
    LLVMValueRef arguments[DX_MOST_OPERANDS];
    unsigned count = LLVMGetNumArgOperands(call);
    if (count < 2 || count > DX_MOST_OPERANDS ||
        LLVMGetTypeKind(LLVMTypeOf(call)) == LLVMStructTypeKind)
        return NULL;
    bool has_constant = false;
    for (unsigned i = 1; i < count; i++)
        has_constant |= ir_is_number(arguments[i - 1] = LLVMGetOperand(call, i));
    if (builder_is_division(b, call) && is_safe_divisor(arguments[1]))
        return build_division_of(b, call);
    DxOp op = has_constant ? ir_dx_op(call) : DX_NONE;
    const DxClassInfo *info = &dx_class_info[dx_op_info[op].op_class];
    if (op == DX_NONE || info->effect != EFFECT_PURE)
        return NULL;
    LLVMTypeRef overload = LLVMTypeOf(info->signature[0] == 'T' ? call : arguments[count - 2]);
    return fold_dx_op(b, op, info->overloaded ? overload : NULL, arguments);
}

static LLVMValueRef refold(Builder *b, LLVMValueRef instruction) {
    LLVMOpcode opcode = ir_opcode(instruction);
    if (opcode == LLVMPHI)
        return refold_phi(b, instruction);
    if (opcode == LLVMCall)
        return refold_call(b, instruction);
    if (opcode == LLVMExtractElement)
        return simplify_extract_lane(LLVMGetOperand(instruction, 0),
                                     LLVMGetOperand(instruction, 1));
    if (opcode == LLVMFreeze)
        return LLVMGetOperand(instruction, 0);
    bool is_binary = opcode >= LLVMAdd && opcode <= LLVMXor;
    bool is_cast = opcode >= LLVMTrunc && opcode <= LLVMBitCast;
    if (!is_binary && !is_cast && opcode != LLVMICmp && opcode != LLVMFCmp && opcode != LLVMSelect)
        return NULL;
    LLVMValueRef first = ir_defined(LLVMGetOperand(instruction, 0));
    if (is_cast)
        return simplify_cast(b, opcode, first, LLVMTypeOf(instruction));
    LLVMValueRef second = LLVMGetOperand(instruction, 1);
    if (opcode == LLVMSelect)
        return simplify_select(b, first, second, LLVMGetOperand(instruction, 2));
    second = ir_defined(second);
    if (opcode == LLVMICmp)
        return simplify_icmp(b, LLVMGetICmpPredicate(instruction), first, second);
    if (opcode == LLVMFCmp)
        return simplify_fcmp(b, LLVMGetFCmpPredicate(instruction), first, second);
    return simplify_binary(b, opcode, &first, &second);
}

static bool is_exact(const Builder *b, LLVMValueRef instruction) {
    if (!b->has_exact_code || b->c->options->ieee_strict)
        return b->has_exact_code;
    if (ir_opcode(instruction) == LLVMCall)
        return ir_has_metadata(instruction, METADATA_PRECISE);
    return LLVMCanValueUseFastMathFlags(instruction) && !LLVMGetFastMathFlags(instruction);
}

/* LLVM would delete the path to a branch on `undef`. */
static bool settle_condition(LLVMValueRef branch) {
    if (LLVMGetNumSuccessors(branch) < 2 || !LLVMIsConstant(LLVMGetOperand(branch, 0)))
        return false;
    LLVMSetOperand(branch, 0, ir_defined(LLVMGetOperand(branch, 0)));
    return true;
}

bool refold_function(Builder *b, LLVMValueRef function) {
    bool has_decided = false;
    EACH_BLOCK (block, function) {
        EACH_INSTRUCTION (instruction, block) {
            builder_insert_before(b, instruction);
            b->is_exact = is_exact(b, instruction);
            LLVMValueRef simpler = refold(b, instruction);
            if (simpler && simpler != instruction)
                LLVMReplaceAllUsesWith(instruction, simpler);
        }
        has_decided |= settle_condition(LLVMGetBasicBlockTerminator(block));
    }
    return has_decided;
}
