#include "driver/sarif/results.h"

#include "lexer/scanner.h"
#include "support/diagnostics.h"
#include "support/path.h"
#include "support/source.h"
#include "support/system.h"

#include <ctype.h>

enum { LENGTH_OF_SURROGATE_PAIR = 4 }; /* in UTF-8 */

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
static SarifLocation file_location(Arena *arena, const char *path) {
    if (*path == '/' || strpbrk(path, ":\\") || strstr(path, "../"))
        return (SarifLocation){file_uri(arena, path)};
    return (SarifLocation){percent_encoded(arena, path_tidy(arena, path), ""), true};
}

/* In code units of UTF-16, as editors count. A byte that is not UTF-8 is one. */
static uint32_t column_of(Position position, const char *place) {
    uint32_t column = 1;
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

static SarifLocation location_of(Compiler *c, SourceLoc loc) {
    if (!loc)
        return file_location(&c->arena, c->options->input);
    Position position = source_position(c, loc);
    const char *start = position.line_text + position.column - 1;
    const char *end = end_of_token(c, position, start);
    SarifLocation location = file_location(&c->arena, position.path);
    location.line = position.line ? position.line : 1; /* SARIF has nothing for `#line 0` */
    location.column = column_of(position, start);
    location.end_column = column_of(position, end > start ? end : start);
    return location;
}

static void add_location(Compiler *c, Arena *arena, SarifResult *result, const Message *message) {
    SarifLocation location = location_of(c, message->loc);
    location.uri = arena_string(arena, location.uri, strlen(location.uri));
    location.text = arena_string(arena, message->text, strlen(message->text));
    VEC_PUSH(arena, result->locations, location);
}

static void add_locations(Compiler *c, Arena *arena, SarifResult *result, Messages notes) {
    VEC_EACH (note, notes)
        add_location(c, arena, result, note);
}

SarifResults sarif_results(Compiler *c, Arena *arena) {
    SarifResults results = {0};
    Messages messages = diag_messages(c);
    VEC_EACH (message, messages) {
        const char *rule = message->warning ? message->warning : "error";
        if (message->kind != MESSAGE_NOTE || !results.count)
            VEC_PUSH(arena, results, (SarifResult){rule, message_label(message)});
        SarifResult *result = &VEC_LAST(results);
        add_location(c, arena, result, message);
        add_locations(c, arena, result, message_expansions(c, message));
        add_locations(c, arena, result, message_includers(c, message));
    }
    return results;
}
