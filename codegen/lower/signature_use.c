/* An output depends on the inputs in the backward slice of its stores. The slices of all outputs
 * are found at once: each instruction has the set of outputs that need it, and one walk from the
 * end hands that on to its operands and to the branches that decide whether it runs. What a loop
 * hands to an instruction that the walk has passed goes through a work list. */
#include "codegen/lower/signature_use.h"

#include "codegen/analysis/dependence.h"
#include "dxil/operands.h"

typedef struct {
    Components outputs;
    bool is_passed; /* a change must be handed on again */
} Need;

typedef struct {
    Arena *arena;
    const Entry *entry;
    SignatureUse *use;
    const Graph *graph;
    const Dependence *dependences;
    Map needs;               /* by instruction */
    Components *node_needs;  /* by order */
    VEC(LLVMValueRef) stale; /* passed, and changed since */
} Finder;

/* Returns whether the set grew. */
static bool include(Components *set, const Components *more) {
    uint32_t added = 0;
    for (size_t i = 0; i < COUNT_OF(set->words); i++) {
        added |= more->words[i] & ~set->words[i];
        set->words[i] |= more->words[i];
    }
    return added;
}

static const SignatureElement *element_of(const Signature *signature, LLVMValueRef access) {
    return signature->elements.items[ir_number_at(access, SIGNATURE_ELEMENT)];
}

/* The packed components that a loadInput or storeOutput may touch. */
static Components components_of(const Signature *signature, LLVMValueRef access) {
    const SignatureElement *element = element_of(signature, access);
    bool is_fixed = ir_is_int(LLVMGetOperand(access, SIGNATURE_ROW));
    Components set = {0};
    for (uint32_t row = 0; element_is_packed(element) && row < element_rows(element); row++) {
        uint32_t bit = (element->start_row + row) * ROW_COMPONENTS + element->start_column +
                       ir_number_at(access, SIGNATURE_COLUMN);
        if (!is_fixed || row == ir_number_at(access, SIGNATURE_ROW))
            set.words[bit / 32] |= 1u << bit % 32;
    }
    return set;
}

/* ---- Dependencies ---- */

static Need *need_of(Finder *f, LLVMValueRef instruction) {
    Need **need = (Need **)map_slot(f->arena, &f->needs, instruction);
    return *need ? *need : (*need = NEW(f->arena, Need));
}

static void require(Finder *f, LLVMValueRef value, const Components *outputs) {
    if (!ir_opcode(value))
        return;
    Need *need = need_of(f, value);
    if (include(&need->outputs, outputs) && need->is_passed) {
        need->is_passed = false;
        VEC_PUSH(f->arena, f->stale, value);
    }
}

static void require_node(Finder *f, const Node *node, const Components *outputs) {
    if (include(&f->node_needs[node->order], outputs))
        VEC_EACH (branch, f->dependences[node->order].branches)
            require(f, node_terminator(*branch), outputs);
}

static void require_stores(Finder *f, LLVMValueRef pointer, const Components *outputs) {
    EACH_USE (use, pointer) {
        LLVMValueRef user = LLVMGetUser(use);
        if (ir_opcode(user) == LLVMStore)
            require(f, user, outputs);
        else if (ir_is_address(user))
            require_stores(f, user, outputs);
    }
}

static void note_input(Finder *f, LLVMValueRef load, const Components *outputs) {
    Components inputs = components_of(&f->entry->inputs, load);
    for (uint32_t word = 0; word < COUNT_OF(inputs.words); word++)
        for (uint32_t bits = inputs.words[word]; bits; bits &= bits - 1)
            include(&f->use->outputs_of_input[32 * word + __builtin_ctz(bits)], outputs);
}

/* The only one is the flag of helper_lanes.c. */
static bool is_global_variable(LLVMValueRef pointer) {
    return LLVMIsAGlobalVariable(pointer) && !LLVMIsGlobalConstant(pointer);
}

static void hand_on(Finder *f, const Node *node, LLVMValueRef instruction) {
    Need *need = need_of(f, instruction);
    need->is_passed = true;
    LLVMOpcode opcode = ir_opcode(instruction);
    DxOp op = opcode == LLVMCall ? ir_dx_op(instruction) : DX_NONE;
    if (op == DX_STORE_OUTPUT) {
        Components stored = components_of(&f->entry->outputs, instruction);
        require(f, LLVMGetOperand(instruction, OUTPUT_VALUE), &stored);
        require_node(f, node, &stored);
        return;
    }
    const Components *outputs = &need->outputs;
    if (op == DX_LOAD_INPUT)
        note_input(f, instruction, outputs);
    else if (op == DX_VIEW_ID)
        include(&f->use->outputs_of_view_id, outputs);
    else if (opcode == LLVMAlloca)
        require_stores(f, instruction, outputs);
    else if (opcode == LLVMLoad && is_global_variable(LLVMGetOperand(instruction, 0)))
        require_stores(f, LLVMGetOperand(instruction, 0), outputs);
    else if (opcode == LLVMPHI)
        VEC_EACH (edge, node->in)
            require(f, node_terminator((*edge)->from), outputs);
    for (unsigned i = 0, count = (unsigned)LLVMGetNumOperands(instruction); i < count; i++)
        require(f, LLVMGetOperand(instruction, i), outputs);
    require_node(f, node, outputs);
}

static void find_dependencies(Finder *f) {
    f->dependences = dependence_of(f->graph);
    f->node_needs = NEW_ARRAY(f->arena, Components, f->graph->nodes.count);
    for (uint32_t i = f->graph->nodes.count; i--;) {
        const Node *node = f->graph->nodes.items[i];
        IR_EACH(LLVMValueRef, instruction, node_terminator(node), LLVMGetPreviousInstruction) {
            hand_on(f, node, instruction);
        }
    }
    while (f->stale.count) {
        LLVMValueRef instruction = f->stale.items[--f->stale.count];
        hand_on(f, map_get(&f->graph->by_block, LLVMGetInstructionParent(instruction)),
                instruction);
    }
}

/* ---- Masks ---- */

/* A row outside its element may be any row. Only unrolling or inlining can make it a constant. */
static void bring_within_element(Builder *b, const Signature *signature, LLVMValueRef access) {
    if (ir_is_int(LLVMGetOperand(access, SIGNATURE_ROW)) &&
        ir_number_at(access, SIGNATURE_ROW) >= element_rows(element_of(signature, access)))
        LLVMSetOperand(access, SIGNATURE_ROW, const_i32(b, 0));
}

static void note_columns(ElementUse *uses, LLVMValueRef access) {
    ElementUse *use = &uses[ir_number_at(access, SIGNATURE_ELEMENT)];
    uint8_t column = 1 << ir_number_at(access, SIGNATURE_COLUMN);
    use->used |= column;
    use->indexed |= ir_is_int(LLVMGetOperand(access, SIGNATURE_ROW)) ? 0 : column;
}

static void note_access(Builder *b, const Entry *entry, SignatureUse *use, LLVMValueRef access,
                        DxOp op) {
    bool is_store = op == DX_STORE_OUTPUT;
    bring_within_element(b, is_store ? &entry->outputs : &entry->inputs, access);
    if (is_store && LLVMIsUndef(LLVMGetOperand(access, OUTPUT_VALUE)))
        ir_erase(access);
    else if (is_store || op == DX_LOAD_INPUT) /* to DXC, evaluating an input is no use of it */
        note_columns(is_store ? use->outputs : use->inputs, access);
}

/* Returns the number of instructions. */
static uint32_t find_masks(Builder *b, const Entry *entry, SignatureUse *use,
                           LLVMValueRef function) {
    uint32_t count = 0;
    EACH_BLOCK (block, function) {
        EACH_INSTRUCTION (instruction, block) {
            DxOp op = ir_dx_op(instruction);
            if (dx_op_uses_signature(op))
                note_access(b, entry, use, instruction, op);
            count++;
        }
    }
    return count;
}

void find_signature_uses(Compiler *c, Module *module) {
    for (uint32_t i = 0; i < module->program->entries.count; i++) {
        const Entry *entry = &module->program->entries.items[i];
        SignatureUse *use = &module->signature_uses[i];
        if (!entry->inputs.elements.count && !entry->outputs.elements.count)
            continue;
        uint32_t size = find_masks(module->builder, entry, use, module->functions[i]);
        if (!entry->outputs.rows || c->options->stage == STAGE_LIBRARY)
            continue;
        Finder finder = {&c->arena, entry, use, graph_of(module->builder, module->functions[i])};
        map_reserve(&c->arena, &finder.needs, size);
        find_dependencies(&finder);
    }
}
