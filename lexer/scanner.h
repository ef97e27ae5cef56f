/* Cuts text into tokens, and passes quickly over text whose tokens are not wanted. */
#pragma once

#include "lexer/token.h"
#include "support/text.h"

/* Token.flags */
enum {
    AFTER_SPACE = 1,
    AT_LINE_START = 2,
    AFTER_ODD_SPACE = 4, /* such as a no-break space, which gets a warning */
    NEVER_EXPANDS = 8,   /* a macro's name that was met inside its own expansion */
};

/* Kinds of token that never leave the preprocessor. */
enum {
    TOKEN_STRAY = 240, /* a character that HLSL has no use for, or an unclosed quote and its line */
    TOKEN_PRAGMA,      /* a whole #pragma line, kept for -P */
};

typedef struct Scanner {
    const char *cursor;
    const char *begin, *end; /* a NUL is at `end` */
    SourceLoc start;         /* of `begin`; NO_LOC for made-up text, which gets no diagnostics */
    uint8_t flags;           /* of the next token, so far */
    bool in_directive;       /* the end of the line reads as TOKEN_END */
} Scanner;

static inline bool is_line_break(char c) {
    return c == '\n' || c == '\r';
}

static inline const char *skip_line_break(const char *at) {
    return at + (at[0] == '\r' && at[1] == '\n' ? 2 : 1);
}

static inline Scanner scanner_of(Text text, SourceLoc start) {
    return (Scanner){text.chars, text.chars, text.chars + text.size, start, AT_LINE_START, false};
}

static inline SourceLoc scan_loc(const Scanner *s, const char *at) {
    return s->start + (SourceLoc)(at - s->begin);
}

Token scan_token(Compiler *c, Scanner *s);
/* Appends the tokens that need no preprocessing, for as long as `out` has room. It stops before
 * a macro's name, a `#`, the end, and whatever else is rare. */
void scan_plain_tokens(Compiler *c, Scanner *s, Tokens *out);
/* Moves to the next token, and returns its first character. */
char scan_peek(Compiler *c, Scanner *s);
/* Reads `<name>` or `"name"`, in which a backslash is no escape. The result has its brackets or
 * quotes, and is NULL if something else is next. */
const char *scan_header_name(Compiler *c, Scanner *s);

/* Moves to the line break that ends the line, and returns whether a `#` was passed. */
bool skip_line(Compiler *c, Scanner *s);
/* From a line break, moves past the next `#` that starts a line. False at the end of the text. */
bool skip_to_directive(Compiler *c, Scanner *s);
/* Both take the address that follows the two characters which open the comment. */
const char *skip_line_comment(const Scanner *s, const char *at);
const char *skip_block_comment(Compiler *c, const Scanner *s, const char *at);
/* Returns the address after any backslashes at `at` that join lines. */
const char *skip_splices(const char *at);
