#include "driver/report.h"

#include "support/system.h"

#include <stdio.h>
#include <string.h>

Report report_new(Arena *arena, const char *origin) {
    return (Report){.arena = arena, .origin = origin, .text = {.arena = arena}};
}

bool report_error(Report *report, const char *format, ...) {
    buffer_print(&report->text, "%s: error: ", report->origin);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&report->text, format, arguments);
    va_end(arguments);
    buffer_u8(&report->text, '\n');
    report->failed = true;
    return false;
}

void report_warning(Report *report, const char *text) {
    buffer_print(&report->text, "%s: warning: %s\n", report->origin, text);
}

void report_note(Report *report, const char *text) {
    buffer_print(&report->text, "%s: note: %s\n", report->origin, text);
}

void console_print(const HlslcConsole *console, Report *report, const Buffer *text) {
    int error =
        text->size ? console->print(console->user, (HlslcBytes){text->data, text->size}) : 0;
    if (error)
        report_error(report, "cannot write to standard output: %s", system_error_text(error));
}

void console_report(const HlslcConsole *console, Report *report) {
    if (report->text.size)
        console->report(console->user, (HlslcBytes){report->text.data, report->text.size});
    report->text = (Buffer){.arena = report->arena};
}

void console_report_no_memory(const HlslcConsole *console, const char *origin) {
    enum { LONGEST_ORIGIN = 1024 };
    char text[LONGEST_ORIGIN + sizeof OUT_OF_MEMORY_ERROR];
    snprintf(text, sizeof text, "%.*s" OUT_OF_MEMORY_ERROR, LONGEST_ORIGIN, origin);
    console->report(console->user, (HlslcBytes){text, strlen(text)});
}
