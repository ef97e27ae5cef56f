/* Translates control flow: blocks, phis, branches and calls. */
#include "runner/translate/translate.h"

#include "runner/kernels.h"
#include "support/text.h"

enum { MAX_CALL_DEPTH = 256 };
enum { UNPLACED = UINT32_MAX };

typedef struct BlockLabels {
    uint32_t start, loop_end;
} BlockLabels;

static void translate_function(Translator *t, LLVMValueRef function, Frame *frame);

static uint32_t new_label(Translator *t) {
    VEC_PUSH(t->arena, t->label_positions, UNPLACED);
    return t->label_positions.count - 1;
}

static void place_label(Translator *t, uint32_t label) {
    t->label_positions.items[label] = t->program->code.count;
}

static const BlockLabels *block_labels(Translator *t, LLVMBasicBlockRef block) {
    void **slot = map_slot(t->arena, &t->frame->labels, block);
    if (!*slot)
        *slot =
            arena_copy(t->arena, &(BlockLabels){new_label(t), new_label(t)}, sizeof(BlockLabels));
    return *slot;
}

/* Lanes that go round a loop again wait at its end for the others. */
static uint32_t edge_label(Translator *t, LLVMBasicBlockRef to) {
    const BlockLabels *labels = block_labels(t, to);
    return t->label_positions.items[labels->start] == UNPLACED ? labels->start : labels->loop_end;
}

static uint32_t *emit_branch(Translator *t, Scalars operands) {
    uint32_t *targets = NEW_ARRAY(t->arena, uint32_t, operands.count);
    emit(t, UNIT_CONTROL, OP_BRANCH, NUMBER_I64, operands, NO_SCALARS)->targets = targets;
    return targets;
}

static void emit_jump(Translator *t, uint32_t label) {
    *emit_branch(t, SCALARS(REGISTER_UNDEFINED)) = label;
}

static void emit_copies(Translator *t, LLVMValueRef value, Scalars from, Scalars to) {
    for (uint32_t i = 0; i < to.count; i++) {
        bool is_wide = number_width(type_scalar(t, LLVMTypeOf(value), i).type) == 64;
        emit(t, UNIT_INTEGER, OP_COPY, is_wide ? NUMBER_I64 : NUMBER_I32,
             SCALARS(scalar_at(t, from, i)), SCALARS(to.registers[i]));
    }
}

static void define(Translator *t, Map *map, LLVMValueRef value, Scalars scalars) {
    *map_slot(t->arena, map, value) = arena_copy(t->arena, &scalars, sizeof scalars);
}

/* A phi is two copies: into its input at the end of each predecessor, and out of that where the
 * phi stands. So the phis of a block cannot disturb one another. */
typedef struct Phi {
    Scalars input;
    Map incoming; /* the value, by predecessor */
} Phi;

static const Phi *find_phi(Translator *t, LLVMValueRef instruction) {
    void **slot = map_slot(t->arena, &t->frame->phis, instruction);
    if (*slot)
        return *slot;
    Phi *phi = *slot = NEW(t->arena, Phi);
    phi->input = new_scalars(t, type_scalar_count(t, LLVMTypeOf(instruction)));
    for (uint32_t i = 0; i < LLVMCountIncoming(instruction); i++)
        *map_slot(t->arena, &phi->incoming, LLVMGetIncomingBlock(instruction, i)) =
            LLVMGetIncomingValue(instruction, i);
    return phi;
}

static Scalars translate_phi(Translator *t, LLVMValueRef instruction) {
    Scalars input = find_phi(t, instruction)->input, value = new_scalars(t, input.count);
    emit_copies(t, instruction, input, value);
    return value;
}

static void fill_phi_inputs(Translator *t, LLVMBasicBlockRef from, LLVMBasicBlockRef to) {
    for (LLVMValueRef i = LLVMGetFirstInstruction(to); i && LLVMIsAPHINode(i);
         i = LLVMGetNextInstruction(i)) {
        const Phi *phi = find_phi(t, i);
        LLVMValueRef value = map_get(&phi->incoming, from);
        if (!value)
            TRANSLATE_FAIL(t, "a phi lacks a value for one of its block's predecessors");
        emit_copies(t, i, value_scalars(t, value), phi->input);
    }
}

/* A conditional branch is a switch whose one case is `false`. */
static void translate_branch(Translator *t, LLVMValueRef branch) {
    uint32_t count = LLVMGetNumSuccessors(branch);
    bool is_switch = LLVMIsASwitchInst(branch);
    Scalars operands = {NEW_ARRAY(t->arena, Register, count), count};
    operands.registers[0] = REGISTER_UNDEFINED;
    if (count > 1)
        operands.registers[0] = scalar_at(t, operand_scalars(t, branch, 0), 0);
    for (uint32_t i = 1; i < count; i++)
        operands.registers[i] = constant_register(
            t, is_switch ? LLVMConstIntGetZExtValue(LLVMGetSwitchCaseValue(branch, i)) : false);

    for (uint32_t i = 0; i < count; i++)
        fill_phi_inputs(t, LLVMGetInstructionParent(branch), LLVMGetSuccessor(branch, i));
    uint32_t *targets = emit_branch(t, operands);
    for (uint32_t i = 0; i < count; i++)
        targets[i] = edge_label(t, LLVMGetSuccessor(branch, i));
}

static void translate_return(Translator *t, LLVMValueRef instruction) {
    if (LLVMGetNumOperands(instruction))
        emit_copies(t, LLVMGetOperand(instruction, 0), operand_scalars(t, instruction, 0),
                    t->frame->returned);
    emit_jump(t, t->frame->return_label);
}

static Scalars inline_call(Translator *t, LLVMValueRef call, LLVMValueRef callee) {
    if (t->frame->depth == MAX_CALL_DEPTH)
        TRANSLATE_FAIL(t, "calls nest more than %d deep", MAX_CALL_DEPTH);
    Frame frame = {
        .returned = new_scalars(t, type_scalar_count(t, LLVMTypeOf(call))),
        .depth = t->frame->depth + 1,
    };
    for (uint32_t i = 0; i < LLVMCountParams(callee); i++)
        define(t, &frame.values, LLVMGetParam(callee, i), operand_scalars(t, call, i));
    translate_function(t, callee, &frame);
    return frame.returned;
}

static Scalars translate_call(Translator *t, LLVMValueRef call) {
    LLVMValueRef callee = LLVMGetCalledValue(call);
    if (!LLVMIsAFunction(callee))
        TRANSLATE_FAIL(t, "a call is indirect");
    if (!LLVMIsDeclaration(callee))
        return inline_call(t, call, callee);
    const char *name = LLVMGetValueName2(callee, &(size_t){0});
    if (text_starts_with(name, "dx.op."))
        return translate_dx_op(t, call);
    if (!text_starts_with(name, "llvm.lifetime.") && !text_starts_with(name, "llvm.dbg."))
        TRANSLATE_FAIL(t, "'%s' is called, but the container does not define it", name);
    return NO_SCALARS;
}

static void translate_block(Translator *t, LLVMBasicBlockRef block) {
    Map *values = &t->frame->values;
    for (LLVMValueRef i = LLVMGetFirstInstruction(block); i; i = LLVMGetNextInstruction(i)) {
        t->source = i;
        switch (LLVMGetInstructionOpcode(i)) {
        case LLVMBr:
        case LLVMSwitch: translate_branch(t, i); break;
        case LLVMRet:
        case LLVMUnreachable: translate_return(t, i); break;
        case LLVMPHI: define(t, values, i, translate_phi(t, i)); break;
        case LLVMCall: define(t, values, i, translate_call(t, i)); break;
        default: define(t, values, i, translate_instruction(t, i)); break;
        }
    }
}

static void translate_function(Translator *t, LLVMValueRef function, Frame *frame) {
    Frame *caller = t->frame;
    t->frame = frame;
    frame->return_label = new_label(t);
    BlockOrder order = order_blocks(t, function);
    VEC_EACH (item, order) {
        const BlockLabels *labels = block_labels(t, item->block);
        place_label(t, item->is_loop_end ? labels->loop_end : labels->start);
        if (item->is_loop_end)
            emit_jump(t, labels->start);
        else
            translate_block(t, item->block);
    }
    place_label(t, frame->return_label);
    t->frame = caller;
}

void translate_entry(Session *session, Program *program, LLVMValueRef function) {
    Translator t = {.session = session, .arena = &session->arena, .program = program};
    if (LLVMIsDeclaration(function))
        TRANSLATE_FAIL(&t, "its entry has no code");
    while (t.registers.count < FIRST_CONSTANT_REGISTER)
        new_register(&t);
    translate_function(&t, function, &(Frame){0});
    emit(&t, UNIT_CONTROL, OP_RETURN, NUMBER_I64, NO_SCALARS, NO_SCALARS);
    allocate_registers(&t);
    mark_quiet_loads(&t);
    VEC_EACH (in, program->code)
        in->kernel = choose_kernel(program, in);
}
