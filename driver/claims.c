#include "driver/claims.h"

#include "support/path.h"

#include <string.h>

typedef struct Claim {
    Task *writer;
    const char *read_by, *written_by; /* the origin of a job that has done so, or NULL */
} Claim;

/* Any number of outputs may go to a stream or a folder. */
static bool names_one_file(const char *path) {
    return path && *path && strcmp(path, STANDARD_OUTPUT) != 0 && !system_names_stream(path) &&
           !path_names_folder(path);
}

/* The system is asked only once where a path leads. */
static Claim *claim_at(Claims *claims, Arena *scratch, const char *path) {
    void **known = bytes_map_slot(&claims->arena, &claims->by_path, path, strlen(path));
    if (*known)
        return *known;
    const char *place =
        system_fold_case(scratch, system_resolve_path(scratch, &claims->folders, path));
    return *known = bytes_map_record(&claims->arena, &claims->by_place, place, strlen(place),
                                     sizeof(Claim));
}

static void clash(Report *report, Task *task, Task *earlier, const char *path) {
    if (task->state == TASK_DONE)
        return;
    const char *origin = report->origin;
    report->origin = task->line->origin;
    if (earlier == task)
        report_error(report, "two outputs are both named '%s'", path);
    else if (earlier->line == task->line)
        report_error(report, "two permutations both write '%s'", path);
    else
        report_error(report, "'%s' is also written by %s", path, earlier->line->origin);
    report->origin = origin;
    task->state = earlier->state = TASK_DONE;
}

static void claim_outputs(Claims *claims, Arena *scratch, Task *task, const Options *options,
                          Report *report) {
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++) {
        const char *path = options->outputs[output];
        if (!names_one_file(path))
            continue;
        Claim *claim = claim_at(claims, scratch, path);
        if (claim->writer)
            clash(report, task, claim->writer, path);
        claim->writer = task;
    }
}

static void claim_inputs(Claims *claims, Arena *scratch, const Task *task, const Options *options) {
    Strings paths = task_other_inputs(scratch, task, options);
    VEC_PUSH(scratch, paths, options->input);
    VEC_EACH (path, paths) {
        Claim *claim = claim_at(claims, scratch, *path);
        /* A job's own outputs are checked against its inputs as they are written. */
        if (claim->writer != task)
            claim->read_by = task->line->origin;
    }
}

static uint32_t file_output_count(const Options *options) {
    uint32_t count = 0;
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++)
        count += names_one_file(options->outputs[output]);
    return count;
}

void claims_plan(Claims *claims, Report *report) {
    Tasks *tasks = claims->tasks;
    claims->folders.arena = &claims->arena;
    VEC_EACH (task, *tasks) {
        SCRATCH_ARENA(scratch);
        Options options = task_invocation(&scratch, task).options;
        if (tasks->count > 1 || file_output_count(&options) > 1)
            claim_outputs(claims, &scratch, task, &options, report);
        if (tasks->count > 1)
            claim_inputs(claims, &scratch, task, &options);
    }
}

void claims_note_includes(Claims *claims, const Job *job, Report *report) {
    MONITOR_HOLD(&claims->monitor);
    const Sources *sources = job->compiler.sources;
    for (uint32_t i = 1; i < sources->files.count; i++) {
        const char *path = sources->files.items[i]->path;
        Claim *claim = claim_at(claims, report->arena, path);
        claim->read_by = report->origin;
        if (claim->written_by)
            report_error(report, "'%s' is included here, but is an output of %s", path,
                         claim->written_by);
    }
}

static void survey_task(Claims *claims, const Task *task, JobStack *stack) {
    SCRATCH_ARENA(scratch);
    Invocation invocation = task_invocation(&scratch, task);
    if (invocation.options.input_is_container)
        return;
    options_drop_outputs(&invocation.options);
    Job job = {&invocation, .input = {task_source(task, &invocation), claims->files}};
    DEFER(job_dispose, &job);
    if (job_run(&job, stack) == JOB_OUT_OF_MEMORY)
        memory_exhausted();
    Report unheard = report_new(&scratch, task->line->origin);
    claims_note_includes(claims, &job, &unheard);
}

void claims_survey(Claims *claims, JobStack *stack) {
    MONITOR_HOLD(&claims->survey_monitor);
    VEC_EACH (task, *claims->tasks)
        if (!claims->is_surveyed && task->state == TASK_TO_RUN)
            survey_task(claims, task, stack);
    claims->is_surveyed = true;
}

bool claims_allow(Claims *claims, const char *path, Report *report) {
    if (!names_one_file(path))
        return true;
    MONITOR_HOLD(&claims->monitor);
    Claim *claim = claim_at(claims, report->arena, path);
    if (claim->read_by)
        return report_error(report, "the output '%s' is also an input of %s", path, claim->read_by);
    claim->written_by = report->origin;
    return true;
}
