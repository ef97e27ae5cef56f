/* Files that hold arguments: response files and batches. */
#pragma once

#include "driver/invocation.h"

/* A line that has arguments, or that could not be split into any. */
typedef struct CommandLine {
    Report report; /* whose origin is the file and line */
    Strings arguments;
} CommandLine;

typedef VEC(CommandLine) CommandLines;

bool read_command_lines(Report *report, const char *path, CommandLines *lines);
/* Appends the arguments to `out`, with each @file replaced by the arguments in that file. */
bool expand_response_files(Report *report, const char *const *arguments, size_t count,
                           Strings *out);
