/* Runs a job's pipeline so that it cannot harm its caller: on a stack of its own, and under a guard
 * against a lack of memory. */
#pragma once

#include "driver/pipeline.h"

/* Serves one job after another. Zeroed, it is made at the first. */
typedef struct JobStack {
    Fiber *fiber;
    size_t size;
} JobStack;

typedef enum {
    JOB_SUCCEEDED,
    JOB_FAILED,        /* only the messages are fit for use */
    JOB_OUT_OF_MEMORY, /* nothing is */
} JobStatus;

/* Job.include is called from here, on this stack, and may throw. */
JobStatus job_run(Job *job, JobStack *stack);
/* Takes a Job, and releases its outputs too. */
void job_dispose(void *job);
/* Takes a JobStack. */
void job_stack_dispose(void *stack);
