/* What DXIL says of the values that enter and leave a shader. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A signature is a grid of rows of four components, into which its elements are packed. */
enum { SIGNATURE_ROWS = 32, ROW_COMPONENTS = 4 };
enum { SIGNATURE_COMPONENTS = SIGNATURE_ROWS * ROW_COMPONENTS };

typedef enum {
#define SEMANTIC(id, ...) SV_##id,
#include "dxil/semantics.def"
#undef SEMANTIC
    SV_COUNT
} SystemValue;

typedef enum {
    POINT_VERTEX_IN,
    POINT_VERTEX_OUT,
    POINT_PIXEL_IN,
    POINT_PIXEL_OUT,
    POINT_COMPUTE_IN,
    POINT_COUNT
} SignaturePoint;

/* What a semantic is at one such point. */
typedef enum {
    ROLE_NO,        /* an error */
    ROLE_USER,      /* a name that only other shaders and the input layout read */
    ROLE_SYSTEM,    /* packed to the right of those */
    ROLE_DISTANCE,  /* the same, in at most two rows of the signature */
    ROLE_GENERATED, /* made by the rasteriser, and packed to the right of all others */
    ROLE_TARGET,    /* in the row of its index */
    ROLE_UNPACKED,  /* in the signature, but in no row */
    ROLE_SHADOW,    /* the same, but read by an operation of its own */
    ROLE_OPERATION, /* read by an operation of its own, and in no signature */
} SemanticRole;

/* The types that a system value may have. Floats and UINT may have 16 bits. */
typedef enum {
    TAKES_ANY,
    TAKES_FLOAT,
    TAKES_FLOAT3,
    TAKES_FLOAT4,
    TAKES_FLOATS, /* of any shape */
    TAKES_UINT,
    TAKES_UINT3,
    TAKES_UINT32,
    TAKES_BOOL, /* or an integer of 32 bits */
} SemanticType;

typedef struct SemanticInfo {
    char name[sizeof "SV_RenderTargetArrayIndex"];
    uint8_t roles[POINT_COUNT]; /* each a SemanticRole */
    uint8_t shader_model;       /* the first that has it */
    SemanticType type : 8;
    uint8_t d3d_name; /* its number in ISG1, OSG1 and reflection */
    char abbreviation[sizeof "STENCILREF"];
} SemanticInfo;

extern const SemanticInfo semantic_info[SV_COUNT];

static inline bool is_depth(SystemValue value) {
    return value >= SV_DEPTH && value <= SV_DEPTH_GREATER_EQUAL;
}

typedef enum {
    INTERPOLATION_NONE, /* not given, or of no meaning at that point */
    INTERPOLATION_CONSTANT,
    INTERPOLATION_LINEAR,
    INTERPOLATION_CENTROID,
    INTERPOLATION_NO_PERSPECTIVE,
    INTERPOLATION_NO_PERSPECTIVE_CENTROID,
    INTERPOLATION_SAMPLE,
    INTERPOLATION_NO_PERSPECTIVE_SAMPLE,
} Interpolation;

static inline Interpolation without_perspective(Interpolation mode) {
    switch (mode) {
    case INTERPOLATION_LINEAR: return INTERPOLATION_NO_PERSPECTIVE;
    case INTERPOLATION_CENTROID: return INTERPOLATION_NO_PERSPECTIVE_CENTROID;
    case INTERPOLATION_SAMPLE: return INTERPOLATION_NO_PERSPECTIVE_SAMPLE;
    default: return mode;
    }
}
