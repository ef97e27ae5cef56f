/* Prints a pipeline to start from, with all that the containers' reflection asks for. */
#include "runner/pipeline/pipeline.h"

enum {
    LEAST_ITEMS = 64,
    LEAST_SIDE = 16,
    MAX_ELEMENTS_SHOWN = 16,
    DRAWN_SIDE = 2,
    DRAWN_VERTICES = 3
};

typedef struct Starter {
    Session *session;
    Arena *arena;
    Buffer buffers, samplers, scenes, passes;
    BytesMap entries; /* the text of each, by its name */
    const char *output;
    uint32_t items, extent[3]; /* enough for one group of any pass */
    /* Of the pass at hand. */
    Buffer bindings, constants;
} Starter;

/* Passes share an entry that they describe alike. Returns its name, as YAML. */
static const char *add_entry(Starter *s, Buffer *section, const char *wanted, const char *text,
                             const char *comment) {
    const char *name = wanted;
    for (uint32_t number = 2;; number++) {
        void **known = bytes_map_slot(s->arena, &s->entries, name, strlen(name));
        if (!*known) {
            *known = (void *)text;
            buffer_print(section, "%*s- {Name: %s, %s}  # %s\n", section == &s->scenes ? 4 : 2, "",
                         yaml_text(s->arena, name), text, comment);
        }
        if (strcmp(*known, text) == 0)
            return yaml_text(s->arena, name);
        name = arena_format(s->arena, "%s_%u", wanted, number);
    }
}

static const char *scalar_format_name(ComponentType component, uint32_t size) {
    static const char names[][3][8] = {{"UInt16", "UInt32", "UInt64"},
                                       {"Int16", "Int32", "Int64"},
                                       {"Float16", "Float32", "Float64"}};
    return names[component_is_real(component) ? 2 : component_is_signed(component)]
                [size / WORD_SIZE];
}

static const char *texel_format_name(Arena *arena, const ReflectedType *texel) {
    static const char channels[][16] = {"R32", "R32G32", "R32G32B32A32", "R32G32B32A32"};
    static const char bytes[][16] = {"R8", "R8G8", "R8G8B8A8", "R8G8B8A8"};
    const ComponentInfo *info = &component_info[texel->component];
    uint32_t last = (texel->columns * (info->size == 8 ? 2 : 1) - 1) % MAX_CHANNELS;
    if (*info->norm && info->size < 8)
        return arena_format(arena, "%s_%cNORM", bytes[last], *info->norm == 's' ? 'S' : 'U');
    return arena_format(arena, "%s_%s", channels[last],
                        component_type_is_float(texel->component) ? "FLOAT"
                        : component_is_signed(texel->component)   ? "SINT"
                                                                  : "UINT");
}

static const char *size_text(const Starter *s, ResourceKind kind) {
    Arena *arena = s->arena;
    TextureForm form = texture_form(kind);
    if (kind == KIND_TYPED_BUFFER)
        return arena_format(arena, "Size: %u", s->items);
    Buffer text = {arena};
    for (uint32_t axis = 0; axis < form.dimensions; axis++)
        buffer_print(&text, "%s%u", axis ? ", " : "", s->extent[form.is_cube ? 0 : axis]);
    return arena_format(arena, "Size: [%s]%s", buffer_text(&text),
                        form.is_cube    ? ", Layers: 6"
                        : form.is_array ? ", Layers: 1"
                                        : "");
}

static const char *structured_text(const Starter *s, const ReflectedResource *resource) {
    Arena *arena = s->arena;
    const ReflectedType *item = resource->contents;
    if (item->form > FORM_VECTOR)
        return arena_format(arena, "Format: %s, Stride: %u, Size: %u",
                            resource->size % WORD_SIZE ? "Hex16" : "Hex32", resource->size,
                            s->items);
    const char *format = scalar_format_name(item->component, reflected_scalar_size(item));
    if (item->columns > 1)
        format = arena_format(arena, "%s, Channels: %u", format, item->columns);
    return arena_format(arena, "Format: %s, Size: %u", format, s->items);
}

static const char *describe_buffer(const Starter *s, const ReflectedResource *resource) {
    Arena *arena = s->arena;
    ResourceKind kind = resource->slot.kind;
    if (kind == KIND_STRUCTURED_BUFFER)
        return structured_text(s, resource);
    if (texture_form(kind).dimensions)
        return arena_format(arena, "Format: %s, %s",
                            kind_is_typed(kind) ? texel_format_name(arena, resource->contents)
                                                : "R32_UINT",
                            size_text(s, kind));
    return arena_format(arena, "Format: UInt32, Size: %u",
                        resource->size ? whole_rows(resource->size) / WORD_SIZE : s->items);
}

static void print_zero(Buffer *out, const ReflectedType *type);

static void print_list(Buffer *out, uint32_t count, const ReflectedType *item) {
    buffer_print(out, "[");
    for (uint32_t i = 0; i < count; i++) {
        buffer_print(out, "%s", i ? ", " : "");
        print_zero(out, item);
    }
    buffer_print(out, "]");
}

static void print_members(Buffer *out, ReflectedFields members) {
    buffer_print(out, "{");
    VEC_EACH (member, members) {
        buffer_print(out, "%s%s: ", member == members.items ? "" : ", ",
                     yaml_text(out->arena, member->name));
        print_zero(out, member->type);
    }
    buffer_print(out, "}");
}

/* Of a long array, or one of structs or arrays, the first element shows the form. */
static void print_zero(Buffer *out, const ReflectedType *type) {
    ReflectedType part = *type;
    part.form = type->form == FORM_MATRIX ? FORM_VECTOR : FORM_SCALAR;
    switch (type->form) {
    case FORM_SCALAR:
        buffer_print(out, "%s", type->component == COMPONENT_I1 ? "false" : "0");
        break;
    case FORM_VECTOR: print_list(out, type->columns, &part); break;
    case FORM_MATRIX: print_list(out, type->rows, &part); break;
    case FORM_ARRAY: {
        bool is_short = type->length <= MAX_ELEMENTS_SHOWN && type->element->form <= FORM_VECTOR;
        print_list(out, is_short ? type->length : type->length > 0, type->element);
        break;
    }
    case FORM_STRUCT:
    case FORM_OBJECT: print_members(out, type->members); break;
    }
}

static void add_constants(Starter *s, const ReflectedResource *resource, bool is_grouped) {
    ReflectedFields variables = constants_of(resource);
    bool marks_unused = knows_usage(resource);
    is_grouped = (is_grouped || !marks_unused) && !is_named_for_variable(resource);
    if (is_grouped)
        buffer_print(&s->constants, "      %s:\n", yaml_text(s->arena, resource->slot.name));
    VEC_EACH (variable, variables) {
        buffer_print(&s->constants, "%*s%s: ", is_grouped ? 8 : 6, "",
                     yaml_text(s->arena, variable->name));
        if (resource->dimensions)
            print_list(&s->constants, 1, variable->type);
        else
            print_zero(&s->constants, variable->type);
        buffer_print(&s->constants, "  # ");
        text_print_on_one_line(&s->constants, type_text(s->arena, variable->type));
        buffer_print(&s->constants, "%s\n", marks_unused && !variable->is_used ? ", not used" : "");
    }
}

static void add_binding(Starter *s, const char *name, const char *entry) {
    buffer_print(&s->bindings, "      %s: %s\n", yaml_text(s->arena, name), entry);
}

static const char *add_sampler(Starter *s, const char *name, bool compares, const char *comment) {
    return add_entry(s, &s->samplers, name,
                     arena_format(s->arena,
                                  "MinFilter: Linear, MagFilter: Linear, Address: Clamp%s",
                                  compares ? ", ComparisonOp: LessEqual" : ""),
                     comment);
}

static const char *add_resource(Starter *s, const ReflectedResource *resource) {
    const char *name = resource->slot.name, *type = resource->spelling;
    if (resource->slot.kind == KIND_SAMPLER)
        return add_sampler(s, name, resource->is_comparison_sampler, type);
    if (resource->slot.kind == KIND_ACCELERATION_STRUCTURE)
        return add_entry(s, &s->scenes, name, "Instances: []", type);
    const char *entry = add_entry(s, &s->buffers, name, describe_buffer(s, resource), type);
    s->output = resource->slot.class == CLASS_UAV ? entry : s->output;
    return entry;
}

/* One entry stands in every slot, since the reflection does not tell which are used. */
static void add_heaps(Starter *s, ShaderFlags requirements) {
    static const char comment[] = "for every slot of the heap";
    if (flags_have(requirements, FLAG_RESOURCE_HEAP))
        add_binding(s, RESOURCE_HEAP,
                    add_entry(s, &s->buffers, "Heap",
                              "Format: Float32, Channels: 4, Size: [4, 4], Layers: 6", comment));
    if (flags_have(requirements, FLAG_SAMPLER_HEAP))
        add_binding(s, SAMPLER_HEAP, add_sampler(s, "HeapSampler", false, comment));
}

static void add_signature(Starter *s, const ReflectedEntry *entry, SignatureKind kind) {
    bool is_input = kind == SIGNATURE_INPUT;
    const char *size = entry->stage == STAGE_PIXEL
                           ? arena_format(s->arena, "[%d, %d]", DRAWN_SIDE, DRAWN_SIDE)
                           : arena_format(s->arena, "%d", DRAWN_VERTICES);
    buffer_print(&s->passes, "      %s:\n", is_input ? "Inputs" : "Outputs");
    VEC_EACH (element, entry->signatures[kind]) {
        if (is_input && element->system_value != SV_NONE)
            continue;
        const char *text = arena_format(s->arena, "Format: %s, Channels: %d, Size: %s",
                                        scalar_format_name(element->component, WORD_SIZE),
                                        __builtin_popcount(element->mask) ?: 1, size);
        VEC_EACH (index, element->semantic_indices) {
            const char *semantic = arena_format(s->arena, "%s%u", element->semantic, *index);
            const char *name = arena_format(s->arena, "%s_%s", is_input ? "In" : "Out", semantic);
            name = add_entry(s, &s->buffers, name, text, is_input ? "an input" : "an output");
            buffer_print(&s->passes, "        - {Semantic: %s, Name: %s}\n",
                         yaml_text(s->arena, semantic), name);
            s->output = is_input ? s->output : name;
        }
    }
}

static void add_work(Starter *s, const ReflectedEntry *entry) {
    if (entry->stage == STAGE_COMPUTE) {
        buffer_print(&s->passes, "    Groups: [1, 1, 1]  # of %u by %u by %u threads\n",
                     entry->threads[0], entry->threads[1], entry->threads[2]);
        return;
    }
    if (entry->stage == STAGE_PIXEL)
        buffer_print(&s->passes, "    Draw:\n      Width: %d\n      Height: %d\n", DRAWN_SIDE,
                     DRAWN_SIDE);
    else
        buffer_print(&s->passes, "    Draw:\n      Vertices: %d\n", DRAWN_VERTICES);
    add_signature(s, entry, SIGNATURE_INPUT);
    add_signature(s, entry, SIGNATURE_OUTPUT);
}

static void print_section(Buffer *out, const char *title, const Buffer *section) {
    if (section->size)
        buffer_print(out, "%s:\n%s", title, buffer_text(section));
}

/* Whether two of the names that Constants can hold are the same. */
static bool has_namesakes(Arena *arena, ReflectedResources resources) {
    Strings names = {0};
    VEC_EACH (resource, resources) {
        ReflectedFields variables = constants_of(resource);
        VEC_EACH (variable, variables) {
            if (strings_have(names, variable->name))
                return true;
            VEC_PUSH(arena, names, variable->name);
        }
    }
    return false;
}

static void add_pass(Starter *s, Shader *shader) {
    const Reflection *reflection = shader_reflection(s->session, shader);
    bool is_grouped = has_namesakes(s->arena, reflection->resources);
    s->bindings = s->constants = (Buffer){s->arena};
    VEC_EACH (resource, reflection->resources) {
        if (constants_of(resource).count)
            add_constants(s, resource, is_grouped);
        else if (!has_static_sampler(s->session, shader->program, slot_binding(resource->slot, 0)))
            add_binding(s, resource->slot.name, add_resource(s, resource));
    }
    add_heaps(s, reflection->requirements);
    buffer_print(&s->passes, "  - Shader: %s\n", yaml_text(s->arena, shader->file.path));
    print_section(&s->passes, "    Bindings", &s->bindings);
    print_section(&s->passes, "    Constants", &s->constants);
    VEC_EACH (entry, reflection->entries)
        add_work(s, entry);
}

static void make_room(Starter *s, const Program *program) {
    if (program->group_threads > s->items)
        s->items = program->group_threads;
    for (uint32_t axis = 0; axis < 3; axis++)
        if (program->group_size[axis] > s->extent[axis])
            s->extent[axis] = program->group_size[axis];
}

void pipeline_print_starter(Session *session, InputFiles containers) {
    Arena *arena = &session->arena;
    Starter s = {session,
                 arena,
                 {arena},
                 {arena},
                 {arena},
                 {arena},
                 .items = LEAST_ITEMS,
                 .extent = {LEAST_SIDE, LEAST_SIDE, LEAST_SIDE}};
    VEC(Shader *) shaders = {0};
    VEC_EACH (container, containers) {
        VEC_PUSH(arena, shaders, shader_load(session, *container));
        make_room(&s, VEC_LAST(shaders)->program);
    }
    VEC_EACH (shader, shaders)
        add_pass(&s, *shader);
    Buffer *out = &session->output;
    buffer_print(out, "# A buffer is all zeros until it has Data, a FillValue or a File.\n");
    print_section(out, "Buffers", &s.buffers);
    print_section(out, "Samplers", &s.samplers);
    print_section(out, "AccelerationStructures:\n  TLAS", &s.scenes);
    print_section(out, "Passes", &s.passes);
    if (s.output)
        buffer_print(out, "# Results:\n#   - {Actual: %s, Reference: expected.bin, Tolerance: 0}\n",
                     s.output);
}
