#include "reflection/buffer_types.h"

#include "dxil/tags.h"
#include "sema/layout.h"
#include "support/text.h"

#include <string.h>

enum { LONGEST_MATRIX_SIDE = 4, LONGEST_VECTOR = 1024, MOST_NESTED_MEMBERS = 1 << 20 };

typedef struct ReadStruct {
    const Type *type;
    uint32_t nested_members; /* each is a line of the listing */
} ReadStruct;

static const Type *read_type(BufferTypes *types, const OutlineType *type, const Node *annotation);

BufferTypes buffer_types_new(Compiler *c, const Outline *outline) {
    BufferTypes types = {.c = c, .has_native_16bit = outline->has_native_16bit};
    VEC_EACH (list, outline_named(outline, TYPE_ANNOTATIONS)->operands) {
        if (node_number(*list, 0) != ANNOTATIONS_OF_STRUCTS)
            continue;
        for (uint32_t i = 1; i < (*list)->operands.count; i += 2)
            if (node_at(*list, i)->type)
                *map_slot(&c->arena, &types.annotations, node_at(*list, i)->type) =
                    (void *)node_at(*list, i + 1);
    }
    return types;
}

/* The first scalar type of this mode that has the component type, or else uint. */
static Type scalar_of(const BufferTypes *types, ComponentType component) {
    static const uint8_t candidates[] = {
        SCALAR_FLOAT,        SCALAR_UINT,       SCALAR_INT,      SCALAR_BOOL,
        SCALAR_DOUBLE,       SCALAR_INT64,      SCALAR_UINT64,   SCALAR_INT8_PACKED,
        SCALAR_UINT8_PACKED, SCALAR_MIN16FLOAT, SCALAR_MIN16INT, SCALAR_MIN16UINT,
        SCALAR_FLOAT16,      SCALAR_INT16,      SCALAR_UINT16,
    };
    Type type = {.kind = TYPE_SCALAR, .rows = 1, .columns = 1};
    for (Norm norm = NORM_NONE; norm <= NORM_SNORM; norm++) {
        for (size_t i = 0; i < COUNT_OF(candidates); i++) {
            type.scalar = candidates[i];
            type.norm = norm;
            if (component_type(&type) == component &&
                !(types->has_native_16bit && scalar_info[type.scalar].min_precision))
                return type;
        }
    }
    return scalar_of(types, COMPONENT_U32);
}

const Type *buffer_types_numeric(BufferTypes *types, ComponentType component, uint32_t lanes) {
    Type type = scalar_of(types, component);
    types->is_damaged |= lanes > LONGEST_VECTOR;
    if (lanes > 1 && lanes <= LONGEST_VECTOR) {
        type.kind = TYPE_VECTOR;
        type.columns = (uint16_t)lanes;
    }
    return type_intern(types->c, &type);
}

/* Where no annotation says more, only the size matters. */
static ComponentType component_of(const OutlineType *type, const Node *annotation) {
    const Node *component = node_tagged(annotation, FIELD_COMPONENT);
    if (component->type)
        return (ComponentType)component->number;
    uint32_t bits = type->shape == SHAPE_VECTOR ? type->element->size : type->size;
    return bits == 64 ? COMPONENT_U64 : bits == 16 ? COMPONENT_U16 : COMPONENT_U32;
}

/* The host's layout has a matrix as an array of its major vectors, or as its only one. */
static const Type *read_matrix(BufferTypes *types, const OutlineType *type,
                               const Node *annotation) {
    const Node *shape = node_tagged(annotation, FIELD_MATRIX);
    uint32_t rows = node_number(shape, 0), columns = node_number(shape, 1);
    bool row_major = node_number(shape, 2) == ORIENTATION_ROW_MAJOR;
    if (rows - 1 >= LONGEST_MATRIX_SIDE || columns - 1 >= LONGEST_MATRIX_SIDE) {
        types->is_damaged = true;
        return type_scalar(types->c, SCALAR_UINT);
    }
    if (type->shape == SHAPE_ARRAY &&
        (type->element->shape != SHAPE_VECTOR || (row_major ? rows : columns) == 1))
        return type_array(types->c, read_matrix(types, type->element, annotation), type->size);

    Type matrix = scalar_of(types, component_of(type, annotation));
    matrix.kind = TYPE_MATRIX;
    matrix.rows = (uint16_t)rows;
    matrix.columns = (uint16_t)columns;
    matrix.row_major = row_major;
    return type_intern(types->c, &matrix);
}

static const char *source_name(const OutlineType *type) {
    const char *name = type->name;
    text_take_prefix(&name, HOST_LAYOUT_PREFIX);
    text_take_prefix(&name, "struct.");
    text_take_prefix(&name, "class.");
    return name;
}

static bool is_object(const OutlineType *type) {
    const char *name = source_name(outline_without_arrays(type));
    size_t length = strcspn(name, "<");
    for (ObjectKind object = 0; object < OBJECT_COUNT; object++)
        if (strncmp(object_info[object].spelling, name, length) == 0 &&
            object_info[object].spelling[length] == '\0')
            return true;
    return false;
}

static Field read_field(BufferTypes *types, const OutlineType *type, const Node *annotation) {
    return (Field){
        .name = name_of(types->c, node_tagged(annotation, FIELD_NAME)->text),
        .type = read_type(types, type, annotation),
        .is_used = node_tagged(annotation, FIELD_USED)->number,
    };
}

/* Adds the field that is laid out as `storage`, or else the bit-fields that share it. */
static void add_members(BufferTypes *types, Record *record, Field storage, const OutlineType *type,
                        const Node *annotation) {
    Arena *arena = &types->c->arena;
    storage.cbuffer_offset = (uint32_t)node_tagged(annotation, FIELD_OFFSET)->number;
    const Node *bit_fields = node_tagged(annotation, FIELD_BIT_FIELDS);
    if (bit_fields->operands.count == 0 || type->shape != SHAPE_INTEGER) {
        VEC_PUSH(arena, record->fields, storage);
        return;
    }
    VEC_EACH (bits, bit_fields->operands) {
        Field field = read_field(types, type, *bits);
        field.is_bitfield = true;
        field.bit_offset = (uint8_t)node_tagged(*bits, FIELD_OFFSET)->number;
        field.bit_width = (uint8_t)node_tagged(*bits, FIELD_BIT_WIDTH)->number;
        field.cbuffer_offset = storage.cbuffer_offset;
        field.buffer_offset = storage.buffer_offset;
        VEC_PUSH(arena, record->fields, field);
    }
}

/* Offsets in a structured buffer are not annotated, and follow from the fields' types. */
static void read_fields(BufferTypes *types, Record *record, const OutlineType *type,
                        const Node *annotation) {
    Record storage = {0};
    for (uint32_t i = 0; i < type->fields.count; i++) {
        const OutlineType *field = type->fields.items[i];
        VEC_PUSH(&types->c->arena, storage.fields,
                 is_object(field) ? (Field){.type = type_void(types->c)}
                                  : read_field(types, field, node_at(annotation, i + 1)));
    }
    layout_record(types->c, &storage);
    record->buffer_size = storage.buffer_size;
    record->buffer_alignment = storage.buffer_alignment;
    record->cbuffer_size = node_number(annotation, 0);
    for (uint32_t i = 0; i < type->fields.count; i++)
        if (storage.fields.items[i].name)
            add_members(types, record, storage.fields.items[i], type->fields.items[i],
                        node_at(annotation, i + 1));
}

static uint32_t count_nested_members(BufferTypes *types, const OutlineType *type, uint32_t own) {
    uint64_t count = own;
    VEC_EACH (field, type->fields) {
        const ReadStruct *inner = map_get(&types->structs, outline_without_arrays(*field));
        count += inner ? inner->nested_members : 0;
    }
    types->is_damaged |= count > MOST_NESTED_MEMBERS;
    return (uint32_t)count;
}

static const Type *read_struct(BufferTypes *types, const OutlineType *type) {
    Compiler *c = types->c;
    ReadStruct *read = map_get(&types->structs, type);
    if (read)
        return read->type;
    Record *record = NEW(&c->arena, Record);
    record->name = name_of(c, source_name(type));
    const Node *annotation = map_get(&types->annotations, type);
    if (annotation)
        read_fields(types, record, type, annotation);
    Type *structure = type_new_record(c, TYPE_STRUCT, record);
    type_complete(structure);

    read = *map_slot(&c->arena, &types->structs, type) = NEW(&c->arena, ReadStruct);
    *read = (ReadStruct){structure, count_nested_members(types, type, record->fields.count)};
    return structure;
}

static const Type *read_type(BufferTypes *types, const OutlineType *type, const Node *annotation) {
    if (node_tagged(annotation, FIELD_MATRIX)->operands.count > 0)
        return read_matrix(types, type, annotation);
    if (type->shape == SHAPE_ARRAY)
        return type_array(types->c, read_type(types, type->element, annotation), type->size);
    if (type->shape == SHAPE_STRUCT)
        return read_struct(types, type);
    uint32_t lanes = type->shape == SHAPE_VECTOR ? type->size : 0;
    const Type *numeric = buffer_types_numeric(types, component_of(type, annotation), lanes);
    return lanes == 1 ? type_vector(types->c, numeric->scalar, 1) : numeric;
}

const Type *buffer_types_read(BufferTypes *types, const OutlineType *type) {
    return read_type(types, type, &(Node){.text = ""});
}
