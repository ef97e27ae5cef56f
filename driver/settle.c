/* The values that options may have, their defaults, and the ways in which they combine. */
#include "driver/invocation.h"
#include "driver/option_table.h"
#include "driver/profiles.h"
#include "dxil/models.h"
#include "support/path.h"
#include "support/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define UNNAMED_STANDARD_INPUT "<stdin>"

enum { OLDEST_VALIDATOR = 6, HIGHEST_OPTIMIZATION = 3 };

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

static bool match_validator(const char *text, uint32_t *minor) {
    return match_version(text, "1.", OLDEST_VALIDATOR, NEWEST_MODEL, minor);
}

static void settle_profile(Report *report, const char *text, Options *options) {
    Profile profile;
    if (!profile_parse(text, &profile))
        report_error(report, "unknown profile '%s'; hlslc compiles %s", text,
                     profiles_that_are_ours(report->arena));
    else if (profile_apply(profile, options) && !options->no_warnings)
        report_warning(report, arena_format(report->arena, "compiling %s as %.2s_6_0", text, text));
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
    if (in->validator)
        match_validator(in->validator, &options->validator_version);
    if (in->profile)
        settle_profile(report, in->profile, options);
    else if (options->only_checks)
        options->shader_model = NEWEST_MODEL;
}

static DiagnosticsFormat choose_diagnostics_format(Report *report, const Invocation *in) {
    return choose(report, "-fdiagnostics-format=", in->diagnostics_format,
                  CHOICES({"clang", DIAGNOSTICS_CLANG}, {"msvc", DIAGNOSTICS_MSVC},
                          {"msvc-fallback", DIAGNOSTICS_MSVC}, {"sarif", DIAGNOSTICS_SARIF}));
}

bool invocation_wants_sarif(Arena *arena, const Invocation *in) {
    Report unheard = report_new(arena, PROGRAM_NAME);
    return choose_diagnostics_format(&unheard, in) == DIAGNOSTICS_SARIF;
}

static void settle_values(Report *report, Invocation *in) {
    Options *options = &in->options;
    options->entry_is_optional = options->only_checks && !options->entry;
    options->stage_is_unknown = !in->profile || !stage_info[options->stage].is_compiled;
    if (!options->entry)
        options->entry = "main";
    options->debug_info |= in->debug_file_only;
    options->strip_debug |= in->debug_file_only;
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
    options->diagnostics_format = choose_diagnostics_format(report, in);
    in->dumped_phase =
        choose(report, "--dump-after", in->dump_after,
               CHOICES({"emit", PHASE_EMIT}, {"parse", PHASE_PARSE}, {"check", PHASE_CHECK},
                       {"optimize", PHASE_OPTIMIZE}, {"lower", PHASE_LOWER}));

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
    size_t length = dot && !path_folder_length(dot) ? (size_t)(dot - path) : strlen(path);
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
    ABOUT_THE_RUN = 1 << HLSLC_INCLUDES | 1 << HLSLC_TIME_REPORT | 1 << HLSLC_MESSAGES,
    /* As in DXC, these alone do not stop the listing from being printed. */
    BESIDE_LISTING =
        1 << HLSLC_REFLECTION | 1 << HLSLC_ROOT_SIGNATURE | 1 << HLSLC_HASH | ABOUT_THE_RUN,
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
    options->only_checks = false;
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
    if ((options_need_code(options) || options->outputs[HLSLC_STRUCTS]) && !options->no_warnings)
        report_warning(report, "-P only preprocesses, so the other outputs are not written");
    options->verify_root_signature = NULL;
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++)
        if (FROM_CONTAINER >> output & 1 || output == HLSLC_LLVM_IR || output == HLSLC_STRUCTS)
            options->outputs[output] = NULL;
}

/* It too can be added to any command line. */
static void keep_messages_only(Arena *arena, Options *options) {
    options->verify_root_signature = NULL;
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++) {
        if (options->outputs[output] && !(ABOUT_THE_RUN >> output & 1)) {
            VEC_PUSH(arena, options->unwritten_outputs, options->outputs[output]);
            options->outputs[output] = NULL;
        }
    }
}

static void settle_input(Invocation *in) {
    in->reads_standard_input = strcmp(in->options.input, STANDARD_INPUT) == 0;
    if (in->reads_standard_input)
        in->options.input =
            in->standard_input_name ? in->standard_input_name : UNNAMED_STANDARD_INPUT;
}

static const char *beside_input(Arena *arena, const Invocation *in, const char *extension) {
    return invocation_input_is_nameless(in) ? STANDARD_OUTPUT
                                            : with_extension(arena, in->options.input, extension);
}

/* The name of the header, or of the input if the header has none. */
static const char *default_struct_prefix(Arena *arena, const Invocation *in) {
    const char *path = in->options.outputs[HLSLC_STRUCTS];
    if (strcmp(path, STANDARD_OUTPUT) == 0)
        path = in->options.input;
    return with_extension(arena, path + path_folder_length(path), "_");
}

static void settle_outputs(Report *report, Invocation *in) {
    Options *options = &in->options;
    const char **outputs = options->outputs;
    if (in->preprocess_only)
        outputs[HLSLC_PREPROCESSED] =
            in->preprocessed_path ? in->preprocessed_path : beside_input(report->arena, in, ".i");
    if (in->dump_after)
        outputs[HLSLC_LLVM_IR] = STANDARD_OUTPUT;
    if (in->dependencies_path)
        outputs[HLSLC_DEPENDENCIES] = in->dependencies_path;
    else if (in->write_dependencies)
        outputs[HLSLC_DEPENDENCIES] = beside_input(report->arena, in, ".d");

    if (in->syntax_only)
        keep_messages_only(report->arena, options);
    else if (outputs[HLSLC_PREPROCESSED])
        keep_preprocessed_only(report, options);
    else if (!(wanted_outputs(options) & ~(unsigned)BESIDE_LISTING) &&
             !options->verify_root_signature)
        outputs[HLSLC_LISTING] = STANDARD_OUTPUT;
    options->only_checks =
        in->syntax_only || (outputs[HLSLC_STRUCTS] && !options_need_code(options));
    if (outputs[HLSLC_STRUCTS] && !options->struct_prefix)
        options->struct_prefix = default_struct_prefix(report->arena, in);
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
              options->stage != STAGE_LIBRARY &&
                  (options->exports.count || options->export_shaders_only || in->linkage),
              "-exports, -export-shaders-only and -default-linkage need a library profile");
    if (options->shader_model > options->validator_version && options_need_code(options))
        report_error(report, "%s needs -validator-version 1.%u or later", in->profile,
                     options->shader_model);
}

static void check_combinations(Report *report, const Invocation *in) {
    const Options *options = &in->options;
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
    refuse_if(report, options->embed_debug && !options->debug_info, "-Qembed_debug needs -Zi");
    refuse_if(report, options->hash_with_source && !options->debug_info, "-Zss needs -Zi");
    refuse_if(report,
              options->input_is_container && (in->syntax_only || options->outputs[HLSLC_STRUCTS]),
              "-fsyntax-only and --structs need source text, but -dumpbin reads a container");
}

static void check_outputs(Report *report, const Invocation *in) {
    const Options *options = &in->options;
    const char *const *outputs = options->outputs;
    refuse_if(report, in->array_name && !outputs[HLSLC_HEADER] && !outputs[HLSLC_PREPROCESSED],
              "-Vn needs -Fh");
    refuse_if(report, options->extract_root_signature && !outputs[HLSLC_CONTAINER],
              "-extractrootsignature needs -Fo");
    refuse_if(report,
              outputs[HLSLC_DEBUG_INFO] && !options->debug_info && !options->input_is_container,
              "-Fd needs -Zi");
    refuse_if(report,
              options->input_is_container &&
                  (outputs[HLSLC_PREPROCESSED] || outputs[HLSLC_LLVM_IR] ||
                   outputs[HLSLC_DEPENDENCIES] || outputs[HLSLC_INCLUDES]),
              "-P, -M, -Vi, -emit-llvm and --dump-after need source text, but -dumpbin reads a "
              "container");
}

static bool check_strays(Report *report, const Invocation *in) {
    Strays strays = in->strays;
    if (strays.option && !in->allows_unknown) {
        const char *meant = option_suggestion(strays.option);
        if (meant)
            return report_error(report, "unknown option '%s'; did you mean '%s'?", strays.option,
                                meant);
        return report_error(report, "unknown option '%s'; --help lists the options", strays.option);
    }
    if (strays.file)
        return report_error(report, "expected one input file, found '%s' and '%s'", strays.file,
                            in->options.input);
    if (strays.word && !in->options.no_warnings)
        report_warning(report, arena_format(report->arena,
                                            "'%s' is neither an option nor a file, and is ignored",
                                            strays.word));
    return true;
}

/* For the macros by which a shader may choose its includes. */
static void settle_spirv(Report *report, Invocation *in) {
    VEC_EACH (option, in->refused)
        in->options.for_spirv |= strcmp(option->name, "-spirv") == 0;
    if (in->options.for_spirv)
        in->options.spirv_version =
            choose(report, "-fspv-target-env=", in->spirv_environment,
                   CHOICES({"vulkan1.0", 0}, {"vulkan1.1", 3}, {"vulkan1.1spirv1.4", 4},
                           {"vulkan1.2", 5}, {"universal1.5", 5}, {"vulkan1.3", 6}));
}

/* Preprocessing is the same for every profile, and a depfile is always ours to write. */
static const char *find_refusal(Arena *arena, const Invocation *in) {
    const Options *options = &in->options;
    bool needs_code = options_need_code(options);
    if (!needs_code && !options->outputs[HLSLC_PREPROCESSED])
        return NULL;
    if (in->refused.count)
        return arena_format(arena, "%s is not supported: %s", in->refused.items[0].name,
                            in->refused.items[0].reason);
    if (in->encoding && strcasecmp(in->encoding, "utf8") != 0)
        return arena_format(arena, "expected utf8 after -encoding, found '%s'", in->encoding);
    if (!needs_code)
        return NULL;
    Profile profile;
    if (in->profile && profile_parse(in->profile, &profile) && !profile_is_ours(profile))
        return arena_format(arena, "the profile '%s' is not supported: hlslc compiles %s",
                            in->profile, profiles_that_are_ours(arena));
    uint32_t minor;
    if (in->validator && !match_validator(in->validator, &minor))
        return arena_format(arena, "expected 1.6 to 1.9 after -validator-version, found '%s'",
                            in->validator);
    return NULL;
}

static bool settle_options(Report *report, Invocation *in) {
    settle_versions(report, in);
    settle_values(report, in);
    settle_spirv(report, in);
    if (report->failed)
        return false;
    check_target(report, in);
    check_combinations(report, in);
    if (!in->syntax_only)
        check_outputs(report, in);
    return !report->failed;
}

bool invocation_settle(Report *report, Invocation *in) {
    if (!in->options.input)
        return check_strays(report, in) &&
               report_error(report, "no input file; --help lists the options");
    settle_input(in);
    settle_outputs(report, in);
    in->refusal = find_refusal(report->arena, in);
    if (!in->refusal)
        return check_strays(report, in) && settle_options(report, in);
    /* What is wrong with such a job is for DXC to say. */
    Report unheard = report_new(report->arena, report->origin);
    settle_options(&unheard, in);
    return true;
}
