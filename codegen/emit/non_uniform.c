/* Until its function is complete, a marked value is a `freeze`, which changes nothing and which no
 * algebra sees through. The mark then flows to all that is computed from it, through selects, phis
 * and arrays: `pair[NonUniformResourceIndex(i)]` of a local array is a select on `i`.
 *
 * A constant has to stay one, so the choices between it and other values are marked instead. */
#include "codegen/emit/non_uniform.h"

#include "codegen/builder/instruction.h"

typedef struct Spread {
    Emitter *e;
    Map seen;
    VEC(LLVMValueRef) waiting;
} Spread;

LLVMValueRef non_uniform_mark(Emitter *e, LLVMValueRef index) {
    if (LLVMIsConstant(index))
        return *map_slot(&e->c->arena, &e->non_uniform_constants, index) = index;
    Available *entry = INSTRUCTION_FIND(e->b, STAYS, LLVMFreeze, (uintptr_t)index);
    if (!entry->value)
        VEC_PUSH(&e->c->arena, e->non_uniform,
                 instruction_add(e->b, entry, LLVMBuildFreeze(e->b->llvm, index, "")));
    return entry->value;
}

static void reach(Spread *spread, LLVMValueRef value) {
    void **seen = map_slot(&spread->e->c->arena, &spread->seen, value);
    if (!*seen)
        VEC_PUSH(&spread->e->c->arena, spread->waiting, value);
    *seen = value;
}

/* What is read from a resource, or from other lanes, is a new value. */
static void pass_to(Spread *spread, LLVMValueRef user) {
    Emitter *e = spread->e;
    if (ir_opcode(user) == LLVMStore)
        reach(spread, ir_pointer_base(LLVMGetOperand(user, 1)));
    else if (LLVMTypeOf(user) == e->b->handle)
        LLVMSetOperand(user, HANDLE_NON_UNIFORM, const_bool(e->b, true));
    else if (ir_opcode(user) != LLVMCall || dx_op_only_computes(ir_dx_op(user)) ||
             builder_is_division(e->b, user))
        reach(spread, user);
}

static bool chooses_marked_constant(const Emitter *e, LLVMValueRef instruction) {
    if (ir_opcode(instruction) != LLVMPHI && ir_opcode(instruction) != LLVMSelect)
        return false;
    for (unsigned i = 0; i < (unsigned)LLVMGetNumOperands(instruction); i++)
        if (map_get(&e->non_uniform_constants, LLVMGetOperand(instruction, i)))
            return true;
    return false;
}

static void reach_choices(Spread *spread) {
    EACH_BLOCK (block, spread->e->b->function)
        EACH_INSTRUCTION (instruction, block)
            if (chooses_marked_constant(spread->e, instruction))
                reach(spread, instruction);
}

void non_uniform_propagate(Emitter *e) {
    Spread spread = {e};
    VEC_EACH (mark, e->non_uniform)
        reach(&spread, *mark);
    if (e->non_uniform_constants.count)
        reach_choices(&spread);
    while (spread.waiting.count) {
        LLVMValueRef value = spread.waiting.items[--spread.waiting.count];
        EACH_USE (use, value)
            pass_to(&spread, LLVMGetUser(use));
    }
    VEC_EACH (mark, e->non_uniform)
        ir_replace(*mark, LLVMGetOperand(*mark, 0));
    e->non_uniform.count = 0;
    e->non_uniform_constants = (Map){0};
}
