/* hlslc_run: from a command line, and the batch that it names, to a list of tasks. */
#include "driver/batch.h"
#include "driver/response.h"
#include "driver/sarif/console.h"
#include "driver/version.h"
#include "support/system.h"

#include <stdlib.h>
#include <string.h>

typedef struct Command {
    const char *const *given;
    size_t given_count;
    const HlslcConsole *console;

    Report report; /* whose arena lasts to the end */
    Words words;
    Tasks tasks;
    uint32_t thread_count;
    StandardInput standard_input;
    SarifConsole sarif;    /* if it is open, `console` is its */
    bool has_message_file; /* -Fe */
} Command;

static bool parse(const Command *command, Report *report, Strings words, Arguments *arguments,
                  Invocation *invocation) {
    *arguments = (Arguments){.color = command->console->color};
    bool is_parsed = arguments_parse(report, words, arguments);
    *invocation = invocation_of(report->arena, arguments);
    return is_parsed;
}

static bool read_standard_input(Command *command, Report *report) {
    StandardInput *input = &command->standard_input;
    if (input->contents.data)
        return true;
    int error = system_read_input(command->report.arena, &input->contents, &input->info);
    return !error ||
           report_error(report, "cannot read standard input: %s", system_error_text(error));
}

static void add_tasks(Command *command, Report *report, Line line, Arguments arguments,
                      Invocation *pattern) {
    Arena *lasting = command->report.arena;
    if (!invocation_settle(report, pattern) ||
        !find_permutations(report, lasting, arguments, &pattern->options, &line.permutations) ||
        (pattern->reads_standard_input && !read_standard_input(command, report)))
        return;
    line.standard_input = &command->standard_input;
    const Line *kept = arena_copy(lasting, &line, sizeof line);
    for (uint32_t number = 0; number < line.permutations.count; number++)
        VEC_PUSH(lasting, command->tasks, (Task){kept, number});
}

static const char *keep_text(Command *command, const char *text) {
    return arena_string(command->report.arena, text, strlen(text));
}

/* The command's own, then those of a line, whose text is copied to outlast the line's arena. */
static Strings join(Command *command, Arena *arena, Strings outer, Strings inner) {
    Strings all = {0};
    VEC_RESERVE(arena, all, outer.count + inner.count);
    VEC_EACH (text, outer)
        VEC_PUSH(arena, all, *text);
    VEC_EACH (text, inner)
        VEC_PUSH(arena, all, keep_text(command, *text));
    return all;
}

static void add_line(Command *command, CommandLine *line, const Invocation *outer) {
    Report *report = &line->report;
    Words own = {0};
    Arguments arguments;
    Invocation pattern;
    if (report->failed ||
        !expand_response_files(report, line->words.items, line->words.count, &own) ||
        !parse(command, report, join(command, report->arena, command->words.words, own.words),
               &arguments, &pattern))
        return;
    if (pattern.batch_path != outer->batch_path || pattern.threads != outer->threads ||
        pattern.show_help || pattern.show_version) {
        report_error(report, "--batch, -j, --help and --version cannot be used within a batch");
        return;
    }
    Strings files = join(command, command->report.arena, command->words.files, own.files);
    add_tasks(command, report, (Line){keep_text(command, report->origin), .files = files},
              arguments, &pattern);
}

static void add_batch(Command *command, const Invocation *outer) {
    LineReader reader;
    if (!line_reader_open(&command->report, outer->batch_path, &reader))
        return;
    VEC_PUSH(command->report.arena, command->words.files, outer->batch_path);
    SCRATCH_ARENA(scratch);
    for (CommandLine line; line_reader_next(&reader, &scratch, &line); arena_free(&scratch)) {
        add_line(command, &line, outer);
        console_report(command->console, &line.report);
        command->report.failed |= line.report.failed;
    }
}

static void add_all_tasks(Command *command, Arguments arguments, Invocation *invocation) {
    Report *report = &command->report;
    if (invocation->threads &&
        !parse_number(report, "-j", invocation->threads, &command->thread_count))
        return;
    if (invocation->batch_path)
        add_batch(command, invocation);
    else
        add_tasks(command, report, (Line){PROGRAM_NAME, .files = command->words.files}, arguments,
                  invocation);
}

static void choose_console(Command *command, const Invocation *invocation) {
    if (!invocation_wants_sarif(command->report.arena, invocation) || invocation->show_help ||
        invocation->show_version)
        return;
    sarif_console_open(&command->sarif, command->console);
    command->console = &command->sarif.console;
    command->has_message_file = invocation->options.outputs[HLSLC_MESSAGES];
}

static void read_command(void *argument) {
    Command *command = argument;
    Report *report = &command->report;
    Arguments arguments;
    Invocation invocation;
    if (!expand_response_files(report, command->given, command->given_count, &command->words))
        return;
    bool is_parsed = parse(command, report, command->words.words, &arguments, &invocation);
    choose_console(command, &invocation);
    if (!is_parsed)
        return;
    Buffer text = {.arena = report->arena};
    if (invocation.show_help)
        option_table_print(&text);
    else if (invocation.show_version)
        buffer_print(&text, PROGRAM_NAME " %s\n", hlslc_version());
    else
        add_all_tasks(command, arguments, &invocation);
    console_print(command->console, report, &text);
}

static int run_command(Command *command) {
    if (!memory_guard(NULL, read_command, command)) {
        console_report_no_memory(command->console, PROGRAM_NAME);
        return EXIT_FAILURE;
    }
    console_report(command->console, &command->report);
    SarifLog *log = command->sarif.outer ? &command->sarif.log : NULL;
    int status = run_tasks(command->tasks, command->thread_count, command->console, log);
    return command->report.failed ? EXIT_FAILURE : status;
}

int hlslc_run(const char *const *arguments, size_t argument_count, const HlslcConsole *console) {
    SCRATCH_ARENA(arena);
    Command command = {arguments, argument_count, console, report_new(&arena, PROGRAM_NAME)};
    int status = run_command(&command);
    if (command.sarif.outer &&
        !sarif_console_close(&command.sarif, status == EXIT_SUCCESS, !command.has_message_file))
        return EXIT_FAILURE;
    return status;
}

const char *hlslc_version(void) {
    return HLSLC_VERSION;
}
