#include "driver/response.h"

#include "support/file_cache.h"
#include "support/limits.h"

#include <string.h>

static bool is_line_end(char character) {
    return character == '\0' || character == '\n' || character == '\r';
}

static bool is_blank(char character) {
    return character == ' ' || character == '\t';
}

/* Backslashes separate folders on Windows, so they escape only a double quote: there, each pair
 * stands for one backslash, and an odd one makes the quote an ordinary character. */
static const char *read_backslashes(const char *at, Buffer *word) {
    size_t count = strspn(at, "\\");
    if (at[count] != '"') {
        buffer_append(word, at, count);
        return at + count;
    }
    buffer_append(word, at, count / 2);
    if (count % 2)
        buffer_u8(word, '"');
    return at + count + count % 2;
}

/* A word processor's quotes, dashes and spaces look as if they would work. An apostrophe or a dash
 * within a word is more likely part of a file's name. */
static bool check_unquoted(Report *report, const char *at, bool starts_word) {
    char plain = text_plain_character(at);
    if (!plain || (!starts_word && plain != '"' && plain != ' '))
        return true;
    return report_error(report, "found %s outside quotes; did you mean '%c'?",
                        text_name_character(report->arena, at), plain);
}

/* Returns where the word ends. */
static const char *read_word(Report *report, const char *start, Buffer *word) {
    const char *at = start;
    char quote = 0;
    while (!is_line_end(*at) && (quote || !is_blank(*at))) {
        if (*at == '\\' && quote != '\'') {
            at = read_backslashes(at, word);
            continue;
        }
        if (*at == quote)
            quote = 0;
        else if (!quote && (*at == '"' || *at == '\''))
            quote = *at;
        else if (quote || check_unquoted(report, at, at == start))
            buffer_u8(word, (uint8_t)*at);
        else
            return at;
        at++;
    }
    if (quote)
        report_error(report, "the line ends before the closing %c", quote);
    return at;
}

static void split_line(const char *at, CommandLine *line) {
    Arena *arena = line->report.arena;
    for (at += strspn(at, " \t"); !is_line_end(*at) && !line->report.failed;
         at += strspn(at, " \t")) {
        Buffer word = {.arena = arena};
        at = read_word(&line->report, at, &word);
        VEC_PUSH(arena, line->words, buffer_text(&word));
    }
}

bool line_reader_open(Report *report, const char *path, LineReader *reader) {
    FileText file = file_read_text(report->arena, path);
    *reader = (LineReader){path, file.text.chars};
    if (file.error)
        return report_error(report, "cannot read '%s': %s", path, file_error_text(file.error));
    if (strlen(file.text.chars) != file.text.size)
        return report_error(report, "'%s' is not a text file", path);
    return true;
}

bool line_reader_next(LineReader *reader, Arena *arena, CommandLine *line) {
    while (*reader->next) {
        const char *start = reader->next + strspn(reader->next, " \t");
        const char *end = start + strcspn(start, "\r\n");
        end += *end == '\r';
        reader->next = end + (*end == '\n');
        reader->number++;
        if (*start == '#' || is_line_end(*start))
            continue;
        *line = (CommandLine){
            report_new(arena, arena_format(arena, "%s:%u", reader->path, reader->number))};
        split_line(start, line);
        return true;
    }
    return false;
}

typedef struct Expansion {
    Report *report;
    Words *out;
    uint32_t file_count;
} Expansion;

static bool expand(Expansion *expansion, const char *word) {
    Report *report = expansion->report;
    if (word[0] != '@') {
        VEC_PUSH(report->arena, expansion->out->words, word);
        return true;
    }
    const char *path = word + 1;
    if (++expansion->file_count > LIMIT_RESPONSE_FILES)
        return report_error(report, "more than %d response files; does '%s' name itself?",
                            LIMIT_RESPONSE_FILES, path);
    LineReader reader;
    if (!line_reader_open(report, path, &reader))
        return false;
    VEC_PUSH(report->arena, expansion->out->files, path);
    for (CommandLine line; line_reader_next(&reader, report->arena, &line);) {
        if (line.report.failed) {
            buffer_append(&report->text, line.report.text.data, line.report.text.size);
            report->failed = true;
            return false;
        }
        VEC_EACH (inner, line.words)
            if (!expand(expansion, *inner))
                return false;
    }
    return true;
}

bool expand_response_files(Report *report, const char *const *words, size_t count, Words *out) {
    Expansion expansion = {report, out};
    for (size_t i = 0; i < count; i++)
        if (!expand(&expansion, words[i]))
            return false;
    return true;
}
