/* Text, and text files as people save them. */
#pragma once

#include "support/buffer.h"

#include <stdbool.h>
#include <string.h>

/* UTF-8, or bytes of some code page. A NUL follows the last character. */
typedef struct Text {
    const char *chars;
    size_t size;
} Text;

/* Drops a UTF-8 mark, and converts UTF-16 that starts with its mark. Line ends stay as they are.
 * A NUL must follow `bytes`, since the result may point into them. False if the UTF-16 is
 * damaged. */
bool text_decode(Arena *arena, Bytes bytes, Text *text);

/* The size of the character at `chars`, in terminated text; 0 if it is not UTF-8. */
size_t text_character_length(const char *chars);
/* The same if it is a letter, of any alphabet; else 0. */
size_t text_letter_length(const char *chars);
/* Of the C identifier that `text` starts with; 0 if there is none. */
size_t text_identifier_length(const char *text);
/* Names the character at `chars`, in terminated text, for a message about it: "U+00A0 (no-break
 * space)", "byte 0xE9". */
const char *text_name_character(Arena *arena, const char *chars);
/* The ASCII that a word processor replaced by the character at `chars`, or 0: '"' for a curly
 * double quote, ' ' for a no-break space, '-' for a dash. */
char text_plain_character(const char *chars);

/* Appends a user's text with each control character as \0A and so on, so none ends the line. */
void text_print_on_one_line(Buffer *out, const char *text);

/* Control characters and bytes of other code pages would garble a terminal or a log, and become
 * `?`. Tabs and line feeds stay. */
void text_print_readable(Buffer *out, const char *at, const char *end);

static inline bool text_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* Moves `*text` past the prefix, if it starts with it. */
static inline bool text_take_prefix(const char **text, const char *prefix) {
    if (!text_starts_with(*text, prefix))
        return false;
    *text += strlen(prefix);
    return true;
}
