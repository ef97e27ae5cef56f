/* The type table. A type is numbered when it is made, which is after its members. */
#include "container/bitcode/model.h"

#include "codegen/module.h"
#include "support/diagnostics.h"

static size_t type_bytes(uint64_t member_count) {
    return sizeof(BcType) + member_count * sizeof(BcType *);
}

static BcType *type_new(Bitcode *bc, BcTypeKind kind, uint32_t size, uint32_t member_count) {
    BcType *type = arena_alloc(bc->arena, type_bytes(member_count));
    type->kind = kind;
    type->size = size;
    type->count = member_count;
    return type;
}

static const BcType *intern(Bitcode *bc, BcType *type) {
    size_t key_size = type_bytes(type->count) - offsetof(BcType, kind);
    void **slot =
        type->name ? bytes_map_slot(bc->arena, &bc->types_by_name, type->name, strlen(type->name))
                   : bytes_map_slot(bc->arena, &bc->types_by_key, &type->kind, key_size);
    if (!*slot) {
        *slot = type;
        type->id = bc->types.count;
        VEC_PUSH(bc->arena, bc->types, type);
    }
    return *slot;
}

static const BcType *derived(Bitcode *bc, BcTypeKind kind, const BcType *element, uint32_t size) {
    BcType *type = type_new(bc, kind, size, 1);
    type->members[0] = element;
    return intern(bc, type);
}

const BcType *bc_int(Bitcode *bc, uint32_t bits) {
    return intern(bc, type_new(bc, BC_INTEGER, bits, 0));
}

const BcType *bc_float(Bitcode *bc, uint32_t bits) {
    BcTypeKind kind = bits == 16 ? BC_HALF : bits == 32 ? BC_FLOAT : BC_DOUBLE;
    return intern(bc, type_new(bc, kind, bits, 0));
}

const BcType *bc_pointer(Bitcode *bc, const BcType *pointee, uint32_t address_space) {
    return derived(bc, BC_POINTER, pointee, address_space);
}

const BcType *bc_array(Bitcode *bc, const BcType *element, uint32_t length) {
    return derived(bc, BC_ARRAY, element, length);
}

const BcType *bc_vector(Bitcode *bc, const BcType *element, uint32_t length) {
    return derived(bc, BC_VECTOR, element, length);
}

const BcType *bc_struct(Bitcode *bc, const char *name, const BcType *const *fields,
                        uint32_t count) {
    BcType *type = type_new(bc, name ? BC_NAMED_STRUCT : BC_LITERAL_STRUCT, 0, count);
    type->name = name;
    for (uint32_t i = 0; i < count; i++)
        type->members[i] = fields[i];
    return intern(bc, type);
}

const BcType *bc_function_type(Bitcode *bc, const BcType *result, const BcType *const *parameters,
                               uint32_t count) {
    BcType *type = type_new(bc, BC_FUNCTION, 0, 1 + count);
    type->members[0] = result;
    for (uint32_t i = 0; i < count; i++)
        type->members[1 + i] = parameters[i];
    return intern(bc, type);
}

static const BcType *import_members(Bitcode *bc, LLVMTypeRef llvm, BcTypeKind kind,
                                    const char *name) {
    uint32_t count = LLVMGetNumContainedTypes(llvm);
    LLVMTypeRef *members = NEW_ARRAY(bc->arena, LLVMTypeRef, count);
    LLVMGetSubtypes(llvm, members);
    BcType *type = type_new(bc, kind, 0, count);
    type->name = name;
    for (uint32_t i = 0; i < count; i++)
        type->members[i] = bc_import_type(bc, members[i]);
    return intern(bc, type);
}

static const BcType *import_type(Bitcode *bc, LLVMTypeRef llvm) {
    switch (LLVMGetTypeKind(llvm)) {
    case LLVMVoidTypeKind: return intern(bc, type_new(bc, BC_VOID, 0, 0));
    case LLVMHalfTypeKind: return bc_float(bc, 16);
    case LLVMFloatTypeKind: return bc_float(bc, 32);
    case LLVMDoubleTypeKind: return bc_float(bc, 64);
    case LLVMIntegerTypeKind: return bc_int(bc, LLVMGetIntTypeWidth(llvm));
    case LLVMPointerTypeKind: return bc_pointer(bc, bc_int(bc, 8), 0);
    case LLVMArrayTypeKind:
        return bc_array(bc, bc_import_type(bc, LLVMGetElementType(llvm)),
                        (uint32_t)LLVMGetArrayLength2(llvm));
    case LLVMVectorTypeKind:
        return bc_vector(bc, bc_import_type(bc, LLVMGetElementType(llvm)), LLVMGetVectorSize(llvm));
    case LLVMFunctionTypeKind: return import_members(bc, llvm, BC_FUNCTION, NULL);
    case LLVMStructTypeKind: {
        const char *name = LLVMGetStructName(llvm);
        return import_members(bc, llvm, name ? BC_NAMED_STRUCT : BC_LITERAL_STRUCT, name);
    }
    default: diag_fatal(bc->c, NO_LOC, "internal error: the code has a type that DXIL lacks");
    }
}

const BcType *bc_import_type(Bitcode *bc, LLVMTypeRef llvm) {
    const BcType *type = map_get(&bc->imported_types, llvm);
    if (!type) {
        type = import_type(bc, llvm);
        *map_slot(bc->arena, &bc->imported_types, llvm) = (void *)type;
    }
    return type;
}

static const BcType *import_parameter(Bitcode *bc, LLVMValueRef function, unsigned index) {
    LLVMTypeRef type = LLVMTypeOf(LLVMGetParam(function, index));
    if (LLVMGetTypeKind(type) != LLVMPointerTypeKind)
        return bc_import_type(bc, type);
    return bc_pointer(bc, bc_import_type(bc, export_pointee(function, index)), 0);
}

const BcType *bc_import_signature(Bitcode *bc, LLVMValueRef function) {
    LLVMTypeRef result = LLVMGetReturnType(LLVMGlobalGetValueType(function));
    uint32_t count = LLVMCountParams(function);
    BcType *type = type_new(bc, BC_FUNCTION, 0, 1 + count);
    type->members[0] = bc_import_type(bc, result);
    for (uint32_t i = 0; i < count; i++)
        type->members[1 + i] = import_parameter(bc, function, i);
    return intern(bc, type);
}

static void write_type(Stream *s, const BcType *type) {
    switch (type->kind) {
    case BC_VOID:
    case BC_HALF:
    case BC_FLOAT:
    case BC_DOUBLE: break;
    case BC_INTEGER: record_add(s, type->size); break;
    case BC_POINTER:
        record_add(s, type->members[0]->id);
        record_add(s, type->size);
        break;
    case BC_ARRAY:
    case BC_VECTOR:
        record_add(s, type->size);
        record_add(s, type->members[0]->id);
        break;
    case BC_LITERAL_STRUCT:
    case BC_NAMED_STRUCT:
    case BC_FUNCTION:
        record_add(s, false); /* packed, or variadic */
        for (uint32_t i = 0; i < type->count; i++)
            record_add(s, type->members[i]->id);
        break;
    }
    record_end(s, type->kind);
}

void bc_write_types(Bitcode *bc, Stream *s) {
    static const Abbreviation struct_name = {CODE_STRUCT_NAME, {{ENCODE_ARRAY}, {ENCODE_FIXED, 8}}};
    block_begin(s, BLOCK_TYPES, &struct_name, 1);
    RECORD(s, CODE_TYPE_COUNT, bc->types.count);
    VEC_EACH (type, bc->types) {
        if ((*type)->name)
            record_end_with_text(s, 0, text_bytes((*type)->name));
        write_type(s, *type);
    }
    block_end(s);
}
