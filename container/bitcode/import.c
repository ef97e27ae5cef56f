/* Turns the instructions of LLVM 22 into the records of LLVM 3.7, whose pointers have types. */
#include "container/bitcode/model.h"

#include "codegen/export_lower.h"
#include "codegen/ir.h"
#include "codegen/module.h"
#include "dxil/operands.h"
#include "support/diagnostics.h"

enum { FLAG_NO_UNSIGNED_WRAP = 1, FLAG_NO_SIGNED_WRAP = 2, FLAG_EXACT = 1, FLAGS_FAST = 31 };
enum { ALLOCA_HAS_TYPE = 1 << 6, SEQUENTIALLY_CONSISTENT = 6, ALL_THREADS = 1, MAX_DEPTH = 16 };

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

typedef struct Importer {
    Bitcode *bc;
    Routine *routine;
    Map block_numbers;
    uint32_t local_count;
    uint32_t first_field; /* of the record that is being made */
    SourceLoc loc;
    unsigned attachment_ids[ATTACHMENT_KIND_COUNT];
    Metadata precise;
} Importer;

static BcValue *value_of(Importer *im, LLVMValueRef llvm);

static _Noreturn void refuse(Importer *im, LLVMValueRef instruction) {
    diag_fatal(im->bc->c, ir_location(instruction),
               "internal error: the code has an instruction that DXIL lacks (LLVM opcode %d)",
               LLVMGetInstructionOpcode(instruction));
}

static const BcType *pointer_type_of(Importer *im, LLVMValueRef instruction) {
    const BcType *pointee;
    if (LLVMIsAAllocaInst(instruction)) {
        pointee = bc_import_type(im->bc, LLVMGetAllocatedType(instruction));
    } else if (LLVMIsAGetElementPtrInst(instruction)) {
        pointee = bc_import_type(im->bc, LLVMGetGEPSourceElementType(instruction));
        for (int i = 2; i < LLVMGetNumOperands(instruction); i++) {
            LLVMValueRef index = LLVMGetOperand(instruction, i);
            pointee =
                bc_type_member(pointee, ir_is_int(index) ? LLVMConstIntGetZExtValue(index) : 0);
        }
    } else {
        refuse(im, instruction);
    }
    return bc_pointer(im->bc, pointee, LLVMGetPointerAddressSpace(LLVMTypeOf(instruction)));
}

/* An instruction may be met as an operand before its own turn, which gives it its number. */
static BcValue *local_of(Importer *im, LLVMValueRef instruction, LLVMTypeRef type) {
    void **slot = map_slot(im->bc->arena, &im->bc->imported_values, instruction);
    if (!*slot) {
        bool is_pointer = LLVMGetTypeKind(type) == LLVMPointerTypeKind;
        *slot =
            value_new(im->bc, VALUE_LOCAL,
                      is_pointer ? pointer_type_of(im, instruction) : bc_import_type(im->bc, type));
    }
    return *slot;
}

static BcValue *value_of(Importer *im, LLVMValueRef llvm) {
    BcValue *value = map_get(&im->bc->imported_values, llvm);
    if (value)
        return value;
    return LLVMIsAInstruction(llvm) ? local_of(im, llvm, LLVMTypeOf(llvm))
                                    : bc_import_constant(im->bc, llvm);
}

static void add_number(Importer *im, uint32_t number) {
    VEC_PUSH(im->bc->arena, im->routine->fields, (RecordField)number << FIELD_KIND_BITS);
}

static void add_value(Importer *im, FieldKind kind, const BcValue *value) {
    VEC_PUSH(im->bc->arena, im->routine->fields, (RecordField)value | kind);
}

static void add_operand(Importer *im, FieldKind kind, LLVMValueRef instruction, int index) {
    add_value(im, kind, value_of(im, LLVMGetOperand(instruction, index)));
}

static void add_block(Importer *im, LLVMBasicBlockRef block) {
    add_number(im, (uint32_t)(uintptr_t)map_get(&im->block_numbers, block));
}

/* Makes an instruction of the fields that were added since the last. `result` may be NULL. */
static BcValue *finish(Importer *im, InstructionCode code, BcValue *result) {
    Routine *routine = im->routine;
    uint32_t field_count = routine->fields.count - im->first_field;
    VEC_PUSH(im->bc->arena, routine->instructions,
             (Instruction){code, result != NULL, field_count, im->loc});
    im->first_field = routine->fields.count;
    if (result)
        result->id = im->local_count++;
    return result;
}

static BcValue *cast_pointer(Importer *im, BcValue *pointer, const BcType *type) {
    if (pointer->kind != VALUE_LOCAL)
        return bc_bitcast(im->bc, pointer, type);
    add_value(im, FIELD_TYPED_VALUE, pointer);
    add_number(im, type->id);
    add_number(im, CAST_BITCAST);
    return finish(im, CODE_CAST, value_new(im->bc, VALUE_LOCAL, type));
}

/* Where LLVM 22 takes a pointer to an aggregate for one to its first scalar, 3.7 needs the step
 * spelled out; and a cast where memory is accessed as another type. Either may be an instruction,
 * so this comes before the first field of the one that uses the pointer. */
static BcValue *pointer_to(Importer *im, LLVMValueRef llvm, const BcType *wanted) {
    BcValue *pointer = value_of(im, llvm);
    const BcType *pointee = pointer->type->members[0], *reached = pointee;
    if (pointee == wanted)
        return pointer;

    uint32_t index_count = 1, address_space = pointer->type->size;
    for (; reached != wanted && reached->count && index_count < MAX_DEPTH; index_count++)
        reached = reached->members[0];
    /* A linker knows a matrix parameter by a cast straight to or from the vector of its scalars. */
    if (reached != wanted && wanted->count)
        index_count = 1;
    if (index_count > 1 && pointer->kind != VALUE_LOCAL) {
        pointer = bc_element_pointer(im->bc, pointer, (uint32_t[MAX_DEPTH]){0}, index_count);
    } else if (index_count > 1) {
        add_number(im, true); /* in bounds */
        add_number(im, pointee->id);
        add_value(im, FIELD_TYPED_VALUE, pointer);
        for (uint32_t i = 0; i < index_count; i++)
            add_value(im, FIELD_TYPED_VALUE, bc_zero(im->bc, im->bc->i32));
        const BcType *type = bc_pointer(im->bc, reached, address_space);
        pointer = finish(im, CODE_ELEMENT_POINTER, value_new(im->bc, VALUE_LOCAL, type));
    }
    return reached == wanted ? pointer
                             : cast_pointer(im, pointer, bc_pointer(im->bc, wanted, address_space));
}

static void add_load_from(Importer *im, const BcValue *pointer, uint32_t alignment) {
    add_value(im, FIELD_TYPED_VALUE, pointer);
    add_number(im, pointer->type->members[0]->id);
    add_number(im, encode_alignment(alignment));
    add_number(im, false); /* volatile */
}

/* To the last instruction. */
static void attach(Importer *im, AttachmentKind kind, Metadata node) {
    Attachment attachment = {im->routine->instructions.count - 1, kind, node};
    VEC_PUSH(im->bc->arena, im->routine->attachments, attachment);
    im->bc->has_attachments = true;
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

/* The attributes that the declaration has in LLVM 22 were for the optimiser. */
static BcValue *declare_callee(Importer *im, LLVMValueRef call, LLVMValueRef callee) {
    static const uint32_t attributes[] = {
        [EFFECT_PURE] = ATTRIBUTE_READ_NONE,
        [EFFECT_READS] = ATTRIBUTE_READ_ONLY,
        [EFFECT_WRITES] = 0,
        [EFFECT_BARRIER] = ATTRIBUTE_NO_DUPLICATE,
    };
    DxOp op = ir_dx_op(call);
    BcFunction function = {.name = ir_name(callee)};
    if (op != DX_NONE) {
        function.type = bc_import_type(im->bc, LLVMGlobalGetValueType(callee));
        function.attributes =
            ATTRIBUTE_NO_UNWIND | attributes[dx_class_info[dx_op_info[op].op_class].effect];
    } else if (export_is_mangled(function.name)) {
        function.type = bc_import_signature(im->bc, callee);
    } else {
        diag_fatal(im->bc->c, ir_location(call), "internal error: a call of '%s' was not lowered",
                   function.name);
    }
    BcValue *declaration = bc_function(im->bc, function);
    return *map_slot(im->bc->arena, &im->bc->imported_values, callee) = declaration;
}

static void add_callee(Importer *im, const BcValue *function) {
    add_number(im, 0); /* the call's own attributes */
    add_number(im, CALL_HAS_TYPE);
    add_number(im, function->routine->function.type->id);
    add_value(im, FIELD_TYPED_VALUE, function);
}

/* A call of another library's function, which may take pointers. */
static void add_linked_call(Importer *im, LLVMValueRef call, const BcValue *function) {
    const BcType *type = function->routine->function.type;
    BcValues arguments = {0};
    for (uint32_t i = 1; i < type->count; i++) {
        const BcType *parameter = type->members[i];
        LLVMValueRef argument = LLVMGetOperand(call, (int)i - 1);
        VEC_PUSH(im->bc->arena, arguments,
                 parameter->kind == BC_POINTER ? pointer_to(im, argument, parameter->members[0])
                                               : value_of(im, argument));
    }
    add_callee(im, function);
    VEC_EACH (argument, arguments)
        add_value(im, FIELD_VALUE, *argument);
}

static void **resource_global_slot(Bitcode *bc, uint32_t resource_class, uint32_t id) {
    uint32_t key[] = {resource_class, id};
    return bytes_map_slot(bc->arena, &bc->resource_globals, key, sizeof key);
}

void bc_set_resource_global(Bitcode *bc, uint32_t resource_class, uint32_t id, BcValue *global) {
    *resource_global_slot(bc, resource_class, id) = global;
}

static BcValue *resource_address(Importer *im, LLVMValueRef call) {
    Bitcode *bc = im->bc;
    BcValue *global = *resource_global_slot(bc, ir_number_at(call, CREATE_HANDLE_CLASS),
                                            ir_number_at(call, CREATE_HANDLE_ID));
    const BcType *array = global->global->type;
    if (array->kind != BC_ARRAY)
        return global;
    /* The validator takes an instruction with a constant index for one past an unbounded array. */
    if (ir_is_int(LLVMGetOperand(call, CREATE_HANDLE_ELEMENT)))
        return bc_element_pointer(bc, global,
                                  (uint32_t[]){0, ir_number_at(call, CREATE_HANDLE_ELEMENT)}, 2);
    add_number(im, true); /* in bounds */
    add_number(im, array->id);
    add_value(im, FIELD_TYPED_VALUE, global);
    add_value(im, FIELD_TYPED_VALUE, bc_zero(bc, bc->i32));
    add_operand(im, FIELD_TYPED_VALUE, call, CREATE_HANDLE_ELEMENT);
    BcValue *element = value_new(bc, VALUE_LOCAL, bc_pointer(bc, array->members[0], 0));
    finish(im, CODE_ELEMENT_POINTER, element);
    if (ir_number_at(call, CREATE_HANDLE_NON_UNIFORM))
        attach(im, ATTACH_NON_UNIFORM, MD_NUMBERS(bc, 1));
    return element;
}

static BcValue *handle_maker(Bitcode *bc, const BcType *resource, const BcType *handle) {
    BcValue *maker = map_get(&bc->handle_makers, resource);
    if (maker)
        return maker;
    BcFunction function = {
        .name = arena_format(bc->arena, "dx.op.createHandleForLib.%s", resource->name),
        .type = bc_function_type(bc, handle, (const BcType *[]){bc->i32, resource}, 2),
        .attributes = ATTRIBUTE_NO_UNWIND | ATTRIBUTE_READ_ONLY,
    };
    return *map_slot(bc->arena, &bc->handle_makers, resource) = bc_function(bc, function);
}

/* A library makes a handle from what it loads out of the resource's global. */
static void add_library_handle(Importer *im, LLVMValueRef call, const BcType *handle) {
    BcValue *address = resource_address(im, call);
    const BcType *resource = address->type->members[0];
    add_load_from(im, address, sizeof(uint32_t));
    BcValue *loaded = finish(im, CODE_LOAD, value_new(im->bc, VALUE_LOCAL, resource));
    add_callee(im, handle_maker(im->bc, resource, handle));
    add_operand(im, FIELD_VALUE, call, 0);
    add_value(im, FIELD_VALUE, loaded);
}

static void add_call(Importer *im, LLVMValueRef call, const BcType *result) {
    LLVMValueRef callee = LLVMGetCalledValue(call);
    BcValue *function = map_get(&im->bc->imported_values, callee);
    if (!function && ir_dx_op(call) == DX_CREATE_HANDLE_FOR_LIB) {
        add_library_handle(im, call, result);
        return;
    }
    if (!function)
        function = declare_callee(im, call, callee);
    if (export_is_mangled(function->routine->function.name)) {
        add_linked_call(im, call, function);
        return;
    }
    add_callee(im, function);
    for (int i = 0; i < (int)function->routine->function.type->count - 1; i++)
        add_operand(im, FIELD_VALUE, call, i);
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

static void add_shuffle(Importer *im, LLVMValueRef shuffle) {
    Bitcode *bc = im->bc;
    uint32_t count = LLVMGetNumMaskElements(shuffle);
    BcValue **lanes = NEW_ARRAY(bc->arena, BcValue *, count);
    for (uint32_t i = 0; i < count; i++) {
        int lane = LLVMGetMaskValue(shuffle, i);
        lanes[i] = lane < 0 ? bc_undef(bc, bc->i32) : bc_scalar(bc, bc->i32, (uint32_t)lane);
    }
    add_operand(im, FIELD_TYPED_VALUE, shuffle, 0);
    add_operand(im, FIELD_VALUE, shuffle, 1);
    add_value(im, FIELD_VALUE, bc_aggregate(bc, bc_vector(bc, bc->i32, count), lanes, count));
}

static void add_alloca(Importer *im, LLVMValueRef alloca, const BcType *pointer_type) {
    add_number(im, pointer_type->members[0]->id);
    add_number(im, im->bc->i32->id);
    add_value(im, FIELD_ABSOLUTE_VALUE, bc_scalar(im->bc, im->bc->i32, 1));
    add_number(im, encode_alignment(LLVMGetAlignment(alloca)) | ALLOCA_HAS_TYPE);
}

static void add_element_pointer(Importer *im, LLVMValueRef instruction) {
    const BcType *source = bc_import_type(im->bc, LLVMGetGEPSourceElementType(instruction));
    BcValue *base = pointer_to(im, LLVMGetOperand(instruction, 0), source);
    add_number(im, LLVMIsInBounds(instruction));
    add_number(im, source->id);
    add_value(im, FIELD_TYPED_VALUE, base);
    for (int i = 1, count = LLVMGetNumOperands(instruction); i < count; i++)
        add_operand(im, FIELD_TYPED_VALUE, instruction, i);
}

static void add_load(Importer *im, LLVMValueRef load, const BcType *type) {
    add_load_from(im, pointer_to(im, LLVMGetOperand(load, 0), type), LLVMGetAlignment(load));
}

/* Adds a pointer and then the value that goes there. */
static void add_destination(Importer *im, LLVMValueRef instruction, int pointer_index,
                            FieldKind kind) {
    BcValue *value = value_of(im, LLVMGetOperand(instruction, 1 - pointer_index));
    LLVMValueRef pointer = LLVMGetOperand(instruction, pointer_index);
    add_value(im, FIELD_TYPED_VALUE, pointer_to(im, pointer, value->type));
    add_value(im, kind, value);
}

static void add_store(Importer *im, LLVMValueRef store) {
    add_destination(im, store, 1, FIELD_TYPED_VALUE);
    add_number(im, encode_alignment(LLVMGetAlignment(store)));
    add_number(im, false); /* volatile */
}

static void add_ordering(Importer *im) {
    add_number(im, false); /* volatile */
    add_number(im, SEQUENTIALLY_CONSISTENT);
    add_number(im, ALL_THREADS);
}

static void add_atomic(Importer *im, LLVMValueRef atomic) {
    add_destination(im, atomic, 0, FIELD_VALUE);
    add_number(im, LLVMGetAtomicRMWBinOp(atomic)); /* the integer ones have kept their numbers */
    add_ordering(im);
}

static void add_compare_exchange(Importer *im, LLVMValueRef exchange) {
    add_destination(im, exchange, 0, FIELD_TYPED_VALUE);
    add_operand(im, FIELD_VALUE, exchange, 2);
    add_ordering(im);
    add_number(im, SEQUENTIALLY_CONSISTENT); /* when it fails */
    add_number(im, false);                   /* weak */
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
    case CODE_CALL: add_call(im, instruction, type); break;
    case CODE_EXTRACT_VALUE: add_member_access(im, instruction, 1); break;
    case CODE_INSERT_VALUE: add_member_access(im, instruction, 2); break;
    case CODE_INSERT_ELEMENT:
        add_operand(im, FIELD_TYPED_VALUE, instruction, 0);
        add_operand(im, FIELD_VALUE, instruction, 1);
        add_operand(im, FIELD_TYPED_VALUE, instruction, 2);
        break;
    case CODE_SHUFFLE: add_shuffle(im, instruction); break;
    case CODE_ALLOCA: add_alloca(im, instruction, type); break;
    case CODE_ELEMENT_POINTER: add_element_pointer(im, instruction); break;
    case CODE_LOAD: add_load(im, instruction, type); break;
    case CODE_STORE: add_store(im, instruction); break;
    case CODE_ATOMIC: add_atomic(im, instruction); break;
    case CODE_COMPARE_EXCHANGE: add_compare_exchange(im, instruction); break;
    case CODE_BRANCH: add_branch(im, instruction); break;
    case CODE_SWITCH: add_switch(im, instruction); break;
    case CODE_EXTRACT_ELEMENT:
    case CODE_RETURN:
    case CODE_UNREACHABLE:
        for (int i = 0; i < LLVMGetNumOperands(instruction); i++)
            add_operand(im, FIELD_TYPED_VALUE, instruction, i);
        break;
    default: refuse(im, instruction);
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
    Metadata operands[2] = {md_string(bc, attachment_names[kind].in_dxil)};
    operands[1] = md_value(bc, value_of(im, LLVMGetOperand(attached, 0)));
    return md_unique_node(bc, operands, COUNT_OF(operands));
}

static void import_attachment(Importer *im, LLVMValueRef instruction, AttachmentKind kind) {
    LLVMValueRef attached = LLVMGetMetadata(instruction, im->attachment_ids[kind]);
    if (attached)
        attach(im, kind, attachment_node(im, kind, attached));
}

static void import_instruction(Importer *im, LLVMValueRef instruction) {
    LLVMOpcode opcode = LLVMGetInstructionOpcode(instruction);
    if (opcode >= COUNT_OF(translations))
        refuse(im, instruction);
    if (im->bc->c->options->debug_info)
        im->loc = ir_location(instruction);
    LLVMTypeRef type = LLVMTypeOf(instruction);
    bool has_result = LLVMGetTypeKind(type) != LLVMVoidTypeKind;
    BcValue *result = has_result ? local_of(im, instruction, type) : NULL;
    add_fields(im, instruction, opcode, has_result ? result->type : NULL);
    finish(im, translations[opcode].code, result);

    if (opcode == LLVMCall) {
        import_attachment(im, instruction, ATTACH_PRECISE);
    } else if (opcode == LLVMBr || opcode == LLVMSwitch) {
        import_attachment(im, instruction, ATTACH_LOOP_HINT);
        import_attachment(im, instruction, ATTACH_BRANCH_HINT);
    }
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
        parameter->id = im.local_count++;
        *map_slot(bc->arena, &bc->imported_values, LLVMGetParam(body, i)) = parameter;
    }
    EACH_BLOCK (block, body)
        *map_slot(bc->arena, &im.block_numbers, block) = (void *)(uintptr_t)routine->block_count++;
    EACH_BLOCK (block, body)
        EACH_INSTRUCTION (instruction, block)
            import_instruction(&im, instruction);
}
