/* Lays out a pass's Constants in its cbuffers, as the container's reflection describes them. The
 * pipeline's own Constants are written first, so that the pass's replace them. */
#include "runner/pipeline/pipeline.h"

enum { MAX_CONSTANTS_SIZE = 1 << 26 };

typedef struct Writer {
    Pass *pass;
    Document *document;
    const ReflectedResource *resource;
    uint32_t size;
    uint8_t *bytes; /* NULL if the resource is bound to a buffer */
} Writer;

/* A part of a cbuffer. */
typedef struct Target {
    const char *name;
    const ReflectedType *type;
    uint64_t offset;
    uint8_t bit_offset, bit_width;
} Target;

static void write_value(const Writer *w, Target target, Node node);

bool component_is_real(ComponentType component) {
    return component >= COMPONENT_F16 && component <= COMPONENT_UNORM_F64;
}

bool component_is_signed(ComponentType component) {
    return component == COMPONENT_I16 || component == COMPONENT_I32 || component == COMPONENT_I64;
}

static uint64_t read_scalar(Document *d, const ReflectedType *type, uint8_t width, Node node) {
    ComponentType component = type->component;
    if (component == COMPONENT_I1)
        return node_choice(d, node, "false true False True FALSE TRUE 0 1", 0) % 2;
    if (component_is_real(component))
        return number_from_double(width == 16   ? NUMBER_F16
                                  : width == 32 ? NUMBER_F32
                                                : NUMBER_F64,
                                  node_real(d, node, 0));
    return read_value(d, component_is_signed(component) ? NOTATION_SIGNED : NOTATION_UNSIGNED,
                      (Channel){.width = width}, node);
}

static void write_scalar(const Writer *w, Target target, uint64_t offset, Node node) {
    uint32_t size = reflected_scalar_size(target.type), width = target.bit_width ?: 8 * size;
    offset += target.offset;
    if (offset + size > w->size || target.bit_offset + width > 8 * size)
        session_fail(w->document->session, w->pass->shader->file.path,
                     "its reflection puts '%s' outside its buffer", target.name);
    Channel bits = {.shift = target.bit_offset, .width = width};
    uint64_t code = read_scalar(w->document, target.type, width, node);
    bytes_store(w->bytes + offset, size,
                channel_replace(&bits, bytes_load(w->bytes + offset, size), code));
}

const char *type_text(Arena *arena, const ReflectedType *type) {
    Buffer text = {arena};
    buffer_print(&text, "%s", reflected_without_arrays(type)->name);
    for (; type->form == FORM_ARRAY; type = type->element)
        buffer_print(&text, "[%u]", type->length);
    return buffer_text(&text);
}

static const char *describe(Document *d, Node node) {
    if (node_is_list(node))
        return arena_format(&d->session->arena, "a list of %u", node_count(d, node));
    return node_is_scalar(node) ? arena_format(&d->session->arena, "'%s'", node_text(d, node))
                                : "a mapping";
}

static _Noreturn void fail_shape(const Writer *w, Target target, Node node, const char *wanted) {
    Document *d = w->document;
    NODE_FAIL(d, node, "found %s, but '%s' is %s and needs %s", describe(d, node), target.name,
              type_text(&d->session->arena, target.type), wanted);
}

static bool is_list_of(Document *d, Node node, uint32_t count) {
    return node_is_list(node) && node_count(d, node) == count;
}

static void write_vector(const Writer *w, Target target, Node node) {
    Document *d = w->document;
    uint32_t lanes = target.type->columns;
    if (node_is_scalar(node) ? lanes > 1 : !is_list_of(d, node, lanes))
        fail_shape(w, target, node,
                   lanes > 1 ? arena_format(&d->session->arena, "a list of %u", lanes)
                             : "a single value");
    for (uint32_t i = 0; i < lanes; i++)
        write_scalar(w, target, (uint64_t)i * reflected_scalar_size(target.type),
                     node_value(d, node, i));
}

/* Each column starts a row of the cbuffer, or each row if the matrix is row_major. */
static uint64_t matrix_offset(const ReflectedType *type, uint32_t row, uint32_t column) {
    uint64_t size = reflected_scalar_size(type);
    uint64_t stride = whole_rows(size * (type->row_major ? type->columns : type->rows));
    return type->row_major ? row * stride + column * size : column * stride + row * size;
}

/* It is written by rows as in HLSL, whatever its orientation: in a list of rows, or in one list. */
static void write_matrix(const Writer *w, Target target, Node node) {
    Document *d = w->document;
    uint32_t rows = target.type->rows, columns = target.type->columns;
    const char *wanted = arena_format(&d->session->arena, "%u rows of %u values", rows, columns);
    bool is_flat = is_list_of(d, node, rows * columns) && node_is_scalar(node_item(d, node, 0));
    if (!is_flat && !is_list_of(d, node, rows))
        fail_shape(w, target, node, wanted);
    for (uint32_t row = 0; row < rows; row++) {
        Node list = is_flat ? node : node_item(d, node, row);
        if (!is_flat && !is_list_of(d, list, columns))
            fail_shape(w, target, list, wanted);
        for (uint32_t column = 0; column < columns; column++)
            write_scalar(w, target, matrix_offset(target.type, row, column),
                         node_item(d, list, is_flat ? row * columns + column : column));
    }
}

static void write_array(const Writer *w, Target target, Node node) {
    Document *d = w->document;
    Arena *arena = &d->session->arena;
    const ReflectedType *element = target.type->element;
    if (!node_is_list(node) || node_count(d, node) > target.type->length)
        fail_shape(w, target, node, arena_format(arena, "a list of up to %u", target.type->length));
    for (uint32_t i = 0; i < node_count(d, node); i++)
        write_value(w,
                    (Target){arena_format(arena, "%s[%u]", target.name, i), element,
                             target.offset + (uint64_t)i * whole_rows(element->cbuffer_size)},
                    node_item(d, node, i));
}

static Target member_of(Target outer, const char *name, const ReflectedField *member) {
    return (Target){name, member->type, outer.offset + member->cbuffer_offset, member->bit_offset,
                    member->bit_width};
}

static void check_members(const Writer *w, Target target, Node node) {
    Arena *arena = &w->document->session->arena;
    if (node->type != YAML_MAPPING_NODE)
        fail_shape(w, target, node, "a mapping of its members");
    Strings names = {0};
    VEC_EACH (member, target.type->members)
        VEC_PUSH(arena, names, member->name);
    node_allow_names(w->document, node, names, arena_format(arena, "'%s'", target.name), "member");
}

static void write_struct(const Writer *w, Target target, Node node) {
    Arena *arena = &w->document->session->arena;
    check_members(w, target, node);
    VEC_EACH (member, target.type->members) {
        Node value = node_optional(w->document, node, member->name);
        if (value)
            write_value(
                w,
                member_of(target, arena_format(arena, "%s.%s", target.name, member->name), member),
                value);
    }
}

static void write_value(const Writer *w, Target target, Node node) {
    switch (target.type->form) {
    case FORM_SCALAR:
    case FORM_VECTOR: write_vector(w, target, node); break;
    case FORM_MATRIX: write_matrix(w, target, node); break;
    case FORM_ARRAY: write_array(w, target, node); break;
    case FORM_STRUCT:
    case FORM_OBJECT: write_struct(w, target, node); break;
    }
}

ReflectedFields constants_of(const ReflectedResource *resource) {
    bool has_constants = resource->slot.kind == KIND_CBUFFER || resource->slot.kind == KIND_TBUFFER;
    return has_constants ? resource->contents->members : (ReflectedFields){0};
}

bool is_named_for_variable(const ReflectedResource *resource) {
    ReflectedFields variables = constants_of(resource);
    VEC_EACH (variable, variables)
        if (strcmp(variable->name, resource->slot.name) == 0)
            return true;
    return false;
}

bool knows_usage(const ReflectedResource *resource) {
    ReflectedFields variables = constants_of(resource);
    VEC_EACH (variable, variables)
        if (variable->is_used)
            return true;
    return false;
}

/* A variable stands in Constants by itself, or in a group under the name of its cbuffer. */
static Node find_group(const Writer *w, Node scope) {
    Node constants = node_optional(w->document, scope, "Constants");
    return is_named_for_variable(w->resource)
               ? NULL
               : node_optional(w->document, constants, w->resource->slot.name);
}

static Node find_value(const Writer *w, Node scope, const char *name) {
    Document *d = w->document;
    return node_optional(d, find_group(w, scope), name)
               ?: node_optional(d, node_optional(d, scope, "Constants"), name);
}

static void check_group(const Writer *w, Node scope) {
    Node group = find_group(w, scope);
    if (group)
        check_members(w, (Target){w->resource->slot.name, w->resource->contents}, group);
}

/* An array of ConstantBuffer<T> is given as a list. NULL beyond its end. */
static Node element_value(const Writer *w, Target target, Node value, uint32_t element) {
    Document *d = w->document;
    if (!value || !w->resource->dimensions)
        return value;
    if (!node_is_list(value) || node_count(d, value) > w->resource->slot.count)
        fail_shape(w, target, value, "a list, with a mapping for each of its buffers");
    return element < node_count(d, value) ? node_item(d, value, element) : NULL;
}

/* Returns whether the pass or the pipeline gives it. */
static bool write_variable(const Writer *w, const ReflectedField *variable, uint32_t element) {
    Node root = w->pass->pipeline->root, scopes[] = {root, w->pass->node};
    Target target = member_of((Target){0}, variable->name, variable);
    bool is_given = false;
    for (size_t i = w->pass->node == root; i < COUNT_OF(scopes); i++) {
        Node value = element_value(w, target, find_value(w, scopes[i], variable->name), element);
        is_given |= value != NULL;
        if (value && w->bytes)
            write_value(w, target, value);
        else if (value && scopes[i] == w->pass->node)
            NODE_WARN(w->document, value, "'%s' is ignored, since '%s' is bound to a buffer",
                      variable->name, w->resource->slot.name);
    }
    return is_given;
}

/* Returns whether any of its variables is given. */
static bool write_buffer(const Writer *w, uint32_t element) {
    Buffer missing = {&w->document->session->arena};
    ReflectedFields variables = constants_of(w->resource);
    bool is_given = false;
    VEC_EACH (variable, variables) {
        if (write_variable(w, variable, element))
            is_given = true;
        else if (variable->is_used && variable->type->cbuffer_size)
            buffer_print(&missing, "%s'%s'", missing.size ? ", " : "", variable->name);
    }
    if (!is_given && !knows_usage(w->resource))
        buffer_print(&missing, "'%s'", w->resource->slot.name);
    if (missing.size && w->bytes && element == 0)
        NODE_WARN(w->document, w->pass->node, "Constants lack %s, which %s reads as 0",
                  buffer_text(&missing), w->pass->shader->file.path);
    return is_given;
}

void bind_constants(Pass *pass, const ReflectedResource *resource) {
    Pipeline *p = pass->pipeline;
    if (!constants_of(resource).count)
        return;
    /* A tbuffer's record has no size. */
    Writer w = {pass, p->document, resource, resource->size ?: resource->contents->cbuffer_size};
    if (w.size > MAX_CONSTANTS_SIZE)
        session_fail(p->document->session, pass->shader->file.path, "its '%s' has over %d bytes",
                     resource->slot.name, MAX_CONSTANTS_SIZE);
    check_group(&w, pass->node);
    if (pass->node != p->root)
        check_group(&w, p->root);
    if (bound_resource(pass, slot_binding(resource->slot, 0))) {
        write_buffer(&w, 0);
        return;
    }
    for (uint32_t element = 0; element < resource->slot.count; element++) {
        Resource *buffer = NEW(p->arena, Resource);
        w.bytes = arena_alloc(p->arena, whole_rows(w.size));
        *buffer = (Resource){.data = w.bytes, .size = whole_rows(w.size), .levels = 1};
        bind_resource(pass, slot_binding(resource->slot, element), buffer);
        if (!write_buffer(&w, element) || !resource->dimensions) {
            *map_slot(p->arena, &pass->fillers, resource) = buffer;
            break;
        }
    }
}
