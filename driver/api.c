/* hlslc_compile: one job in memory. */
#include "driver/api.h"

#include "driver/arguments.h"
#include "driver/job.h"
#include "driver/response.h"
#include "driver/result.h"
#include "driver/sarif/log.h"

#define UNNAMED_INPUT "shader.hlsl"

typedef struct Call {
    const HlslcRequest *request;
    ApiDefaults defaults;
    Report report;
    Invocation invocation;
    Job job;
} Call;

static void want(Options *options, HlslcOutput output) {
    if (!options->outputs[output])
        options->outputs[output] = STANDARD_OUTPUT;
}

static void prepare_request(const HlslcRequest *request, Invocation *invocation) {
    Options *options = &invocation->options;
    if (request->source.data && !options->input)
        options->input = UNNAMED_INPUT;
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++)
        if (request->outputs >> output & 1 && output != HLSLC_MESSAGES)
            want(options, output);
    if (!invocation->preprocess_only && !options->outputs[HLSLC_PREPROCESSED])
        want(options, HLSLC_CONTAINER);
}

static void read_words(Call *call, Strings words) {
    Report *report = &call->report;
    Arguments arguments = {0};
    if (!arguments_parse(report, words, &arguments))
        return;
    Invocation *invocation = &call->invocation;
    *invocation = invocation_of(report->arena, &arguments);
    if (invocation->batch_path || invocation->show_help || invocation->show_version) {
        report_error(report, "--batch, --help and --version need hlslc_run");
        return;
    }
    call->defaults.prepare(call->request, invocation);
    if (invocation_settle(report, invocation) && invocation->refusal)
        report_error(report, "%s", invocation->refusal);
}

static void read_request(void *argument) {
    Call *call = argument;
    const HlslcRequest *request = call->request;
    Words words = {0};
    if (expand_response_files(&call->report, request->arguments, request->argument_count, &words))
        read_words(call, words.words);
}

static HlslcStatus status_of_failure(const Call *call) {
    if (call->invocation.refusal || call->job.compiler.needs_dxc)
        return HLSLC_NEEDS_DXC;
    return call->report.failed ? HLSLC_BAD_ARGUMENTS : HLSLC_BAD_SHADER;
}

static Bytes messages_as_sarif(Call *call) {
    Compiler *c = &call->job.compiler;
    SarifLog log = {0};
    DEFER(memory_free_arena, &log.arena);
    sarif_log_add_text(&log, buffer_bytes(&call->report.text));
    buffer_clear(&call->report.text);
    if (!call->report.failed)
        sarif_log_add_compile(&log, 0, c);
    return sarif_log_write(&log, call->report.arena, !call->report.failed && !c->error_count);
}

static void gather_messages(void *argument) {
    Call *call = argument;
    Bytes messages = invocation_wants_sarif(call->report.arena, &call->invocation)
                         ? messages_as_sarif(call)
                         : call->job.outputs[HLSLC_MESSAGES];
    buffer_append(&call->report.text, messages.data, messages.size);
}

/* NULL if memory runs out. No guard may be open around job_run, which the callback can throw past.
 */
static HlslcResult *compile(Call *call) {
    JobStack stack = {0};
    DEFER(job_stack_dispose, &stack);
    if (!memory_guard(NULL, read_request, call))
        return NULL;
    JobStatus status = call->report.failed ? JOB_FAILED : job_run(&call->job, &stack);
    if (status == JOB_OUT_OF_MEMORY || !memory_guard(NULL, gather_messages, call))
        return NULL;
    Bytes outputs[HLSLC_OUTPUT_COUNT] = {[HLSLC_MESSAGES] = buffer_text_bytes(&call->report.text)};
    for (HlslcOutput output = 0; status == JOB_SUCCEEDED && output < HLSLC_OUTPUT_COUNT; output++)
        if (job_wants(&call->job, output) && output != HLSLC_MESSAGES)
            outputs[output] = call->job.outputs[output];
    return result_create(status == JOB_SUCCEEDED ? HLSLC_SUCCEEDED : status_of_failure(call),
                         outputs);
}

HlslcResult *api_compile(const HlslcRequest *request, ApiDefaults defaults) {
    SCRATCH_ARENA(arena);
    FileCache pipes = {0};
    DEFER(memory_free_arena, &pipes.arena);
    Call call = {request, defaults, report_new(&arena, PROGRAM_NAME)};
    call.job = (Job){
        .invocation = &call.invocation,
        .input = {.main = {request->source.data, request->source.size},
                  .cache = &pipes,
                  .spells_paths_as_written = defaults.spells_paths_as_written},
        .include = request->include,
        .user = request->user,
    };
    DEFER(job_dispose, &call.job);
    HlslcResult *result = compile(&call);
    return result ? result : result_out_of_memory();
}

HlslcResult *hlslc_compile(const HlslcRequest *request) {
    return api_compile(request, (ApiDefaults){prepare_request});
}
