#include "driver/job.h"

#include "driver/output_cache.h"
#include "support/diagnostics.h"
#include "support/limits.h"

#include <llvm-c/Core.h>

enum {
    LARGE_STACK_SIZE = 256 << 20,
    SMALL_STACK_SIZE = 16 << 20,
    /* For the recursions that limits.h bounds, which take up to 2 MiB in an optimised build. */
    STACK_RESERVE = 8 << 20,
};

/* What a job on its fiber and the caller of job_run tell each other. */
typedef struct Run {
    Job *job;
    const JobStack *stack;
    JobStatus status;

    const char *wanted_path; /* while the job waits for the callback */
    HlslcBytes contents;
    bool is_found, is_cancelled;
} Run;

static bool ask_caller(void *argument, const char *path, Bytes *contents) {
    Run *run = argument;
    run->wanted_path = path;
    fiber_yield(run->stack->fiber);
    run->wanted_path = NULL;
    if (run->is_cancelled)
        diag_fatal(&run->job->compiler, NO_LOC, "the include callback did not return");
    *contents = (Bytes){run->contents.data, run->contents.size};
    return run->is_found;
}

/* Even LLVM's destructors allocate, so they too run under the guard. */
static void run_guarded(void *argument) {
    Run *run = argument;
    Compiler *c = &run->job->compiler;
    size_t room = run->stack->size - STACK_RESERVE;
    c->stack_floor = (uintptr_t)__builtin_frame_address(0) -
                     (room < LIMIT_INLINING_STACK_BYTES ? room : LIMIT_INLINING_STACK_BYTES);
    run->status = pipeline_run(run->job) ? JOB_SUCCEEDED : JOB_FAILED;
    if (run->job->is_last && !c->is_out_of_stack)
        return;
    if (c->llvm_builder)
        LLVMDisposeBuilder(c->llvm_builder);
    if (c->llvm)
        LLVMContextDispose(c->llvm);
}

static void run_on_fiber(void *argument) {
    Run *run = argument;
    Job *job = run->job;
    if (!memory_guard(job->is_last ? NULL : &job->compiler.arena, run_guarded, run))
        run->status = JOB_OUT_OF_MEMORY;
    output_cache_offer(job, false);
}

/* After the callback has thrown, the job is brought to an orderly end. */
static void cancel_if_waiting(void *argument) {
    Run *run = argument;
    run->is_cancelled = true;
    if (run->wanted_path)
        fiber_resume(run->stack->fiber);
}

static JobStatus run_on_stack(Job *job, JobStack *stack) {
    if (!stack->fiber && !(stack->fiber = fiber_create(stack->size)))
        return JOB_OUT_OF_MEMORY;
    Run run = {job, stack};
    DEFER(cancel_if_waiting, &run);
    job->input.read = job->include ? ask_caller : NULL;
    job->input.user = &run;
    for (fiber_start(stack->fiber, run_on_fiber, &run); run.wanted_path;
         fiber_resume(stack->fiber)) {
        run.contents = (HlslcBytes){0};
        run.is_found = job->include(job->user, run.wanted_path, &run.contents);
    }
    return run.status;
}

/* Addresses that are not touched cost nothing, unless there is a cap on them. Then a job starts on
 * a small stack, and again on a large one if it turns out to be among the rare that need it. */
JobStatus job_run(Job *job, JobStack *stack) {
    if (!stack->size)
        stack->size = system_address_cap() == SIZE_MAX ? LARGE_STACK_SIZE : SMALL_STACK_SIZE;
    const Job at_first = *job;
    JobStatus status = run_on_stack(job, stack);
    if (!job->compiler.is_out_of_stack || stack->size != SMALL_STACK_SIZE)
        return status;
    job_dispose(job);
    *job = at_first;
    JobStack larger = {.size = LIMIT_INLINING_STACK_BYTES + STACK_RESERVE};
    DEFER(job_stack_dispose, &larger);
    return run_on_stack(job, &larger);
}

void job_dispose(void *job) {
    arena_free(&((Job *)job)->compiler.arena);
}

void job_stack_dispose(void *stack) {
    fiber_destroy(((JobStack *)stack)->fiber);
}
