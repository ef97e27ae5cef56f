/* Opens what a host passes as a container. A lack of memory is a result here. */
#pragma once

#include "dxcompiler/dxc_interfaces.h"
#include "dxil/parts.h"

/* DXC_E_CONTAINER_INVALID if it is none. Other bytes may follow it. */
HResult container_parts(Arena *arena, Bytes container, Parts *parts);
/* The same, and S_FALSE if it lacks the right digest. */
HResult container_check_digest(Bytes container);
/* The container in a debug file, and the shader's hash. E_FAIL if it is no such file. */
HResult container_of_debug_file(Arena *arena, Bytes file, Bytes *container,
                                uint8_t hash[DIGEST_SIZE]);

/* A part's name, as the number that the interfaces know it by. */
static inline uint32_t part_kind(const Part *part) {
    uint32_t kind;
    memcpy(&kind, part->name, sizeof kind);
    return kind;
}

/* NULL if there is none. */
const Part *parts_find_kind(const Parts *parts, uint32_t kind);
