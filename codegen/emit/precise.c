#include "codegen/emit/precise.h"

#include "codegen/analysis/slice.h"
#include "codegen/emit/shape.h"

void precise_require(Emitter *e, Value value) {
    for (uint32_t i = 0, count = scalars_in(e, value.type); i < count; i++)
        VEC_PUSH(&e->c->arena, e->precise, value.scalars[i]);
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

static void mark_call(const Emitter *e, LLVMValueRef instruction) {
    bool gives_float = ir_is_float_type(ir_scalar_type(LLVMTypeOf(instruction)));
    if (gives_float && ir_dx_op(instruction) != DX_NONE && may_be_marked(e, instruction))
        ir_set_metadata(instruction, METADATA_PRECISE, &(uint32_t){1}, 1);
}

void precise_propagate(Emitter *e) {
    bool is_strict = e->c->options->ieee_strict;
    if (!e->has_precise && !is_strict)
        return;
    Slice precise = {graph_of(e->b, e->b->function), .passes_through_globals = true};
    slice_begin(&precise);
    while (e->precise.count)
        slice_add(&precise, e->precise.items[--e->precise.count]);
    EACH_BLOCK (block, e->b->function) {
        EACH_INSTRUCTION (instruction, block) {
            if (is_strict || slice_has(&precise, instruction))
                mark_call(e, instruction);
            else
                builder_allow_fast_math(instruction);
        }
    }
}
