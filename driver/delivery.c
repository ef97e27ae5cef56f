#include "driver/delivery.h"

#include "support/path.h"

#include <string.h>

enum { BINARY_SIGNATURE_SIZE = 4, TEXT_SIGNATURE_SIZE = 16 };

static const char *output_path(Job *job, HlslcOutput output) {
    const char *path = job->invocation->options.outputs[output];
    if (output != HLSLC_DEBUG_INFO || !path_names_folder(path) || !job->debug_name)
        return path;
    return arena_format(&job->compiler.arena, "%.*s/%s", (int)strlen(path) - 1, path,
                        job->debug_name);
}

static bool is_same_file(FileIdentity a, FileIdentity b) {
    return a.device == b.device && a.inode == b.inode;
}

static bool leads_to(const char *path, FileIdentity file) {
    FileInfo info;
    return system_identify_file(path, &info) == 0 && is_same_file(info.identity, file);
}

/* The path by which the job has read that file, or NULL. A container may be edited in place. */
static const char *find_input(const Delivery *delivery, HlslcOutput output, FileIdentity file) {
    Compiler *c = &delivery->job->compiler;
    const Options *options = c->options;
    const FileInfo *standard_input = &delivery->task->line->standard_input->info;
    if (standard_input->is_regular && is_same_file(standard_input->identity, file))
        return STANDARD_INPUT;
    if (options->input_is_container && leads_to(options->input, file))
        return output == HLSLC_CONTAINER && !options->extract_root_signature ? NULL
                                                                             : options->input;
    VEC_EACH (source, c->sources->files)
        if (is_same_file((*source)->identity, file))
            return (*source)->path;
    /* One that could not be read, or that standard input stands for, has no identity there. */
    Strings paths = task_other_inputs(&c->arena, delivery->task, options);
    if (!c->sources->files.count || delivery->job->invocation->reads_standard_input)
        VEC_PUSH(&c->arena, paths, options->input);
    VEC_EACH (path, paths)
        if (leads_to(*path, file))
            return *path;
    return NULL;
}

/* A path to the regular file that writing to `path` would replace, or NULL. That of `new/../a.hlsl`
 * is there before the folder is, which only Windows sees by itself. */
static const char *find_replaced(Arena *arena, const char *path, FileInfo *info) {
    if (system_identify_file(path, info) != 0) {
        if (HOST_HAS_WINDOWS_PATHS)
            return NULL;
        path = system_resolve_path(arena, &(ResolvedFolders){arena}, path);
        if (system_identify_file(path, info) != 0)
            return NULL;
    }
    return info->is_regular ? path : NULL;
}

/* A file that starts as its replacement does is an earlier output of that kind, and most kinds are
 * nothing that a shader could include. */
static bool may_be_source(Job *job, HlslcOutput output, const char *path) {
    Bytes old, new = job->outputs[output];
    if (output == HLSLC_PREPROCESSED || output == HLSLC_PRIVATE_DATA ||
        system_read_file(&job->compiler.arena, path, &old, NULL) != 0)
        return true;
    if (!old.size || !new.size)
        return old.size != new.size;
    size_t size = memchr(old.data, 0, old.size) ? BINARY_SIGNATURE_SIZE : TEXT_SIGNATURE_SIZE;
    return old.size < size || new.size < size || memcmp(old.data, new.data, size) != 0;
}

/* What another job includes is known only once it has run. So before anything is replaced that
 * could be a source, the jobs that remain are preprocessed to see. A rebuild is spared that. */
static bool may_write(Delivery *delivery, HlslcOutput output) {
    Job *job = delivery->job;
    const char *path = output_path(job, output);
    if (strcmp(path, STANDARD_OUTPUT) == 0)
        return true;
    FileInfo info;
    const char *replaced = find_replaced(&job->compiler.arena, path, &info);
    const char *input = replaced ? find_input(delivery, output, info.identity) : NULL;
    if (input)
        return report_error(&delivery->report, "the output '%s' is also the input '%s'", path,
                            input);
    if (!delivery->claims)
        return true;
    if (replaced && may_be_source(job, output, replaced))
        claims_survey(delivery->claims, delivery->stack);
    return claims_allow(delivery->claims, path, &delivery->report);
}

static void report_unwritten(Report *report, const char *path, int error) {
    report_error(report, "cannot write '%s': %s", path, system_error_text(error));
}

static void write_output(Delivery *delivery, HlslcOutput output) {
    Job *job = delivery->job;
    const char *path = output_path(job, output);
    Bytes bytes = job->outputs[output];
    if (strcmp(path, STANDARD_OUTPUT) == 0) {
        buffer_append(&delivery->printed, bytes.data, bytes.size);
        return;
    }
    Durability durability = job->invocation->syncs ? WRITE_WAIT_FOR_DISK : WRITE_START_TO_DISK;
    int error = system_write_file(&job->compiler.arena, path, bytes, durability);
    if (error)
        report_unwritten(&delivery->report, path, error);
}

static Bytes log_of_its_own(Compiler *c) {
    SarifLog log = {0};
    DEFER(memory_free_arena, &log.arena);
    sarif_log_add_compile(&log, 0, c);
    return sarif_log_write(&log, &c->arena, !c->error_count);
}

static void give_messages(Delivery *delivery, bool goes_to_file) {
    Compiler *c = &delivery->job->compiler;
    Bytes *messages = &delivery->job->outputs[HLSLC_MESSAGES];
    bool is_sarif = c->options->diagnostics_format == DIAGNOSTICS_SARIF;
    if (is_sarif && delivery->log && !goes_to_file) {
        sarif_log_add_compile(delivery->log, (uintptr_t)delivery->task, c);
        return;
    }
    if (is_sarif)
        *messages = log_of_its_own(c);
    if (goes_to_file)
        write_output(delivery, HLSLC_MESSAGES);
    else
        buffer_append(&delivery->report.text, messages->data, messages->size);
}

void deliver_messages(Delivery *delivery) {
    give_messages(delivery,
                  job_wants(delivery->job, HLSLC_MESSAGES) && may_write(delivery, HLSLC_MESSAGES));
}

static bool is_to_be_written(const Job *job, HlslcOutput output) {
    return job_wants(job, output) && job->outputs[output].data && output != HLSLC_MESSAGES;
}

void deliver_outputs(Delivery *delivery) {
    const Job *job = delivery->job;
    Report *report = &delivery->report;
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++) {
        /* Builds give -Frs for every shader, and DXC passes over those with no root signature. */
        if (is_to_be_written(job, output))
            may_write(delivery, output);
        else if (job_wants(job, output) && !job->outputs[output].data &&
                 output != HLSLC_ROOT_SIGNATURE)
            report_error(report, "the shader has nothing to write to '%s'",
                         job->invocation->options.outputs[output]);
    }
    /* The container is last, since a build system takes a new one to mean that all went well. */
    for (HlslcOutput output = HLSLC_CONTAINER + 1; output < HLSLC_OUTPUT_COUNT; output++)
        if (is_to_be_written(job, output) && !report->failed)
            write_output(delivery, output);
    if (is_to_be_written(job, HLSLC_CONTAINER) && !report->failed)
        write_output(delivery, HLSLC_CONTAINER);
}

void prepare_outputs_of_dxc(Delivery *delivery) {
    Job *job = delivery->job;
    Report *report = &delivery->report;
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++) {
        if (!job_wants(job, output) || !may_write(delivery, output))
            continue;
        const char *path = output_path(job, output);
        int error = system_make_parent_folders(report->arena, path);
        if (error)
            report_unwritten(report, path, error);
    }
}

void deliver_dependencies(Delivery *delivery) {
    const Job *job = delivery->job;
    if (is_to_be_written(job, HLSLC_DEPENDENCIES)) {
        write_output(delivery, HLSLC_DEPENDENCIES);
    } else if (job_wants(job, HLSLC_DEPENDENCIES)) {
        give_messages(delivery, false);
        report_error(&delivery->report, "cannot write the depfile of a job that DXC has compiled");
    }
}
