#include "dxcompiler/reflection/types.h"

#include "dxil/tags.h"
#include "support/text.h"

static bool is_invalid(const void *self) {
    return self == &invalid_type;
}

static HResult get_desc(const void *self, TypeDesc *desc) {
    if (is_invalid(self))
        return E_FAIL;
    if (!desc)
        return E_POINTER;
    *desc = ((const TypeView *)self)->desc;
    return S_OK;
}

static const IType *member_at(const void *self, uint32_t index) {
    const TypeView *type = self;
    return &(index < type->desc.members ? &type->members[index] : &invalid_type)->interface;
}

/* HLSL has no classes and interfaces any more. */
static const IType *no_type(const void *self) {
    return is_invalid(self) ? self : NULL;
}

static const IType *no_type_at(const void *self, uint32_t index) {
    (void)index;
    return no_type(self);
}

static uint32_t no_interfaces(const void *self) {
    (void)self;
    return 0;
}

static HResult is_unrelated(const void *self, const IType *other) {
    (void)other;
    return is_invalid(self) ? E_FAIL : S_FALSE;
}

static const IType *member_named(const void *self, const char *name) {
    const TypeView *type = self;
    for (uint32_t i = 0; name && i < type->desc.members; i++)
        if (strcmp(type->members[i].field_name, name) == 0)
            return &type->members[i].interface;
    return no_type(self);
}

static const char *member_name(const void *self, uint32_t index) {
    return is_invalid(self) ? "$Invalid" : ((const TypeView *)member_at(self, index))->field_name;
}

static const ITypeMethods methods = {
    .GetDesc = get_desc,
    .GetMemberTypeByIndex = member_at,
    .GetMemberTypeByName = member_named,
    .GetMemberTypeName = member_name,
    .IsEqual = is_unrelated,
    .GetSubType = no_type,
    .GetBaseClass = no_type,
    .GetNumInterfaces = no_interfaces,
    .GetInterfaceByIndex = no_type_at,
    .IsOfType = is_unrelated,
    .ImplementsInterface = is_unrelated,
};

const TypeView invalid_type = {{&methods}}, unknown_type = {{&methods}};

static uint32_t at_least_one(uint32_t count) {
    return count ? count : 1;
}

static VariableType variable_type(const ReflectedType *numeric) {
    switch (numeric->component) {
    case COMPONENT_I1: return SVT_BOOL;
    case COMPONENT_I16: return numeric->is_min_precision ? SVT_MIN16INT : SVT_INT16;
    case COMPONENT_U16: return numeric->is_min_precision ? SVT_MIN16UINT : SVT_UINT16;
    case COMPONENT_I32: return SVT_INT;
    case COMPONENT_U32: return SVT_UINT;
    case COMPONENT_I64: return SVT_INT64;
    case COMPONENT_U64: return SVT_UINT64;
    case COMPONENT_F16:
    case COMPONENT_SNORM_F16:
    case COMPONENT_UNORM_F16: return numeric->is_min_precision ? SVT_MIN16FLOAT : SVT_FLOAT16;
    case COMPONENT_F32:
    case COMPONENT_SNORM_F32:
    case COMPONENT_UNORM_F32: return SVT_FLOAT;
    case COMPONENT_F64:
    case COMPONENT_SNORM_F64:
    case COMPONENT_UNORM_F64: return SVT_DOUBLE;
    case COMPONENT_INVALID:
    case COMPONENT_PACKED_S8X32:
    case COMPONENT_PACKED_U8X32: break;
    }
    return SVT_VOID;
}

/* A scalar that Direct3D has no type for has no name either. */
static const char *numeric_name(Arena *arena, const ReflectedType *numeric, VariableType type) {
    const char *scalar = type == SVT_VOID ? "" : reflected_scalar_name(numeric);
    if (numeric->form == FORM_SCALAR)
        return type == SVT_UINT ? "dword" : scalar;
    if (numeric->form == FORM_VECTOR)
        return arena_format(arena, "%s%u", scalar, numeric->columns);
    return arena_format(arena, "%s%ux%u", scalar, numeric->rows, numeric->columns);
}

static void describe_numeric(TypeViews *views, TypeView *view, const ReflectedType *numeric) {
    TypeDesc *desc = &view->desc;
    desc->class = numeric->form == FORM_SCALAR   ? SVC_SCALAR
                  : numeric->form == FORM_VECTOR ? SVC_VECTOR
                  : numeric->row_major           ? SVC_MATRIX_ROWS
                                                 : SVC_MATRIX_COLUMNS;
    desc->type = variable_type(numeric);
    desc->rows = numeric->rows;
    desc->columns = numeric->columns;
    desc->name = numeric_name(views->arena, numeric, desc->type);

    bool is_transposed = desc->class == SVC_MATRIX_COLUMNS;
    uint32_t vectors = (is_transposed ? desc->columns : desc->rows) * at_least_one(desc->elements);
    uint32_t vector_size =
        (is_transposed ? desc->rows : desc->columns) * reflected_scalar_size(numeric);
    bool takes_two_rows =
        reflected_scalar_size(numeric) == sizeof(double) && vector_size > CBUFFER_ROW;
    view->cbuffer_size = (takes_two_rows ? 2 : 1) * CBUFFER_ROW * (vectors - 1) + vector_size;
}

/* DXC means to drop three prefixes, but drops any run of their letters: `struct.cube` becomes `be`.
 */
static const char *struct_name(const char *symbol) {
    symbol += strspn(symbol, "dx.alignment.legacy.");
    symbol += strspn(symbol, HOST_LAYOUT_PREFIX);
    return symbol + strspn(symbol, "struct.");
}

/* DXC knows an object by the start of its name, and so takes a `struct BufferInfo` for one too.
 * Before the later names it drops any run of the letters of one more prefix. */
static bool counts_as_object(const ReflectedType *type, VariableType *as) {
    static const struct {
        char start[24];
        VariableType type;
    } objects[] = {
        {"TriangleStream"},
        {"PointStream"},
        {"LineStream"},
        {"AppendStructuredBuffer", SVT_APPEND_STRUCTURED_BUFFER},
        {"ConsumeStructuredBuffer", SVT_CONSUME_STRUCTURED_BUFFER},
        {"ConstantBuffer", SVT_CBUFFER},
        {"Buffer", SVT_BUFFER},
        {"StructuredBuffer", SVT_STRUCTURED_BUFFER},
        {"Texture1D", SVT_TEXTURE1D},
        {"Texture2D", SVT_TEXTURE2D},
        {"Texture3D", SVT_TEXTURE3D},
        {"TextureCube", SVT_TEXTURECUBE},
    };
    if (type->form != FORM_STRUCT)
        return type->form == FORM_OBJECT;
    const char *name = type->symbol + strspn(type->symbol, "class.");
    name += strspn(name, "struct.");
    for (size_t i = 0; i < COUNT_OF(objects); i++) {
        if (objects[i].type == SVT_BUFFER)
            name += strspn(name, "RasterizerOrdered");
        if (text_starts_with(name, objects[i].start)) {
            *as = objects[i].type;
            return true;
        }
    }
    return false;
}

/* They are members of the integer that holds them. */
static void add_bit_fields(Arena *arena, TypeView *storage, const ReflectedField *field) {
    TypeView *members = NEW_ARRAY(arena, TypeView, field->bit_fields.count);
    uint32_t offset = 0;
    for (uint32_t i = 0; i < field->bit_fields.count; i++) {
        members[i] = *storage;
        members[i].field_name = field->bit_fields.items[i].name;
        members[i].desc.class = SVC_BIT_FIELD;
        members[i].desc.columns = field->bit_fields.items[i].bit_width;
        members[i].desc.offset = offset;
        offset += members[i].desc.columns;
    }
    storage->members = members;
    storage->desc.members = field->bit_fields.count;
}

/* A struct's columns are all the scalars in it. */
static TypeView view_members(TypeViews *views, const ReflectedType *structure) {
    TypeView *members = NEW_ARRAY(views->arena, TypeView, structure->fields.count);
    TypeView view = {{&methods},
                     {SVC_STRUCT, .rows = 1, .name = struct_name(structure->symbol)},
                     .members = members};
    VEC_EACH (field, structure->fields) {
        TypeView *member = &members[view.desc.members];
        *member = type_view(views, field);
        if (member->desc.class == SVC_OBJECT)
            continue;
        view.desc.members++;
        if (field->bit_fields.count)
            add_bit_fields(views->arena, member, field);
        const TypeDesc *desc = &member->desc;
        if (field->type->form != FORM_STRUCT || desc->columns)
            view.desc.columns +=
                at_least_one(desc->columns) * desc->rows * at_least_one(desc->elements);
        view.cbuffer_size = desc->offset + member->cbuffer_size;
    }
    return view;
}

static TypeView view_struct(TypeViews *views, const ReflectedType *structure) {
    TypeView *shared = map_get(&views->members, structure);
    if (!shared) {
        TypeView view = view_members(views, structure);
        shared = *map_slot(views->arena, &views->members, structure) =
            arena_copy(views->arena, &view, sizeof view);
    }
    return *shared;
}

TypeView type_view(TypeViews *views, const ReflectedField *field) {
    const ReflectedType *type = field->type;
    uint32_t elements = 0;
    for (; type->form == FORM_ARRAY; type = type->element)
        elements = at_least_one(elements) * type->length;

    TypeView view = {{&methods}, {SVC_OBJECT, .name = ""}};
    bool is_object = counts_as_object(type, &view.desc.type);
    if (!is_object && type->form == FORM_STRUCT) {
        view = view_struct(views, type);
        view.cbuffer_size += whole_rows(view.cbuffer_size) * (at_least_one(elements) - 1);
    }
    view.field_name = field->name;
    view.desc.elements = elements;
    view.desc.offset = views->in_cbuffer ? field->cbuffer_offset : field->buffer_offset;
    if (!is_object && type->form != FORM_STRUCT)
        describe_numeric(views, &view, type);
    return view;
}
