/* What the files that turn a function of LLVM 22 into records share. */
#pragma once

#include "codegen/ir.h"
#include "container/bitcode/model.h"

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

/* import.c */
_Noreturn void import_refuse(Importer *im, LLVMValueRef instruction);
BcValue *import_local(Importer *im, LLVMValueRef instruction, LLVMTypeRef type);
void import_attach(Importer *im, AttachmentKind kind, Metadata node);

/* import_memory.c */
const BcType *import_pointer_type(Importer *im, LLVMValueRef instruction);
BcValue *import_pointer_to(Importer *im, LLVMValueRef llvm, const BcType *wanted);
void import_load_from(Importer *im, BcValue *pointer, uint32_t alignment);
void import_alloca(Importer *im, LLVMValueRef alloca, const BcType *pointer_type);
void import_element_pointer(Importer *im, LLVMValueRef instruction);
void import_load(Importer *im, LLVMValueRef load, const BcType *type);
void import_store(Importer *im, LLVMValueRef store);
void import_atomic(Importer *im, LLVMValueRef atomic);
void import_compare_exchange(Importer *im, LLVMValueRef exchange);

/* import_call.c */
void import_call(Importer *im, LLVMValueRef call, const BcType *result);

static inline BcValue *value_of(Importer *im, LLVMValueRef llvm) {
    BcValue *value = map_get(&im->bc->imported_values, llvm);
    if (value)
        return value;
    return LLVMIsAInstruction(llvm) ? import_local(im, llvm, LLVMTypeOf(llvm))
                                    : bc_import_constant(im->bc, llvm);
}

static inline void add_field(Importer *im, FieldKind kind, uint32_t number) {
    VEC_PUSH(im->bc->arena, im->routine->fields, number << FIELD_KIND_BITS | kind);
}

static inline void add_number(Importer *im, uint32_t number) {
    add_field(im, FIELD_NUMBER, number);
}

/* The distance back to an earlier result is known at once. Any other value is looked up when the
 * module is written. */
static inline void add_value(Importer *im, FieldKind kind, BcValue *value) {
    if (value->is_numbered_local && kind <= FIELD_TYPED_VALUE) {
        add_number(im, im->local_count - value->id);
        return;
    }
    if (!value->reference) {
        VEC_PUSH(im->bc->arena, im->bc->referenced, value);
        value->reference = im->bc->referenced.count;
    }
    add_field(im, kind, value->reference - 1);
}

static inline void add_operand(Importer *im, FieldKind kind, LLVMValueRef instruction, int index) {
    add_value(im, kind, value_of(im, LLVMGetOperand(instruction, index)));
}

static inline void number_local(Importer *im, BcValue *local) {
    local->id = im->local_count++;
    local->is_numbered_local = true;
}

/* Makes an instruction of the fields that were added since the last. `result` may be NULL. */
static inline BcValue *finish(Importer *im, InstructionCode code, BcValue *result) {
    Routine *routine = im->routine;
    uint32_t field_count = routine->fields.count - im->first_field;
    VEC_PUSH(im->bc->arena, routine->instructions,
             (Instruction){code, result != NULL, field_count, im->loc});
    im->first_field = routine->fields.count;
    if (result)
        number_local(im, result);
    return result;
}
