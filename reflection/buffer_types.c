#include "reflection/buffer_types.h"

#include "dxil/models.h"
#include "dxil/tags.h"
#include "reflection/resources.h"
#include "support/text.h"

enum { LONGEST_MATRIX_SIDE = 4, MOST_NESTED_MEMBERS = 1 << 20 };

typedef struct ReadStruct {
    ReflectedType type;
    uint32_t nested_members; /* each is a line of the listing */
} ReadStruct;

static const ReflectedType *read_type(BufferTypes *types, const OutlineType *type,
                                      const Node *annotation);

BufferTypes buffer_types_new(Arena *arena, const Outline *outline) {
    BufferTypes types = {.arena = arena, .has_native_16bit = outline->has_native_16bit};
    VEC_EACH (list, outline_named(outline, TYPE_ANNOTATIONS)->operands) {
        if (node_number(*list, 0) != ANNOTATIONS_OF_STRUCTS)
            continue;
        for (uint32_t i = 1; i < (*list)->operands.count; i += 2)
            if (node_at(*list, i)->type)
                *map_slot(arena, &types.annotations, node_at(*list, i)->type) =
                    (void *)node_at(*list, i + 1);
    }
    return types;
}

static ReflectedType scalar_of(const BufferTypes *types, uint64_t component) {
    if (component == COMPONENT_INVALID || component >= COMPONENT_LIMIT)
        component = COMPONENT_U32;
    return (ReflectedType){
        .form = FORM_SCALAR,
        .component = (ComponentType)component,
        .is_min_precision = !types->has_native_16bit && *component_info[component].min_precision,
        .rows = 1,
        .columns = 1,
    };
}

const ReflectedType *buffer_types_numeric(BufferTypes *types, uint64_t component, uint32_t lanes) {
    ReflectedType type = scalar_of(types, component);
    types->is_damaged |= lanes > MOST_LANES;
    if (lanes > 0) {
        type.form = FORM_VECTOR;
        type.columns = lanes;
    }
    return reflected_numeric(types->arena, type);
}

/* Where no annotation says more, only the size matters. */
static uint64_t component_of(const OutlineType *type, const Node *annotation) {
    const Node *component = node_tagged(annotation, FIELD_COMPONENT);
    if (component->type)
        return component->number;
    uint32_t bits = type->shape == SHAPE_VECTOR ? type->element->size : type->size;
    return bits == 64 ? COMPONENT_U64 : bits == 16 ? COMPONENT_U16 : COMPONENT_U32;
}

/* The host's layout has a matrix as an array of its major vectors, or as its only one. */
static const ReflectedType *read_matrix(BufferTypes *types, const OutlineType *type,
                                        const Node *annotation) {
    const Node *shape = node_tagged(annotation, FIELD_MATRIX);
    ReflectedType matrix = scalar_of(types, component_of(type, annotation));
    matrix.form = FORM_MATRIX;
    matrix.rows = node_number(shape, 0);
    matrix.columns = node_number(shape, 1);
    matrix.row_major = node_number(shape, 2) == ORIENTATION_ROW_MAJOR;
    types->is_damaged |=
        matrix.rows - 1 >= LONGEST_MATRIX_SIDE || matrix.columns - 1 >= LONGEST_MATRIX_SIDE;
    uint32_t major_vectors = matrix.row_major ? matrix.rows : matrix.columns;
    if (type->shape == SHAPE_ARRAY && (type->element->shape != SHAPE_VECTOR || major_vectors == 1))
        return reflected_array(types->arena, read_matrix(types, type->element, annotation),
                               type->size);
    return reflected_numeric(types->arena, matrix);
}

static const char *source_name(const OutlineType *type) {
    const char *name = type->name;
    text_take_prefix(&name, HOST_LAYOUT_PREFIX);
    text_take_prefix(&name, "struct.");
    text_take_prefix(&name, "class.");
    return name;
}

/* An object takes no room. */
static const ReflectedType *object_named(BufferTypes *types, const char *name) {
    ReflectedType object = {.form = FORM_OBJECT, .name = name, .buffer_alignment = 1};
    return arena_copy(types->arena, &object, sizeof object);
}

static ReflectedField read_field(BufferTypes *types, const OutlineType *type,
                                 const Node *annotation) {
    const char *name = source_name(outline_without_arrays(type));
    return (ReflectedField){
        .name = node_tagged(annotation, FIELD_NAME)->text,
        .type = resources_is_object(name) ? object_named(types, name)
                                          : read_type(types, type, annotation),
        .cbuffer_offset = (uint32_t)node_tagged(annotation, FIELD_OFFSET)->number,
        .is_used = node_tagged(annotation, FIELD_USED)->number,
    };
}

static void read_bit_fields(BufferTypes *types, ReflectedField *storage, const OutlineType *type,
                            const Node *annotation) {
    VEC_EACH (bits, node_tagged(annotation, FIELD_BIT_FIELDS)->operands) {
        ReflectedField field = read_field(types, type, *bits);
        field.bit_offset = (uint8_t)node_tagged(*bits, FIELD_OFFSET)->number;
        field.bit_width = (uint8_t)node_tagged(*bits, FIELD_BIT_WIDTH)->number;
        field.cbuffer_offset = storage->cbuffer_offset;
        field.buffer_offset = storage->buffer_offset;
        VEC_PUSH(types->arena, storage->bit_fields, field);
    }
}

static void add_members(Arena *arena, ReflectedType *structure, const ReflectedField *field) {
    VEC_EACH (bits, field->bit_fields)
        VEC_PUSH(arena, structure->members, *bits);
    if (field->bit_fields.count == 0 && field->type->form != FORM_OBJECT)
        VEC_PUSH(arena, structure->members, *field);
}

/* Offsets in a structured buffer are not annotated, and follow from the fields' types. */
static void read_fields(BufferTypes *types, ReflectedType *structure, const OutlineType *type,
                        const Node *annotation) {
    structure->cbuffer_size = node_number(annotation, 0);
    for (uint32_t i = 0; i < type->fields.count; i++)
        VEC_PUSH(types->arena, structure->fields,
                 read_field(types, type->fields.items[i], node_at(annotation, i + 1)));
    reflected_lay_out(structure);
    for (uint32_t i = 0; i < type->fields.count; i++) {
        ReflectedField *field = &structure->fields.items[i];
        if (type->fields.items[i]->shape == SHAPE_INTEGER)
            read_bit_fields(types, field, type->fields.items[i], node_at(annotation, i + 1));
        add_members(types->arena, structure, field);
    }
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

static const ReflectedType *read_struct(BufferTypes *types, const OutlineType *type) {
    ReadStruct *read = map_get(&types->structs, type);
    if (read)
        return &read->type;
    read = *map_slot(types->arena, &types->structs, type) = NEW(types->arena, ReadStruct);
    read->type = (ReflectedType){FORM_STRUCT, source_name(type), .symbol = type->name,
                                 .buffer_alignment = 1};
    const Node *annotation = map_get(&types->annotations, type);
    if (annotation)
        read_fields(types, &read->type, type, annotation);
    read->nested_members = count_nested_members(types, type, read->type.members.count);
    return &read->type;
}

static const ReflectedType *read_type(BufferTypes *types, const OutlineType *type,
                                      const Node *annotation) {
    if (node_tagged(annotation, FIELD_MATRIX)->operands.count > 0)
        return read_matrix(types, type, annotation);
    if (type->shape == SHAPE_ARRAY)
        return reflected_array(types->arena, read_type(types, type->element, annotation),
                               type->size);
    if (type->shape == SHAPE_STRUCT)
        return read_struct(types, type);
    return buffer_types_numeric(types, component_of(type, annotation),
                                type->shape == SHAPE_VECTOR ? type->size : 0);
}

const ReflectedType *buffer_types_read(BufferTypes *types, const OutlineType *type) {
    return read_type(types, type, &(Node){.text = ""});
}
