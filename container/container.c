#include "container/container.h"

#include "container/debug_info.h"
#include "container/library.h"
#include "container/metadata.h"
#include "container/pdb.h"
#include "container/pipeline_state.h"
#include "container/runtime_data.h"
#include "container/signature.h"
#include "container/stat.h"
#include "support/path.h"

#include <md5.h>
#include <string.h>

static Bytes hash_part(Compiler *c, Bytes bitcode, bool includes_source) {
    HashPart *hash = NEW(&c->arena, HashPart);
    hash->flags = includes_source ? HASH_INCLUDES_SOURCE : 0;
    MD5_CTX md5;
    MD5Init(&md5);
    MD5Update(&md5, bitcode.data, bitcode.size);
    MD5Final(hash->digest, &md5);
    return (Bytes){(const uint8_t *)hash, sizeof *hash};
}

static Bytes features_part(Compiler *c, ShaderFlags flags) {
    Buffer part = {.arena = &c->arena};
    buffer_u64(&part, flags_feature_bits(flags));
    return buffer_bytes(&part);
}

static Bytes program_part(Compiler *c, Bytes bitcode) {
    const Options *options = c->options;
    return program_part_write(&c->arena,
                              (ProgramPart){options->stage, options->shader_model, bitcode});
}

/* A part that is empty is left out. */
static void add_part(Compiler *c, Parts *parts, Part part) {
    if (part.bytes.size)
        VEC_PUSH(&c->arena, *parts, part);
}

static void add_interface(Compiler *c, Parts *parts, const Module *module, ShaderFlags flags,
                          Bytes root_signature) {
    add_part(c, parts, (Part){"ISG1", input_signature_part(c, module)});
    add_part(c, parts, (Part){"OSG1", output_signature_part(c, module)});
    add_part(c, parts, (Part){"PSV0", pipeline_state_part(c, module, flags)});
    if (!c->options->strip_root_signature)
        add_part(c, parts, (Part){"RTS0", root_signature});
}

static const uint8_t *digest_of(Bytes hash) {
    return hash.data + offsetof(HashPart, digest);
}

/* What -Fd says, unless that is only a folder; otherwise the hash. */
static const char *debug_name(Compiler *c, Bytes hash) {
    const char *path = c->options->outputs[HLSLC_DEBUG_INFO];
    if (path && *path && !path_names_folder(path))
        return path;
    return arena_format(&c->arena, "%s.pdb", digest_text(&c->arena, digest_of(hash)));
}

static Bytes debug_name_part(Compiler *c, const char *name) {
    Buffer part = {.arena = &c->arena};
    DebugNameHeader header = {.length = (uint16_t)strlen(name)};
    buffer_append(&part, &header, sizeof header);
    buffer_append(&part, name, strlen(name) + 1);
    buffer_align(&part, sizeof(uint32_t));
    return buffer_bytes(&part);
}

/* The parts that -Zi adds. Without it they are empty, but for the name under -Zsb. */
typedef struct DebugParts {
    Part program, name;
} DebugParts;

static Bytes debug_file(Compiler *c, const Container *container, DebugParts debug) {
    Parts parts = {0};
    add_part(c, &parts, debug.name);
    add_part(c, &parts, (Part){"HASH", container->hash});
    add_part(c, &parts, (Part){"STAT", container->reflection});
    add_part(c, &parts, debug.program);
    Bytes contents = container_assemble(&c->arena, parts.items, parts.count);
    return pdb_wrap(&c->arena, contents, digest_of(container->hash));
}

/* `bitcode` is the module once more with its debug information, or is empty without -Zi. */
static DebugParts make_debug_parts(Compiler *c, Container *container, Bytes bitcode) {
    if (c->options->hash_with_source)
        container->hash = hash_part(c, bitcode, true);
    container->debug_name = debug_name(c, container->hash);
    DebugParts debug = {.name = {"ILDN", debug_name_part(c, container->debug_name)}};
    if (bitcode.size)
        debug.program = (Part){"ILDB", program_part(c, bitcode)};
    if (c->options->outputs[HLSLC_DEBUG_INFO])
        container->debug_file = debug_file(c, container, debug);
    return debug;
}

/* As in DXC, debug information that has nowhere else to go is embedded unasked. */
static bool embeds_debug_info(const Options *options) {
    return options->embed_debug || (!options->strip_debug && !options->outputs[HLSLC_DEBUG_INFO]);
}

static bool needs_reflection(const Options *options) {
    return !options->strip_reflection || options->outputs[HLSLC_REFLECTION] ||
           options->outputs[HLSLC_REFLECTION_JSON] || options->outputs[HLSLC_DEBUG_INFO];
}

/* A module that has the code of the program's entries. */
typedef struct Code {
    Bitcode *bc;
    BcValue **functions;
} Code;

/* A library's resources always have names, by which they are linked. */
static Code translate(Compiler *c, const Module *module, ShaderFlags flags, bool with_names) {
    Bitcode *bc = bitcode_new(c);
    ModuleSymbols symbols = {0};
    if (c->options->stage == STAGE_LIBRARY)
        symbols.resources = library_add_resources(c, bc, module);
    else if (with_names)
        symbols.resources = stat_name_resources(c, bc, module);
    symbols.functions = metadata_add_entries(c, bc, module, true);
    metadata_describe(c, bc, module, flags, symbols);
    return (Code){bc, symbols.functions};
}

Container container_build(Compiler *c, const Module *module, Bytes root_signature) {
    ShaderFlags flags = flags_of_module(c, module);
    bool is_library = c->options->stage == STAGE_LIBRARY;
    Code code = translate(c, module, flags, false);
    Bytes bitcode = bitcode_write(code.bc);
    Container container = {.hash = hash_part(c, bitcode, false), .root_signature = root_signature};
    if (needs_reflection(c->options))
        container.reflection = program_part(c, stat_write(c, module, flags));
    Bytes of_heaps =
        c->options->outputs[HLSLC_REFLECTION_JSON] ? stat_write_of_heaps(c, module) : (Bytes){0};
    if (of_heaps.size)
        container.heap_reflection = program_part(c, of_heaps);

    DebugParts debug = {0};
    if (c->options->debug_info) {
        /* RenderDoc reflects from ILDB, and so does CreateReflection where STAT is missing. */
        if (!is_library)
            code = translate(c, module, flags, true);
        debug_info_add(c, code.bc, module->program, code.functions);
        debug = make_debug_parts(c, &container, bitcode_write(code.bc));
    } else if (c->options->hash_without_source) {
        debug = make_debug_parts(c, &container, (Bytes){0});
    }

    Parts parts = {0};
    add_part(c, &parts, (Part){"SFI0", features_part(c, flags)});
    if (is_library)
        add_part(c, &parts, (Part){"RDAT", runtime_data_part(c, module)});
    else
        add_interface(c, &parts, module, flags, root_signature);
    if (embeds_debug_info(c->options))
        add_part(c, &parts, debug.program);
    if (!c->options->strip_reflection)
        add_part(c, &parts, (Part){"STAT", container.reflection});
    add_part(c, &parts, debug.name);
    add_part(c, &parts, (Part){"HASH", container.hash});
    add_part(c, &parts, (Part){"DXIL", program_part(c, bitcode)});
    container.bytes = container_assemble(&c->arena, parts.items, parts.count);
    return container;
}
