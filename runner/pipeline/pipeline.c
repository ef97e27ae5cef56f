/* Runs a pipeline file from start to end. */
#include "runner/pipeline/pipeline.h"

#include <inttypes.h>

enum { MAX_GROUP_COUNT = 65535 };

#define COMMON_SECTIONS                                                                       \
    "Shaders Buffers Samplers AccelerationStructures DescriptorSets RuntimeSettings Results " \
    "PushConstants"

static void check_outline(Document *d, Node root, Stage stage) {
    node_allow_keys(d, root,
                    stage == STAGE_COMPUTE ? COMMON_SECTIONS " DispatchParameters"
                                           : COMMON_SECTIONS " Draw");
    const char *stage_word = stage == STAGE_COMPUTE ? "Compute"
                             : stage == STAGE_PIXEL ? "Pixel"
                                                    : "Vertex";
    node_use_keys(d, node_optional(d, root, "AccelerationStructures"), "BLAS TLAS");
    Node shaders = node_optional(d, root, "Shaders");
    for (uint32_t i = 0; i < node_count(d, shaders); i++) {
        Node shader = node_at(d, shaders, i);
        node_use_keys(d, shader, "Stage Entry SpecializationConstants");
        node_choice(d, node_required(d, shader, "Stage"), stage_word, 0);
    }
}

static void read_group_count(Document *d, Node root, uint32_t count[3]) {
    Node parameters = node_optional(d, root, "DispatchParameters");
    node_allow_keys(d, parameters, "DispatchGroupCount");
    Node list = node_optional(d, parameters, "DispatchGroupCount");
    node_use_items(d, list, 3);
    for (uint32_t axis = 0; axis < 3; axis++)
        count[axis] = list ? node_integer(d, node_at(d, list, axis), 0, MAX_GROUP_COUNT) : 1;
}

static void report_hazards(Pipeline *p, const DispatchResult *result) {
    VEC_EACH (hazard, result->hazards)
        document_warn(p->document, program_place(p->arena, p->program, hazard->instruction->source),
                      "%s", hazard_text(p->arena, p->program, hazard));
}

typedef struct PipelineTask {
    Document *document;
    InputFile file;
    const Program *program;
    RunOptions options;
} PipelineTask;

static Status run_task(Session *session, const void *argument) {
    const PipelineTask *task = argument;
    Document *d = task->document;
    Pipeline p = {d, &session->arena, document_load(d, task->file), task->program};
    check_outline(d, p.root, p.program->stage);
    read_buffers(&p);
    Dispatch dispatch = {
        .resources = bind_resources(&p),
        .wave_size = dispatch_wave_size(p.program, task->options.wave_size),
        .step_limit = task->options.step_limit,
        .finds_races = true,
        .observer = task->options.observer,
    };
    if (p.program->stage == STAGE_COMPUTE)
        read_group_count(d, p.root, dispatch.group_count);
    else
        read_draw(&p, &dispatch);

    DispatchResult result = dispatch_run(session, p.arena, p.program, &dispatch);
    report_hazards(&p, &result);
    if (result.stopped_at)
        session_fail(session, program_place(p.arena, p.program, result.stopped_at->source),
                     "a group was still running at the limit of %" PRIu64
                     " steps; if it would end, raise --step-limit",
                     dispatch.step_limit);
    if (!task->options.is_quiet)
        print_buffers(&p, &session->output);
    bool holds = check_results(&p) && !(d->is_strict && d->has_warned);
    return holds ? STATUS_SUCCESS : STATUS_DIFFERENT;
}

Status pipeline_run(Session *session, InputFile file, const Program *program, RunOptions options) {
    if (!program_can_run(program))
        session_fail(session, program->path, "not a compute, vertex or pixel shader");
    Document *document = NEW(&session->arena, Document);
    *document = (Document){session, .is_strict = options.is_strict};
    Status status =
        session_run(session, run_task, &(PipelineTask){document, file, program, options});
    document_close(document);
    return status;
}
