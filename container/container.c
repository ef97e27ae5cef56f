#include "container/container.h"

#include "container/metadata.h"
#include "container/pipeline_state.h"

#include <md5.h>

/* The number of elements, and where they would start. */
static const uint32_t empty_signature[] = {0, 8};

typedef struct HashPart {
    uint32_t includes_source;
    uint8_t digest[DIGEST_SIZE];
} HashPart;

static Bytes hash_part(Compiler *c, Bytes bitcode, bool includes_source) {
    HashPart *hash = NEW(&c->arena, HashPart);
    hash->includes_source = includes_source;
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
    ShaderKind kind =
        c->options->target == TARGET_LIBRARY ? SHADER_KIND_LIBRARY : SHADER_KIND_COMPUTE;
    return program_part_write(&c->arena, (ProgramPart){kind, c->options->shader_model, bitcode});
}

/* A part that is empty is left out. */
static void add_part(Compiler *c, Parts *parts, Part part) {
    if (part.bytes.size)
        VEC_PUSH(&c->arena, *parts, part);
}

static void add_interface(Compiler *c, Parts *parts, const Module *module, Bytes root_signature) {
    Bytes signature = {(const uint8_t *)empty_signature, sizeof empty_signature};
    add_part(c, parts, (Part){"ISG1", signature});
    add_part(c, parts, (Part){"OSG1", signature});
    add_part(c, parts, (Part){"PSV0", pipeline_state_part(c, module->program)});
    if (!c->options->strip_root_signature)
        add_part(c, parts, (Part){"RTS0", root_signature});
}

Container container_build(Compiler *c, const Module *module, Bytes root_signature) {
    Container container = {.flags = flags_of_module(c, module)};
    Bitcode *bc = bitcode_new(c);
    ModuleSymbols symbols = {metadata_add_entries(c, bc, module, true)};
    metadata_describe(c, bc, module, container.flags, symbols);
    Bytes bitcode = bitcode_write(bc);
    container.hash = hash_part(c, bitcode, false);

    Parts parts = {0};
    add_part(c, &parts, (Part){"SFI0", features_part(c, container.flags)});
    add_interface(c, &parts, module, root_signature);
    if (!c->options->strip_reflection)
        add_part(c, &parts, (Part){"STAT", container.reflection});
    add_part(c, &parts, (Part){"HASH", container.hash});
    add_part(c, &parts, (Part){"DXIL", program_part(c, bitcode)});
    container.bytes = container_assemble(&c->arena, parts.items, parts.count);
    return container;
}
