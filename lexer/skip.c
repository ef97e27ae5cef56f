/* Passes over comments, unused macro bodies and inactive groups, which are most of a real shader's
 * bytes. The C library's searches look at many bytes at a time. */
#include "lexer/scanner.h"
#include "support/diagnostics.h"

#include <string.h>

static bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\f' || c == '\v';
}

/* As in DXC, blanks may come between the backslash and the line break. */
const char *skip_splices(const char *at) {
    while (*at == '\\') {
        const char *after = at + 1;
        while (is_blank(*after))
            after++;
        if (!is_line_break(*after))
            break;
        at = skip_line_break(after);
    }
    return at;
}

static const char *back_over_blanks(const char *floor, const char *at) {
    while (at > floor && is_blank(at[-1]))
        at--;
    return at;
}

/* The reverse of skip_splices, for one splice. It goes no lower than `floor`. */
static const char *back_over_splice(const char *floor, const char *at) {
    if (at == floor || !is_line_break(at[-1]))
        return at;
    const char *before = at - 1;
    if (before > floor && before[0] == '\n' && before[-1] == '\r')
        before--;
    before = back_over_blanks(floor, before);
    return before > floor && before[-1] == '\\' ? before - 1 : at;
}

const char *skip_line_comment(const Scanner *s, const char *at) {
    for (;;) {
        const char *end = at + strcspn(at, "\r\n");
        if (end == s->end)
            return end;
        const char *next = skip_line_break(end);
        if (*end && back_over_splice(at, next) == next)
            return end;
        at = next;
    }
}

const char *skip_block_comment(Compiler *c, const Scanner *s, const char *at) {
    for (const char *slash = at; (slash = memchr(slash, '/', (size_t)(s->end - slash))); slash++) {
        const char *after_star = slash;
        for (const char *before; (before = back_over_splice(at, after_star)) != after_star;)
            after_star = before;
        if (after_star > at && after_star[-1] == '*')
            return slash + 1;
    }
    if (s->start)
        diag_fatal(c, scan_loc(s, at - 2), "this comment is never closed with '*/'");
    return s->end;
}

/* From an opening quote, returns the address after the closing one, or the end of the line. */
static const char *skip_quoted(const Scanner *s, const char *at) {
    char quote = *at++;
    for (bool is_escaped = false;; at++) {
        at = skip_splices(at);
        if (at == s->end || is_line_break(*at))
            return at;
        if (*at == quote && !is_escaped)
            return at + 1;
        is_escaped = *at == '\\' && !is_escaped;
    }
}

/* Passes the comment, quoted text, splice or single character at `at`. */
static const char *skip_piece(Compiler *c, const Scanner *s, const char *at) {
    if (*at == '"' || *at == '\'')
        return skip_quoted(s, at);
    if (*at == '/') {
        const char *second = skip_splices(at + 1);
        if (*second == '/')
            return skip_line_comment(s, second + 1);
        if (*second == '*')
            return skip_block_comment(c, s, second + 1);
    }
    const char *spliced = skip_splices(at);
    return spliced > at ? spliced : at + 1;
}

bool skip_line(Compiler *c, Scanner *s) {
    bool has_hash = false;
    const char *at = s->cursor;
    while ((at += strcspn(at, "\r\n/\\\"'#")) < s->end && !is_line_break(*at)) {
        has_hash |= *at == '#';
        at = skip_piece(c, s, at);
    }
    s->cursor = at;
    return has_hash;
}

/* Whether only blanks come before `at` on its line. `floor` is the end of the last piece that was
 * passed, and `floor_starts_line` is the answer for it. */
static bool starts_line(const char *floor, bool floor_starts_line, const char *at) {
    for (const char *before;; at = before) {
        at = back_over_blanks(floor, at);
        before = back_over_splice(floor, at);
        if (before == at)
            return at == floor ? floor_starts_line : is_line_break(at[-1]);
    }
}

bool skip_to_directive(Compiler *c, Scanner *s) {
    const char *floor = s->cursor, *at;
    bool floor_starts_line = false;
    while ((at = floor + strcspn(floor, "#/\"'")) < s->end) {
        bool is_comment = *at == '/' && *skip_splices(at + 1) == '*';
        floor_starts_line = (*at == '#' || is_comment) && starts_line(floor, floor_starts_line, at);
        if (*at == '#' && floor_starts_line) {
            s->cursor = at + 1;
            return true;
        }
        floor = skip_piece(c, s, at);
    }
    s->cursor = s->end;
    return false;
}
