#include "codegen/emit/shape.h"

#include "codegen/builder/simplify.h"
#include "model/layout.h"

/* An unbounded array has more of everything than any limit allows. */
static uint32_t saturate(uint64_t count) {
    return count < UINT32_MAX ? (uint32_t)count : UINT32_MAX;
}

static void measure_struct(Emitter *e, const Record *record, Shape *shape) {
    shape->fields = NEW_ARRAY(&e->c->arena, Counts, record->fields.count);
    for (uint32_t i = 0; i < record->fields.count; i++) {
        const Field *field = &record->fields.items[i];
        if (field_shares_storage(field)) {
            shape->fields[i] = i ? shape->fields[i - 1] : shape->counts;
            continue;
        }
        const Shape *part = shape_of(e, field->type);
        shape->fields[i] = shape->counts;
        shape->counts.scalars = saturate((uint64_t)shape->counts.scalars + part->counts.scalars);
        shape->counts.columns += part->counts.columns;
        shape->counts.resources += part->counts.resources;
        shape->has_arrays |= part->has_arrays;
    }
}

static void measure(Emitter *e, const Type *type, Shape *shape) {
    if (type->kind == TYPE_STRUCT) {
        measure_struct(e, type->record, shape);
    } else if (type->kind == TYPE_ARRAY) {
        shape->counts = shape_of(e, type->element)->counts;
        shape->counts.scalars = saturate((uint64_t)shape->counts.scalars * type->length);
        if (type_without_arrays(type)->kind == TYPE_STRUCT)
            shape->counts.resources *= type->length;
        shape->has_arrays = true;
    } else if (type_is_resource(type)) {
        shape->counts = (Counts){RESOURCE_SCALARS, RESOURCE_SCALARS, 1};
    } else {
        uint32_t count = type_is_numeric(type) ? scalars_in(e, type) : type->kind == TYPE_OBJECT;
        shape->counts = (Counts){count, count, 0};
    }
}

const Shape *shape_of(Emitter *e, const Type *type) {
    VEC_RESERVE(&e->c->arena, e->shapes, type->id + 1);
    if (!e->shapes.items[type->id]) {
        Shape *shape = NEW(&e->c->arena, Shape);
        measure(e, type, shape);
        e->shapes.items[type->id] = shape;
    }
    return e->shapes.items[type->id];
}

LLVMTypeRef emit_scalar_type(Emitter *e, ScalarKind scalar) {
    const Builder *b = e->b;
    bool is_float = scalar_info[scalar].family == FAMILY_FLOAT;
    switch (scalar_info[scalar].bits) {
    case 1: return b->i1;
    case 16: return is_float ? b->f16 : b->i16;
    case 32: return is_float ? b->f32 : b->i32;
    default: return is_float ? b->f64 : b->i64;
    }
}

LLVMTypeRef shape_leaf_type(Emitter *e, const Type *leaf) {
    if (leaf->kind == TYPE_OBJECT)
        return e->b->i32;
    LLVMTypeRef scalar = emit_scalar_type(e, leaf->numeric.scalar);
    return type_is_long_vector(leaf) ? LLVMVectorType(scalar, leaf->numeric.columns) : scalar;
}

const Type *field_storage_type(Emitter *e, const Field *field) {
    if (!field->is_bitfield)
        return field->type;
    uint32_t size = layout_scalar_size(field->type->numeric.scalar);
    return type_scalar(e->c, size == 2 ? SCALAR_UINT16 : size == 4 ? SCALAR_UINT : SCALAR_UINT64);
}

LLVMValueRef bitfield_extract(Emitter *e, const Field *field, LLVMValueRef storage) {
    Builder *b = e->b;
    LLVMValueRef bits;
    const Record *enumeration = field->type->record;
    if (type_family(field->type) == FAMILY_SIGNED &&
        !(enumeration && enumeration->is_stored_unsigned)) {
        unsigned unused = ir_width(storage) - field->bit_width;
        bits = build_binary(b, LLVMShl, storage, const_like(storage, unused - field->bit_offset));
        bits = build_binary(b, LLVMAShr, bits, const_like(storage, unused));
    } else {
        bits = build_binary(b, LLVMLShr, storage, const_like(storage, field->bit_offset));
        bits = build_binary(b, LLVMAnd, bits,
                            const_bits(LLVMTypeOf(storage), all_bits(field->bit_width)));
    }
    return emit_convert_scalar(e, bits, field_storage_type(e, field)->numeric.scalar,
                               field->type->numeric.scalar);
}

LLVMValueRef bitfield_insert(Emitter *e, const Field *field, LLVMValueRef storage,
                             LLVMValueRef value) {
    Builder *b = e->b;
    LLVMTypeRef type = LLVMTypeOf(storage);
    uint64_t mask = all_bits(field->bit_width);
    value = emit_convert_scalar(e, value, field->type->numeric.scalar,
                                field_storage_type(e, field)->numeric.scalar);
    value = build_binary(b, LLVMAnd, value, const_bits(type, mask));
    value = build_binary(b, LLVMShl, value, const_bits(type, field->bit_offset));
    if (LLVMIsUndef(storage))
        return value;
    storage = build_binary(b, LLVMAnd, storage, const_bits(type, ~(mask << field->bit_offset)));
    return build_binary(b, LLVMOr, storage, value);
}
