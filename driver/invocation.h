/* One command line, parsed. */
#pragma once

#include "driver/report.h"
#include "support/options.h"

/* What -ftime-report and --dump-after tell apart. */
#define EACH_PHASE(PHASE)           \
    PHASE(PREPROCESS, "preprocess") \
    PHASE(PARSE, "parse")           \
    PHASE(CHECK, "check")           \
    PHASE(EMIT, "emit")             \
    PHASE(OPTIMIZE, "optimize")     \
    PHASE(LOWER, "lower")           \
    PHASE(CONTAINER, "container")   \
    PHASE(OUTPUTS, "outputs")

typedef enum {
#define PHASE_ID(id, name) PHASE_##id,
    EACH_PHASE(PHASE_ID) PHASE_COUNT
#undef PHASE_ID
} Phase;

/* Arguments that have no meaning to hlslc, but may have one in a job that is handed over. Each is
 * the first of its kind, or NULL. */
typedef struct Strays {
    const char *option;
    const char *file; /* named before the input */
    const char *word; /* the same, but no file has that name */
} Strays;

typedef struct RefusedOption {
    const char *name, *reason;
} RefusedOption;
typedef VEC(RefusedOption) RefusedOptions;

/* What the stages are told, and what only the driver reads. options.def names each field. */
typedef struct Invocation {
    Options options;

    /* As they were written, until invocation_settle turns them into `options`. */
    const char *profile, *language, *validator, *root_signature_profile, *optimization, *denorm;
    const char *auto_binding_space, *linkage, *diagnostics_format, *encoding, *spirv_environment;
    const char *preprocessed_path, *dependencies_path, *dump_after;
    bool preprocess_only, syntax_only, write_dependencies;
    bool column_major, pack_prefix_stable, debug_file_only;

    bool reads_standard_input; /* for which Options.input is only a name */
    const char *standard_input_name;

    Phase dumped_phase; /* whose result HLSLC_LLVM_IR holds */
    const char *array_name, *rule_target;
    bool phony_rules;

    const char *batch_path, *threads, *fallback;
    bool syncs, show_help, show_version;

    Strays strays;
    bool allows_unknown;
    RefusedOptions refused;
    /* Once it is settled: why hlslc does not do the job, or NULL if it does. The options of such a
     * job are fit only for preprocessing and for naming the outputs. */
    const char *refusal;

    /* All the options that still matter after preprocessing, as bytes to compare. */
    Bytes fingerprint;
} Invocation;

/* Checks the values and how they combine, and fills in the defaults. False after an error. */
bool invocation_settle(Report *report, Invocation *invocation);

/* It need not be settled, or even valid. */
bool invocation_wants_sarif(Arena *arena, const Invocation *invocation);

static inline bool invocation_input_is_nameless(const Invocation *invocation) {
    return invocation->reads_standard_input && !invocation->standard_input_name;
}

/* Reads the decimal value of `option`. */
bool parse_number(Report *report, const char *option, const char *text, uint32_t *number);

/* Whether an output needs the input to be compiled, and not only preprocessed. */
bool options_need_code(const Options *options);
/* Whether an output needs the finished container. */
bool options_need_container(const Options *options);
/* Leaves nothing to do but to preprocess the input. */
void options_drop_outputs(Options *options);
/* Appends the paths of the files that the options attach to the container, or check it against. */
void options_list_attachments(Arena *arena, const Options *options, Strings *paths);
