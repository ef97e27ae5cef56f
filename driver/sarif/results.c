#include "driver/sarif/results.h"

#include "lexer/scanner.h"
#include "support/diagnostics.h"
#include "support/path.h"
#include "support/source.h"
#include "support/system.h"

#include <ctype.h>

enum { LENGTH_OF_SURROGATE_PAIR = 4 }; /* in UTF-8 */

/* Braces would be placeholders (section 3.11.5). */
json_t *sarif_message(Arena *arena, const char *text) {
    Buffer readable = {.arena = arena}, escaped = {.arena = arena};
    text_print_readable(&readable, text, text + strlen(text));
    for (const char *at = buffer_text(&readable); *at; at++) {
        buffer_append(&escaped, at, 1);
        if (*at == '{' || *at == '}')
            buffer_append(&escaped, at, 1);
    }
    return json_pack("{ss}", "text", buffer_text(&escaped));
}

static const char *percent_encoded(Arena *arena, const char *path, const char *also_kept) {
    Buffer uri = {.arena = arena};
    for (const unsigned char *at = (const unsigned char *)path; *at; at++)
        if ((isascii(*at) && isalnum(*at)) || strchr("/-._~", *at) || strchr(also_kept, *at))
            buffer_u8(&uri, *at);
        else
            buffer_print(&uri, "%%%02X", *at);
    return buffer_text(&uri);
}

/* A resolved path starts with a slash, with two and a server, or with a drive. */
static const char *file_uri(Arena *arena, const char *path) {
    path = system_resolve_path(arena, &(ResolvedFolders){arena}, path);
    const char *start = path[0] != '/' ? "file:///" : path[1] != '/' ? "file://" : "file:";
    return arena_format(arena, "%s%s", start, percent_encoded(arena, path, ":"));
}

const char *sarif_working_folder(Arena *arena) {
    const char *uri = file_uri(arena, ".");
    return path_names_folder(uri) ? uri : arena_format(arena, "%s/", uri);
}

/* A relative URI may not have `..` (section 3.10.2). */
static json_t *artifact_location(Arena *arena, const char *path) {
    if (*path == '/' || strpbrk(path, ":\\") || strstr(path, "../"))
        return json_pack("{ss}", "uri", file_uri(arena, path));
    return json_pack("{ss ss}", "uri", percent_encoded(arena, path_tidy(arena, path), ""),
                     "uriBaseId", SARIF_WORKING_FOLDER_ID);
}

/* In code units of UTF-16, as editors count. A byte that is not UTF-8 is one. */
static int column_of(Position position, const char *place) {
    int column = 1;
    for (const char *at = position.line_text; at < place;) {
        size_t length = text_character_length(at);
        column += length == LENGTH_OF_SURROGATE_PAIR ? 2 : 1;
        at += length ? length : 1;
    }
    return column;
}

/* Of the token at `start`, or of the character if no token starts there. */
static const char *end_of_token(Compiler *c, Position position, const char *start) {
    Scanner scanner = scanner_of(position.inclusion->file->text, NO_LOC);
    scanner.cursor = start;
    scanner.in_directive = true;
    scan_peek(c, &scanner);
    bool starts_token = scanner.cursor == start;
    if (starts_token)
        scan_token(c, &scanner);
    const char *end = starts_token && scanner.cursor > start ? scanner.cursor : start + 1;
    const char *line_end = position.line_text + position.line_length;
    return end < line_end ? end : line_end;
}

static json_t *region(Compiler *c, Position position) {
    const char *start = position.line_text + position.column - 1;
    int column = column_of(position, start);
    int end_column = column_of(position, end_of_token(c, position, start));
    /* `#line 0` gives a line that SARIF lacks. */
    return json_pack("{sI si si}", "startLine", (json_int_t)(position.line ? position.line : 1),
                     "startColumn", column, "endColumn", end_column > column ? end_column : column);
}

static json_t *location(Compiler *c, SourceLoc loc) {
    Position position = loc ? source_position(c, loc) : (Position){.path = c->options->input};
    return json_pack("{s{so so*}}", "physicalLocation", "artifactLocation",
                     artifact_location(&c->arena, position.path), "region",
                     loc ? region(c, position) : NULL);
}

/* The id keeps two that are otherwise equal apart, as the schema demands. */
static void relate(Compiler *c, json_t *result, SourceLoc loc, const char *text) {
    json_t *all = json_object_get(result, "relatedLocations"), *related = location(c, loc);
    json_object_set_new(related, "id", json_integer((json_int_t)json_array_size(all)));
    json_object_set_new(related, "message", sarif_message(&c->arena, text));
    json_array_append_new(all, related);
}

static void relate_all(Compiler *c, json_t *result, Messages notes) {
    VEC_EACH (note, notes)
        relate(c, result, note->loc, note->text);
}

static json_t *new_result(Compiler *c, const Message *message) {
    return json_pack("{ss ss so s[o] s[]}", "ruleId", message->warning ? message->warning : "error",
                     "level", message_label(message), "message",
                     sarif_message(&c->arena, message->text), "locations",
                     location(c, message->loc), "relatedLocations");
}

json_t *sarif_results(Compiler *c) {
    json_t *results = json_array(), *result = NULL;
    Messages messages = diag_messages(c);
    VEC_EACH (message, messages) {
        if (message->kind != MESSAGE_NOTE || !result)
            json_array_append_new(results, result = new_result(c, message));
        else
            relate(c, result, message->loc, message->text);
        relate_all(c, result, message_expansions(c, message));
        relate_all(c, result, message_includers(c, message));
    }
    return results;
}
