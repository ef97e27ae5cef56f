/* The instructions that use pointers, which have types in LLVM 3.7 and none in LLVM 22. */
#include "container/bitcode/import.h"

enum { ALLOCA_HAS_TYPE = 1 << 6, SEQUENTIALLY_CONSISTENT = 6, ALL_THREADS = 1, MAX_DEPTH = 16 };

const BcType *import_pointer_type(Importer *im, LLVMValueRef instruction) {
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
        import_refuse(im, instruction);
    }
    return bc_pointer(im->bc, pointee, LLVMGetPointerAddressSpace(LLVMTypeOf(instruction)));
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
BcValue *import_pointer_to(Importer *im, LLVMValueRef llvm, const BcType *wanted) {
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

void import_load_from(Importer *im, BcValue *pointer, uint32_t alignment) {
    add_value(im, FIELD_TYPED_VALUE, pointer);
    add_number(im, pointer->type->members[0]->id);
    add_number(im, encode_alignment(alignment));
    add_number(im, false); /* volatile */
}

void import_alloca(Importer *im, LLVMValueRef alloca, const BcType *pointer_type) {
    add_number(im, pointer_type->members[0]->id);
    add_number(im, im->bc->i32->id);
    add_value(im, FIELD_ABSOLUTE_VALUE, bc_scalar(im->bc, im->bc->i32, 1));
    add_number(im, encode_alignment(LLVMGetAlignment(alloca)) | ALLOCA_HAS_TYPE);
}

void import_element_pointer(Importer *im, LLVMValueRef instruction) {
    const BcType *source = bc_import_type(im->bc, LLVMGetGEPSourceElementType(instruction));
    BcValue *base = import_pointer_to(im, LLVMGetOperand(instruction, 0), source);
    add_number(im, LLVMIsInBounds(instruction));
    add_number(im, source->id);
    add_value(im, FIELD_TYPED_VALUE, base);
    for (int i = 1, count = LLVMGetNumOperands(instruction); i < count; i++)
        add_operand(im, FIELD_TYPED_VALUE, instruction, i);
}

void import_load(Importer *im, LLVMValueRef load, const BcType *type) {
    import_load_from(im, import_pointer_to(im, LLVMGetOperand(load, 0), type),
                     LLVMGetAlignment(load));
}

/* Adds a pointer and then the value that goes there. */
static void add_destination(Importer *im, LLVMValueRef instruction, int pointer_index,
                            FieldKind kind) {
    BcValue *value = value_of(im, LLVMGetOperand(instruction, 1 - pointer_index));
    LLVMValueRef pointer = LLVMGetOperand(instruction, pointer_index);
    add_value(im, FIELD_TYPED_VALUE, import_pointer_to(im, pointer, value->type));
    add_value(im, kind, value);
}

void import_store(Importer *im, LLVMValueRef store) {
    add_destination(im, store, 1, FIELD_TYPED_VALUE);
    add_number(im, encode_alignment(LLVMGetAlignment(store)));
    add_number(im, false); /* volatile */
}

static void add_ordering(Importer *im) {
    add_number(im, false); /* volatile */
    add_number(im, SEQUENTIALLY_CONSISTENT);
    add_number(im, ALL_THREADS);
}

void import_atomic(Importer *im, LLVMValueRef atomic) {
    add_destination(im, atomic, 0, FIELD_VALUE);
    add_number(im, LLVMGetAtomicRMWBinOp(atomic)); /* the integer ones have kept their numbers */
    add_ordering(im);
}

void import_compare_exchange(Importer *im, LLVMValueRef exchange) {
    add_destination(im, exchange, 0, FIELD_TYPED_VALUE);
    add_operand(im, FIELD_VALUE, exchange, 2);
    add_ordering(im);
    add_number(im, SEQUENTIALLY_CONSISTENT); /* when it fails */
    add_number(im, false);                   /* weak */
}
