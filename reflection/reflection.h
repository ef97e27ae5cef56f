/* What a finished container says about itself, as the compiler's own resources and types. The JSON
 * and the listing are both written from this, and so agree with what D3D reads from STAT. */
#pragma once

#include "container/flags.h"
#include "dxil/parts.h"
#include "sema/resource.h"

typedef struct ReflectedEntry {
    const char *name;
    uint32_t threads[3];
    uint32_t wave_size[3]; /* least, greatest and preferred; 0 where not given */
} ReflectedEntry;

typedef struct Reflection {
    const char *target; /* such as cs_6_0; NULL if the container has no program */
    VEC(ReflectedEntry) entries;
    ShaderFlags requirements; /* those that SFI0 has */
    uint64_t groupshared_bytes;
    const char *hash; /* in hexadecimal, or NULL */
    bool hash_includes_source;
    const char *debug_name;     /* or NULL */
    const char *root_signature; /* as text, or NULL */
    /* Cbuffers, samplers, SRVs, then UAVs. The element of a cbuffer or tbuffer is the struct of its
     * variables. Where reflection was stripped, names are empty and structs have only a size. */
    Resources resources;
} Reflection;

/* Names come from `stat`; if that is empty, from the container's STAT part, or else its ILDB.
 * Returns NULL, or what is wrong with the container. */
const char *reflection_read(Compiler *c, Bytes container, Bytes stat, Reflection *reflection);

/* The text of --reflect. NULL if a name is not UTF-8. */
const char *reflection_json(Compiler *c, const Reflection *reflection);

/* The text of -Fc. Returns NULL, or what is wrong with the container. */
const char *listing_write(Compiler *c, Bytes container, Buffer *listing);
