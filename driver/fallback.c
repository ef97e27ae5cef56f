#include "driver/fallback.h"

#include "support/path.h"

#include <stdlib.h>

#define FALLBACK_VARIABLE "HLSLC_FALLBACK"
#define FALLBACK_NAME "dxc-fallback" HOST_PROGRAM_SUFFIX
/* It is set for the fallback, and so exposes even a copy of hlslc, or a script around one. */
#define HANDED_OVER_VARIABLE "HLSLC_HANDED_OVER"

/* NULL if there is none. */
static const char *find_fallback(Arena *arena, const Invocation *invocation) {
    const char *path =
        invocation->fallback ? invocation->fallback : system_variable(arena, FALLBACK_VARIABLE);
    return path ? path : system_find_beside_program(arena, FALLBACK_NAME);
}

static void refuse_job(Delivery *delivery) {
    const char *refusal = delivery->job->invocation->refusal;
    if (refusal)
        report_error(&delivery->report, "%s", refusal);
    else
        deliver_messages(delivery);
    report_note(&delivery->report,
                "to have DXC do such jobs, name it with --fallback or " FALLBACK_VARIABLE
                ", or put it beside hlslc as " FALLBACK_NAME);
}

/* Of hlslc's own options, those that it cannot carry out around another compiler. */
static void refuse_own_options(Report *report, const Arguments *arguments) {
    VEC_EACH (option, arguments->options) {
        if (OPTION_SETS(option, syncs) || OPTION_SETS(option, dump_after) ||
            OPTION_SETS(option, options.outputs[HLSLC_REFLECTION_JSON]) ||
            OPTION_SETS(option, options.outputs[HLSLC_STRUCTS]) ||
            OPTION_SETS(option, options.outputs[HLSLC_LLVM_IR]))
            report_error(report, "%s cannot be used in a job that is handed over to DXC",
                         option->name);
        else if (!option->row->is_own && option_names_output(option) &&
                 strcmp(option->value, STANDARD_OUTPUT) == 0)
            report_error(report, "'%s -' cannot be used in a job that is handed over to DXC",
                         option->name);
    }
}

static void refuse_streams(Report *report, const Job *job) {
    if (job->invocation->reads_standard_input)
        report_error(report, "standard input cannot be handed over to DXC");
    if (job_wants(job, HLSLC_MESSAGES) && invocation_wants_sarif(report->arena, job->invocation))
        report_error(report, "-Fe cannot write SARIF in a job that is handed over to DXC");
}

static int run_program(const char *program, Strings words, Delivery *delivery) {
    Report *report = &delivery->report;
    const char **all = NEW_ARRAY(report->arena, const char *, words.count + 2);
    all[0] = program;
    memcpy(all + 1, words.items, words.count * sizeof *all);
    ProgramEnd end;
    int error = system_run_program(
        report->arena, all, arena_format(report->arena, HANDED_OVER_VARIABLE "=%s", program), &end);
    buffer_append(&delivery->printed, end.output.data, end.output.size);
    buffer_append(&report->text, end.errors.data, end.errors.size);
    if ((error || end.death) && end.errors.size && end.errors.data[end.errors.size - 1] != '\n')
        buffer_u8(&report->text, '\n');
    if (error)
        report_error(report, "cannot run the fallback '%s': %s", program, system_error_text(error));
    else if (end.death)
        report_error(report, "the fallback '%s' died: %s", program, end.death);
    delivery->is_handed_over = !error;
    return report->failed ? EXIT_FAILURE : end.status;
}

int hand_over(Delivery *delivery) {
    Report *report = &delivery->report;
    const char *started_as = system_variable(report->arena, HANDED_OVER_VARIABLE);
    if (started_as) {
        report_error(report, "the fallback '%s' is hlslc itself, and not DXC", started_as);
        return EXIT_FAILURE;
    }
    const char *program = find_fallback(report->arena, delivery->job->invocation);
    if (!program) {
        refuse_job(delivery);
        return EXIT_FAILURE;
    }
    if (!path_folder_length(program))
        report_error(report,
                     "the fallback '%s' needs its folder, since neither PATH nor the working "
                     "folder is searched",
                     program);
    const Task *task = delivery->task;
    Arguments arguments =
        permutation_at(report->arena, &task->line->permutations, task->permutation);
    refuse_own_options(report, &arguments);
    refuse_streams(report, delivery->job);
    if (!report->failed)
        prepare_outputs_of_dxc(delivery);
    if (report->failed)
        return EXIT_FAILURE;
    int status = run_program(program, arguments_for_dxc(report->arena, &arguments), delivery);
    if (status == EXIT_SUCCESS)
        deliver_dependencies(delivery);
    return status;
}
