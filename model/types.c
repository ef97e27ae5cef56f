/* The table of types, and how messages spell them. */
#include "model/types.h"

#include "support/map.h"

const ScalarInfo scalar_info[SCALAR_COUNT] = {
#define SCALAR(id, spelling, family, bits, min) {spelling, FAMILY_##family, bits, min},
#include "model/scalars.def"
#undef SCALAR
};

const ObjectInfo object_info[OBJECT_COUNT] = {
#define OBJECT(id, spelling, class, kind, arguments, ordered) \
    {spelling, CLASS_##class, KIND_##kind, ARGUMENTS_##arguments, ordered},
#include "model/objects.def"
#undef OBJECT
};

/* The common types are found by index, and all others by hash. */
typedef struct TypeTable {
    const Type *simple[TYPE_STRING + 1];
    const Type *vectors[SCALAR_COUNT][SHORT_SIDE + 1]; /* no lanes: the scalar */
    const Type *matrices[SCALAR_COUNT][SHORT_SIDE][SHORT_SIDE];
    BytesMap others;
    uint32_t count;
} TypeTable;

static TypeTable *table_of(Compiler *c) {
    if (!c->types)
        c->types = NEW(&c->arena, TypeTable);
    return c->types;
}

static uint32_t saturate(uint64_t count) {
    return count < UINT32_MAX ? (uint32_t)count : UINT32_MAX;
}

static void note_part(Type *whole, const Type *part) {
    whole->holds.errors |= part->holds.errors;
    whole->holds.objects |= part->holds.objects;
    whole->holds.foreign |= part->holds.foreign;
    whole->holds.bitfields |= part->holds.bitfields;
    whole->holds.long_vectors |= part->holds.long_vectors;
    if (part->field_register)
        whole->field_register = part->field_register;
    if (whole->depth <= part->depth)
        whole->depth = part->depth + 1;
}

static void count_array(Type *array) {
    note_part(array, array->element);
    array->scalar_count = saturate((uint64_t)array->length * array->element->scalar_count);
    array->empty_count = saturate((uint64_t)array->length * array->element->empty_count);
}

static Type *new_type(Compiler *c, const Type *wanted) {
    Type *type = arena_copy(&c->arena, wanted, sizeof(Type));
    type->id = table_of(c)->count++;
    type->plain = type;
    type->depth = type->element ? type->element->depth + 1 : 0;
    type->holds.errors = type->kind == TYPE_ERROR;
    type->holds.objects = type->kind == TYPE_OBJECT;
    type->holds.long_vectors = type->numeric.columns > SHORT_SIDE;
    type->scalar_count =
        type_is_numeric(type) ? type->numeric.rows * type->numeric.columns : type->holds.objects;
    if (type->kind == TYPE_ARRAY) {
        count_array(type);
        Record *record = type_without_arrays(type)->record;
        if (record && !record->is_complete)
            VEC_PUSH(&c->arena, record->early_arrays, type);
    }
    return type;
}

static const Type *simple_type(Compiler *c, TypeKind kind) {
    const Type **slot = &table_of(c)->simple[kind];
    return *slot ? *slot : (*slot = new_type(c, &(Type){.kind = kind}));
}

const Type *type_error(Compiler *c) {
    return simple_type(c, TYPE_ERROR);
}

const Type *type_void(Compiler *c) {
    return simple_type(c, TYPE_VOID);
}

const Type *type_string(Compiler *c) {
    return simple_type(c, TYPE_STRING);
}

static const Type *numeric_type(Compiler *c, const Type **slot, TypeKind kind, ScalarKind scalar,
                                uint32_t rows, uint32_t columns) {
    if (!*slot)
        *slot = new_type(c, &(Type){.kind = kind, .numeric = {scalar, rows, columns}});
    return *slot;
}

const Type *type_scalar(Compiler *c, ScalarKind scalar) {
    return numeric_type(c, &table_of(c)->vectors[scalar][0], TYPE_SCALAR, scalar, 1, 1);
}

const Type *type_vector(Compiler *c, ScalarKind scalar, uint32_t lanes) {
    if (lanes <= SHORT_SIDE)
        return numeric_type(c, &table_of(c)->vectors[scalar][lanes], TYPE_VECTOR, scalar, 1, lanes);
    return type_intern(c, &(Type){.kind = TYPE_VECTOR, .numeric = {scalar, 1, lanes}});
}

const Type *type_matrix(Compiler *c, ScalarKind scalar, uint32_t rows, uint32_t columns) {
    const Type **slot = &table_of(c)->matrices[scalar][rows - 1][columns - 1];
    return numeric_type(c, slot, TYPE_MATRIX, scalar, rows, columns);
}

const Type *type_array(Compiler *c, const Type *element, uint32_t length) {
    return type_intern(c, &(Type){.kind = TYPE_ARRAY, .element = element, .length = length});
}

const Type *type_object(Compiler *c, ObjectKind object, const Type *element) {
    return type_intern(c, &(Type){.kind = TYPE_OBJECT, .object.kind = object, .element = element});
}

const Type *type_with_scalar(Compiler *c, const Type *shape, ScalarKind scalar) {
    if (shape->kind == TYPE_MATRIX)
        return type_matrix(c, scalar, shape->numeric.rows, shape->numeric.columns);
    return shape->kind == TYPE_VECTOR ? type_vector(c, scalar, shape->numeric.columns)
                                      : type_scalar(c, scalar);
}

/* The properties that `plain` leaves out, as one number. */
static uint32_t qualifiers_of(const Type *type) {
    return type->row_major | type->is_oriented << 1 | type->object.globally_coherent << 2 |
           type->object.reorder_coherent << 3 | type->numeric.norm << 4 |
           type->numeric.promoted_from << 6;
}

static const Type *plain_form(Compiler *c, const Type *type) {
    const Type *element = type->element ? type->element->plain : NULL;
    if (!qualifiers_of(type) && element == type->element)
        return type;
    Type plain = *type;
    plain.element = element;
    plain.numeric.norm = NORM_NONE;
    plain.numeric.promoted_from = 0;
    plain.row_major = plain.is_oriented = plain.object.globally_coherent =
        plain.object.reorder_coherent = false;
    return type_intern(c, &plain);
}

const Type *type_intern(Compiler *c, const Type *wanted) {
    if (type_is_numeric(wanted) && wanted->numeric.columns <= SHORT_SIDE &&
        !qualifiers_of(wanted) && !wanted->element)
        return type_with_scalar(c, wanted, wanted->numeric.scalar);
    const uint32_t key[] = {
        wanted->kind | wanted->numeric.scalar << 8 | wanted->object.kind << 16,
        qualifiers_of(wanted),
        wanted->numeric.rows | (uint32_t)wanted->numeric.columns << 16,
        wanted->element ? wanted->element->id + 1 : 0,
        wanted->length,
        wanted->object.arguments[0],
        wanted->object.arguments[1],
    };
    void **slot = bytes_map_slot(&c->arena, &table_of(c)->others, key, sizeof key);
    if (!*slot) {
        Type *type = *slot = new_type(c, wanted);
        type->plain = plain_form(c, type);
    }
    return *slot;
}

Type *type_new_record(Compiler *c, TypeKind kind, Record *record) {
    Type wanted = {.kind = kind, .record = record};
    if (kind == TYPE_ENUM) {
        wanted.numeric.scalar = SCALAR_INT;
        wanted.numeric.rows = wanted.numeric.columns = 1;
    }
    return new_type(c, &wanted);
}

void type_complete(Type *structure) {
    uint64_t count = 0, empty_count = 0;
    VEC_EACH (field, structure->record->fields) {
        empty_count += field->type->empty_count;
        field->first_scalar = saturate(count);
        count += field_scalar_count(field);
        note_part(structure, field->type);
        structure->holds.bitfields |= field->is_bitfield;
    }
    structure->scalar_count = saturate(count);
    structure->empty_count = saturate(count || empty_count ? empty_count : 1);
    structure->record->is_complete = true;
    VEC_EACH (array, structure->record->early_arrays)
        count_array(*array);
}

/* The last field that starts at or before `index`; so never one without scalars. */
static const Field *field_holding(const Record *record, uint32_t index) {
    uint32_t low = 0, high = record->fields.count;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        *(record->fields.items[middle].first_scalar <= index ? &low : &high) = middle;
    }
    return &record->fields.items[low];
}

const Type *type_leaf(const Type *type, uint32_t index) {
    if (type->kind == TYPE_ARRAY && type->element->scalar_count)
        return type_leaf(type->element, index % type->element->scalar_count);
    if (type->kind != TYPE_STRUCT || index >= type->scalar_count)
        return type;
    const Field *field = field_holding(type->record, index);
    return type_leaf(field->type, index - field->first_scalar);
}

static const char *numeric_name(Compiler *c, const Type *type) {
    const char *scalar = scalar_info[type->numeric.scalar].spelling;
    if (type->kind == TYPE_SCALAR)
        return scalar;
    if (type->kind == TYPE_MATRIX)
        return arena_format(&c->arena, "%s%ux%u", scalar, type->numeric.rows,
                            type->numeric.columns);
    return arena_format(&c->arena, type->numeric.columns > SHORT_SIDE ? "vector<%s, %u>" : "%s%u",
                        scalar, type->numeric.columns);
}

static const char *array_name(Compiler *c, const Type *type) {
    Buffer text = {.arena = &c->arena};
    buffer_print(&text, "%s", type_name(c, type_without_arrays(type)));
    for (; type->kind == TYPE_ARRAY; type = type->element)
        if (type->length == UNBOUNDED)
            buffer_print(&text, "[]");
        else
            buffer_print(&text, "[%u]", type->length);
    return buffer_text(&text);
}

static const char *object_name(Compiler *c, const Type *type) {
    const ObjectInfo *info = &object_info[type->object.kind];
    if (type->element)
        return arena_format(&c->arena, "%s<%s>", info->spelling, type_name(c, type->element));
    if (info->arguments == ARGUMENTS_NONE)
        return info->spelling;
    return arena_format(&c->arena, "%s<%u>", info->spelling, type->object.arguments[0]);
}

const char *type_name(Compiler *c, const Type *type) {
    switch (type->kind) {
    case TYPE_ERROR: break;
    case TYPE_VOID: return "void";
    case TYPE_STRING: return "string";
    case TYPE_SCALAR:
    case TYPE_VECTOR:
    case TYPE_MATRIX: return numeric_name(c, type);
    case TYPE_ENUM:
    case TYPE_STRUCT: return type->record->name->text;
    case TYPE_ARRAY: return array_name(c, type);
    case TYPE_OBJECT: return object_name(c, type);
    }
    return "<error>";
}
