/* Reads a container's parts and metadata into a Reflection. */
#include "reflection/reflection.h"

#include "container/root_signature.h"
#include "dxil/tags.h"
#include "reflection/buffer_types.h"
#include "sema/layout.h"

#include <string.h>

static bool is_ordered_or_comparison(ResourceClass class, const Node *record) {
    if (class == CLASS_SAMPLER)
        return node_number(record, SAMPLER_MODE) == SAMPLER_MODE_COMPARISON;
    return class == CLASS_UAV && node_number(record, UAV_ORDERED);
}

/* OBJECT_COUNT if HLSL has no such type. */
static ObjectKind object_of(ResourceClass class, const Node *record) {
    bool is_view = class == CLASS_SRV || class == CLASS_UAV;
    ObjectKind object = 0;
    for (; object < OBJECT_COUNT; object++) {
        const ObjectInfo *info = &object_info[object];
        if (info->resource_class == class &&
            (!is_view || info->kind == node_number(record, VIEW_KIND)) &&
            (info->ordered || object == OBJECT_COMPARISON_SAMPLER) ==
                is_ordered_or_comparison(class, record))
            break;
    }
    return object;
}

static const Type *struct_of_size(Compiler *c, uint32_t size) {
    Record *record = NEW(&c->arena, Record);
    *record = (Record){.name = name_of(c, ""), .cbuffer_size = size, .buffer_size = size};
    return type_new_record(c, TYPE_STRUCT, record);
}

static const Type *read_variables(BufferTypes *types, const OutlineType *symbol, uint32_t size) {
    const Type *block = buffer_types_read(types, symbol);
    if (block->kind != TYPE_STRUCT || block->record->fields.count == 0)
        return struct_of_size(types->c, size);
    /* The buffer itself is used, so its only variable must be. */
    block->record->fields.items[0].is_used |= block->record->fields.count == 1;
    return block;
}

static const Type *read_element(BufferTypes *types, const OutlineType *symbol, uint32_t stride) {
    const Type *wrapper = buffer_types_read(types, symbol);
    if (wrapper->kind != TYPE_STRUCT || wrapper->record->fields.count == 0)
        return struct_of_size(types->c, stride);
    return wrapper->record->fields.items[0].type;
}

static const Type *read_texel(BufferTypes *types, const OutlineType *symbol, uint32_t component) {
    const OutlineType *texel = symbol->fields.count > 0 ? symbol->fields.items[0] : symbol;
    return buffer_types_numeric(types, component, texel->shape == SHAPE_VECTOR ? texel->size : 0);
}

static const Type *read_object_type(BufferTypes *types, ObjectKind object, const Node *record,
                                    const OutlineType *symbol) {
    const ObjectInfo *info = &object_info[object];
    const Node *tags = node_at(record, record->operands.count - 1);
    Type type = {.kind = TYPE_OBJECT, .object = object};
    type.globally_coherent = info->resource_class == CLASS_UAV && node_number(record, UAV_COHERENT);
    if (info->resource_class == CLASS_SRV && info->arguments == ARGUMENTS_TEXEL_SAMPLES)
        type.arguments[0] = node_number(record, SRV_SAMPLES);
    switch (info->arguments) {
    case ARGUMENTS_TEXEL:
    case ARGUMENTS_TEXEL_SAMPLES:
        type.element = read_texel(types, symbol, node_tagged(tags, TAG_COMPONENT_TYPE)->number);
        break;
    case ARGUMENTS_ELEMENT:
        type.element = read_element(types, symbol, node_tagged(tags, TAG_STRIDE)->number);
        break;
    case ARGUMENTS_STRUCT:
        type.element = read_variables(
            types, symbol, info->kind == KIND_CBUFFER ? node_number(record, CBUFFER_SIZE) : 0);
        break;
    case ARGUMENTS_FEEDBACK:
        type.arguments[0] = node_tagged(tags, TAG_FEEDBACK_TYPE)->number;
        break;
    case ARGUMENTS_NONE:
    case ARGUMENTS_FLAGS: break;
    }
    return type_intern(types->c, &type);
}

static Resource *read_resource(BufferTypes *types, ResourceClass class, const Node *record) {
    Compiler *c = types->c;
    ObjectKind object = object_of(class, record);
    const OutlineType *pointer = node_at(record, RECORD_SYMBOL)->type;
    if (object == OBJECT_COUNT || !pointer || pointer->shape != SHAPE_POINTER)
        return NULL;
    Resource *resource = NEW(&c->arena, Resource);
    *resource = (Resource){
        .name = name_of(c, node_at(record, RECORD_NAME)->text),
        .type = read_object_type(types, object, record, outline_without_arrays(pointer->element)),
        .count = node_number(record, RECORD_COUNT),
        .space = node_number(record, RECORD_SPACE),
        .lower_bound = node_number(record, RECORD_LOWER_BOUND),
        .id = node_number(record, RECORD_ID),
        .has_counter = class == CLASS_UAV && node_number(record, UAV_COUNTER),
    };
    return resource;
}

static bool read_resources(Compiler *c, const Outline *outline, Resources *resources) {
    const Node *classes = node_at(outline_named(outline, "dx.resources"), 0);
    BufferTypes types = buffer_types_new(c, outline);
    for (size_t i = 0; i < COUNT_OF(listed_classes); i++) {
        VEC_EACH (record, node_at(classes, listed_classes[i])->operands) {
            Resource *resource = read_resource(&types, listed_classes[i], *record);
            if (!resource || types.is_damaged)
                return false;
            VEC_PUSH(&c->arena, *resources, resource);
        }
    }
    return true;
}

/* A library's first record is the library itself, and has no threads. */
static void read_entries(Compiler *c, const Outline *outline, Reflection *reflection) {
    VEC_EACH (record, outline_named(outline, "dx.entryPoints")->operands) {
        const Node *properties = node_at(*record, ENTRY_PROPERTIES);
        const Node *threads = node_tagged(properties, TAG_THREADS);
        const Node *wave_size = node_tagged(properties, TAG_WAVE_SIZE_RANGE);
        if (wave_size->operands.count == 0)
            wave_size = node_tagged(properties, TAG_WAVE_SIZE);
        ReflectedEntry entry = {.name = node_at(*record, ENTRY_NAME)->text};
        for (uint32_t i = 0; i < COUNT_OF(entry.threads); i++) {
            entry.threads[i] = node_number(threads, i);
            entry.wave_size[i] = node_number(wave_size, i);
        }
        if (threads->operands.count > 0)
            VEC_PUSH(&c->arena, reflection->entries, entry);
    }
}

static uint64_t groupshared_bytes(Compiler *c, const Outline *outline) {
    BufferTypes types = buffer_types_new(c, outline);
    uint64_t bytes = 0;
    VEC_EACH (global, outline->globals)
        if ((*global)->address_space == GROUPSHARED_SPACE)
            bytes += layout_buffer_size(buffer_types_read(&types, (*global)->element));
    return bytes;
}

static bool read_outline(Compiler *c, Bytes part, Outline *outline) {
    ProgramPart program;
    return program_part_read(part, &program) && outline_read(&c->arena, program.bitcode, outline);
}

static const char *read_program(Compiler *c, Bytes program, Bytes stat, Reflection *reflection) {
    Outline outline;
    if (!read_outline(c, program, &outline))
        return "its DXIL part is damaged";
    const Node *model = node_at(outline_named(&outline, "dx.shaderModel"), 0);
    reflection->target = arena_format(&c->arena, "%s_%u_%u", node_at(model, 0)->text,
                                      node_number(model, 1), node_number(model, 2));
    reflection->groupshared_bytes = groupshared_bytes(c, &outline);
    read_entries(c, &outline, reflection);

    if (stat.size > 0 && !read_outline(c, stat, &outline))
        return "the part with the names of its resources is damaged";
    return read_resources(c, &outline, &reflection->resources)
               ? NULL
               : "the description of its resources is damaged";
}

static void read_requirements(Bytes part, Reflection *reflection) {
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        uint32_t bit = flag_info[flag].feature_bit;
        if (bit != NO_BIT && bit / 8 < part.size)
            reflection->requirements |= flag_if(flag, part.data[bit / 8] >> bit % 8 & 1);
    }
}

static void read_hash(Compiler *c, Bytes part, Reflection *reflection) {
    HashPart hash;
    if (part.size < sizeof hash)
        return;
    memcpy(&hash, part.data, sizeof hash);
    reflection->hash = digest_text(&c->arena, hash.digest);
    reflection->hash_includes_source = hash.flags & HASH_INCLUDES_SOURCE;
}

static void read_debug_name(Compiler *c, Bytes part, Reflection *reflection) {
    size_t start = sizeof(DebugNameHeader);
    if (part.size > start)
        reflection->debug_name =
            arena_string(&c->arena, (const char *)part.data + start, part.size - start);
}

const char *reflection_read(Compiler *c, Bytes container, Bytes stat, Reflection *reflection) {
    *reflection = (Reflection){0};
    Parts parts = {0};
    const char *problem = container_read(&c->arena, container, &parts);
    if (problem)
        return problem;
    read_requirements(part_bytes(&parts, "SFI0"), reflection);
    read_hash(c, part_bytes(&parts, "HASH"), reflection);
    read_debug_name(c, part_bytes(&parts, "ILDN"), reflection);

    Bytes signature_part = part_bytes(&parts, "RTS0");
    if (signature_part.size) {
        const RootSignature *signature = root_signature_read(&c->arena, signature_part);
        if (!signature)
            return "its root signature is damaged";
        reflection->root_signature = root_signature_text(&c->arena, signature);
    }

    Bytes program = part_bytes(&parts, "DXIL");
    if (program.size == 0)
        return reflection->root_signature ? NULL : "it has no DXIL part";
    if (stat.size == 0)
        stat = part_bytes(&parts, parts_find(&parts, "STAT") ? "STAT" : "ILDB");
    return read_program(c, program, stat, reflection);
}
