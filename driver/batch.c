#include "driver/batch.h"

#include "driver/fallback.h"
#include "driver/output_cache.h"
#include "driver/preamble.h"
#include "support/limits.h"

#include <stdio.h>
#include <stdlib.h>

/* Under a cap. A thread's stacks and its part of malloc's heap take a third of that. */
enum { ADDRESSES_PER_THREAD = 256 << 20 };

typedef struct Batch {
    Tasks tasks;
    const HlslcConsole *console;
    SarifLog *log;
    FileCache files;
    OutputCache output_cache;
    Claims claims;
    uint32_t thread_count; /* in this round */

    Monitor monitor; /* guards the console and what follows */
    uint32_t next_task, done_count, handed_over_count;
    int status;
} Batch;

/* One thread. */
typedef struct Worker {
    Batch *batch;
    JobStack stack;
    Preamble preamble;
    Task *task;
    Invocation invocation;
    Job job;
} Worker;

static bool has_many_tasks(const Batch *batch) {
    return batch->tasks.count > 1;
}

/* The monitor is held. */
static void finish_task(Batch *batch, Task *task, int status) {
    const HlslcConsole *console = batch->console;
    task->state = TASK_DONE;
    if (status)
        batch->status = has_many_tasks(batch) ? EXIT_FAILURE : status;
    batch->done_count++;
    if (console->progress && has_many_tasks(batch))
        console->progress(console->user, batch->done_count, batch->tasks.count);
}

/* Among many jobs, the place of an error does not tell which of them met it. */
static void name_failed_job(const Options *options, Report *report) {
    buffer_print(&report->text, "%s: note: in the job '%s -E %s", report->origin, options->input,
                 options->entry);
    VEC_EACH (define, options->defines)
        buffer_print(&report->text, " -D %s", *define);
    buffer_print(&report->text, "'\n");
}

/* Returns the status of the compiler that had the job. */
static int deliver(Delivery *delivery, bool compiled) {
    const Job *job = delivery->job;
    if (delivery->claims)
        claims_note_includes(delivery->claims, job, &delivery->report);
    delivery->task->state = TASK_HAS_READ;
    if (job->invocation->refusal || (!compiled && job->compiler.needs_dxc))
        return hand_over(delivery);
    deliver_messages(delivery);
    if (compiled)
        deliver_outputs(delivery);
    return compiled ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void finish_job(Worker *worker, Job *job, bool compiled) {
    Batch *batch = worker->batch;
    Task *task = worker->task;
    Arena *arena = &job->compiler.arena;
    Delivery delivery = {task,
                         job,
                         has_many_tasks(batch) ? &batch->claims : NULL,
                         &worker->stack,
                         batch->log,
                         report_new(arena, task->line->origin),
                         {.arena = arena}};
    int status = deliver(&delivery, compiled);
    if (status && has_many_tasks(batch))
        name_failed_job(job->compiler.options, &delivery.report);

    MONITOR_HOLD(&batch->monitor);
    console_print(batch->console, &delivery.report, &delivery.printed);
    console_report(batch->console, &delivery.report);
    batch->handed_over_count += delivery.is_handed_over;
    finish_task(batch, task, !status && delivery.report.failed ? EXIT_FAILURE : status);
}

static void run_task(void *argument) {
    Worker *worker = argument;
    Batch *batch = worker->batch;
    SCRATCH_ARENA(scratch);
    worker->invocation = task_invocation(&scratch, worker->task);
    Job *job = &worker->job;
    *job = (Job){
        .invocation = &worker->invocation,
        .input = {task_source(worker->task, &worker->invocation), &batch->files},
        .output_cache = has_many_tasks(batch) ? &batch->output_cache : NULL,
        .is_last = !has_many_tasks(batch) && batch->console->is_exiting,
    };
    /* A dump shows all declarations. */
    if (has_many_tasks(batch) && !job_wants(job, HLSLC_LLVM_IR))
        job->preamble = &worker->preamble;
    DEFER(job_dispose, job);
    JobStatus status = job_run(job, &worker->stack);
    if (status == JOB_OUT_OF_MEMORY)
        memory_exhausted();
    finish_job(worker, job, status == JOB_SUCCEEDED);
}

static Task *next_task(Batch *batch) {
    MONITOR_HOLD(&batch->monitor);
    while (batch->next_task < batch->tasks.count) {
        Task *task = &batch->tasks.items[batch->next_task++];
        if (task->state != TASK_DONE)
            return task;
    }
    return NULL;
}

/* A thread that runs out of memory makes room for the others, and leaves its task to the next
 * round. The task fails only when it has had all the memory to itself. */
static void work(void *argument) {
    Batch *batch = argument;
    Worker worker = {batch};
    DEFER(job_stack_dispose, &worker.stack);
    DEFER(preamble_dispose, &worker.preamble);
    while ((worker.task = next_task(batch))) {
        if (memory_guard(NULL, run_task, &worker))
            continue;
        if (batch->thread_count > 1)
            return;
        preamble_dispose(&worker.preamble);
        MONITOR_HOLD(&batch->monitor);
        console_report_no_memory(batch->console, worker.task->line->origin);
        finish_task(batch, worker.task, EXIT_FAILURE);
    }
}

static uint32_t at_most(uint32_t count, size_t bound) {
    return count < bound ? count : (uint32_t)bound;
}

static void run_rounds(Batch *batch, uint32_t thread_count) {
    if (has_many_tasks(batch))
        thread_count = at_most(thread_count ? thread_count : system_core_count(),
                               system_address_cap() / ADDRESSES_PER_THREAD);
    for (; batch->done_count < batch->tasks.count; thread_count /= 2) {
        thread_count = at_most(thread_count, batch->tasks.count - batch->done_count);
        batch->thread_count = thread_count ? thread_count : 1;
        batch->next_task = 0;
        system_run_in_parallel(batch->thread_count, work, batch);
    }
}

static void plan(void *argument) {
    Batch *batch = argument;
    SCRATCH_ARENA(scratch);
    Report report = report_new(&scratch, PROGRAM_NAME);
    claims_plan(&batch->claims, &report);
    console_report(batch->console, &report);
    batch->status = report.failed ? EXIT_FAILURE : EXIT_SUCCESS;
    VEC_EACH (task, batch->tasks)
        batch->done_count += task->state == TASK_DONE;
}

/* It allocates nothing, since no guard is open. */
static void report_handed_over(const Batch *batch) {
    bool is_batch =
        has_many_tasks(batch) ||
        (batch->tasks.count && strcmp(batch->tasks.items[0].line->origin, PROGRAM_NAME));
    if (!is_batch || !batch->handed_over_count)
        return;
    char text[sizeof PROGRAM_NAME + 80];
    snprintf(text, sizeof text, PROGRAM_NAME ": note: %u of %u jobs handed over to DXC\n",
             batch->handed_over_count, batch->tasks.count);
    batch->console->report(batch->console->user, (HlslcBytes){text, strlen(text)});
}

int run_tasks(Tasks tasks, uint32_t thread_count, const HlslcConsole *console, SarifLog *log) {
    Batch batch = {tasks, console, log, .claims = {&batch.tasks, &batch.files}};
    batch.files.budget = has_many_tasks(&batch) ? LIMIT_CACHED_FILE_BYTES : 0;
    bool is_planned = memory_guard(NULL, plan, &batch);
    if (is_planned)
        run_rounds(&batch, thread_count);
    else
        console_report_no_memory(console, PROGRAM_NAME);
    report_handed_over(&batch);
    arena_free(&batch.files.arena);
    arena_free(&batch.claims.arena);
    output_cache_dispose(&batch.output_cache);
    return is_planned ? batch.status : EXIT_FAILURE;
}
