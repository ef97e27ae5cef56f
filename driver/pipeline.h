/* One compile, from its options to its outputs in memory. */
#pragma once

#include "driver/invocation.h"
#include "support/source.h"

#include <string.h>

/* What -ftime-report tells apart. */
#define EACH_STAGE(STAGE)           \
    STAGE(PREPROCESS, "preprocess") \
    STAGE(PARSE, "parse")           \
    STAGE(CHECK, "check")           \
    STAGE(EMIT, "emit")             \
    STAGE(OPTIMIZE, "optimize")     \
    STAGE(LOWER, "lower")           \
    STAGE(CONTAINER, "container")   \
    STAGE(OUTPUTS, "outputs")

typedef enum {
#define STAGE_ID(id, name) STAGE_##id,
    EACH_STAGE(STAGE_ID) STAGE_COUNT
#undef STAGE_ID
} Stage;

/* Fill in the first fields, and leave the rest zero. */
typedef struct Job {
    const Invocation *invocation;
    SourceInput input; /* but for `read` and `user`, which job_run sets */
    HlslcInclude *include;
    void *user;
    struct Twins *twins; /* shared by the jobs of a batch, or NULL */
    bool is_last;        /* the process ends next, so what LLVM holds need not be released */

    Compiler compiler;
    Bytes outputs[HLSLC_OUTPUT_COUNT]; /* `data` is NULL where one was not made */
    const char *debug_name;            /* of the file that -Fd writes into a folder */
    struct Twin *claimed;              /* where to leave the outputs for this job's twins */
    uint64_t stage_started, stage_nanoseconds[STAGE_COUNT];
} Job;

static inline bool job_wants(const Job *job, HlslcOutput output) {
    return job->invocation->options.outputs[output] != NULL;
}

static inline void job_set_text(Job *job, HlslcOutput output, const char *text) {
    job->outputs[output] = (Bytes){(const uint8_t *)text, strlen(text)};
}

/* For job_run. False after an error. */
bool pipeline_run(Job *job);
