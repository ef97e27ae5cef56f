/* hlslc_compile: one job in memory. */
#include "driver/pipeline.h"
#include "driver/response.h"
#include "support/system.h"

#include <stdlib.h>
#include <string.h>

#define UNNAMED_INPUT "shader.hlsl"

/* One allocation: the outputs' bytes follow. */
struct HlslcResult {
    bool succeeded;
    HlslcBytes outputs[HLSLC_OUTPUT_COUNT];
    uint8_t bytes[];
};

typedef struct Call {
    const HlslcRequest *request;
    Job job;
    bool succeeded;
} Call;

static bool read_include(void *user, const char *path, Bytes *contents) {
    const HlslcRequest *request = ((const Call *)user)->request;
    HlslcBytes bytes = {0};
    bool found = request->include(request->user, path, &bytes);
    *contents = (Bytes){bytes.data, bytes.size};
    return found;
}

static void want(Options *options, HlslcOutput output) {
    if (!options->outputs[output])
        options->outputs[output] = STANDARD_OUTPUT;
}

static bool read_request(Report *report, const HlslcRequest *request, Invocation *invocation) {
    Strings arguments = {0};
    if (!expand_response_files(report, request->arguments, request->argument_count, &arguments) ||
        !invocation_parse(report, arguments, invocation))
        return false;
    if (invocation->batch_path || invocation->show_help || invocation->show_version)
        return report_error(report, "--batch, --help and --version need hlslc_run");
    Options *options = &invocation->options;
    if (request->source.data && !options->input)
        options->input = UNNAMED_INPUT;
    for (HlslcOutput output = 0; output < HLSLC_MESSAGES; output++)
        if (request->outputs >> output & 1)
            want(options, output);
    if (!invocation->preprocess_only && !options->outputs[HLSLC_PREPROCESSED])
        want(options, HLSLC_CONTAINER);
    return invocation_settle(report, invocation);
}

static void run_job(void *argument) {
    Call *call = argument;
    call->succeeded = job_run(&call->job);
}

static void compile(Report *report, Call *call) {
    const HlslcRequest *request = call->request;
    call->job.input = (SourceInput){
        .main = {request->source.data, request->source.size},
        .read = request->include ? read_include : NULL,
        .user = call,
    };
    int error = system_run_on_large_stack(run_job, call);
    if (error)
        report_no_stack(report, error);
    Bytes messages = call->job.outputs[HLSLC_MESSAGES];
    buffer_append(&report->text, messages.data, messages.size);
}

static HlslcResult *copy_result(bool succeeded, const Bytes *outputs) {
    size_t size = 0;
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++)
        size += outputs[output].size + 1;
    HlslcResult *result = calloc(1, sizeof *result + size);
    if (!result)
        abort();
    result->succeeded = succeeded;
    uint8_t *next = result->bytes;
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++) {
        Bytes bytes = outputs[output];
        if (bytes.data)
            result->outputs[output] =
                (HlslcBytes){memcpy(next, bytes.data, bytes.size), bytes.size};
        next += bytes.size + 1;
    }
    return result;
}

HlslcResult *hlslc_compile(const HlslcRequest *request) {
    Invocation invocation = {0};
    Call call = {request, {.invocation = &invocation}};
    Report report = report_new(&call.job.compiler.arena, PROGRAM_NAME);
    if (read_request(&report, request, &invocation))
        compile(&report, &call);

    Bytes outputs[HLSLC_OUTPUT_COUNT] = {[HLSLC_MESSAGES] = buffer_text_bytes(&report.text)};
    for (HlslcOutput output = 0; call.succeeded && output < HLSLC_MESSAGES; output++)
        if (invocation.options.outputs[output])
            outputs[output] = call.job.outputs[output];
    HlslcResult *result = copy_result(call.succeeded, outputs);
    job_dispose(&call.job);
    return result;
}

bool hlslc_succeeded(const HlslcResult *result) {
    return result->succeeded;
}

HlslcBytes hlslc_output(const HlslcResult *result, HlslcOutput output) {
    return (unsigned)output < HLSLC_OUTPUT_COUNT ? result->outputs[output] : (HlslcBytes){0};
}

void hlslc_free(HlslcResult *result) {
    free(result);
}
