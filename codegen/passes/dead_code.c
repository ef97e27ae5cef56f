#include "codegen/passes/dead_code.h"

#include "codegen/builder/flow.h"

static bool is_terminator(LLVMOpcode opcode) {
    return opcode == LLVMRet || opcode == LLVMBr || opcode == LLVMSwitch ||
           opcode == LLVMUnreachable;
}

static bool has_effect(LLVMValueRef instruction) {
    switch (ir_opcode(instruction)) {
    case LLVMStore:
    case LLVMAtomicRMW:
    case LLVMAtomicCmpXchg: return true;
    case LLVMCall: {
        DxOp op = ir_dx_op(instruction);
        /* A placeholder with no result is there to hold its operands: an export's results. */
        if (op == DX_NONE)
            return !ir_is_placeholder_call(instruction) ||
                   LLVMGetTypeKind(LLVMTypeOf(instruction)) == LLVMVoidTypeKind;
        return dx_class_info[dx_op_info[op].op_class].effect >= EFFECT_WRITES;
    }
    default: return false;
    }
}

static bool stores_to_local(LLVMValueRef instruction) {
    return ir_opcode(instruction) == LLVMStore &&
           ir_opcode(ir_pointer_base(LLVMGetOperand(instruction, 1))) == LLVMAlloca;
}

static void need(Sweeper *sweeper, LLVMValueRef instruction) {
    Arena *arena = &sweeper->b->c->arena;
    uintptr_t *mark = (uintptr_t *)map_slot(arena, &sweeper->marks, instruction);
    if (*mark != sweeper->round)
        VEC_PUSH(arena, sweeper->waiting, instruction);
    *mark = sweeper->round;
}

static void need_stores(Sweeper *sweeper, LLVMValueRef pointer) {
    EACH_USE (use, pointer) {
        LLVMValueRef user = LLVMGetUser(use);
        if (ir_opcode(user) == LLVMStore)
            need(sweeper, user);
        else if (ir_opcode(user) == LLVMGetElementPtr)
            need_stores(sweeper, user);
    }
}

/* The stores to a local array are needed only once something else needs the array. */
static void need_operands(Sweeper *sweeper) {
    while (sweeper->waiting.count) {
        LLVMValueRef instruction = sweeper->waiting.items[--sweeper->waiting.count];
        if (ir_opcode(instruction) == LLVMAlloca)
            need_stores(sweeper, instruction);
        for (unsigned i = 0, count = (unsigned)LLVMGetNumOperands(instruction); i < count; i++) {
            LLVMValueRef operand = LLVMGetOperand(instruction, i);
            if (LLVMGetValueKind(operand) == LLVMInstructionValueKind)
                need(sweeper, operand);
        }
    }
}

static bool erase_unneeded(const Sweeper *sweeper, LLVMBasicBlockRef block) {
    bool has_erased = false;
    LLVMValueRef last = LLVMGetLastInstruction(block);
    IR_EACH(LLVMValueRef, instruction, LLVMGetPreviousInstruction(last),
            LLVMGetPreviousInstruction) {
        if ((uintptr_t)map_get(&sweeper->marks, instruction) == sweeper->round)
            continue;
        if (LLVMGetFirstUse(instruction))
            LLVMReplaceAllUsesWith(instruction, LLVMGetUndef(LLVMTypeOf(instruction)));
        LLVMInstructionEraseFromParent(instruction);
        has_erased = true;
    }
    return has_erased && LLVMGetFirstInstruction(block) == last;
}

bool sweep_instructions(Sweeper *sweeper, LLVMValueRef function) {
    sweeper->round++;
    EACH_BLOCK (block, function) {
        EACH_INSTRUCTION (instruction, block) {
            if (!is_terminator(ir_opcode(instruction)) &&
                (!has_effect(instruction) || stores_to_local(instruction)))
                continue;
            need(sweeper, instruction);
            need_operands(sweeper);
        }
    }
    bool has_emptied = false;
    IR_EACH(LLVMBasicBlockRef, block, LLVMGetLastBasicBlock(function), LLVMGetPreviousBasicBlock)
    has_emptied |= erase_unneeded(sweeper, block);
    return has_emptied;
}

static bool is_address(LLVMValueRef user) {
    return ir_opcode(user) == LLVMGetElementPtr || LLVMIsAConstantExpr(user);
}

static bool is_read(LLVMValueRef pointer) {
    EACH_USE (use, pointer) {
        LLVMValueRef user = LLVMGetUser(use);
        if (is_address(user) ? is_read(user) : ir_opcode(user) != LLVMStore)
            return true;
    }
    return false;
}

static bool erase_stores(LLVMValueRef pointer) {
    bool has_erased = false;
    EACH_USE (use, pointer) {
        LLVMValueRef user = LLVMGetUser(use);
        bool is_store = !is_address(user);
        has_erased |= is_store || erase_stores(user);
        if (is_store)
            LLVMInstructionEraseFromParent(user);
    }
    return has_erased;
}

bool erase_unread_stores(LLVMValueRef global) {
    return !is_read(global) && erase_stores(global);
}

static bool is_used_outside(LLVMValueRef instruction, const Map *inside) {
    EACH_USE (use, instruction)
        if (!map_get(inside, LLVMGetInstructionParent(LLVMGetUser(use))))
            return true;
    return false;
}

/* A loop that does this may be waiting for another thread. */
static bool reads_shared_memory(const Builder *b, LLVMValueRef instruction) {
    if (ir_opcode(instruction) == LLVMLoad)
        return LLVMGetPointerAddressSpace(LLVMTypeOf(LLVMGetOperand(instruction, 0))) != 0;
    return ir_dx_op(instruction) != DX_NONE && LLVMGetNumArgOperands(instruction) > 1 &&
           LLVMTypeOf(LLVMGetOperand(instruction, 1)) == b->handle &&
           !map_get(&b->read_only_handles, LLVMGetOperand(instruction, 1));
}

/* The one block to which an idle loop leaves, or NULL. */
static LLVMBasicBlockRef idle_loop_exit(Builder *b, const Loop *loop) {
    Map inside = flow_loop_blocks(b, loop);
    LLVMBasicBlockRef exit = NULL;
    VEC_EACH (block, loop->blocks) {
        EACH_INSTRUCTION (instruction, (*block)->llvm)
            if (has_effect(instruction) || reads_shared_memory(b, instruction) ||
                is_used_outside(instruction, &inside))
                return NULL;
        LLVMValueRef branch = LLVMGetBasicBlockTerminator((*block)->llvm);
        for (unsigned i = 0; i < LLVMGetNumSuccessors(branch); i++) {
            LLVMBasicBlockRef target = LLVMGetSuccessor(branch, i);
            if (map_get(&inside, target))
                continue;
            if (exit && exit != target)
                return NULL;
            exit = target;
        }
    }
    return exit && ir_opcode(LLVMGetFirstInstruction(exit)) != LLVMPHI ? exit : NULL;
}

void bypass_idle_loops(Builder *b, LLVMValueRef function) {
    VEC_EACH (loop, b->loops) {
        const Block *header = (*loop)->header;
        if (LLVMGetBasicBlockParent(header->llvm) != function)
            continue;
        LLVMBasicBlockRef exit = idle_loop_exit(b, *loop);
        if (!exit)
            continue;
        /* The edge to the header stays for its phis' sake, until SimplifyCFG removes both. */
        LLVMValueRef jump = LLVMGetBasicBlockTerminator(header->predecessors.items[0]->llvm);
        builder_insert_before(b, jump);
        LLVMBuildCondBr(b->llvm, const_bool(b, true), exit, header->llvm);
        LLVMInstructionEraseFromParent(jump);
    }
}
