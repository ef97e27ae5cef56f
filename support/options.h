/* What the command line asks of one compile. */
#pragma once

#include "support/vec.h"

#include <stdbool.h>

typedef enum { TARGET_COMPUTE, TARGET_LIBRARY, TARGET_ROOT_SIGNATURE } TargetKind;

/* Ordered, and equal to the value of __HLSL_VERSION. */
typedef enum {
    HLSL_2016 = 2016,
    HLSL_2017 = 2017,
    HLSL_2018 = 2018,
    HLSL_2021 = 2021,
    HLSL_202X = 2029,
} Language;

typedef enum { DENORM_ANY, DENORM_PRESERVE, DENORM_FLUSH } DenormMode;

typedef VEC(const char *) Strings;

typedef struct Options {
    const char *input;
    const char *entry;
    TargetKind target;
    uint32_t shader_model;           /* the minor version: 6 in cs_6_6 */
    uint32_t validator_version;      /* the minor version: 9 in 1.9 */
    uint32_t root_signature_version; /* the minor version: 1 in rootsig_1_1 */
    const char *root_signature_define;
    Language language;

    Strings defines;      /* NAME or NAME=VALUE */
    Strings include_dirs; /* in search order */
    Strings warnings;     /* what follows each -W, in order: "no-conversion" */

    uint32_t optimization_level; /* 0 to 3 */
    bool disable_optimizations;  /* -Od, which also sets the level to 0 */
    bool native_16bit;           /* -enable-16bit-types */
    bool row_major;              /* -Zpr */
    bool ieee_strict;            /* -Gis */
    bool all_resources_bound;
    bool resources_may_alias;
    bool legacy_macro_expansion;
    bool legacy_resource_reservation;
    DenormMode denorm;
    bool has_auto_binding_space;
    uint32_t auto_binding_space;

    bool warnings_are_errors; /* -WX */
    bool no_warnings;
    bool msvc_diagnostics;
    bool color_diagnostics;

    bool debug_info; /* -Zi */
} Options;
