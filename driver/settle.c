/* The values that options may have, their defaults, and the ways in which they combine. */
#include "driver/invocation.h"
#include "dxil/models.h"
#include "support/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    NEWEST_MODEL = 9,
    OLDEST_LIBRARY_MODEL = 3,
    OLDEST_VALIDATOR = 6,
    NEWEST_ROOT_SIGNATURE = 1,
    HIGHEST_OPTIMIZATION = 3,
};

typedef struct Choice {
    const char *name;
    uint32_t value;
} Choice;

#define CHOICES(...) ((const Choice[]){__VA_ARGS__, {NULL}})

/* The value of the choice that `text` names; or of the first, if the option was not given. */
static uint32_t choose(Report *report, const char *option, const char *text,
                       const Choice *choices) {
    for (const Choice *choice = choices; choice->name; choice++)
        if (!text || strcasecmp(text, choice->name) == 0)
            return choice->value;
    Buffer names = {.arena = report->arena};
    for (const Choice *choice = choices; choice->name; choice++) {
        const char *separator = choice[1].name ? ", " : " or ";
        buffer_print(&names, "%s%s", choice == choices ? "" : separator, choice->name);
    }
    report_error(report, "expected %s after %s, found '%s'", buffer_text(&names), option, text);
    return choices->value;
}

bool parse_number(Report *report, const char *option, const char *text, uint32_t *number) {
    char *end;
    unsigned long long value = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || value > UINT32_MAX)
        return report_error(report, "expected a number after %s, found '%s'", option, text);
    *number = (uint32_t)value;
    return true;
}

/* Whether `text` is `prefix` and then one digit from `low` to `high`. */
static bool match_version(const char *text, const char *prefix, int low, int high,
                          uint32_t *minor) {
    if (!text_take_prefix(&text, prefix) || text[0] < '0' + low || text[0] > '0' + high || text[1])
        return false;
    *minor = (uint32_t)(text[0] - '0');
    return true;
}

static bool match_root_signature(const char *text, Options *options) {
    return match_version(text, "rootsig_1_", 0, NEWEST_ROOT_SIGNATURE,
                         &options->root_signature_version);
}

/* Like DXC, take FXC's profiles for 6.0. Before 5.1, unused resources kept their registers. */
static bool promote_old_profile(Report *report, const char *profile, Options *options) {
    const char *version = profile + strlen("cs");
    uint32_t minor;
    if (!match_version(version, "_4_", 0, 1, &minor) &&
        !match_version(version, "_5_", 0, 1, &minor))
        return false;
    options->legacy_resource_reservation |= strcmp(version, "_5_1") != 0;
    if (!options->no_warnings)
        report_warning(report,
                       arena_format(report->arena, "compiling %s as %.2s_6_0", profile, profile));
    return true;
}

static bool match_shader(Report *report, const char *profile, Options *options) {
    for (Stage stage = 0; stage < STAGE_LIBRARY; stage++) {
        const char *version = profile;
        if (stage_info[stage].is_compiled &&
            text_take_prefix(&version, stage_info[stage].profile)) {
            options->stage = stage;
            return match_version(version, "_6_", 0, NEWEST_MODEL, &options->shader_model) ||
                   promote_old_profile(report, profile, options);
        }
    }
    return false;
}

static bool settle_profile(Report *report, const char *profile, Options *options) {
    if (match_shader(report, profile, options))
        options->target = TARGET_SHADER;
    else if (match_version(profile, "lib_6_", OLDEST_LIBRARY_MODEL, NEWEST_MODEL,
                           &options->shader_model))
        options->target = TARGET_LIBRARY, options->stage = STAGE_LIBRARY;
    else if (match_root_signature(profile, options))
        options->target = TARGET_ROOT_SIGNATURE;
    else
        return report_error(report,
                            "the profile '%s' is not supported: hlslc compiles compute shaders, as "
                            "cs_6_0 to cs_6_9, lib_6_3 to lib_6_9, rootsig_1_0 or rootsig_1_1",
                            profile);
    return true;
}

static bool is_profile_of_dxc(Arena *arena, const char *profile) {
    static const char stages[][5] = {"vs_", "ps_", "gs_", "hs_", "ds_",
                                     "ms_", "as_", "cs_", "lib_"};
    Report unheard = report_new(arena, "");
    if (settle_profile(&unheard, profile, &(Options){0}))
        return false;
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        if (text_take_prefix(&profile, stages[i]))
            return isdigit((unsigned char)*profile);
    return false;
}

bool invocation_needs_dxc(Arena *arena, const Invocation *in) {
    uint32_t minor;
    return (in->profile && is_profile_of_dxc(arena, in->profile)) ||
           (in->validator && isdigit((unsigned char)*in->validator) &&
            !match_version(in->validator, "1.", OLDEST_VALIDATOR, NEWEST_MODEL, &minor)) ||
           (in->encoding && strcasecmp(in->encoding, "utf8") != 0);
}

static void settle_versions(Report *report, Invocation *in) {
    Options *options = &in->options;
    options->stage = STAGE_COMPUTE;
    options->root_signature_version = NEWEST_ROOT_SIGNATURE;
    if (in->root_signature_profile && !match_root_signature(in->root_signature_profile, options))
        report_error(report,
                     "expected rootsig_1_0 or rootsig_1_1 after -force-rootsig-ver, found '%s'",
                     in->root_signature_profile);
    options->validator_version = NEWEST_MODEL;
    if (in->validator && !match_version(in->validator, "1.", OLDEST_VALIDATOR, NEWEST_MODEL,
                                        &options->validator_version))
        report_error(report, "expected 1.6 to 1.9 after -validator-version, found '%s'",
                     in->validator);
    if (in->profile)
        settle_profile(report, in->profile, options);
}

static void settle_values(Report *report, Invocation *in) {
    Options *options = &in->options;
    if (!options->entry)
        options->entry = "main";
    if (options->backward_compatible && !in->language)
        in->language = "2016";
    options->language =
        choose(report, "-HV", in->language,
               CHOICES({"2021", HLSL_2021}, {"202x", HLSL_202X}, {"2018", HLSL_2018},
                       {"2017", HLSL_2017}, {"2016", HLSL_2016}));
    options->denorm =
        choose(report, "-denorm", in->denorm,
               CHOICES({"any", DENORM_ANY}, {"preserve", DENORM_PRESERVE}, {"ftz", DENORM_FLUSH}));
    options->external_linkage = choose(report, "-default-linkage", in->linkage,
                                       CHOICES({"internal", false}, {"external", true}));
    options->msvc_diagnostics =
        choose(report, "-fdiagnostics-format=", in->diagnostics_format,
               CHOICES({"clang", false}, {"msvc", true}, {"msvc-fallback", true}));
    choose(report, "-encoding", in->encoding, CHOICES({"utf8", 0}));

    options->optimization_level = choose(
        report, "-O", in->optimization,
        CHOICES({"-O3", HIGHEST_OPTIMIZATION}, {"-O2", 2}, {"-O1", 1}, {"-O0", 0}, {"-Od", 0}));
    options->disable_optimizations = in->optimization && strcmp(in->optimization, "-Od") == 0;
    options->has_auto_binding_space =
        in->auto_binding_space &&
        parse_number(report, "-auto-binding-space", in->auto_binding_space,
                     &options->auto_binding_space);
}

static const char *with_extension(Arena *arena, const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    size_t length = dot && !strchr(dot, '/') ? (size_t)(dot - path) : strlen(path);
    return arena_format(arena, "%.*s%s", (int)length, path, extension);
}

static unsigned wanted_outputs(const Options *options) {
    unsigned wanted = 0;
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++)
        wanted |= (unsigned)(options->outputs[output] != NULL) << output;
    return wanted;
}

enum {
    FROM_CONTAINER = 1 << HLSLC_CONTAINER | 1 << HLSLC_HEADER | 1 << HLSLC_LISTING |
                     1 << HLSLC_REFLECTION | 1 << HLSLC_REFLECTION_JSON |
                     1 << HLSLC_ROOT_SIGNATURE | 1 << HLSLC_HASH | 1 << HLSLC_DEBUG_INFO |
                     1 << HLSLC_PRIVATE_DATA,
    /* As in DXC, these alone do not stop the listing from being printed. */
    BESIDE_LISTING = 1 << HLSLC_REFLECTION | 1 << HLSLC_ROOT_SIGNATURE | 1 << HLSLC_HASH |
                     1 << HLSLC_INCLUDES | 1 << HLSLC_TIME_REPORT | 1 << HLSLC_MESSAGES,
};

bool options_need_container(const Options *options) {
    return wanted_outputs(options) & FROM_CONTAINER || options->verify_root_signature;
}

bool options_need_code(const Options *options) {
    return options_need_container(options) || options->outputs[HLSLC_LLVM_IR];
}

void options_drop_outputs(Options *options) {
    memset(options->outputs, 0, sizeof options->outputs);
    options->verify_root_signature = NULL;
}

void options_list_attachments(Arena *arena, const Options *options, Strings *paths) {
    const char *attached[] = {options->set_root_signature, options->verify_root_signature,
                              options->set_private};
    for (size_t i = 0; i < COUNT_OF(attached); i++)
        if (attached[i])
            VEC_PUSH(arena, *paths, attached[i]);
}

/* Preprocessing is a run of its own, as in DXC, so that -P can be added to any command line. */
static void keep_preprocessed_only(Report *report, Options *options) {
    if (options_need_code(options) && !options->no_warnings)
        report_warning(report, "-P only preprocesses, so the other outputs are not written");
    options->verify_root_signature = NULL;
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++)
        if (FROM_CONTAINER >> output & 1 || output == HLSLC_LLVM_IR)
            options->outputs[output] = NULL;
}

static void settle_outputs(Report *report, Invocation *in) {
    Options *options = &in->options;
    const char **outputs = options->outputs;
    if (in->preprocess_only)
        outputs[HLSLC_PREPROCESSED] = in->preprocessed_path
                                          ? in->preprocessed_path
                                          : with_extension(report->arena, options->input, ".i");
    if (in->dependencies_path)
        outputs[HLSLC_DEPENDENCIES] = in->dependencies_path;
    else if (in->write_dependencies)
        outputs[HLSLC_DEPENDENCIES] = with_extension(report->arena, options->input, ".d");

    if (outputs[HLSLC_PREPROCESSED])
        keep_preprocessed_only(report, options);
    if (!(wanted_outputs(options) & ~(unsigned)BESIDE_LISTING) && !options->verify_root_signature)
        outputs[HLSLC_LISTING] = STANDARD_OUTPUT;
    if (outputs[HLSLC_MESSAGES])
        options->color_diagnostics = false;
}

static void refuse_if(Report *report, bool condition, const char *message) {
    if (condition)
        report_error(report, "%s", message);
}

static void check_target(Report *report, const Invocation *in) {
    const Options *options = &in->options;
    if (!in->profile) {
        refuse_if(report, options_need_code(options) && !options->input_is_container,
                  "no target profile; give one such as -T cs_6_0");
        return;
    }
    bool has_16bit =
        options->shader_model >= FIRST_MODEL_WITH_16_BIT_TYPES && options->language >= HLSL_2018;
    refuse_if(report, options->native_16bit && !has_16bit,
              "-enable-16bit-types needs shader model 6.2 and HLSL 2018, or later ones");
    refuse_if(report, in->denorm && options->shader_model < FIRST_MODEL_WITH_DENORM_MODES,
              "-denorm needs shader model 6.2 or later");
    refuse_if(report,
              options->target != TARGET_LIBRARY &&
                  (options->exports.count || options->export_shaders_only || in->linkage),
              "-exports, -export-shaders-only and -default-linkage need a library profile");
    if (options->shader_model > options->validator_version)
        report_error(report, "%s needs -validator-version 1.%u or later", in->profile,
                     options->shader_model);
}

static void check_combinations(Report *report, const Invocation *in) {
    const Options *options = &in->options;
    const char *const *outputs = options->outputs;
    refuse_if(report, options->row_major && in->column_major, "-Zpr and -Zpc exclude each other");
    refuse_if(report, options->pack_optimized && in->pack_prefix_stable,
              "-pack-optimized and -pack-prefix-stable exclude each other");
    refuse_if(report, options->hash_with_source && options->hash_without_source,
              "-Zss and -Zsb exclude each other");
    refuse_if(report, options->prefer_branches && options->avoid_branches,
              "-Gfp and -Gfa exclude each other");
    refuse_if(report, options->strip_private && options->set_private,
              "-Qstrip_priv and -setprivate exclude each other");
    refuse_if(report, options->backward_compatible && options->language > HLSL_2016,
              "-Gec needs HLSL 2016");
    refuse_if(report, in->array_name && !outputs[HLSLC_HEADER] && !outputs[HLSLC_PREPROCESSED],
              "-Vn needs -Fh");
    refuse_if(report, options->extract_root_signature && !outputs[HLSLC_CONTAINER],
              "-extractrootsignature needs -Fo");
    refuse_if(report, options->embed_debug && !options->debug_info, "-Qembed_debug needs -Zi");
    refuse_if(report, options->hash_with_source && !options->debug_info, "-Zss needs -Zi");
    refuse_if(report,
              outputs[HLSLC_DEBUG_INFO] && !options->debug_info && !options->input_is_container,
              "-Fd needs -Zi");
    refuse_if(report,
              options->input_is_container &&
                  (outputs[HLSLC_PREPROCESSED] || outputs[HLSLC_LLVM_IR] ||
                   outputs[HLSLC_DEPENDENCIES] || outputs[HLSLC_INCLUDES]),
              "-P, -M, -Vi and -emit-llvm need source text, but -dumpbin reads a container");
}

bool invocation_settle(Report *report, Invocation *invocation) {
    if (!invocation->options.input)
        return report_error(report, "no input file; --help lists the options");
    settle_versions(report, invocation);
    settle_values(report, invocation);
    invocation->options.debug_info |= invocation->debug_file_only;
    invocation->options.strip_debug |= invocation->debug_file_only;
    if (report->failed)
        return false;
    settle_outputs(report, invocation);
    check_target(report, invocation);
    check_combinations(report, invocation);
    return !report->failed;
}
