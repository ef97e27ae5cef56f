/* A job that is yet to run. A batch may have very many, so a task only says how to make its job. */
#pragma once

#include "driver/permutations.h"
#include "support/system.h"

/* It is read once, and serves every job of the command. Until then it is zero. */
typedef struct StandardInput {
    Bytes contents;
    FileInfo info;
} StandardInput;

/* A command line that has been checked: the command's own, or one of a batch. */
typedef struct Line {
    const char *origin; /* for messages, as in Report */
    Permutations permutations;
    Strings files; /* the batch and the response files that its words are from */
    const StandardInput *standard_input;
} Line;

typedef struct Task {
    const Line *line;
    uint32_t permutation;
    _Atomic enum { TASK_TO_RUN, TASK_HAS_READ, TASK_DONE } state;
} Task;

typedef VEC(Task) Tasks;

/* It is settled. */
Invocation task_invocation(Arena *arena, const Task *task);
/* The text of its input, where that is not to be read from a file. */
Bytes task_source(const Task *task, const Invocation *invocation);
/* The files that the task reads, besides its input and what that includes. */
Strings task_other_inputs(Arena *arena, const Task *task, const Options *options);
