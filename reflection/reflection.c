/* Reads a container's parts and metadata into a Reflection. */
#include "reflection/reflection.h"

#include "dxil/tags.h"
#include "reflection/buffer_types.h"
#include "reflection/resources.h"
#include "reflection/signatures.h"
#include "rootsig/part.h"

#include <string.h>

/* A library's first record is the library itself, and has no name. */
static void read_entries(Arena *arena, const Outline *outline, Reflection *reflection) {
    VEC_EACH (record, outline_named(outline, "dx.entryPoints")->operands) {
        const Node *properties = node_at(*record, ENTRY_PROPERTIES);
        const Node *threads = node_tagged(properties, TAG_THREADS);
        const Node *wave_size = node_tagged(properties, TAG_WAVE_SIZE_RANGE);
        if (wave_size->operands.count == 0)
            wave_size = node_tagged(properties, TAG_WAVE_SIZE);
        uint64_t kind = node_tagged(properties, TAG_SHADER_KIND)->number;
        ShaderFlags flags = flags_of_module_bits(node_tagged(properties, TAG_FLAGS)->number);
        ReflectedEntry entry = {
            .name = node_at(*record, ENTRY_NAME)->text,
            .stage = reflection->stage == STAGE_LIBRARY && kind < STAGE_COUNT ? (Stage)kind
                                                                              : reflection->stage,
            .has_early_depth = flags_have(flags, FLAG_EARLY_DEPTH),
        };
        signatures_read(arena, outline, *record, entry.signatures);
        for (uint32_t i = 0; i < COUNT_OF(entry.threads); i++) {
            entry.threads[i] = node_number(threads, i);
            entry.wave_size[i] = node_number(wave_size, i);
        }
        if (*entry.name)
            VEC_PUSH(arena, reflection->entries, entry);
    }
}

static uint64_t groupshared_bytes(Arena *arena, const Outline *outline) {
    BufferTypes types = buffer_types_new(arena, outline);
    uint64_t bytes = 0;
    VEC_EACH (global, outline->globals)
        if ((*global)->address_space == GROUPSHARED_SPACE)
            bytes += buffer_types_read(&types, (*global)->element)->buffer_size;
    return bytes;
}

static bool read_outline(Arena *arena, Bytes part, Outline *outline) {
    ProgramPart program;
    return program_part_read(part, &program) && outline_read(arena, program.bitcode, outline);
}

static const char *read_program(Arena *arena, Bytes program, Bytes stat, Reflection *reflection) {
    Outline outline;
    ProgramPart part;
    if (!program_part_read(program, &part) || part.kind >= STAGE_COUNT ||
        !outline_read(arena, part.bitcode, &outline))
        return "its DXIL part is damaged";
    reflection->stage = part.kind;
    const Node *model = node_at(outline_named(&outline, "dx.shaderModel"), 0);
    reflection->target = arena_format(arena, "%s_%u_%u", node_at(model, 0)->text,
                                      node_number(model, 1), node_number(model, 2));
    reflection->groupshared_bytes = groupshared_bytes(arena, &outline);
    read_entries(arena, &outline, reflection);

    if (stat.size > 0 && !read_outline(arena, stat, &outline))
        return "the part with the names of its resources is damaged";
    return resources_read(arena, &outline, &reflection->resources)
               ? NULL
               : "the description of its resources is damaged";
}

static void read_requirements(Bytes part, Reflection *reflection) {
    uint64_t bits;
    if (bytes_get(part, 0, &bits, sizeof bits))
        reflection->requirements = flags_of_feature_bits(bits);
}

static void read_hash(Arena *arena, Bytes part, Reflection *reflection) {
    HashPart hash;
    if (part.size < sizeof hash)
        return;
    memcpy(&hash, part.data, sizeof hash);
    reflection->hash = digest_text(arena, hash.digest);
    reflection->hash_includes_source = hash.flags & HASH_INCLUDES_SOURCE;
}

static void read_debug_name(Arena *arena, Bytes part, Reflection *reflection) {
    size_t start = sizeof(DebugNameHeader);
    if (part.size > start)
        reflection->debug_name =
            arena_string(arena, (const char *)part.data + start, part.size - start);
}

const char *reflection_read(Arena *arena, Bytes container, Bytes stat, Reflection *reflection) {
    *reflection = (Reflection){0};
    Parts parts = {0};
    const char *problem = container_read(arena, container, &parts);
    if (problem)
        return problem;
    read_requirements(part_bytes(&parts, "SFI0"), reflection);
    read_hash(arena, part_bytes(&parts, "HASH"), reflection);
    read_debug_name(arena, part_bytes(&parts, "ILDN"), reflection);

    Bytes signature_part = part_bytes(&parts, "RTS0");
    if (signature_part.size) {
        const RootSignature *signature = root_signature_read(arena, signature_part);
        if (!signature)
            return "its root signature is damaged";
        reflection->root_signature = root_signature_text(arena, signature);
    }

    Bytes program = part_bytes(&parts, "DXIL");
    if (program.size == 0)
        return reflection->root_signature ? NULL : "it has no DXIL part";
    if (stat.size == 0)
        stat = part_bytes(&parts, parts_find(&parts, "STAT") ? "STAT" : "ILDB");
    return read_program(arena, program, stat, reflection);
}
