/* Turns the instructions of LLVM 22 into the records of LLVM 3.7. */
#include "container/bitcode/import.h"

#include "codegen/module.h"
#include "support/diagnostics.h"

enum { FLAG_NO_UNSIGNED_WRAP = 1, FLAG_NO_SIGNED_WRAP = 2, FLAG_EXACT = 1, FLAGS_FAST = 31 };

const struct AttachmentNames attachment_names[ATTACHMENT_KIND_COUNT] = {
    [ATTACH_LOOP_HINT] = {METADATA_LOOP_HINT, "llvm.loop"},
    [ATTACH_BRANCH_HINT] = {METADATA_BRANCH_HINT, "dx.controlflow.hints"},
    [ATTACH_PRECISE] = {METADATA_PRECISE, "dx.precise"},
    [ATTACH_NON_UNIFORM] = {"dx.nonuniform", "dx.nonuniform"},
};

/* The code of each opcode's record, and the number of the operation within it. */
static const struct {
    uint8_t code, operation;
} translations[] = {
    [LLVMAdd] = {CODE_BINARY, 0},
    [LLVMFAdd] = {CODE_BINARY, 0},
    [LLVMSub] = {CODE_BINARY, 1},
    [LLVMFSub] = {CODE_BINARY, 1},
    [LLVMMul] = {CODE_BINARY, 2},
    [LLVMFMul] = {CODE_BINARY, 2},
    [LLVMUDiv] = {CODE_BINARY, 3},
    [LLVMSDiv] = {CODE_BINARY, 4},
    [LLVMFDiv] = {CODE_BINARY, 4},
    [LLVMURem] = {CODE_BINARY, 5},
    [LLVMSRem] = {CODE_BINARY, 6},
    [LLVMFRem] = {CODE_BINARY, 6},
    [LLVMShl] = {CODE_BINARY, 7},
    [LLVMLShr] = {CODE_BINARY, 8},
    [LLVMAShr] = {CODE_BINARY, 9},
    [LLVMAnd] = {CODE_BINARY, 10},
    [LLVMOr] = {CODE_BINARY, 11},
    [LLVMXor] = {CODE_BINARY, 12},
    [LLVMTrunc] = {CODE_CAST, 0},
    [LLVMZExt] = {CODE_CAST, 1},
    [LLVMSExt] = {CODE_CAST, 2},
    [LLVMFPToUI] = {CODE_CAST, 3},
    [LLVMFPToSI] = {CODE_CAST, 4},
    [LLVMUIToFP] = {CODE_CAST, 5},
    [LLVMSIToFP] = {CODE_CAST, 6},
    [LLVMFPTrunc] = {CODE_CAST, 7},
    [LLVMFPExt] = {CODE_CAST, 8},
    [LLVMBitCast] = {CODE_CAST, CAST_BITCAST},
    [LLVMICmp] = {CODE_COMPARE},
    [LLVMFCmp] = {CODE_COMPARE},
    [LLVMSelect] = {CODE_SELECT},
    [LLVMPHI] = {CODE_PHI},
    [LLVMCall] = {CODE_CALL},
    [LLVMExtractValue] = {CODE_EXTRACT_VALUE},
    [LLVMInsertValue] = {CODE_INSERT_VALUE},
    [LLVMExtractElement] = {CODE_EXTRACT_ELEMENT},
    [LLVMInsertElement] = {CODE_INSERT_ELEMENT},
    [LLVMShuffleVector] = {CODE_SHUFFLE},
    [LLVMAlloca] = {CODE_ALLOCA},
    [LLVMGetElementPtr] = {CODE_ELEMENT_POINTER},
    [LLVMLoad] = {CODE_LOAD},
    [LLVMStore] = {CODE_STORE},
    [LLVMAtomicRMW] = {CODE_ATOMIC},
    [LLVMAtomicCmpXchg] = {CODE_COMPARE_EXCHANGE},
    [LLVMBr] = {CODE_BRANCH},
    [LLVMSwitch] = {CODE_SWITCH},
    [LLVMRet] = {CODE_RETURN},
    [LLVMUnreachable] = {CODE_UNREACHABLE},
};

_Noreturn void import_refuse(Importer *im, LLVMValueRef instruction) {
    diag_fatal(im->bc->c, ir_location(instruction),
               "internal error: the code has an instruction that DXIL lacks (LLVM opcode %d)",
               LLVMGetInstructionOpcode(instruction));
}

/* An instruction may be met as an operand before its own turn, which gives it its number. */
BcValue *import_local(Importer *im, LLVMValueRef instruction, LLVMTypeRef type) {
    void **slot = map_slot(im->bc->arena, &im->bc->imported_values, instruction);
    if (!*slot) {
        bool is_pointer = LLVMGetTypeKind(type) == LLVMPointerTypeKind;
        *slot = value_new(im->bc, VALUE_LOCAL,
                          is_pointer ? import_pointer_type(im, instruction)
                                     : bc_import_type(im->bc, type));
    }
    return *slot;
}

/* To the last instruction. */
void import_attach(Importer *im, AttachmentKind kind, Metadata node) {
    Attachment attachment = {im->routine->instructions.count - 1, kind, node};
    VEC_PUSH(im->bc->arena, im->routine->attachments, attachment);
    im->bc->has_attachments = true;
}

static void add_block(Importer *im, LLVMBasicBlockRef block) {
    add_number(im, (uint32_t)(uintptr_t)map_get(&im->block_numbers, block));
}

static uint32_t operation_flags(LLVMValueRef instruction, LLVMOpcode opcode) {
    switch (opcode) {
    case LLVMAdd:
    case LLVMSub:
    case LLVMMul:
    case LLVMShl:
        return (LLVMGetNUW(instruction) ? FLAG_NO_UNSIGNED_WRAP : 0) |
               (LLVMGetNSW(instruction) ? FLAG_NO_SIGNED_WRAP : 0);
    case LLVMUDiv:
    case LLVMSDiv:
    case LLVMLShr:
    case LLVMAShr: return LLVMGetExact(instruction) ? FLAG_EXACT : 0;
    case LLVMFAdd:
    case LLVMFSub:
    case LLVMFMul:
    case LLVMFDiv:
    case LLVMFRem:
    case LLVMFCmp:
        return LLVMGetFastMathFlags(instruction) & LLVMFastMathAllowReassoc ? FLAGS_FAST : 0;
    default: return 0;
    }
}

/* A binary operation or a comparison. */
static void add_operation(Importer *im, LLVMValueRef instruction, LLVMOpcode opcode) {
    add_operand(im, FIELD_TYPED_VALUE, instruction, 0);
    add_operand(im, FIELD_VALUE, instruction, 1);
    add_number(im, opcode == LLVMICmp   ? (uint32_t)LLVMGetICmpPredicate(instruction)
                   : opcode == LLVMFCmp ? (uint32_t)LLVMGetFCmpPredicate(instruction)
                                        : translations[opcode].operation);
    uint32_t flags = operation_flags(instruction, opcode);
    if (flags)
        add_number(im, flags);
}

static void add_phi(Importer *im, LLVMValueRef phi, const BcType *type) {
    add_number(im, type->id);
    for (unsigned i = 0, count = LLVMCountIncoming(phi); i < count; i++) {
        add_value(im, FIELD_SIGNED_VALUE, value_of(im, LLVMGetIncomingValue(phi, i)));
        add_block(im, LLVMGetIncomingBlock(phi, i));
    }
}

/* extractvalue or insertvalue. */
static void add_member_access(Importer *im, LLVMValueRef instruction, int operand_count) {
    for (int i = 0; i < operand_count; i++)
        add_operand(im, FIELD_TYPED_VALUE, instruction, i);
    const unsigned *indices = LLVMGetIndices(instruction);
    for (unsigned i = 0, count = LLVMGetNumIndices(instruction); i < count; i++)
        add_number(im, indices[i]);
}

static BcValue *shuffle_mask(Bitcode *bc, LLVMValueRef shuffle) {
    uint32_t count = LLVMGetNumMaskElements(shuffle), zeros = 0;
    const BcType *type = bc_vector(bc, bc->i32, count);
    while (zeros < count && !LLVMGetMaskValue(shuffle, zeros))
        zeros++;
    if (zeros == count)
        return bc_zero(bc, type);
    BcValue **lanes = NEW_ARRAY(bc->arena, BcValue *, count);
    for (uint32_t i = 0; i < count; i++) {
        int lane = LLVMGetMaskValue(shuffle, i);
        lanes[i] = lane < 0 ? bc_undef(bc, bc->i32) : bc_scalar(bc, bc->i32, (uint32_t)lane);
    }
    return bc_aggregate(bc, type, lanes, count);
}

static void add_shuffle(Importer *im, LLVMValueRef shuffle) {
    add_operand(im, FIELD_TYPED_VALUE, shuffle, 0);
    add_operand(im, FIELD_VALUE, shuffle, 1);
    add_value(im, FIELD_VALUE, shuffle_mask(im->bc, shuffle));
}

static void add_branch(Importer *im, LLVMValueRef branch) {
    add_block(im, LLVMGetSuccessor(branch, 0));
    if (LLVMGetNumSuccessors(branch) > 1) {
        add_block(im, LLVMGetSuccessor(branch, 1));
        add_value(im, FIELD_VALUE, value_of(im, LLVMGetCondition(branch)));
    }
}

static void add_switch(Importer *im, LLVMValueRef instruction) {
    BcValue *selector = value_of(im, LLVMGetOperand(instruction, 0));
    add_number(im, selector->type->id);
    add_value(im, FIELD_VALUE, selector);
    add_block(im, LLVMGetSuccessor(instruction, 0));
    for (unsigned i = 1, count = LLVMGetNumSuccessors(instruction); i < count; i++) {
        add_value(im, FIELD_ABSOLUTE_VALUE, value_of(im, LLVMGetSwitchCaseValue(instruction, i)));
        add_block(im, LLVMGetSuccessor(instruction, i));
    }
}

static void add_fields(Importer *im, LLVMValueRef instruction, LLVMOpcode opcode,
                       const BcType *type) {
    switch (translations[opcode].code) {
    case CODE_BINARY:
    case CODE_COMPARE: add_operation(im, instruction, opcode); break;
    case CODE_CAST:
        add_operand(im, FIELD_TYPED_VALUE, instruction, 0);
        add_number(im, type->id);
        add_number(im, translations[opcode].operation);
        break;
    case CODE_SELECT:
        add_operand(im, FIELD_TYPED_VALUE, instruction, 1);
        add_operand(im, FIELD_VALUE, instruction, 2);
        add_operand(im, FIELD_TYPED_VALUE, instruction, 0);
        break;
    case CODE_PHI: add_phi(im, instruction, type); break;
    case CODE_CALL: import_call(im, instruction, type); break;
    case CODE_EXTRACT_VALUE: add_member_access(im, instruction, 1); break;
    case CODE_INSERT_VALUE: add_member_access(im, instruction, 2); break;
    case CODE_INSERT_ELEMENT:
        add_operand(im, FIELD_TYPED_VALUE, instruction, 0);
        add_operand(im, FIELD_VALUE, instruction, 1);
        add_operand(im, FIELD_TYPED_VALUE, instruction, 2);
        break;
    case CODE_SHUFFLE: add_shuffle(im, instruction); break;
    case CODE_ALLOCA: import_alloca(im, instruction, type); break;
    case CODE_ELEMENT_POINTER: import_element_pointer(im, instruction); break;
    case CODE_LOAD: import_load(im, instruction, type); break;
    case CODE_STORE: import_store(im, instruction); break;
    case CODE_ATOMIC: import_atomic(im, instruction); break;
    case CODE_COMPARE_EXCHANGE: import_compare_exchange(im, instruction); break;
    case CODE_BRANCH: add_branch(im, instruction); break;
    case CODE_SWITCH: add_switch(im, instruction); break;
    case CODE_EXTRACT_ELEMENT:
    case CODE_RETURN:
    case CODE_UNREACHABLE:
        for (int i = 0; i < LLVMGetNumOperands(instruction); i++)
            add_operand(im, FIELD_TYPED_VALUE, instruction, i);
        break;
    default: import_refuse(im, instruction);
    }
}

/* DXC's form of what codegen attached. Hints are unique, so that none is shared by two branches. */
static Metadata attachment_node(Importer *im, AttachmentKind kind, LLVMValueRef attached) {
    Bitcode *bc = im->bc;
    if (kind == ATTACH_PRECISE)
        return im->precise ? im->precise : (im->precise = MD_NUMBERS(bc, 1));
    if (kind == ATTACH_LOOP_HINT) {
        Metadata keep_rolled = MD_NODE(bc, md_string(bc, "llvm.loop.unroll.disable"));
        return md_unique_node(bc, &keep_rolled, 1);
    }
    Metadata operands[1 + MOST_METADATA_NUMBERS] = {md_string(bc, attachment_names[kind].in_dxil)};
    uint32_t count = LLVMGetMDNodeNumOperands(attached);
    for (uint32_t i = 0; i < count; i++)
        operands[1 + i] = md_value(bc, value_of(im, LLVMGetOperand(attached, i)));
    return md_unique_node(bc, operands, 1 + count);
}

static void take_attachment(Importer *im, LLVMValueRef instruction, AttachmentKind kind) {
    LLVMValueRef attached = LLVMGetMetadata(instruction, im->attachment_ids[kind]);
    if (attached)
        import_attach(im, kind, attachment_node(im, kind, attached));
}

static void import_instruction(Importer *im, LLVMValueRef instruction) {
    LLVMOpcode opcode = LLVMGetInstructionOpcode(instruction);
    if (opcode >= COUNT_OF(translations))
        import_refuse(im, instruction);
    if (im->bc->c->options->debug_info)
        im->loc = ir_location(instruction);
    LLVMTypeRef type = LLVMTypeOf(instruction);
    bool has_result = LLVMGetTypeKind(type) != LLVMVoidTypeKind;
    BcValue *result = has_result ? import_local(im, instruction, type) : NULL;
    add_fields(im, instruction, opcode, has_result ? result->type : NULL);
    finish(im, translations[opcode].code, result);

    if (opcode == LLVMCall) {
        take_attachment(im, instruction, ATTACH_PRECISE);
    } else if (opcode == LLVMBr || opcode == LLVMSwitch) {
        take_attachment(im, instruction, ATTACH_LOOP_HINT);
        take_attachment(im, instruction, ATTACH_BRANCH_HINT);
    }
}

/* Sizing the tables once takes less time and memory than letting them grow. */
static void number_blocks_and_reserve(Importer *im, LLVMValueRef body) {
    Arena *arena = im->bc->arena;
    Routine *routine = im->routine;
    uint32_t instructions = 0, operands = 0;
    map_reserve(arena, &im->block_numbers, LLVMCountBasicBlocks(body));
    EACH_BLOCK (block, body) {
        *map_slot(arena, &im->block_numbers, block) = (void *)(uintptr_t)routine->block_count++;
        EACH_INSTRUCTION (instruction, block) {
            instructions++;
            operands += (uint32_t)LLVMGetNumOperands(instruction);
        }
    }
    uint32_t with_extras = instructions + instructions / 8 + 16;
    map_reserve(arena, &im->bc->imported_values, with_extras);
    VEC_RESERVE(arena, routine->instructions, with_extras);
    VEC_RESERVE(arena, routine->fields, operands + 2 * with_extras);
}

void bc_import_code(Bitcode *bc, Routine *routine) {
    Importer im = {bc, routine};
    LLVMValueRef body = routine->function.body;
    for (AttachmentKind kind = 0; kind < ATTACHMENT_KIND_COUNT; kind++) {
        const char *name = attachment_names[kind].in_llvm;
        im.attachment_ids[kind] =
            LLVMGetMDKindIDInContext(bc->c->llvm, name, (unsigned)strlen(name));
    }

    routine->parameter_count = LLVMCountParams(body);
    for (uint32_t i = 0; i < routine->parameter_count; i++) {
        BcValue *parameter = value_new(bc, VALUE_LOCAL, routine->function.type->members[1 + i]);
        number_local(&im, parameter);
        *map_slot(bc->arena, &bc->imported_values, LLVMGetParam(body, i)) = parameter;
    }
    number_blocks_and_reserve(&im, body);
    EACH_BLOCK (block, body)
        EACH_INSTRUCTION (instruction, block)
            import_instruction(&im, instruction);
    if (bc->referenced.count >> REFERENCE_BITS)
        diag_fatal(bc->c, NO_LOC, "the code has too many values to be written");
}
