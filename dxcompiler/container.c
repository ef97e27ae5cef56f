#include "dxcompiler/container.h"

#include "container/pdb.h"
#include "support/memory.h"

typedef struct Opening {
    Arena *arena;
    Bytes bytes;
    Parts parts;
    uint8_t *hash;
    HResult result;
} Opening;

static HResult run(MemoryTask *task, Opening *opening) {
    return memory_guard(NULL, task, opening) ? opening->result : E_OUTOFMEMORY;
}

static void read_parts(void *argument) {
    Opening *o = argument;
    o->bytes = container_without_padding(o->bytes);
    o->result = container_read(o->arena, o->bytes, &o->parts) ? DXC_E_CONTAINER_INVALID : S_OK;
}

HResult container_parts(Arena *arena, Bytes container, Parts *parts) {
    Opening opening = {arena, container};
    HResult result = run(read_parts, &opening);
    *parts = opening.parts;
    return result;
}

static void check_digest(void *argument) {
    Opening *o = argument;
    read_parts(o);
    if (!FAILED(o->result) &&
        (!container_is_signed(o->bytes) || container_read_checked(o->arena, o->bytes, &o->parts)))
        o->result = S_FALSE;
}

HResult container_check_digest(Bytes container) {
    SCRATCH_ARENA(arena);
    return run(check_digest, &(Opening){&arena, container});
}

static void unwrap(void *argument) {
    Opening *o = argument;
    o->result = pdb_unwrap(o->arena, o->bytes, &o->bytes, o->hash) ? S_OK : E_FAIL;
}

HResult container_of_debug_file(Arena *arena, Bytes file, Bytes *container,
                                uint8_t hash[DIGEST_SIZE]) {
    Opening opening = {arena, file, .hash = hash};
    HResult result = run(unwrap, &opening);
    if (!FAILED(result))
        *container = opening.bytes;
    return result;
}

const Part *parts_find_kind(const Parts *parts, uint32_t kind) {
    VEC_EACH (part, *parts)
        if (part_kind(part) == kind)
            return part;
    return NULL;
}
