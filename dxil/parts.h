/* A container as a list of named parts. */
#pragma once

#include "support/buffer.h"
#include "support/stage.h"
#include "support/vec.h"

#include <stdbool.h>

enum { PART_NAME_SIZE = 4, DIGEST_SIZE = 16 };

typedef struct Part {
    char name[PART_NAME_SIZE + 1]; /* "RTS0" */
    Bytes bytes;
} Part;

typedef VEC(Part) Parts;

/* The signed container that holds these parts, in this order. */
Bytes container_assemble(Arena *arena, const Part *parts, uint32_t count);
/* The same for an edit of `original`. What was not signed stays so, since nothing validated it. */
Bytes container_reassemble(Arena *arena, Bytes original, const Parts *parts);

/* Fills `parts`, which point into `container`. Returns NULL, or what is wrong with it. */
const char *container_read(Arena *arena, Bytes container, Parts *parts);
/* The same for one from a file, whose digest must also match, if it has one. */
const char *container_read_checked(Arena *arena, Bytes container, Parts *parts);
/* As much of `bytes` as the header at their start claims, if that is less than all. */
Bytes container_without_padding(Bytes bytes);
/* Whether a container that container_read accepts has a digest. DXC leaves it out under -Vd. */
bool container_is_signed(Bytes container);

/* NULL if there is none. */
const Part *parts_find(const Parts *parts, const char *name);

/* Without an address if there is no such part. */
static inline Bytes part_bytes(const Parts *parts, const char *name) {
    const Part *part = parts_find(parts, name);
    return part ? part->bytes : (Bytes){0};
}

typedef struct HashPart {
    uint32_t flags;
    uint8_t digest[DIGEST_SIZE];
} HashPart;

enum { HASH_INCLUDES_SOURCE = 1 };

/* In hexadecimal. */
const char *digest_text(Arena *arena, const uint8_t digest[DIGEST_SIZE]);

/* The ILDN part starts with this. The name and a NUL follow. */
typedef struct DebugNameHeader {
    uint16_t flags, length;
} DebugNameHeader;

/* DXIL, STAT and ILDB are program parts: a header, then bitcode. */
typedef struct ProgramPart {
    Stage kind;
    uint32_t shader_model; /* the minor version */
    Bytes bitcode;
} ProgramPart;

Bytes program_part_write(Arena *arena, ProgramPart program);
/* False if the part is damaged. */
bool program_part_read(Bytes part, ProgramPart *program);
