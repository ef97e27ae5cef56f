/* hlslc_run: from a command line, and the batch that it names, to a list of tasks. */
#include "driver/batch.h"
#include "driver/option_table.h"
#include "driver/permutations.h"
#include "driver/response.h"
#include "driver/version.h"
#include "support/system.h"

#include <stdlib.h>

typedef struct Command {
    const HlslcConsole *console;
    Report report;
    Strings arguments;
    Tasks tasks;
} Command;

static bool parse(const Command *command, Report *report, Strings arguments, Invocation *out) {
    *out = (Invocation){.options.color_diagnostics = command->console->color};
    return invocation_parse(report, arguments, out);
}

static void add_tasks(Command *command, Report *report, Invocation *pattern) {
    Invocations permutations = {0};
    if (!invocation_settle(report, pattern) || !expand_permutations(report, pattern, &permutations))
        return;
    VEC_EACH (invocation, permutations)
        VEC_PUSH(report->arena, command->tasks, (Task){invocation, report->origin});
}

/* The command's own arguments come before those of each line. */
static void add_line(Command *command, CommandLine *line, const Invocation *outer) {
    Report *report = &line->report;
    Strings arguments = {0};
    VEC_EACH (argument, command->arguments)
        VEC_PUSH(report->arena, arguments, *argument);
    Invocation pattern;
    if (report->failed ||
        !expand_response_files(report, line->arguments.items, line->arguments.count, &arguments) ||
        !parse(command, report, arguments, &pattern))
        return;
    if (pattern.batch_path != outer->batch_path || pattern.threads != outer->threads ||
        pattern.show_help || pattern.show_version)
        report_error(report, "--batch, -j, --help and --version cannot be used within a batch");
    else
        add_tasks(command, report, &pattern);
}

static void add_batch(Command *command, const Invocation *outer) {
    CommandLines lines = {0};
    read_command_lines(&command->report, outer->batch_path, &lines);
    VEC_EACH (line, lines) {
        add_line(command, line, outer);
        console_report(command->console, &line->report);
        command->report.failed |= line->report.failed;
    }
}

static void compile(Command *command, Invocation *invocation) {
    Report *report = &command->report;
    uint32_t thread_count = 0;
    if (invocation->threads && !parse_number(report, "-j", invocation->threads, &thread_count))
        return;
    if (invocation->batch_path)
        add_batch(command, invocation);
    else
        add_tasks(command, report, invocation);
    drop_clashing_tasks(report, &command->tasks);
    console_report(command->console, report);

    if (!thread_count && command->tasks.count > 1)
        thread_count = system_core_count();
    if (command->tasks.count && !run_tasks(report, command->tasks, thread_count, command->console))
        report->failed = true;
}

static void run(Command *command, Invocation *invocation) {
    Buffer text = {.arena = command->report.arena};
    if (invocation->show_help)
        option_table_print(&text);
    else if (invocation->show_version)
        buffer_print(&text, PROGRAM_NAME " %s\n", hlslc_version());
    else
        compile(command, invocation);
    console_print(command->console, &command->report, &text);
}

int hlslc_run(const char *const *arguments, size_t argument_count, const HlslcConsole *console) {
    Arena arena = {0};
    Command command = {console, report_new(&arena, PROGRAM_NAME)};
    Invocation invocation;
    if (expand_response_files(&command.report, arguments, argument_count, &command.arguments) &&
        parse(&command, &command.report, command.arguments, &invocation))
        run(&command, &invocation);
    console_report(console, &command.report);
    if (!console->is_exiting)
        arena_free(&arena);
    return command.report.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

const char *hlslc_version(void) {
    return HLSLC_VERSION;
}
