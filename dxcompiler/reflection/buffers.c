#include "dxcompiler/reflection/buffers.h"

#include "support/buffer.h"

typedef struct VariableView {
    IVariable interface;
    VariableDesc desc;
    const TypeView *type;
    const BufferView *buffer;
} VariableView;

static const VariableView invalid_variable;
static const BufferView invalid_buffer;

static HResult describe_variable(const void *self, VariableDesc *desc) {
    if (self == &invalid_variable)
        return E_FAIL;
    if (!desc)
        return E_POINTER;
    *desc = ((const VariableView *)self)->desc;
    return S_OK;
}

static const IType *get_type(const void *self) {
    return &((const VariableView *)self)->type->interface;
}

static const IConstantBuffer *get_buffer(const void *self) {
    return &((const VariableView *)self)->buffer->interface;
}

static uint32_t no_interface_slot(const void *self, uint32_t index) {
    (void)self, (void)index;
    return UINT32_MAX;
}

static const IVariableMethods variable_methods = {describe_variable, get_type, get_buffer,
                                                  no_interface_slot};
static const VariableView invalid_variable = {
    {&variable_methods}, .type = &invalid_type, .buffer = &invalid_buffer};

static HResult describe_buffer(const void *self, BufferDesc *desc) {
    if (self == &invalid_buffer)
        return E_FAIL;
    if (!desc)
        return E_POINTER;
    *desc = ((const BufferView *)self)->desc;
    return S_OK;
}

static const IVariable *variable_at(const void *self, uint32_t index) {
    const BufferView *buffer = self;
    return &(index < buffer->desc.variables ? &buffer->variables[index] : &invalid_variable)
                ->interface;
}

static const IVariable *find_variable(const void *self, const char *name) {
    const BufferView *buffer = self;
    for (uint32_t i = 0; name && i < buffer->desc.variables; i++)
        if (strcmp(buffer->variables[i].desc.name, name) == 0)
            return &buffer->variables[i].interface;
    return &invalid_variable.interface;
}

static const IConstantBufferMethods buffer_methods = {describe_buffer, variable_at, find_variable};
static const BufferView invalid_buffer = {{&buffer_methods}};

const IConstantBuffer *buffer_or_invalid(const BufferView *buffer) {
    return &(buffer ? buffer : &invalid_buffer)->interface;
}

/* Of several with one name, DXC takes the last, and a structured buffer only if there is no other.
 */
const IConstantBuffer *buffer_named(const BufferViews *buffers, const char *name) {
    const BufferView *found = NULL;
    VEC_EACH (buffer, buffers->listed) {
        bool is_outranked = found && found->desc.type != CT_RESOURCE_BIND_INFO &&
                            (*buffer)->desc.type == CT_RESOURCE_BIND_INFO;
        if (name && !is_outranked && strcmp((*buffer)->desc.name, name) == 0)
            found = *buffer;
    }
    return buffer_or_invalid(found);
}

const IVariable *variable_named(const BufferViews *buffers, const char *name) {
    VEC_EACH (buffer, buffers->listed) {
        const IVariable *variable = find_variable(*buffer, name);
        if (variable != &invalid_variable.interface)
            return variable;
    }
    return &invalid_variable.interface;
}

static BufferView *buffer_new(Arena *arena, BufferDesc desc) {
    BufferView buffer = {{&buffer_methods}, desc, NEW_ARRAY(arena, VariableView, desc.variables)};
    return arena_copy(arena, &buffer, sizeof buffer);
}

/* Only the variables of a cbuffer have 0 in the fields about textures and samplers. */
static void set_variable(BufferView *buffer, uint32_t index, VariableDesc desc,
                         const TypeView *type) {
    desc.start_texture = desc.start_sampler = buffer->desc.type == CT_CBUFFER ? 0 : UINT32_MAX;
    buffer->variables[index] = (VariableView){{&variable_methods}, desc, type, buffer};
}

static TypeView *variable_type(TypeViews *types, const ReflectedField *field) {
    TypeView type = type_view(types, field);
    type.desc.offset = 0;
    return arena_copy(types->arena, &type, sizeof type);
}

static const BufferView *view_variables(TypeViews *types, const ReflectedResource *resource,
                                        bool knows_usage) {
    ReflectedFields fields = resource->contents->fields;
    bool is_cbuffer = resource->slot.kind == KIND_CBUFFER;
    BufferView *buffer =
        buffer_new(types->arena, (BufferDesc){resource->slot.name,
                                              is_cbuffer ? CT_CBUFFER : CT_TBUFFER, fields.count});
    uint32_t end = 0;
    for (uint32_t i = 0; i < fields.count; i++) {
        const ReflectedField *field = &fields.items[i];
        TypeView *type = variable_type(types, field);
        if (is_cbuffer && (resource->dimensions || resource->slot.count > 1))
            type->desc.elements = 1; /* as in FXC */
        bool is_used = field->is_used || fields.count == 1 || !knows_usage;
        set_variable(buffer, i,
                     (VariableDesc){field->name, field->cbuffer_offset, type->cbuffer_size,
                                    is_used ? SVF_USED : 0},
                     type);
        if (field->cbuffer_offset + type->cbuffer_size > end)
            end = field->cbuffer_offset + type->cbuffer_size;
    }
    buffer->desc.size = whole_rows(is_cbuffer ? resource->size : end);
    return buffer;
}

/* An array of them is named as its first element. */
static const BufferView *view_element(TypeViews *types, const ReflectedResource *resource) {
    Buffer name = {.arena = types->arena};
    buffer_print(&name, "%s", resource->slot.name);
    for (uint32_t i = 0; i < resource->dimensions; i++)
        buffer_print(&name, "[0]");
    BufferView *buffer = buffer_new(
        types->arena, (BufferDesc){buffer_text(&name), CT_RESOURCE_BIND_INFO, 1, resource->size});
    const TypeView *type =
        resource->is_stripped ? &unknown_type
                              : variable_type(types, &(ReflectedField){.type = resource->contents});
    set_variable(buffer, 0, (VariableDesc){"$Element", 0, resource->size, SVF_USED}, type);
    return buffer;
}

BufferViews buffer_views_new(Arena *arena, const ReflectedProgram *program) {
    static const ResourceClass order[] = {CLASS_CBUFFER, CLASS_UAV, CLASS_SRV};
    BufferViews buffers = {.of_resource =
                               NEW_ARRAY(arena, const BufferView *, program->resources.count)};
    TypeViews in_cbuffers = {arena, true}, in_elements = {arena, false};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        VEC_EACH (resource, program->resources) {
            ResourceKind kind = resource->slot.kind;
            if (resource->slot.class != order[i] || !resource->contents || kind_is_typed(kind))
                continue;
            const BufferView *buffer =
                kind == KIND_STRUCTURED_BUFFER
                    ? view_element(&in_elements, resource)
                    : view_variables(&in_cbuffers, resource, program->knows_usage);
            buffers.of_resource[resource - program->resources.items] = buffer;
            VEC_PUSH(arena, buffers.listed, buffer);
        }
    }
    return buffers;
}
