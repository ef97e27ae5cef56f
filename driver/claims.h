/* Keeps the jobs of a command from writing one file twice, or one that another job reads. Paths are
 * compared by the place that they lead to. */
#pragma once

#include "driver/job.h"
#include "driver/task.h"

/* Set the first fields, and leave the rest zero. Release its arena after the last job. */
typedef struct Claims {
    Tasks *tasks;
    FileCache *files;

    Monitor monitor;
    Arena arena;
    BytesMap by_place, by_path;
    ResolvedFolders folders;

    Monitor survey_monitor;
    bool is_surveyed; /* the includes of every task are known */
} Claims;

/* Marks as done the tasks that would write one file twice. Call it before any of them runs. */
void claims_plan(Claims *claims, Report *report);
/* After the job has run. It is an error if it has included what another one has written.
 */
void claims_note_includes(Claims *claims, const Job *job, Report *report);
/* Notes the includes of the tasks that have not yet run, by preprocessing them. */
void claims_survey(Claims *claims, JobStack *stack);
/* Whether a job may now write to `path`, as far as is noted; an error if not. */
bool claims_allow(Claims *claims, const char *path, Report *report);
