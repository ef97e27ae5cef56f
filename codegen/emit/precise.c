#include "codegen/emit/precise.h"

#include "codegen/emit/shape.h"

static void require(Emitter *e, LLVMValueRef value) {
    if (ir_opcode(value))
        VEC_PUSH(&e->c->arena, e->precise, value);
}

void precise_require(Emitter *e, Value value) {
    for (uint32_t i = 0, count = scalars_in(e, value.type); i < count; i++)
        require(e, value.scalars[i]);
}

/* What is stored through a pointer or through any that is derived from it. */
static void require_stored(Emitter *e, LLVMValueRef pointer) {
    EACH_USE (use, pointer) {
        LLVMValueRef user = LLVMGetUser(use);
        if (ir_opcode(user) == LLVMStore)
            require(e, LLVMGetOperand(user, 0));
        else if (ir_opcode(user) == LLVMGetElementPtr || LLVMIsAConstantExpr(user))
            require_stored(e, user);
    }
}

static bool is_new(Emitter *e, Map *seen, LLVMValueRef value) {
    void **slot = map_slot(&e->c->arena, seen, value);
    return !*slot && (*slot = value);
}

/* DXIL forbids the mark where the driver chooses an operand's precision. */
static bool may_be_marked(const Emitter *e, LLVMValueRef call) {
    for (unsigned i = 0; i < LLVMGetNumArgOperands(call) && !e->c->options->native_16bit; i++) {
        LLVMTypeRef type = ir_scalar_type(LLVMTypeOf(LLVMGetOperand(call, i)));
        if (type == e->b->f16 || type == e->b->i16)
            return false;
    }
    return true;
}

static Map find_precise(Emitter *e) {
    Map seen = {0};
    while (e->precise.count) {
        LLVMValueRef value = e->precise.items[--e->precise.count];
        if (!is_new(e, &seen, value))
            continue;
        if (ir_dx_op(value) != DX_NONE && may_be_marked(e, value))
            ir_set_metadata(value, METADATA_PRECISE, const_i32(e->b, 1));
        if (ir_opcode(value) == LLVMLoad) {
            LLVMValueRef memory = ir_pointer_base(LLVMGetOperand(value, 0));
            if (is_new(e, &seen, memory))
                require_stored(e, memory);
        }
        for (int i = 0; i < LLVMGetNumOperands(value); i++)
            if (ir_opcode(LLVMGetOperand(value, (unsigned)i)) != LLVMAlloca)
                require(e, LLVMGetOperand(value, (unsigned)i));
    }
    return seen;
}

void precise_propagate(Emitter *e) {
    if (!e->has_precise || e->c->options->ieee_strict)
        return;
    Map precise = find_precise(e);
    EACH_BLOCK (block, e->b->function)
        EACH_INSTRUCTION (instruction, block)
            if (!map_get(&precise, instruction))
                builder_allow_fast_math(instruction);
}
