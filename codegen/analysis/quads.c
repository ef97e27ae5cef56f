#include "codegen/analysis/quads.h"

/* Only a phi has an operand that comes after it, so one walk from the end finds them all. */
Map quad_inputs_of(Builder *b, LLVMValueRef function) {
    Map inputs = {0};
    if (!b->has_quad_operations)
        return inputs;
    IR_EACH(LLVMBasicBlockRef, block, LLVMGetLastBasicBlock(function), LLVMGetPreviousBasicBlock) {
        IR_EACH(LLVMValueRef, user, LLVMGetLastInstruction(block), LLVMGetPreviousInstruction) {
            bool is_input = map_get(&inputs, user) && ir_opcode(user) != LLVMPHI;
            if (!is_input && !dx_op_needs_quad(ir_dx_op(user)))
                continue;
            for (unsigned i = 0, count = (unsigned)LLVMGetNumOperands(user); i < count; i++) {
                LLVMValueRef operand = LLVMGetOperand(user, i);
                if (ir_opcode(operand) && LLVMTypeOf(operand) != b->handle)
                    *map_slot(&b->c->arena, &inputs, operand) = operand;
            }
        }
    }
    return inputs;
}
