/* Runs the jobs of a command, side by side, and delivers their outputs and messages. */
#pragma once

#include "driver/invocation.h"

typedef struct Task {
    const Invocation *invocation;
    const char *origin; /* for messages, as in Report */
} Task;

typedef VEC(Task) Tasks;

/* Drops the tasks that would write one file twice, or their own input. */
void drop_clashing_tasks(Report *report, Tasks *tasks);
/* False if any task failed. */
bool run_tasks(Report *report, Tasks tasks, uint32_t thread_count, const HlslcConsole *console);
