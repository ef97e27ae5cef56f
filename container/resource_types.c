/* Makes the LLVM types of resources and the annotations of their structs. D3D's reflection derives
 * names, sizes and array lengths from these by rules of its own, so their shapes are DXC's. */
#include "container/resource_types.h"

#include "dxil/tags.h"
#include "model/canonical_name.h"
#include "model/layout.h"
#include "model/resource.h"

#include <string.h>

typedef struct Lowered {
    const BcType *type; /* NULL for an object that is left out */
    bool is_rewritten;  /* it is not as the language has it */
} Lowered;

typedef struct StructBuilder {
    VEC(const BcType *) types;
    VEC(Metadata) annotation; /* the size in a cbuffer, then one for each field */
    bool is_rewritten;
} StructBuilder;

static Lowered lower_type(ResourceTypes *t, const Type *type);

/* Without 16-bit types DXC rewrites a buffer's structs as the host sees them: scalars have at least
 * 32 bits, matrices are arrays of vectors, and objects are gone. */
static bool uses_host_layout(const ResourceTypes *t) {
    return !t->c->options->native_16bit;
}

/* As LLVM does, a name that is taken gets a number. */
static const BcType *new_struct(ResourceTypes *t, const char *prefix, const char *name,
                                const BcType *const *fields, uint32_t count) {
    Buffer full = {.arena = &t->c->arena};
    buffer_append(&full, prefix, strlen(prefix));
    buffer_append(&full, name, strlen(name));
    uintptr_t *taken = (uintptr_t *)bytes_map_slot(full.arena, &t->names, full.data, full.size);
    if ((*taken)++ > 0)
        buffer_print(&full, ".%u", (uint32_t)*taken - 2);
    return bc_struct(t->bc, buffer_text(&full), fields, count);
}

static const BcType *array_type(Bitcode *bc, const BcType *element, uint32_t length) {
    return bc_array(bc, element, length == UNBOUNDED ? 0 : length);
}

static const BcType *scalar_type(ResourceTypes *t, ScalarKind scalar) {
    uint32_t bits = layout_scalar_size(scalar) * 8;
    return scalar_info[scalar].family == FAMILY_FLOAT ? bc_float(t->bc, bits) : bc_int(t->bc, bits);
}

static Lowered lower_matrix(ResourceTypes *t, const Type *matrix) {
    const BcType *scalar = scalar_type(t, matrix->numeric.scalar);
    if (uses_host_layout(t)) {
        uint32_t count = matrix->row_major ? matrix->numeric.rows : matrix->numeric.columns;
        const BcType *vector = bc_vector(t->bc, scalar, matrix->scalar_count / count);
        return (Lowered){count > 1 ? bc_array(t->bc, vector, count) : vector, true};
    }
    const BcType *rows =
        bc_array(t->bc, bc_vector(t->bc, scalar, matrix->numeric.columns), matrix->numeric.rows);
    const char *name = arena_format(&t->c->arena, "class.matrix.%s.%u.%u",
                                    scalar_info[matrix->numeric.scalar].spelling,
                                    matrix->numeric.rows, matrix->numeric.columns);
    return (Lowered){bc_struct(t->bc, name, &rows, 1)};
}

static MdOperands basic_tags(ResourceTypes *t, const char *name, const Type *type,
                             uint32_t offset) {
    Bitcode *bc = t->bc;
    MdOperands tags = {0};
    type = type_without_arrays(type);
    if (name)
        md_add_tagged(bc, &tags, FIELD_NAME, md_string(bc, name));
    if (type->kind == TYPE_MATRIX)
        md_add_tagged(
            bc, &tags, FIELD_MATRIX,
            MD_NUMBERS(bc, type->numeric.rows, type->numeric.columns,
                       type->row_major ? ORIENTATION_ROW_MAJOR : ORIENTATION_COLUMN_MAJOR));
    md_add_tagged(bc, &tags, FIELD_OFFSET, md_i32(bc, offset));
    if (type_is_numeric(type))
        md_add_tagged(bc, &tags, FIELD_COMPONENT, md_i32(bc, component_type(type)));
    if (type->kind == TYPE_VECTOR)
        md_add_tagged(bc, &tags, FIELD_VECTOR_SIZE, md_i32(bc, type->numeric.columns));
    return tags;
}

/* The bit-fields that share the storage of `first`. */
static Metadata annotate_bit_fields(ResourceTypes *t, const Field *first, const Field *end) {
    VEC(Metadata) nodes = {0};
    for (const Field *field = first; field == first || (field < end && field->bit_offset > 0);
         field++) {
        MdOperands tags =
            basic_tags(t, field->name ? field->name->text : NULL, field->type, field->bit_offset);
        md_add_tagged(t->bc, &tags, FIELD_BIT_WIDTH, md_i32(t->bc, field->bit_width));
        VEC_PUSH(&t->c->arena, nodes, md_node(t->bc, tags.items, tags.count));
    }
    return md_node(t->bc, nodes.items, nodes.count);
}

static const char *field_name(ResourceTypes *t, const Field *field) {
    if (field->is_base)
        return resource_base_name(t->c, field);
    return field->name && !field->is_bitfield ? field->name->text : NULL;
}

static Metadata annotate_field(ResourceTypes *t, const Field *field, const Field *end) {
    MdOperands tags = basic_tags(t, field_name(t, field), field->type, field->cbuffer_offset);
    if (field->semantic)
        md_add_tagged(t->bc, &tags, FIELD_SEMANTIC, md_string(t->bc, field->semantic->text));
    if (field->is_precise)
        md_add_tagged(t->bc, &tags, FIELD_PRECISE, md_bool(t->bc, true));
    if (map_get(&t->module->used_fields, field))
        md_add_tagged(t->bc, &tags, FIELD_USED, md_bool(t->bc, true));
    if (field->is_bitfield)
        md_add_tagged(t->bc, &tags, FIELD_BIT_FIELDS, annotate_bit_fields(t, field, end));
    return md_node(t->bc, tags.items, tags.count);
}

static StructBuilder lower_fields(ResourceTypes *t, const Field *fields, uint32_t count,
                                  uint32_t cbuffer_size) {
    Arena *arena = &t->c->arena;
    StructBuilder builder = {0};
    VEC_RESERVE(arena, builder.types, count);
    VEC_RESERVE(arena, builder.annotation, count + 1);
    VEC_PUSH(arena, builder.annotation, md_i32(t->bc, cbuffer_size));
    for (uint32_t i = 0; i < count; i++) {
        if (!layout_has_storage(&fields[i]))
            continue;
        Lowered lowered = lower_type(t, fields[i].type);
        builder.is_rewritten |= lowered.is_rewritten;
        if (lowered.type) {
            VEC_PUSH(arena, builder.types, lowered.type);
            VEC_PUSH(arena, builder.annotation, annotate_field(t, &fields[i], fields + count));
        }
    }
    return builder;
}

/* `prefix` is the one for a rewritten struct. */
static Lowered finish_struct(ResourceTypes *t, const StructBuilder *builder, const char *prefix,
                             const char *name) {
    Arena *arena = &t->c->arena;
    if (!builder->is_rewritten)
        prefix += strlen(HOST_LAYOUT_PREFIX);
    const BcType *type = new_struct(t, prefix, name, builder->types.items, builder->types.count);
    if (builder->types.count > 0) {
        if (t->annotations.count == 0)
            VEC_PUSH(arena, t->annotations, md_i32(t->bc, ANNOTATIONS_OF_STRUCTS));
        VEC_PUSH(arena, t->annotations, md_value(t->bc, bc_undef(t->bc, type)));
        VEC_PUSH(arena, t->annotations,
                 md_node(t->bc, builder->annotation.items, builder->annotation.count));
    }
    return (Lowered){type, builder->is_rewritten};
}

static Lowered lower_struct(ResourceTypes *t, const Type *type) {
    const Record *record = type->record;
    StructBuilder builder =
        lower_fields(t, record->fields.items, record->fields.count, record->cbuffer_size);
    return finish_struct(
        t, &builder, record->is_class ? HOST_LAYOUT_PREFIX "class." : HOST_LAYOUT_PREFIX "struct.",
        record->name->text);
}

static Lowered wrap(ResourceTypes *t, const char *prefix, const char *name, Name *field_name,
                    const Type *contents) {
    Field field = {.name = field_name, .type = contents};
    StructBuilder builder = lower_fields(t, &field, 1, layout_cbuffer_size(contents));
    return finish_struct(t, &builder, prefix, name);
}

static Lowered lower_object(ResourceTypes *t, const Type *type) {
    const ObjectInfo *info = &object_info[type->object.kind];
    Buffer text = {.arena = &t->c->arena};
    canonical_name_print(&text, type);
    const char *name = buffer_text(&text);
    if (info->kind == KIND_STRUCTURED_BUFFER)
        return wrap(t, HOST_LAYOUT_PREFIX "class.", name, name_of(t->c, "h"), type->element);
    bool has_texel =
        info->arguments == ARGUMENTS_TEXEL || info->arguments == ARGUMENTS_TEXEL_SAMPLES;
    const BcType *contents = has_texel ? lower_type(t, type->element).type : bc_int(t->bc, 32);
    return (Lowered){new_struct(t, info->arguments == ARGUMENTS_NONE ? "struct." : "class.", name,
                                &contents, 1)};
}

static Lowered lower_once(ResourceTypes *t, const Type *type) {
    Lowered *made = map_get(&t->made, type);
    if (!made) {
        made = NEW(&t->c->arena, Lowered);
        *made = type->kind == TYPE_OBJECT ? lower_object(t, type) : lower_struct(t, type);
        *map_slot(&t->c->arena, &t->made, type) = made;
    }
    return *made;
}

static Lowered lower_type(ResourceTypes *t, const Type *type) {
    if (type->kind == TYPE_ARRAY) {
        Lowered lowered = lower_type(t, type->element);
        if (lowered.type)
            lowered.type = array_type(t->bc, lowered.type, type->length);
        return lowered;
    }
    if (type->kind == TYPE_OBJECT && uses_host_layout(t))
        return (Lowered){NULL, true};
    if (!type_is_numeric(type))
        return lower_once(t, type);
    if (type->kind == TYPE_MATRIX)
        return lower_matrix(t, type);
    const BcType *scalar = scalar_type(t, type->numeric.scalar);
    return (Lowered){type->kind == TYPE_VECTOR ? bc_vector(t->bc, scalar, type->numeric.columns)
                                               : scalar,
                     scalar_info[type->numeric.scalar].min_precision};
}

/* A ConstantBuffer<T> looks like a block with one member of its own name. */
static const BcType *constant_buffer_type(ResourceTypes *t, const Resource *resource) {
    const char *name = resource->name->text;
    const Record *record = resource->type->element->record;
    if (!resource->is_block)
        return wrap(t, HOST_LAYOUT_PREFIX, name, resource->name, resource->type->element).type;
    StructBuilder builder =
        lower_fields(t, record->fields.items, record->fields.count, record->cbuffer_size);
    return finish_struct(t, &builder, HOST_LAYOUT_PREFIX, name).type;
}

static const BcType *with_dimensions(ResourceTypes *t, const Type *declared, const BcType *object) {
    if (declared->kind != TYPE_ARRAY)
        return object;
    return array_type(t->bc, with_dimensions(t, declared->element, object), declared->length);
}

const BcType *resource_types_add_element(ResourceTypes *types, const Resource *resource) {
    return type_has_contents(resource->type) ? constant_buffer_type(types, resource)
                                             : lower_once(types, resource->type).type;
}

const BcType *resource_types_add(ResourceTypes *types, const Resource *resource) {
    const BcType *type = resource_types_add_element(types, resource);
    if (!type_has_contents(resource->type))
        return with_dimensions(types, resource->declared, type);
    return resource->declared->kind == TYPE_ARRAY ? bc_array(types->bc, type, resource->count)
                                                  : type;
}

void resource_types_finish(ResourceTypes *types) {
    if (types->annotations.count > 0)
        MD_NAME(types->bc, TYPE_ANNOTATIONS,
                md_node(types->bc, types->annotations.items, types->annotations.count));
}

const BcType *resource_flat_type(Bitcode *bc, const Resource *resource, const BcType *element) {
    return resource->declared->kind == TYPE_ARRAY ? array_type(bc, element, resource->count)
                                                  : element;
}
