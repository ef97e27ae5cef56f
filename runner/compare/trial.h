/* Runs two programs on one set of inputs, and judges what they write. */
#pragma once

#include "runner/compare/compare.h"
#include "runner/compare/input_set.h"

enum { SIDES = 2 };

typedef struct Trial {
    Session *session;
    const Program *programs[SIDES];
    bool *visited[SIDES]; /* as in Dispatch */
    CompareOptions options;
    const InputSet *set;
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
    uint64_t steps, longest_run; /* of all runs; and of a plain one, if both ended */
    uint64_t accesses;           /* to resources */
    uint32_t agreeing_words, uav_count;
    bool has_uav_indices;
    /* The one program that did not end kept reaching new words. So its loop is not one that a
     * compiler could have dropped, or replaced by a formula. */
    bool went_on_through_memory;
    const char *difference;
} TrialResult;

TrialResult trial_run(const Trial *trial);
