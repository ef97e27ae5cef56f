/* Files that hold arguments: response files and batches. */
#pragma once

#include "driver/invocation.h"

/* A line that has words, or that could not be split into any. */
typedef struct CommandLine {
    Report report; /* whose origin is the file and line */
    Strings words;
} CommandLine;

typedef struct LineReader {
    const char *path, *next;
    uint32_t number; /* of the last line */
} LineReader;

bool line_reader_open(Report *report, const char *path, LineReader *reader);
/* False at the end. */
bool line_reader_next(LineReader *reader, Arena *arena, CommandLine *line);

typedef struct Words {
    Strings words;
    Strings files; /* from which some of them were read */
} Words;

/* Appends the words to `out`, with each @file replaced by the words in that file. */
bool expand_response_files(Report *report, const char *const *words, size_t count, Words *out);
