/* Messages about a command line or its files, which have no place in a shader. */
#pragma once

#include "include/hlslc.h"
#include "support/buffer.h"

#define PROGRAM_NAME "hlslc"
#define OUT_OF_MEMORY_ERROR ": error: out of memory\n"

typedef struct Report {
    Arena *arena;
    const char *origin; /* PROGRAM_NAME, or a file and line */
    Buffer text;
    bool failed;
} Report;

Report report_new(Arena *arena, const char *origin);
/* Returns false, for the caller to pass on. */
bool report_error(Report *report, const char *format, ...)
    __attribute__((format(HOST_PRINTF, 2, 3)));
void report_warning(Report *report, const char *text);
void report_note(Report *report, const char *text);

/* Prints to standard output. A failure is an error in the report. */
void console_print(const HlslcConsole *console, Report *report, const Buffer *text);
/* Shows the messages that have gathered since the last time. */
void console_report(const HlslcConsole *console, Report *report);
/* It allocates nothing. */
void console_report_no_memory(const HlslcConsole *console, const char *origin);
