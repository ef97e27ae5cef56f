/* One compile, from its options to its outputs in memory. */
#pragma once

#include "driver/invocation.h"
#include "support/source.h"

#include <string.h>

/* Fill in the first fields, and leave the rest zero. */
typedef struct Job {
    const Invocation *invocation;
    SourceInput input; /* but for `read` and `user`, which job_run sets */
    HlslcInclude *include;
    void *user;
    struct OutputCache *output_cache; /* shared by the jobs of a batch, or NULL */
    struct Preamble *preamble;        /* shared by those of one thread, or NULL */
    bool is_last; /* the process ends next, so what LLVM holds need not be released */

    Compiler compiler;
    Bytes outputs[HLSLC_OUTPUT_COUNT]; /* `data` is NULL where one was not made */
    const char *debug_name;            /* of the file that -Fd writes into a folder */
    struct CachedOutputs *claimed;     /* where to leave the outputs for equal jobs */
    uint32_t shared_token_count;       /* that an earlier job has parsed and checked */
    uint64_t phase_started, phase_nanoseconds[PHASE_COUNT];
} Job;

static inline bool job_wants(const Job *job, HlslcOutput output) {
    return job->invocation->options.outputs[output] != NULL;
}

static inline void job_set_text(Job *job, HlslcOutput output, const char *text) {
    job->outputs[output] = (Bytes){(const uint8_t *)text, strlen(text)};
}

/* For job_run. False after an error. */
bool pipeline_run(Job *job);
