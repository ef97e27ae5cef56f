/* A job that is yet to run. A batch may have very many, so a task only says how to make its job. */
#pragma once

#include "driver/permutations.h"

/* A command line that has been checked: the command's own, or one of a batch. */
typedef struct Line {
    const char *origin; /* for messages, as in Report */
    Permutations permutations;
    Strings files; /* the batch and the response files that its words are from */
} Line;

typedef struct Task {
    const Line *line;
    uint32_t permutation;
    _Atomic enum { TASK_TO_RUN, TASK_HAS_READ, TASK_DONE } state;
} Task;

typedef VEC(Task) Tasks;

/* It is settled. */
Invocation task_invocation(Arena *arena, const Task *task);
/* The files that the task reads, besides its input and what that includes. */
Strings task_other_inputs(Arena *arena, const Task *task, const Options *options);
