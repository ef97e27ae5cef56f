#include "driver/batch.h"

#include "driver/twins.h"
#include "support/path.h"

#include <string.h>

typedef struct Batch {
    Tasks tasks;
    const HlslcConsole *console;
    /* Both NULL for a single task, which has nothing to share. */
    FileCache *files;
    Twins *twins;

    Monitor monitor; /* guards the console and what follows */
    uint32_t started_count, done_count;
    bool failed;
} Batch;

/* What one task has for the console, which gets it in one piece. */
typedef struct Delivery {
    Report report;
    Buffer printed;
} Delivery;

static const char *output_path(Job *job, HlslcOutput output) {
    const char *path = job->invocation->options.outputs[output];
    if (output != HLSLC_DEBUG_INFO || !path_names_folder(path) || !job->debug_name)
        return path;
    return arena_format(&job->compiler.arena, "%.*s/%s", (int)strlen(path) - 1, path,
                        job->debug_name);
}

static void write_output(Job *job, HlslcOutput output, Delivery *delivery) {
    const char *path = output_path(job, output);
    Bytes bytes = job->outputs[output];
    if (strcmp(path, STANDARD_OUTPUT) == 0) {
        buffer_append(&delivery->printed, bytes.data, bytes.size);
        return;
    }
    int error = system_write_file(&job->compiler.arena, path, bytes);
    if (error)
        report_error(&delivery->report, "cannot write '%s': %s", path, system_error_text(error));
}

static void write_outputs(Job *job, Delivery *delivery) {
    const char *const *paths = job->invocation->options.outputs;
    /* Builds give -Frs for every shader, and DXC passes over those that have no root signature. */
    for (HlslcOutput output = 0; output < HLSLC_MESSAGES; output++)
        if (paths[output] && !job->outputs[output].data && output != HLSLC_ROOT_SIGNATURE)
            report_error(&delivery->report, "the shader has nothing to write to '%s'",
                         paths[output]);
    /* The container is last, since a build system takes a new one to mean that all went well. */
    for (HlslcOutput output = HLSLC_CONTAINER + 1; output < HLSLC_MESSAGES; output++)
        if (paths[output] && job->outputs[output].data && !delivery->report.failed)
            write_output(job, output, delivery);
    if (paths[HLSLC_CONTAINER] && !delivery->report.failed)
        write_output(job, HLSLC_CONTAINER, delivery);
}

static void deliver(Batch *batch, Delivery *delivery) {
    const HlslcConsole *console = batch->console;
    monitor_enter(&batch->monitor);
    console_print(console, &delivery->report, &delivery->printed);
    console_report(console, &delivery->report);
    batch->failed |= delivery->report.failed;
    batch->done_count++;
    if (console->progress && batch->tasks.count > 1)
        console->progress(console->user, batch->done_count, batch->tasks.count);
    monitor_leave(&batch->monitor);
}

/* Among many jobs, the place of an error does not tell which of them met it. */
static void name_failed_task(const Task *task, Report *report) {
    const Options *options = &task->invocation->options;
    buffer_print(&report->text, "%s: note: in the job '%s -E %s", task->origin, options->input,
                 options->entry);
    VEC_EACH (define, options->defines)
        buffer_print(&report->text, " -D %s", *define);
    buffer_print(&report->text, "'\n");
}

static void run_task(Batch *batch, const Task *task) {
    Job job = {.invocation = task->invocation, .input.cache = batch->files, .twins = batch->twins};
    Arena *arena = &job.compiler.arena;
    Delivery delivery = {report_new(arena, task->origin), {.arena = arena}};
    bool compiled = job_run(&job);

    Bytes messages = job.outputs[HLSLC_MESSAGES];
    if (task->invocation->options.outputs[HLSLC_MESSAGES])
        write_output(&job, HLSLC_MESSAGES, &delivery);
    else
        buffer_append(&delivery.report.text, messages.data, messages.size);
    if (compiled)
        write_outputs(&job, &delivery);
    else if (batch->tasks.count > 1)
        name_failed_task(task, &delivery.report);
    delivery.report.failed |= !compiled;
    deliver(batch, &delivery);

    if (batch->tasks.count > 1 || !batch->console->is_exiting)
        job_dispose(&job);
}

static const Task *next_task(Batch *batch) {
    monitor_enter(&batch->monitor);
    const Task *task = batch->started_count < batch->tasks.count
                           ? &batch->tasks.items[batch->started_count++]
                           : NULL;
    monitor_leave(&batch->monitor);
    return task;
}

static void work(void *batch) {
    for (const Task *task; (task = next_task(batch));)
        run_task(batch, task);
}

bool run_tasks(Report *report, Tasks tasks, uint32_t thread_count, const HlslcConsole *console) {
    Batch batch = {.tasks = tasks, .console = console};
    Twins twins = {0};
    if (tasks.count > 1) {
        batch.files = file_cache_create();
        batch.twins = &twins;
    }
    if (thread_count > tasks.count)
        thread_count = tasks.count;
    int error = thread_count > 1 ? system_run_in_parallel(thread_count, work, &batch)
                                 : system_run_on_large_stack(work, &batch);
    if (error)
        report_no_stack(report, error);
    if (batch.files)
        file_cache_destroy(batch.files);
    arena_free(&twins.arena);
    return !error && !batch.failed;
}
