/* An HLSL struct or block as the members of a C struct that has the same offsets. */
#pragma once

#include "model/types.h"
#include "structs/identifiers.h"

typedef enum { PACKING_CBUFFER, PACKING_STRUCTURED, PACKING_COUNT } Packing;

typedef struct HostMember {
    const char *name;
    const char *type;       /* in C: "float" or "struct a_Light" */
    const char *dimensions; /* "[2][4]" */
    const Type *source;     /* of the HLSL member */
    bool is_part;           /* it holds only some of that */
    uint32_t offset, size, alignment;
    uint8_t bit_offset, bit_width; /* the width is 0 but in a bit-field */
} HostMember;

typedef struct HostStruct {
    const char *name;
    const Record *record;
    Packing packing;
    uint32_t size;
    VEC(HostMember) members; /* by their offsets; `packoffset` can make them overlap */
} HostStruct;

/* Start with the first two fields. */
typedef struct HostStructs {
    Compiler *c;
    Identifiers names;
    Map by_record[PACKING_COUNT];
    VEC(const HostStruct *) all; /* each after those that it holds */
} HostStructs;

/* Adds the struct and those within it, unless they are there or take no room. `suffix` ends its
 * name. */
void host_structs_add(HostStructs *structs, const Record *record, Packing packing,
                      const char *suffix);

/* A struct has a layout for each packing, and so two names. */
static inline const char *packing_suffix(Packing packing) {
    return packing == PACKING_CBUFFER ? "_cb" : "";
}
