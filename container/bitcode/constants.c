/* Constants. All belong to the module, so that a function has no numbering of its own for them. */
#include "container/bitcode/model.h"

#include "codegen/module.h"
#include "support/diagnostics.h"

enum { MAX_INDICES = 16 };

static BcValue *intern_scalar(Bitcode *bc, BcValueKind kind, const BcType *type, uint64_t bits) {
    uint64_t key[] = {(uint64_t)type->id << 32 | kind, bits};
    void **slot = bytes_map_slot(bc->arena, &bc->scalars_by_key, key, sizeof key);
    if (!*slot) {
        BcValue *value = *slot = value_new(bc, kind, type);
        value->bits = bits;
        VEC_PUSH(bc->arena, bc->scalars, value);
    }
    return *slot;
}

BcValue *bc_scalar(Bitcode *bc, const BcType *type, uint64_t bits) {
    return intern_scalar(bc, bits ? VALUE_SCALAR : VALUE_ZERO, type, bits);
}

BcValue *bc_undef(Bitcode *bc, const BcType *type) {
    return intern_scalar(bc, VALUE_UNDEF, type, 0);
}

BcValue *bc_zero(Bitcode *bc, const BcType *type) {
    return intern_scalar(bc, VALUE_ZERO, type, 0);
}

static BcValue *composite(Bitcode *bc, BcValueKind kind, const BcType *type,
                          BcValue *const *operands, uint32_t count) {
    BcValue *value = value_new(bc, kind, type);
    value->operands = arena_copy(bc->arena, operands, count * sizeof(BcValue *));
    value->count = count;
    VEC_PUSH(bc->arena, bc->composites, value);
    return value;
}

BcValue *bc_aggregate(Bitcode *bc, const BcType *type, BcValue *const *elements, uint32_t count) {
    return count ? composite(bc, VALUE_AGGREGATE, type, elements, count) : bc_zero(bc, type);
}

BcValue *bc_bitcast(Bitcode *bc, BcValue *pointer, const BcType *type) {
    return composite(bc, VALUE_BITCAST, type, &pointer, 1);
}

BcValue *bc_element_pointer(Bitcode *bc, BcValue *global, const uint32_t *indices, uint32_t count) {
    BcValue **operands = NEW_ARRAY(bc->arena, BcValue *, 1 + count);
    const BcType *type = global->type;
    operands[0] = global;
    for (uint32_t i = 0; i < count; i++) {
        operands[1 + i] = bc_scalar(bc, bc->i32, indices[i]);
        type = bc_type_member(type, indices[i]);
    }
    type = bc_pointer(bc, type, global->type->size);
    return composite(bc, VALUE_ELEMENT_POINTER, type, operands, 1 + count);
}

static int64_t size_in_bytes(const BcType *type) {
    if (type->kind == BC_ARRAY || type->kind == BC_VECTOR)
        return type->size * size_in_bytes(type->members[0]);
    /* A struct in a global is a resource, which is only ever counted. */
    return bc_is_struct(type) ? 1 : (type->size + 7) / 8;
}

/* LLVM may fold a constant address to any chain of steps, over bytes or elements. */
static LLVMValueRef strip_offset(Bitcode *bc, LLVMValueRef pointer, int64_t *offset) {
    for (; LLVMIsAConstantExpr(pointer); pointer = LLVMGetOperand(pointer, 0)) {
        if (LLVMGetConstOpcode(pointer) != LLVMGetElementPtr)
            diag_fatal(bc->c, NO_LOC, "internal error: the code has a constant that DXIL lacks");
        const BcType *type = bc_import_type(bc, LLVMGetGEPSourceElementType(pointer));
        for (int i = 1; i < LLVMGetNumOperands(pointer); i++) {
            type = i > 1 ? type->members[0] : type;
            *offset += LLVMConstIntGetSExtValue(LLVMGetOperand(pointer, i)) * size_in_bytes(type);
        }
    }
    return pointer;
}

static BcValue *import_address(Bitcode *bc, LLVMValueRef pointer) {
    int64_t offset = 0;
    BcValue *global = bc_import_constant(bc, strip_offset(bc, pointer, &offset));
    uint32_t indices[MAX_INDICES] = {0}, count = 1;
    const BcType *type = global->global->type;
    while ((type->kind == BC_ARRAY || (type->kind == BC_VECTOR && offset)) && count < MAX_INDICES) {
        type = type->members[0];
        int64_t stride = size_in_bytes(type);
        indices[count++] = stride ? (uint32_t)(offset / stride) : 0;
        offset = stride ? offset % stride : 0;
    }
    return bc_element_pointer(bc, global, indices, count);
}

static BcValue *import_global(Bitcode *bc, LLVMValueRef llvm) {
    size_t length;
    uint32_t address_space = LLVMGetPointerAddressSpace(LLVMTypeOf(llvm));
    /* DXC only declares group-shared variables, whatever the optimiser was told. */
    LLVMValueRef initializer = address_space == GROUPSHARED_SPACE ? NULL : LLVMGetInitializer(llvm);
    BcGlobal global = {
        .name = LLVMGetValueName2(llvm, &length),
        .type = bc_import_type(bc, LLVMGlobalGetValueType(llvm)),
        .initializer = initializer ? bc_import_constant(bc, initializer) : NULL,
        .address_space = address_space,
        .alignment = LLVMGetAlignment(llvm),
        .is_constant = LLVMIsGlobalConstant(llvm),
        .is_internal = LLVMGetLinkage(llvm) == LLVMInternalLinkage,
    };
    return bc_global(bc, global);
}

static BcValue *import_aggregate(Bitcode *bc, LLVMValueRef llvm, const BcType *type) {
    /* LLVM 3.7 has no packed arrays of halves. */
    if (LLVMIsAConstantDataSequential(llvm) && type->members[0]->kind != BC_HALF) {
        size_t size;
        BcValue *value = composite(bc, VALUE_DATA, type, NULL, 0);
        value->data = (const uint8_t *)LLVMGetRawDataValues(llvm, &size);
        return value;
    }
    uint32_t count = bc_is_struct(type) ? (uint32_t)type->count : type->size;
    BcValue **elements = NEW_ARRAY(bc->arena, BcValue *, count);
    for (uint32_t i = 0; i < count; i++)
        elements[i] = bc_import_constant(bc, LLVMGetAggregateElement(llvm, i));
    return bc_aggregate(bc, type, elements, count);
}

static BcValue *import_constant(Bitcode *bc, LLVMValueRef llvm) {
    LLVMValueKind kind = LLVMGetValueKind(llvm);
    if (kind == LLVMGlobalVariableValueKind)
        return import_global(bc, llvm);
    if (kind == LLVMConstantExprValueKind)
        return import_address(bc, llvm);

    const BcType *type = bc_import_type(bc, LLVMTypeOf(llvm));
    if (kind == LLVMUndefValueValueKind || kind == LLVMPoisonValueValueKind)
        return bc_undef(bc, type);
    if (kind == LLVMConstantAggregateZeroValueKind)
        return bc_zero(bc, type);
    if (type->count)
        return import_aggregate(bc, llvm, type);
    /* By way of its bits, a NaN keeps its payload. */
    if (kind == LLVMConstantFPValueKind)
        llvm = LLVMConstBitCast(llvm, LLVMIntTypeInContext(bc->c->llvm, type->size));
    return bc_scalar(bc, type, LLVMConstIntGetZExtValue(llvm));
}

BcValue *bc_import_constant(Bitcode *bc, LLVMValueRef llvm) {
    BcValue *value = map_get(&bc->imported_values, llvm);
    if (!value) {
        value = import_constant(bc, llvm);
        *map_slot(bc->arena, &bc->imported_values, llvm) = value;
    }
    return value;
}

/* Scalars are sorted by type, since each change of type costs a record. The others stay in the
 * order in which they were made, so that no constant refers to a later one. */
uint32_t bc_number_constants(Bitcode *bc, uint32_t first) {
    uint32_t *starts = NEW_ARRAY(bc->arena, uint32_t, bc->types.count + 1);
    VEC_EACH (scalar, bc->scalars)
        starts[(*scalar)->type->id + 1]++;
    for (uint32_t i = 0; i < bc->types.count; i++)
        starts[i + 1] += starts[i];

    BcValue **sorted = NEW_ARRAY(bc->arena, BcValue *, bc->scalars.count);
    VEC_EACH (scalar, bc->scalars)
        sorted[starts[(*scalar)->type->id]++] = *scalar;
    bc->scalars = (BcValues){sorted, bc->scalars.count, bc->scalars.count};

    VEC_EACH (scalar, bc->scalars)
        (*scalar)->id = first++;
    VEC_EACH (value, bc->composites)
        (*value)->id = first++;
    return first;
}

static void write_scalar(Stream *s, const BcValue *value) {
    if (value->type->kind != BC_INTEGER) {
        RECORD(s, CODE_FLOAT, value->bits);
        return;
    }
    uint32_t unused_bits = 64 - value->type->size;
    record_add(s, encode_signed((int64_t)(value->bits << unused_bits) >> unused_bits));
    record_end_abbreviated(s, 0);
}

static void write_data(Stream *s, const BcValue *array) {
    size_t stride = (size_t)size_in_bytes(array->type->members[0]);
    for (uint32_t i = 0; i < array->type->size; i++) {
        uint64_t element = 0;
        memcpy(&element, array->data + i * stride, stride);
        record_add(s, element);
    }
    record_end(s, CODE_DATA);
}

static void add_operands(Stream *s, const BcValue *value, bool with_types) {
    for (uint32_t i = 0; i < value->count; i++) {
        if (with_types)
            record_add(s, value->operands[i]->type->id);
        record_add(s, value->operands[i]->id);
    }
}

static void write_constant(Stream *s, const BcValue *value) {
    switch (value->kind) {
    case VALUE_LOCAL:
    case VALUE_GLOBAL:
    case VALUE_FUNCTION: break;
    case VALUE_SCALAR: write_scalar(s, value); break;
    case VALUE_UNDEF: record_end(s, CODE_UNDEF); break;
    case VALUE_ZERO: record_end(s, CODE_NULL); break;
    case VALUE_DATA: write_data(s, value); break;
    case VALUE_AGGREGATE:
        add_operands(s, value, false);
        record_end(s, CODE_AGGREGATE);
        break;
    case VALUE_ELEMENT_POINTER:
        record_add(s, value->operands[0]->type->members[0]->id);
        add_operands(s, value, true);
        record_end(s, CODE_CONSTANT_ELEMENT_POINTER);
        break;
    case VALUE_BITCAST:
        record_add(s, CAST_BITCAST);
        add_operands(s, value, true);
        record_end(s, CODE_CONSTANT_CAST);
        break;
    }
}

static void write_list(Stream *s, BcValues values) {
    const BcType *type = NULL;
    VEC_EACH (value, values) {
        if ((*value)->type != type) {
            type = (*value)->type;
            RECORD(s, CODE_SET_TYPE, type->id);
        }
        write_constant(s, *value);
    }
}

void bc_write_constants(Bitcode *bc, Stream *s) {
    static const Abbreviation integer = {CODE_INTEGER, {{ENCODE_VBR, 8}}};
    block_begin(s, BLOCK_CONSTANTS, &integer, 1);
    write_list(s, bc->scalars);
    write_list(s, bc->composites);
    block_end(s);
}
