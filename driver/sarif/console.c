#include "driver/sarif/console.h"

#include "driver/report.h"

/* For work under a memory guard. */
typedef struct Step {
    SarifLog *log;
    Bytes text;
    bool has_succeeded;
} Step;

static int print(void *user, HlslcBytes text) {
    const HlslcConsole *outer = ((SarifConsole *)user)->outer;
    return outer->print(outer->user, text);
}

static void add_text(void *argument) {
    Step *step = argument;
    sarif_log_add_text(step->log, step->text);
}

/* A message that finds no memory is not lost, though it spoils the log. */
static void report(void *user, HlslcBytes text) {
    SarifConsole *sarif = user;
    if (!memory_guard(NULL, add_text, &(Step){&sarif->log, {text.data, text.size}}))
        sarif->outer->report(sarif->outer->user, text);
}

void sarif_console_open(SarifConsole *sarif, const HlslcConsole *outer) {
    sarif->outer = outer;
    sarif->console = (HlslcConsole){print, report, .user = sarif, .is_exiting = outer->is_exiting};
}

static void finish(void *argument) {
    Step *step = argument;
    step->text = sarif_log_write(step->log, &step->log->arena, step->has_succeeded);
}

bool sarif_console_close(SarifConsole *sarif, bool has_succeeded, bool gives_empty_log) {
    const HlslcConsole *outer = sarif->outer;
    DEFER(memory_free_arena, &sarif->log.arena);
    Step step = {&sarif->log, .has_succeeded = has_succeeded};
    if (!memory_guard(NULL, finish, &step)) {
        console_report_no_memory(outer, PROGRAM_NAME);
        return false;
    }
    if (sarif->log.parts.count || gives_empty_log)
        outer->report(outer->user, (HlslcBytes){step.text.data, step.text.size});
    return true;
}
