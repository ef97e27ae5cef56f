#include "codegen/lower/export_abi.h"

#include "codegen/ir.h"
#include "model/layout.h"

enum { ALIGNMENT = 4 };

/* ---- Types ---- */

static LLVMTypeRef abi_scalar_type(Compiler *c, ScalarKind scalar) {
    const ScalarInfo *info = &scalar_info[scalar];
    if (info->family != FAMILY_FLOAT)
        return LLVMIntTypeInContext(c->llvm, info->bits);
    return info->bits == 16   ? LLVMHalfTypeInContext(c->llvm)
           : info->bits == 32 ? LLVMFloatTypeInContext(c->llvm)
                              : LLVMDoubleTypeInContext(c->llvm);
}

static ScalarKind stored_scalar(const Type *type) {
    return scalar_as_stored(type->numeric.scalar);
}

/* A scalar, or the scalars of a vector or a matrix as one vector. */
static LLVMTypeRef flat_type(Abi *abi, const Type *type, ScalarKind scalar) {
    LLVMTypeRef lane = abi_scalar_type(abi->c, scalar);
    bool has_lanes = type->kind == TYPE_VECTOR || type->kind == TYPE_MATRIX;
    return has_lanes ? LLVMVectorType(lane, type->scalar_count) : lane;
}

static LLVMTypeRef wrapper_type(Abi *abi, const char *name, LLVMTypeRef member) {
    LLVMTypeRef type = LLVMGetTypeByName2(abi->c->llvm, name);
    if (!type) {
        type = LLVMStructCreateNamed(abi->c->llvm, name);
        LLVMStructSetBody(type, &member, 1, false);
    }
    return type;
}

static LLVMTypeRef matrix_type(Abi *abi, const Type *matrix) {
    const char *name = arena_format(&abi->c->arena, "class.matrix.%s.%u.%u",
                                    scalar_info[matrix->numeric.scalar].spelling,
                                    matrix->numeric.rows, matrix->numeric.columns);
    LLVMTypeRef row =
        LLVMVectorType(abi_scalar_type(abi->c, matrix->numeric.scalar), matrix->numeric.columns);
    return wrapper_type(abi, name, LLVMArrayType2(row, matrix->numeric.rows));
}

/* The bit-fields that share their storage are one integer, in a Value too. */
static const Type *member_type(Abi *abi, const Field *field) {
    return field->is_bitfield ? type_scalar(abi->c, stored_scalar(field->type)) : field->type;
}

static LLVMTypeRef struct_type(Abi *abi, const Record *record) {
    Arena *arena = &abi->c->arena;
    LLVMTypeRef type = map_get(&abi->structs, record);
    if (type)
        return type;
    VEC(LLVMTypeRef) members = {0};
    VEC_EACH (field, record->fields)
        if (layout_has_storage(field))
            VEC_PUSH(arena, members, abi_memory_type(abi, member_type(abi, field)));
    const char *kind = record->is_class ? "class" : "struct";
    type =
        LLVMStructCreateNamed(abi->c->llvm, arena_format(arena, "%s.%s", kind, record->name->text));
    LLVMStructSetBody(type, members.items, members.count, false);
    return *map_slot(arena, &abi->structs, record) = type;
}

/* A struct around its handle. */
static LLVMTypeRef ray_query_type(Abi *abi, const Type *query) {
    const char *name = arena_format(&abi->c->arena, "class.RayQuery<%u, %u>",
                                    query->object.arguments[0], query->object.arguments[1]);
    return wrapper_type(abi, name, LLVMInt32TypeInContext(abi->c->llvm));
}

LLVMTypeRef abi_memory_type(Abi *abi, const Type *type) {
    if (type->kind == TYPE_OBJECT)
        return ray_query_type(abi, type);
    if (type->kind == TYPE_ARRAY)
        return LLVMArrayType2(abi_memory_type(abi, type->element), type->length);
    if (type->kind == TYPE_STRUCT)
        return struct_type(abi, type->record);
    return type->kind == TYPE_MATRIX ? matrix_type(abi, type)
                                     : flat_type(abi, type, stored_scalar(type));
}

LLVMTypeRef abi_value_type(Abi *abi, const Type *type) {
    if (type->kind == TYPE_VOID)
        return LLVMVoidTypeInContext(abi->c->llvm);
    return type->kind == TYPE_MATRIX ? matrix_type(abi, type)
                                     : flat_type(abi, type, type->numeric.scalar);
}

/* ---- Single instructions ---- */

static LLVMValueRef index_of(Abi *abi, uint32_t index) {
    return LLVMConstInt(LLVMInt32TypeInContext(abi->c->llvm), index, false);
}

static LLVMValueRef aligned(LLVMValueRef instruction) {
    LLVMSetAlignment(instruction, ALIGNMENT);
    return instruction;
}

static LLVMValueRef load(Abi *abi, LLVMTypeRef type, LLVMValueRef pointer) {
    return aligned(LLVMBuildLoad2(abi->builder, type, pointer, ""));
}

static void store(Abi *abi, LLVMValueRef value, LLVMValueRef pointer) {
    aligned(LLVMBuildStore(abi->builder, value, pointer));
}

/* A matrix is allocated as its vector, which is the form that a linker can take apart, and an array
 * with the one dimension that DXIL allows. */
static LLVMTypeRef temporary_type(Abi *abi, const Type *type) {
    if (type->kind == TYPE_MATRIX)
        return flat_type(abi, type, stored_scalar(type));
    if (type->kind != TYPE_ARRAY)
        return abi_memory_type(abi, type);
    uint64_t length = 1;
    for (; type->kind == TYPE_ARRAY; type = type->element)
        length *= type->length;
    return LLVMArrayType2(abi_memory_type(abi, type), length);
}

static LLVMValueRef allocate(Abi *abi, LLVMTypeRef allocated) {
    LLVMValueRef function = LLVMGetBasicBlockParent(LLVMGetInsertBlock(abi->builder));
    LLVMBuilderRef at_top = LLVMCreateBuilderInContext(abi->c->llvm);
    LLVMPositionBuilderBefore(at_top, LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function)));
    LLVMValueRef temporary = aligned(LLVMBuildAlloca(at_top, allocated, ""));
    LLVMDisposeBuilder(at_top);
    return temporary;
}

LLVMValueRef abi_temporary(Abi *abi, const Type *type) {
    return allocate(abi, temporary_type(abi, type));
}

/* ---- Numbers ---- */

/* Where the scalar that is `index`th row by row lies in the flat value. */
static uint32_t lane_of(const Type *type, uint32_t index, bool in_memory) {
    if (type->kind != TYPE_MATRIX || type->row_major || !in_memory)
        return index;
    return index % type->numeric.columns * type->numeric.rows + index / type->numeric.columns;
}

static LLVMValueRef to_bool(Abi *abi, LLVMValueRef stored) {
    return LLVMBuildICmp(abi->builder, LLVMIntNE, stored, LLVMConstNull(LLVMTypeOf(stored)), "");
}

/* Whether a Value holds it in the same form, as one scalar. */
static bool is_whole(const Type *type) {
    return type->kind == TYPE_SCALAR || type->kind == TYPE_ENUM || type_is_long_vector(type);
}

static void split(Abi *abi, const Type *type, LLVMValueRef flat, bool in_memory,
                  LLVMValueRef **scalars) {
    for (uint32_t i = 0; i < (is_whole(type) ? 1 : type->scalar_count); i++) {
        LLVMValueRef scalar = flat;
        if (!is_whole(type))
            scalar = LLVMBuildExtractElement(abi->builder, flat,
                                             index_of(abi, lane_of(type, i, in_memory)), "");
        *(*scalars)++ =
            in_memory && type->numeric.scalar == SCALAR_BOOL ? to_bool(abi, scalar) : scalar;
    }
}

static LLVMValueRef join(Abi *abi, const Type *type, bool in_memory, LLVMValueRef **scalars) {
    ScalarKind kind = in_memory ? stored_scalar(type) : type->numeric.scalar;
    LLVMValueRef flat = LLVMGetUndef(flat_type(abi, type, kind));
    for (uint32_t i = 0; i < type->scalar_count; i++) {
        LLVMValueRef scalar = *(*scalars)++;
        if (kind != type->numeric.scalar)
            scalar =
                LLVMBuildZExt(abi->builder, scalar,
                              ir_type_like(LLVMTypeOf(scalar), abi_scalar_type(abi->c, kind)), "");
        if (is_whole(type))
            return scalar;
        flat = LLVMBuildInsertElement(abi->builder, flat, scalar,
                                      index_of(abi, lane_of(type, i, in_memory)), "");
    }
    return flat;
}

/* DXIL cannot take a struct value apart, so a matrix goes by way of memory. */
void abi_unpack(Abi *abi, const Type *type, LLVMValueRef value, LLVMValueRef **scalars) {
    if (type->kind == TYPE_MATRIX) {
        LLVMTypeRef flat = flat_type(abi, type, type->numeric.scalar);
        LLVMValueRef temporary = allocate(abi, flat);
        store(abi, value, temporary);
        value = load(abi, flat, temporary);
    }
    split(abi, type, value, false, scalars);
}

LLVMValueRef abi_pack(Abi *abi, const Type *type, LLVMValueRef **scalars) {
    LLVMValueRef flat = join(abi, type, false, scalars);
    if (type->kind != TYPE_MATRIX)
        return flat;
    LLVMValueRef temporary = allocate(abi, LLVMTypeOf(flat));
    store(abi, flat, temporary);
    return load(abi, matrix_type(abi, type), temporary);
}

/* ---- Memory ---- */

/* The way from a pointer to one of its parts. No address may point to an array of arrays, so all
 * dimensions are taken in one step. */
typedef struct Path {
    LLVMTypeRef pointee;
    LLVMValueRef pointer;
    LLVMValueRef *indices;
    AbiTransfer *transfer;
    LLVMValueRef **scalars;
} Path;

static void transfer_elements(Abi *abi, const Path *path, uint32_t depth, const Type *type) {
    if (type->kind != TYPE_ARRAY) {
        LLVMValueRef part = LLVMBuildInBoundsGEP2(abi->builder, path->pointee, path->pointer,
                                                  path->indices, depth, "");
        path->transfer(abi, type, part, path->scalars);
        return;
    }
    for (uint32_t i = 0; i < type->length && type->scalar_count; i++) {
        path->indices[depth] = index_of(abi, i);
        transfer_elements(abi, path, depth + 1, type->element);
    }
}

static void transfer_parts(Abi *abi, const Type *type, LLVMValueRef pointer, LLVMValueRef **scalars,
                           AbiTransfer *transfer) {
    LLVMValueRef *indices = NEW_ARRAY(&abi->c->arena, LLVMValueRef, type->depth + 2);
    Path path = {abi_memory_type(abi, type), pointer, indices, transfer, scalars};
    indices[0] = index_of(abi, 0);
    if (type->kind == TYPE_ARRAY) {
        transfer_elements(abi, &path, 1, type);
        return;
    }
    if (type->kind == TYPE_OBJECT) {
        indices[1] = indices[0];
        transfer_elements(abi, &path, 2, type_scalar(abi->c, SCALAR_UINT));
        return;
    }
    uint32_t number = 0;
    VEC_EACH (field, type->record->fields) {
        if (!layout_has_storage(field))
            continue;
        indices[1] = index_of(abi, number++);
        transfer_elements(abi, &path, 2, member_type(abi, field));
    }
}

void abi_load(Abi *abi, const Type *type, LLVMValueRef pointer, LLVMValueRef **scalars) {
    if (type_is_numeric(type))
        split(abi, type, load(abi, flat_type(abi, type, stored_scalar(type)), pointer), true,
              scalars);
    else
        transfer_parts(abi, type, pointer, scalars, abi_load);
}

void abi_store(Abi *abi, const Type *type, LLVMValueRef pointer, LLVMValueRef **scalars) {
    if (type_is_numeric(type))
        store(abi, join(abi, type, true, scalars), pointer);
    else
        transfer_parts(abi, type, pointer, scalars, abi_store);
}
