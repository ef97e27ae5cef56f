#include "dxil/parts.h"

#include <md5.h>
#include <string.h>

typedef struct ContainerHeader {
    char magic[PART_NAME_SIZE];
    uint8_t digest[DIGEST_SIZE]; /* of all that follows it */
    uint16_t major, minor;
    uint32_t size, part_count; /* then the offset of each part */
} ContainerHeader;

typedef struct PartHeader {
    char name[PART_NAME_SIZE];
    uint32_t size;
} PartHeader;

typedef struct ProgramHeader {
    uint16_t shader_model; /* a hex digit for the major version and one for the minor */
    uint16_t kind;
    uint32_t size_in_words;
    char magic[PART_NAME_SIZE];
    uint8_t dxil_minor, dxil_major;
    uint32_t bitcode_offset; /* from `magic` */
    uint32_t bitcode_size;
} ProgramHeader;

#define CONTAINER_MAGIC "DXBC"
#define PROGRAM_MAGIC "DXIL"
enum { SHADER_MODEL_6 = 0x60, SHADER_MODEL_MINOR_MASK = 0x0f };

/* MD5's rounds with another ending: the last block starts with the length in bits, and ends with a
 * word made of the length. */
static void compute_digest(Bytes container, uint8_t digest[DIGEST_SIZE]) {
    const uint8_t *data = container.data + offsetof(ContainerHeader, major);
    uint32_t size = (uint32_t)(container.size - offsetof(ContainerHeader, major));
    uint32_t first_word = size << 3, last_word = size << 1 | 1, rest = size % MD5_BLOCK_LENGTH;
    MD5_CTX md5;
    MD5Init(&md5);
    MD5Update(&md5, data, size - rest);

    uint8_t ending[2 * MD5_BLOCK_LENGTH] = {0};
    bool spills = rest >= MD5_BLOCK_LENGTH - 2 * sizeof(uint32_t);
    uint8_t *last_block = spills ? ending + MD5_BLOCK_LENGTH : ending;
    uint8_t *rest_at = spills ? ending : ending + sizeof first_word;
    memcpy(rest_at, data + size - rest, rest);
    rest_at[rest] = 0x80;
    memcpy(last_block, &first_word, sizeof first_word);
    memcpy(last_block + MD5_BLOCK_LENGTH - sizeof last_word, &last_word, sizeof last_word);
    MD5Update(&md5, ending, (size_t)(last_block - ending) + MD5_BLOCK_LENGTH);
    memcpy(digest, md5.state, DIGEST_SIZE);
}

static uint8_t *put(uint8_t *at, const void *bytes, size_t size) {
    return size ? (uint8_t *)memcpy(at, bytes, size) + size : at;
}

Bytes container_assemble(Arena *arena, const Part *parts, uint32_t count) {
    size_t first_part = sizeof(ContainerHeader) + count * sizeof(uint32_t), size = first_part;
    for (uint32_t i = 0; i < count; i++)
        size += sizeof(PartHeader) + parts[i].bytes.size;

    ContainerHeader *header = arena_alloc(arena, size);
    *header = (ContainerHeader){.major = 1, .size = (uint32_t)size, .part_count = count};
    memcpy(header->magic, CONTAINER_MAGIC, PART_NAME_SIZE);
    uint32_t *offsets = (uint32_t *)(header + 1);
    uint8_t *start = (uint8_t *)header, *at = start + first_part;
    for (uint32_t i = 0; i < count; i++) {
        offsets[i] = (uint32_t)(at - start);
        at = put(at, parts[i].name, PART_NAME_SIZE);
        at = put(at, &(uint32_t){(uint32_t)parts[i].bytes.size}, sizeof(uint32_t));
        at = put(at, parts[i].bytes.data, parts[i].bytes.size);
    }
    compute_digest((Bytes){start, size}, header->digest);
    return (Bytes){start, size};
}

const char *container_read(Arena *arena, Bytes container, Parts *parts) {
    ContainerHeader header;
    if (!bytes_get(container, 0, &header, sizeof header) ||
        memcmp(header.magic, CONTAINER_MAGIC, PART_NAME_SIZE) != 0)
        return "it is not a DXIL container";
    if (header.size != container.size)
        return "its size is not the one in its header";

    *parts = (Parts){0};
    size_t total = 0;
    for (size_t i = 0; i < header.part_count; i++) {
        uint32_t offset;
        PartHeader part_header;
        Part part = {0};
        if (!bytes_get(container, sizeof header + i * sizeof offset, &offset, sizeof offset) ||
            !bytes_get(container, offset, &part_header, sizeof part_header) ||
            !bytes_slice(container, offset + sizeof part_header, part_header.size, &part.bytes))
            return "one of its parts lies outside it";
        total += sizeof part_header + part_header.size;
        if (total > container.size)
            return "its parts overlap";
        memcpy(part.name, part_header.name, PART_NAME_SIZE);
        VEC_PUSH(arena, *parts, part);
    }
    return NULL;
}

Bytes container_without_padding(Bytes bytes) {
    ContainerHeader header;
    if (bytes_get(bytes, 0, &header, sizeof header))
        bytes_slice(bytes, 0, header.size, &bytes);
    return bytes;
}

/* In place of a digest, Microsoft's tools write one byte over and over. */
bool container_is_signed(Bytes container) {
    const uint8_t *digest = container.data + offsetof(ContainerHeader, digest);
    return memcmp(digest, digest + 1, DIGEST_SIZE - 1) != 0;
}

Bytes container_reassemble(Arena *arena, Bytes original, const Parts *parts) {
    Bytes container = container_assemble(arena, parts->items, parts->count);
    size_t at = offsetof(ContainerHeader, digest);
    if (!container_is_signed(original))
        memcpy((uint8_t *)container.data + at, original.data + at, DIGEST_SIZE);
    return container;
}

const char *container_read_checked(Arena *arena, Bytes container, Parts *parts) {
    const char *problem = container_read(arena, container, parts);
    if (problem || !container_is_signed(container))
        return problem;
    uint8_t digest[DIGEST_SIZE];
    compute_digest(container, digest);
    bool matches = !memcmp(digest, container.data + offsetof(ContainerHeader, digest), DIGEST_SIZE);
    return matches ? NULL : "its digest does not match its contents";
}

const Part *parts_find(const Parts *parts, const char *name) {
    VEC_EACH (part, *parts)
        if (strcmp(part->name, name) == 0)
            return part;
    return NULL;
}

const char *digest_text(Arena *arena, const uint8_t digest[DIGEST_SIZE]) {
    Buffer text = {.arena = arena};
    for (int i = 0; i < DIGEST_SIZE; i++)
        buffer_print(&text, "%02x", digest[i]);
    return buffer_text(&text);
}

/* Bitcode is a whole number of words, so no padding follows it. */
Bytes program_part_write(Arena *arena, ProgramPart program) {
    size_t size = sizeof(ProgramHeader) + program.bitcode.size;
    ProgramHeader *header = arena_alloc(arena, size);
    header->shader_model = (uint16_t)(SHADER_MODEL_6 | program.shader_model);
    header->kind = (uint16_t)program.kind;
    header->size_in_words = (uint32_t)(size / sizeof(uint32_t));
    memcpy(header->magic, PROGRAM_MAGIC, PART_NAME_SIZE);
    header->dxil_major = 1;
    header->dxil_minor = (uint8_t)program.shader_model;
    header->bitcode_offset = sizeof *header - offsetof(ProgramHeader, magic);
    header->bitcode_size = (uint32_t)program.bitcode.size;
    put((uint8_t *)(header + 1), program.bitcode.data, program.bitcode.size);
    return (Bytes){(const uint8_t *)header, size};
}

bool program_part_read(Bytes part, ProgramPart *program) {
    ProgramHeader header;
    if (!bytes_get(part, 0, &header, sizeof header) ||
        memcmp(header.magic, PROGRAM_MAGIC, PART_NAME_SIZE) != 0)
        return false;
    program->kind = header.kind;
    program->shader_model = header.shader_model & SHADER_MODEL_MINOR_MASK;
    return bytes_slice(part, offsetof(ProgramHeader, magic) + header.bitcode_offset,
                       header.bitcode_size, &program->bitcode);
}
