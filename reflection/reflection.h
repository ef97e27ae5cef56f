/* What a finished container says about itself, whichever compiler made it. The JSON, the listing
 * and Direct3D's reflection interfaces are all served from this, and so agree. */
#pragma once

#include "dxil/flags.h"
#include "dxil/parts.h"
#include "dxil/semantics.h"
#include "reflection/reflected_type.h"

typedef struct ReflectedResource {
    ResourceSlot slot;
    uint32_t id;          /* among those of its class */
    const char *spelling; /* of its type in HLSL, such as RWTexture2D */
    uint32_t dimensions;  /* how many it has as an array */
    bool is_globally_coherent, is_comparison_sampler;
    ComponentType component; /* COMPONENT_INVALID where it has none */
    uint32_t samples;        /* of a multisampled texture, if its type gives them */
    uint32_t size;           /* of a cbuffer; the stride of a structured buffer */
    /* A texel, a structured buffer's element, or the struct of a cbuffer's or tbuffer's variables.
     * NULL for the other kinds. */
    const ReflectedType *contents;
    bool is_stripped; /* a buffer's contents are not described, and are a struct with only a size */
} ReflectedResource;

/* Cbuffers, samplers, SRVs, then UAVs. Where reflection was stripped, names are empty. */
typedef VEC(ReflectedResource) ReflectedResources;

typedef enum { SIGNATURE_INPUT, SIGNATURE_OUTPUT, SIGNATURE_PATCH, SIGNATURE_COUNT } SignatureKind;

typedef struct ReflectedElement {
    const char *semantic;
    VEC(uint32_t) semantic_indices; /* one for each of its rows */
    SystemValue system_value;
    ComponentType component;
    bool is_min_precision;
    Interpolation interpolation;
    uint32_t row, stream;    /* the row is UINT32_MAX if it has none */
    uint8_t mask, used_mask; /* of columns */
    uint8_t indexed_mask;    /* of those in a computed row, counted from its own first */
} ReflectedElement;

typedef VEC(ReflectedElement) ReflectedSignature;

typedef struct ReflectedEntry {
    const char *name;
    Stage stage;
    ReflectedSignature signatures[SIGNATURE_COUNT];
    bool has_early_depth;
    uint32_t threads[3];   /* 0 but in a compute shader or a node */
    uint32_t wave_size[3]; /* least, greatest and preferred; 0 where not given */
} ReflectedEntry;

typedef struct Reflection {
    const char *target; /* such as cs_6_0; NULL if the container has no program */
    Stage stage;
    VEC(ReflectedEntry) entries;
    ShaderFlags requirements; /* those that SFI0 has */
    uint64_t groupshared_bytes;
    const char *hash; /* in hexadecimal, or NULL */
    bool hash_includes_source;
    const char *debug_name;     /* or NULL */
    const char *root_signature; /* as text, or NULL */
    ReflectedResources resources;
    ReflectedResources
        heap_resources; /* no container has them, so they are the compiler's to add */
} Reflection;

/* Names come from `stat`; if that is empty, from the container's STAT part, or else its ILDB.
 * Returns NULL, or what is wrong with the container. */
const char *reflection_read(Arena *arena, Bytes container, Bytes stat, Reflection *reflection);

/* The text of --reflect. NULL if a name is not UTF-8. */
const char *reflection_json(Arena *arena, const Reflection *reflection);

/* The text of -Fc. Returns NULL, or what is wrong with the container. */
const char *listing_write(Bytes container, Buffer *listing);
