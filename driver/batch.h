/* Runs the jobs of a command, side by side, and delivers their outputs and messages. */
#pragma once

#include "driver/sarif/log.h"
#include "driver/task.h"

/* Returns the exit status. A `thread_count` of 0 stands for one on each core. */
int run_tasks(Tasks tasks, uint32_t thread_count, const HlslcConsole *console, SarifLog *log);
