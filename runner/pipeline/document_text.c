/* Prepares a file as people save it for libyaml, which refuses some of what they write, and does
 * not name a character that it stops at. */
#include "runner/pipeline/document.h"

#include <ctype.h>

/* libyaml's time grows with the square of this. */
enum { MAX_BRACKET_DEPTH = 64 };

typedef struct Scan {
    Document *document;
    yaml_mark_t mark;
    uint32_t depth; /* of brackets and braces */
    char quote;     /* that opened the text being passed, if any */
    char last_sign;
    bool is_escaped, is_comment, is_indentation, has_tab_in_indentation;
} Scan;

#define SCAN_FAIL(scan, ...) \
    session_fail((scan)->document->session, mark_place((scan)->document, (scan)->mark), __VA_ARGS__)

static const char *name_character(const Scan *scan, const char *c) {
    return text_name_character(&scan->document->session->arena, c);
}

static void end_line(Scan *scan) {
    scan->mark = (yaml_mark_t){.line = scan->mark.line + 1};
    scan->is_escaped = scan->is_comment = scan->has_tab_in_indentation = false;
    scan->is_indentation = true;
}

static void scan_quoted(Scan *scan, char c) {
    if (c == scan->quote && !scan->is_escaped)
        scan->quote = 0;
    scan->is_escaped = c == '\\' && scan->quote == '"' && !scan->is_escaped;
}

/* LLVM's YAML parser passes over the empty item of `[1,, 2]`. */
static void scan_sign(Scan *scan, char *c) {
    char sign = *c;
    if (text_plain_character(c))
        SCAN_FAIL(scan, "found %s, expected '%c'", name_character(scan, c),
                  text_plain_character(c));
    if (scan->has_tab_in_indentation && !scan->depth)
        SCAN_FAIL(scan, "this line is indented with a tab, but YAML needs spaces");
    if (sign == ',' && scan->last_sign == ',')
        *c = ' ';
    else if ((sign == '"' || sign == '\'') && strchr(":-,[{'", scan->last_sign))
        scan->quote = sign;
    else if ((sign == '[' || sign == '{') && ++scan->depth > MAX_BRACKET_DEPTH)
        SCAN_FAIL(scan, "brackets nest more than %d deep", MAX_BRACKET_DEPTH);
    else if ((sign == ']' || sign == '}') && scan->depth)
        scan->depth--;
    scan->last_sign = sign;
    scan->is_indentation = scan->has_tab_in_indentation = false;
}

/* Comments, which may be in any code page, and tabs become spaces. Returns the character's size. */
static size_t scan_character(Scan *scan, char *c, bool starts_word) {
    scan->is_comment |= *c == '#' && starts_word && !scan->quote;
    if (scan->is_comment || (isblank((uint8_t)*c) && !scan->quote)) {
        scan->has_tab_in_indentation |= *c == '\t' && scan->is_indentation;
        *c = ' ';
        return 1;
    }
    size_t size = text_character_length(c);
    if (!size || (iscntrl((uint8_t)*c) && *c != '\t'))
        SCAN_FAIL(scan, "found %s, expected text in UTF-8", name_character(scan, c));
    if (scan->quote)
        scan_quoted(scan, *c);
    else
        scan_sign(scan, c);
    return size;
}

Text document_text(Document *d, Bytes contents) {
    Arena *arena = &d->session->arena;
    Text text;
    if (!text_decode(arena, contents, &text))
        session_fail(d->session, d->path, "its UTF-16 is damaged");
    char *copy = arena_string(arena, text.chars, text.size);
    Scan scan = {d, .is_indentation = true};
    for (char *c = copy; c < copy + text.size;) {
        if (*c == '\n' || *c == '\r') {
            c += text_starts_with(c, "\r\n") ? 2 : 1;
            end_line(&scan);
        } else {
            c += scan_character(&scan, c, c == copy || isspace((uint8_t)c[-1]));
            scan.mark.column++;
        }
    }
    return (Text){copy, text.size};
}
