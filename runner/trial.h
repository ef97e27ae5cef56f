/* Runs two programs on one set of inputs, and judges what they write. */
#pragma once

#include "runner/compare.h"

enum { SIDES = 2 };

typedef struct Trial {
    Session *session;
    const Program *programs[SIDES];
    bool *visited[SIDES]; /* as in Dispatch */
    CompareOptions options;
    uint32_t set;
    uint64_t step_limit;
} Trial;

typedef enum {
    TRIAL_AGREES,
    TRIAL_DIFFERS,
    TRIAL_WROTE_NOTHING,
    TRIAL_DID_NOT_END,
    TRIAL_ONLY_FIRST_ENDED,
    TRIAL_ONLY_SECOND_ENDED,
    TRIAL_UNDEFINED, /* what differs, or all that is written, may be undefined */
} TrialVerdict;

typedef struct TrialResult {
    TrialVerdict verdict;
    uint64_t steps;
    uint32_t agreeing_words;
    const char *difference;
} TrialResult;

TrialResult trial_run(const Trial *trial);
