/* Runs a pipeline file from start to end. */
#include "runner/pipeline/pipeline.h"

typedef struct PipelineTask {
    Pipeline *pipeline;
    InputFile file;
} PipelineTask;

static Status run_task(Session *session, const void *argument) {
    const PipelineTask *task = argument;
    Pipeline *p = task->pipeline;
    Document *d = p->document;
    if (task->file.contents.size >= 4 && memcmp(task->file.contents.data, "DXBC", 4) == 0)
        session_fail(session, task->file.path,
                     "found a container, expected a pipeline; --init prints one for it");
    VEC_EACH (container, p->options.containers)
        VEC_PUSH(p->arena, p->shaders, shader_load(session, *container));
    p->root = document_load(d, task->file);
    node_use_keys(d, node_optional(d, p->root, "AccelerationStructures"), "BLAS TLAS");
    read_buffers(p);
    Passes passes = read_passes(p);
    Rules rules = read_results(p);
    check_outputs(p);

    VEC_EACH (pass, passes)
        if (!run_pass(*pass))
            return STATUS_ERROR;

    if (!p->options.is_quiet)
        print_buffers(p, &session->output);
    VEC_EACH (buffer, p->buffers)
        if (buffer->save_path)
            save_buffer(p, buffer, buffer->save_node, buffer->save_path);
    Status status = check_results(p, rules);
    return status == STATUS_SUCCESS && d->is_strict && d->has_warned ? STATUS_DIFFERENT : status;
}

Status pipeline_run(Session *session, InputFile file, RunOptions options) {
    Document document = {session, .is_strict = options.is_strict};
    Pipeline pipeline = {&document, &session->arena, .options = options};
    Status status = session_run(session, run_task, &(PipelineTask){&pipeline, file});
    arena_free(&pipeline.scratch);
    document_close(&document);
    return status;
}
