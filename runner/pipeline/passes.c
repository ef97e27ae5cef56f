/* Reads a pipeline's passes, and runs one. All are read first, so that a mistake in the last is
 * found before the first has taken its time. */
#include "runner/pipeline/pipeline.h"

#include <inttypes.h>

enum { MAX_RUNS = 1 << 20, MAX_PASSES = 1 << 14, MAX_NESTING = 8 };

#define PASS_KEYS "Shader Bindings Constants Repeat DescriptorSets RuntimeSettings"
#define ROOT_KEYS "Buffers Samplers AccelerationStructures Results Shaders PushConstants"

typedef struct Schedule {
    Pipeline *pipeline;
    Passes passes; /* each once */
    Passes runs;
} Schedule;

static void check_pass_keys(const Pass *pass) {
    Pipeline *p = pass->pipeline;
    bool computes = pass->shader->program->stage == STAGE_COMPUTE;
    node_allow_keys(p->document, pass->node,
                    arena_format(p->arena, "%s" PASS_KEYS " %s",
                                 pass->node == p->root ? ROOT_KEYS " Passes " : "",
                                 computes ? DISPATCH_KEYS : "Draw"));
}

/* The offload test suite's list of stages. */
static void check_stages(const Pass *pass) {
    Document *d = pass->pipeline->document;
    Stage stage = pass->shader->program->stage;
    const char *word = stage == STAGE_COMPUTE ? "Compute"
                       : stage == STAGE_PIXEL ? "Pixel"
                                              : "Vertex";
    Node shaders = node_optional(d, pass->node, "Shaders");
    for (uint32_t i = 0; i < node_count(d, shaders); i++) {
        Node shader = node_item(d, shaders, i);
        node_use_keys(d, shader, "Stage Entry SpecializationConstants");
        node_choice(d, node_required(d, shader, "Stage"), word, 0);
    }
}

/* A pipeline that binds only by register gets nothing that it did not ask for. */
static bool uses_names(Document *d, Node node) {
    return node_optional(d, node, "Bindings") || node_optional(d, node, "Constants") ||
           !(node_optional(d, node, "DescriptorSets") || node_optional(d, node, "RuntimeSettings"));
}

static Pass *read_pass(Schedule *schedule, Node node) {
    Pipeline *p = schedule->pipeline;
    Document *d = p->document;
    if (schedule->passes.count == MAX_PASSES)
        NODE_FAIL(d, node, "a pipeline may have at most %d passes", MAX_PASSES);
    Pass *pass = NEW(p->arena, Pass);
    *pass = (Pass){p, node, schedule->passes.count + 1, find_shader(p, node),
                   .uses_names = node != p->root || uses_names(d, node)};
    const Program *program = pass->shader->program;
    pass->dispatch = (Dispatch){.wave_size = dispatch_wave_size(program, p->options.wave_size),
                                .step_limit = p->options.step_limit,
                                .finds_races = true,
                                .observer = p->options.observer};
    check_pass_keys(pass);
    check_stages(pass);
    check_names(p, node, (Passes){&pass, 1});
    bind_resources(pass);
    if (program->stage == STAGE_COMPUTE)
        read_group_count(pass);
    else
        read_draw(pass);
    VEC_PUSH(p->arena, schedule->passes, pass);
    return pass;
}

/* Repeats the runs from `first` on. */
static void repeat(Schedule *schedule, Node node, uint32_t first) {
    Pipeline *p = schedule->pipeline;
    Node times = node_optional(p->document, node, "Repeat");
    uint64_t length = schedule->runs.count - first;
    uint64_t end = first + length * (times ? node_integer(p->document, times, 1, MAX_RUNS) : 1);
    if (end > MAX_RUNS)
        NODE_FAIL(p->document, times ?: node, "a pipeline may run at most %d passes", MAX_RUNS);
    while (schedule->runs.count < end)
        VEC_PUSH(p->arena, schedule->runs, schedule->runs.items[schedule->runs.count - length]);
}

/* An entry is a pass, or has Passes of its own. */
static void read_entry(Schedule *schedule, Node node, uint32_t depth) {
    Pipeline *p = schedule->pipeline;
    Document *d = p->document;
    uint32_t first = schedule->runs.count;
    Node list = node_optional(d, node, "Passes");
    if (!list) {
        VEC_PUSH(p->arena, schedule->runs, read_pass(schedule, node));
    } else {
        node_allow_keys(d, node,
                        depth ? "Passes Repeat" : ROOT_KEYS " Passes Repeat Bindings Constants");
        if (!node_count(d, list))
            NODE_FAIL(d, list, "found no passes");
        if (depth == MAX_NESTING)
            NODE_FAIL(d, list, "Passes nest more than %d deep", MAX_NESTING);
        for (uint32_t i = 0; i < node_count(d, list); i++)
            read_entry(schedule, node_item(d, list, i), depth + 1);
    }
    repeat(schedule, node, first);
}

Passes read_passes(Pipeline *p) {
    Schedule schedule = {p};
    read_entry(&schedule, p->root, 0);
    if (schedule.passes.items[0]->node != p->root)
        check_names(p, p->root, schedule.passes);
    check_all_shaders_run(p);
    return schedule.runs;
}

/* A pass that is repeated would say the same each time. */
static void report_hazards(Pass *pass, const DispatchResult *result) {
    Pipeline *p = pass->pipeline;
    const Program *program = pass->shader->program;
    VEC_EACH (hazard, result->hazards) {
        void **is_reported = map_slot(p->arena, &pass->hazards, hazard->instruction);
        if (!*is_reported)
            document_warn(p->document,
                          program_place(p->arena, program, hazard->instruction->source), "%s",
                          hazard_text(p->arena, program, hazard));
        *is_reported = pass;
    }
}

static Status run_dispatch(Session *session, const void *argument) {
    Pass *pass = (Pass *)argument;
    Pipeline *p = pass->pipeline;
    const Program *program = pass->shader->program;
    DispatchResult result = dispatch_run(session, &p->scratch, program, &pass->dispatch);
    pass->unbound_names.count = 0;
    report_hazards(pass, &result);
    if (result.stopped_at)
        session_fail(session, program_place(p->arena, program, result.stopped_at->source),
                     "a group was still running at the limit of %" PRIu64
                     " steps; if it would end, raise --step-limit",
                     pass->dispatch.step_limit);
    return STATUS_SUCCESS;
}

static void take_counters(Pass *pass) {
    VEC_EACH (link, pass->counters)
        link->start = link->resource->counter = link->buffer->counters[link->element];
}

static void give_back_counters(Pass *pass) {
    VEC_EACH (link, pass->counters) {
        if (link->resource->counter != link->start) {
            link->buffer->counters[link->element] = link->resource->counter;
            link->buffer->has_counter = true;
        }
    }
}

static void add_notes(const Pass *pass) {
    Document *d = pass->pipeline->document;
    const char *place = node_place(d, pass->node);
    if (pass->node != pass->pipeline->root)
        session_say(d->session, place, "note", "in pass %u, which runs %s", pass->number,
                    pass->shader->file.path);
    VEC_EACH (name, pass->unbound_names)
        session_say(d->session, place, "note", "%s", *name);
}

bool run_pass(Pass *pass) {
    Pipeline *p = pass->pipeline;
    Session *session = p->document->session;
    size_t message_size = session->messages.size;
    update_group_count(pass);
    take_counters(pass);
    Status status = session_run(session, run_dispatch, pass);
    progress_erase(p->options.observer);
    give_back_counters(pass);
    arena_free(&p->scratch);
    if (session->messages.size > message_size)
        add_notes(pass);
    return status == STATUS_SUCCESS;
}
