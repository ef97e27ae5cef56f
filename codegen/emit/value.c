#include "codegen/emit/value.h"

#include "codegen/builder/lanes.h"
#include "support/diagnostics.h"
#include "support/limits.h"

void value_check_size(Emitter *e, const Type *type) {
    if (scalars_in(e, type) > LIMIT_LOCAL_SCALARS)
        diag_fatal(e->c, e->b->loc,
                   "'%s' is too large for a value or a local; the limit is %d scalars",
                   type_name(e->c, type), LIMIT_LOCAL_SCALARS);
}

Value value_new(Emitter *e, const Type *type) {
    value_check_size(e, type);
    uint32_t count = scalars_in(e, type);
    e->b->steps += count / 4;
    return (Value){type, NEW_ARRAY(&e->c->arena, LLVMValueRef, count)};
}

Value value_of_scalar(Emitter *e, const Type *type, LLVMValueRef scalar) {
    return (Value){type, arena_copy(&e->c->arena, &scalar, sizeof(LLVMValueRef))};
}

Value value_select(Emitter *e, LLVMValueRef condition, Value yes, Value no) {
    Value result = value_new(e, yes.type);
    for (uint32_t i = 0, count = scalars_in(e, yes.type); i < count; i++)
        result.scalars[i] = build_select(e->b, condition, yes.scalars[i], no.scalars[i]);
    return result;
}

static LLVMOpcode conversion_opcode(const ScalarInfo *from, const ScalarInfo *to) {
    bool is_signed = from->family == FAMILY_SIGNED, narrows = to->bits < from->bits;
    if (from->family == FAMILY_FLOAT && to->family == FAMILY_FLOAT)
        return narrows ? LLVMFPTrunc : LLVMFPExt;
    if (from->family == FAMILY_FLOAT)
        return to->family == FAMILY_SIGNED ? LLVMFPToSI : LLVMFPToUI;
    if (to->family == FAMILY_FLOAT)
        return is_signed ? LLVMSIToFP : LLVMUIToFP;
    return narrows ? LLVMTrunc : is_signed ? LLVMSExt : LLVMZExt;
}

LLVMValueRef emit_convert_scalar(Emitter *e, LLVMValueRef scalar, ScalarKind from, ScalarKind to) {
    if (from == to)
        return scalar;
    if (to == SCALAR_BOOL)
        return emit_operator(e, OP_NOT_EQUAL, from, scalar, const_like(scalar, 0));
    return build_cast(e->b, conversion_opcode(&scalar_info[from], &scalar_info[to]), scalar,
                      emit_scalar_type(e, to));
}

/* One number or object, as an initialiser list counts them, or a whole long vector. */
typedef struct {
    const Type *leaf; /* the scalar, vector, matrix or object that it is from */
    const LLVMValueRef *scalars;
} Item;

typedef VEC(Item) Items;

static void flatten(Emitter *e, Items *items, const Type *type, const LLVMValueRef *scalars) {
    if (type->kind == TYPE_ARRAY) {
        for (size_t i = 0; i < type->length; i++)
            flatten(e, items, type->element, scalars + i * scalars_in(e, type->element));
    } else if (type->kind == TYPE_STRUCT) {
        const Counts *before = shape_of(e, type)->fields;
        VEC_EACH (field, type->record->fields) {
            const LLVMValueRef *part = scalars + before++->scalars;
            if (field->is_bitfield && !field->name)
                continue;
            if (field->is_bitfield)
                part = value_of_scalar(e, field->type, bitfield_extract(e, field, *part)).scalars;
            flatten(e, items, field->type, part);
        }
    } else {
        uint32_t count = type->kind == TYPE_OBJECT ? 1 : scalars_in(e, type);
        for (uint32_t i = 0; i < count; i++)
            VEC_PUSH(&e->c->arena, *items, (Item){type, scalars + i});
    }
}

/* Hands out items in order, and long vectors lane by lane; a single number is repeated. */
typedef struct {
    Items items;
    uint32_t next, next_lane;
    bool fills_storage; /* an item goes to all the bit-fields that share an integer, as its bits */
} Source;

static const Item *peek_item(const Source *source) {
    return &source->items.items[source->items.count == 1 ? 0 : source->next];
}

static const Item *next_item(Source *source) {
    const Item *item = peek_item(source);
    source->next++;
    return item;
}

static LLVMValueRef next_number(Emitter *e, Source *source, ScalarKind scalar) {
    const Item *item = peek_item(source);
    LLVMValueRef number = *item->scalars;
    if (type_is_long_vector(item->leaf)) {
        number = build_extract_lane(e->b, number, const_i32(e->b, source->next_lane));
        source->next_lane = (source->next_lane + 1) % item->leaf->numeric.columns;
    }
    source->next += !source->next_lane;
    return emit_convert_scalar(e, number, item->leaf->numeric.scalar, scalar);
}

static LLVMValueRef next_long_vector(Emitter *e, Source *source, const Type *type) {
    const Type *from = peek_item(source)->leaf;
    uint32_t count = type->numeric.columns;
    if (from->numeric.columns == count && !source->next_lane)
        return emit_convert_scalar(e, *next_item(source)->scalars, from->numeric.scalar,
                                   type->numeric.scalar);
    if (source->items.count == 1 && !type_is_long_vector(from))
        return build_splat(e->b, next_number(e, source, type->numeric.scalar), count);
    LLVMValueRef *lanes = NEW_ARRAY(&e->c->arena, LLVMValueRef, count);
    for (uint32_t i = 0; i < count; i++)
        lanes[i] = next_number(e, source, type->numeric.scalar);
    return build_vector(e->b, lanes, count);
}

static void assemble_leaf(Emitter *e, Source *source, const Type *type, LLVMValueRef *scalars) {
    uint32_t count = scalars_in(e, type);
    if (type->kind != TYPE_OBJECT) {
        for (uint32_t i = 0; i < count; i++)
            scalars[i] = type_is_long_vector(type) ? next_long_vector(e, source, type)
                                                   : next_number(e, source, type->numeric.scalar);
        return;
    }
    const Item *item = next_item(source);
    for (uint32_t i = 0; i < count; i++)
        scalars[i] = item->leaf->kind == TYPE_OBJECT ? item->scalars[i]
                                                     : LLVMGetUndef(shape_leaf_type(e, type));
}

static void assemble_bitfield(Emitter *e, Source *source, const Field *field,
                              LLVMValueRef *storage) {
    if (!field_shares_storage(field))
        *storage = LLVMConstNull(emit_scalar_type(e, field_storage_type(e, field)->numeric.scalar));
    if (!field->name)
        return;
    LLVMValueRef value = NULL;
    assemble_leaf(e, source, field->type, &value);
    *storage = bitfield_insert(e, field, *storage, value);
}

static void assemble(Emitter *e, Source *source, const Type *type, LLVMValueRef *scalars) {
    if (type->kind == TYPE_ARRAY) {
        for (size_t i = 0; i < type->length; i++)
            assemble(e, source, type->element, scalars + i * scalars_in(e, type->element));
    } else if (type->kind == TYPE_STRUCT) {
        const Counts *before = shape_of(e, type)->fields;
        VEC_EACH (field, type->record->fields) {
            LLVMValueRef *part = scalars + before++->scalars;
            if (field->is_bitfield && !source->fills_storage)
                assemble_bitfield(e, source, field, part);
            else if (!field_shares_storage(field))
                assemble(e, source, field_storage_type(e, field), part);
        }
    } else {
        assemble_leaf(e, source, type, scalars);
    }
}

Value value_compose(Emitter *e, const Type *type, const Value *parts, uint32_t count) {
    Value result = value_new(e, type);
    Source source = {0};
    for (uint32_t i = 0; i < count; i++)
        flatten(e, &source.items, parts[i].type, parts[i].scalars);
    assemble(e, &source, type, result.scalars);
    return result;
}

Value value_zero(Emitter *e, const Type *type) {
    Value zero = value_of_scalar(e, type_scalar(e->c, SCALAR_INT), const_i32(e->b, 0));
    return value_compose(e, type, &zero, 1);
}

/* Either type is a long vector. */
static Value convert_long_vector(Emitter *e, Value value, const Type *type) {
    const Type *from = value.type;
    if (type_is_long_vector(type) && from->numeric.columns > type->numeric.columns)
        value = value_of_scalar(e, type_with_scalar(e->c, type, from->numeric.scalar),
                                build_first_lanes(e->b, value.scalars[0], type->numeric.columns));
    return value_compose(e, type, &value, 1);
}

static Value convert_numeric(Emitter *e, Value value, const Type *type) {
    const Type *from = value.type;
    if (from->holds.long_vectors || type->holds.long_vectors)
        return convert_long_vector(e, value, type);
    uint32_t count = scalars_in(e, type);
    bool repeats = scalars_in(e, from) == 1 && count > 1;
    bool crops = from->kind == TYPE_MATRIX && type->kind == TYPE_MATRIX &&
                 from->numeric.rows >= type->numeric.rows &&
                 from->numeric.columns > type->numeric.columns;
    if (from->numeric.scalar == type->numeric.scalar && !repeats && !crops)
        return (Value){type, value.scalars};
    Value result = value_new(e, type);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t lane =
            crops ? i / type->numeric.columns * from->numeric.columns + i % type->numeric.columns
                  : i;
        result.scalars[i] = repeats && i
                                ? result.scalars[0]
                                : emit_convert_scalar(e, value.scalars[lane], from->numeric.scalar,
                                                      type->numeric.scalar);
    }
    return result;
}

/* A cast between one number and a struct sees the integers that hold its bit-fields, as in DXC,
 * so that `(Packed)word` unpacks and `(uint)packed` packs. */
static Value spread_scalar(Emitter *e, Value scalar, const Type *aggregate) {
    Value result = value_new(e, aggregate);
    Source source = {.fills_storage = true};
    flatten(e, &source.items, scalar.type, scalar.scalars);
    assemble(e, &source, aggregate, result.scalars);
    return result;
}

static Value first_storage(Emitter *e, Value aggregate) {
    const Type *type = type_without_arrays(aggregate.type);
    while (type->kind == TYPE_STRUCT) {
        const Field *field = type->record->fields.items;
        while (!field->type->scalar_count || field_shares_storage(field))
            field++;
        type = type_without_arrays(field_storage_type(e, field));
    }
    return (Value){type, aggregate.scalars};
}

Value emit_convert(Emitter *e, Value value, const Type *type) {
    if (value.type->plain == type->plain || type->kind == TYPE_VOID)
        return (Value){type, value.scalars};
    if (type_is_numeric(value.type) && type_is_numeric(type))
        return convert_numeric(e, value, type);
    if (type_is_numeric(value.type) && value.type->scalar_count == 1)
        return spread_scalar(e, value, type);
    if (type_is_numeric(type) && type->scalar_count == 1)
        return convert_numeric(e, first_storage(e, value), type);
    return value_compose(e, type, &value, 1);
}
