/* What the command line asks of one compile. */
#pragma once

#include "include/hlslc.h"
#include "support/stage.h"
#include "support/vec.h"

#include <stdbool.h>

/* Ordered, and equal to the value of __HLSL_VERSION. */
typedef enum {
    HLSL_2016 = 2016,
    HLSL_2017 = 2017,
    HLSL_2018 = 2018,
    HLSL_2021 = 2021,
    HLSL_202X = 2029,
} Language;

typedef enum { DENORM_ANY, DENORM_PRESERVE, DENORM_FLUSH } DenormMode;

typedef enum { DIAGNOSTICS_CLANG, DIAGNOSTICS_MSVC, DIAGNOSTICS_SARIF } DiagnosticsFormat;

typedef VEC(const char *) Strings;

#define STANDARD_INPUT "-"
#define STANDARD_OUTPUT "-"
/* For an output that stays in memory, and that the job need not have. */
#define IF_THERE_IS_ONE ""

typedef struct Options {
    const char *input;
    const char *entry;
    bool is_root_signature;          /* the profile asks for that alone */
    Stage stage;                     /* of the profile; compute where that names none */
    uint32_t shader_model;           /* the minor version: 6 in cs_6_6 */
    uint32_t validator_version;      /* the minor version: 9 in 1.9 */
    uint32_t root_signature_version; /* the minor version: 1 in rootsig_1_1 */
    const char *root_signature_define;
    Language language;
    bool for_spirv;         /* DXC compiles it, and hlslc only finds its includes */
    uint32_t spirv_version; /* the minor version */

    bool only_checks;       /* no code is made, so the compile ends after sema */
    bool entry_is_optional; /* then, unless -E names one */
    bool stage_is_unknown;  /* then, unless -T names one of ours */

    Strings arguments;    /* the job's own but the input, for debug information */
    Strings defines;      /* NAME or NAME=VALUE */
    Strings include_dirs; /* in search order */
    Strings warnings;     /* what follows each -W, in order: "no-conversion" */

    uint32_t optimization_level; /* 0 to 3 */
    bool disable_optimizations;  /* -Od, which also sets the level to 0 */
    bool native_16bit;           /* -enable-16bit-types */
    bool row_major;              /* -Zpr */
    bool ieee_strict;            /* -Gis */
    bool prefer_branches;        /* -Gfp */
    bool avoid_branches;         /* -Gfa */
    bool pack_optimized;
    Strings precise_outputs; /* the semantic of each -precise-output */
    bool all_resources_bound;
    bool resources_may_alias;
    bool backward_compatible;
    bool legacy_macro_expansion;
    bool legacy_resource_reservation;
    bool ignore_line_directives;
    DenormMode denorm;
    bool has_auto_binding_space;
    uint32_t auto_binding_space;

    bool warnings_are_errors; /* -WX */
    bool no_warnings;
    DiagnosticsFormat diagnostics_format;
    bool color_diagnostics;

    Strings exports; /* the value of each -exports */
    bool export_shaders_only;
    bool external_linkage; /* -default-linkage external */

    bool debug_info;          /* -Zi or -Zs */
    bool embed_debug;         /* -Qembed_debug */
    bool hash_with_source;    /* -Zss */
    bool hash_without_source; /* -Zsb */

    const char *struct_prefix; /* of each name that --structs writes */

    bool input_is_container; /* -dumpbin */
    bool strip_debug, strip_reflection, strip_root_signature, strip_private;
    bool extract_root_signature; /* the output of -Fo is the root signature alone */
    const char *set_root_signature, *verify_root_signature, *set_private; /* paths, or NULL */

    /* Where each output goes: a path or STANDARD_OUTPUT. NULL if it is not wanted. */
    const char *outputs[HLSLC_OUTPUT_COUNT];
    Strings unwritten_outputs; /* under -fsyntax-only, where their names still make permutations */
} Options;
