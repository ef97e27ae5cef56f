/* The lexical grammar of HLSL. */
#include "lexer/recent_names.h"
#include "lexer/scanner.h"
#include "support/diagnostics.h"

#include <string.h>

#define HOT inline __attribute__((always_inline))

/* Matches what is at `*cursor`, which is not white space, and moves past it. */
static HOT int match(const char **cursor) {
    const unsigned char *at = (const unsigned char *)*cursor, *marker;
#define MATCHED(kind) return *cursor = (const char *)at, kind
    /*!re2c
    re2c:define:YYCTYPE = "unsigned char";
    re2c:define:YYCURSOR = at;
    re2c:define:YYMARKER = marker;
    re2c:yyfill:enable = 0;

    digit    = [0-9];
    letter   = [a-zA-Z_$];
    word     = [a-zA-Z_0-9];
    mantissa = digit+ ("." digit*)? | "." digit+;
    number   = digit word* ("." ((word \ [xr]) word*)?)?
             | "." digit word*
             | mantissa [eE] [+-] word*
             | "0" [xX] [0-9a-fA-F.]+ [pP] [+-] word*
             | mantissa "#INF" word*;
    in_quotes = [^\x00\r\n\\"'] | "\\" [^\x00\r\n];

    letter (letter | digit)*     { MATCHED(TOKEN_IDENTIFIER); }
    number                       { MATCHED(TOKEN_NUMBER); }
    // In `1.xxx` and `1.rr` the dot starts a swizzle.
    digit word* / "." [xr]       { MATCHED(TOKEN_NUMBER); }
    ["] (in_quotes | ['])* ["]   { MATCHED(TOKEN_STRING); }
    ['] (in_quotes | ["])* [']   { MATCHED(TOKEN_CHARACTER); }
    ["] (in_quotes | ['])*       { MATCHED(TOKEN_STRAY); }
    ['] (in_quotes | ["])*       { MATCHED(TOKEN_STRAY); }

    "++"  { MATCHED(TOKEN_INCREMENT); }
    "--"  { MATCHED(TOKEN_DECREMENT); }
    "<<"  { MATCHED(TOKEN_SHIFT_LEFT); }
    ">>"  { MATCHED(TOKEN_SHIFT_RIGHT); }
    "<="  { MATCHED(TOKEN_LESS_EQUAL); }
    ">="  { MATCHED(TOKEN_GREATER_EQUAL); }
    "=="  { MATCHED(TOKEN_EQUAL); }
    "!="  { MATCHED(TOKEN_NOT_EQUAL); }
    "&&"  { MATCHED(TOKEN_AND); }
    "||"  { MATCHED(TOKEN_OR); }
    "+="  { MATCHED(TOKEN_ADD_ASSIGN); }
    "-="  { MATCHED(TOKEN_SUBTRACT_ASSIGN); }
    "*="  { MATCHED(TOKEN_MULTIPLY_ASSIGN); }
    "/="  { MATCHED(TOKEN_DIVIDE_ASSIGN); }
    "%="  { MATCHED(TOKEN_REMAINDER_ASSIGN); }
    "<<=" { MATCHED(TOKEN_SHIFT_LEFT_ASSIGN); }
    ">>=" { MATCHED(TOKEN_SHIFT_RIGHT_ASSIGN); }
    "&="  { MATCHED(TOKEN_AND_ASSIGN); }
    "|="  { MATCHED(TOKEN_OR_ASSIGN); }
    "^="  { MATCHED(TOKEN_XOR_ASSIGN); }
    "::"  { MATCHED(TOKEN_SCOPE); }
    "->"  { MATCHED(TOKEN_ARROW); }
    "..." { MATCHED(TOKEN_ELLIPSIS); }
    "##"  { MATCHED(TOKEN_PASTE); }
    [!#%&()*+,\-./:;<=>?[\]^{|}~] { MATCHED(at[-1]); }

    *     { MATCHED(TOKEN_STRAY); }
    */
#undef MATCHED
}

static bool is_ascii(char c) {
    return (unsigned char)c < 0x80;
}

/* The same, with the characters beyond ASCII: letters make identifiers, and the rest are stray. */
static int match_any(const char **cursor) {
    const char *start = *cursor;
    int kind = match(cursor);
    if (!is_ascii(*start) && !text_letter_length(start)) {
        size_t length = text_character_length(start);
        *cursor = start + (length ? length : 1);
        return TOKEN_STRAY;
    }
    if (kind != TOKEN_IDENTIFIER && is_ascii(*start))
        return kind;
    for (*cursor = start;;) {
        bool is_digit_or_sign = **cursor && strchr("0123456789_$", **cursor);
        size_t length = is_digit_or_sign ? 1 : text_letter_length(*cursor);
        if (!length)
            return TOKEN_IDENTIFIER;
        *cursor += length;
    }
}

static bool has_text(int kind) {
    return (kind >= TOKEN_IDENTIFIER && kind <= TOKEN_CHARACTER) || kind == TOKEN_STRAY;
}

/* Copies at most `limit` characters from `at`, up to the end of the line, without the splices. */
static const char *join_lines(Compiler *c, const char *at, size_t limit) {
    char *joined = arena_alloc(&c->arena, limit + 1);
    for (size_t i = 0; i < limit && *(at = skip_splices(at)) && !is_line_break(*at); i++)
        joined[i] = *at++;
    return joined;
}

/* The slow way to match the token at the cursor, which a splice may cut in two. */
static int match_spliced(Compiler *c, Scanner *s, Name **text) {
    enum { FIRST_LIMIT = 16, LOOK_AHEAD = 4 };
    const char *joined, *end;
    int kind;
    for (size_t limit = FIRST_LIMIT;; limit *= 2) {
        end = joined = join_lines(c, s->cursor, limit);
        kind = match_any(&end);
        if ((size_t)(end - joined) + LOOK_AHEAD < limit)
            break;
    }
    *text = has_text(kind) ? name_intern(c, joined, (size_t)(end - joined)) : NULL;
    for (; joined < end; joined++)
        s->cursor = skip_splices(s->cursor) + 1;
    return kind;
}

/* Passes a character that only looks like a space. DXC does too, with the same warning. */
static const char *skip_odd_space(Compiler *c, const Scanner *s, const char *at) {
    Warning warning = *at ? WARN_UNICODE_WHITESPACE : WARN_NULL_CHARACTER;
    if (s->start && diag_is_enabled(c, warning, scan_loc(s, at)))
        diag_warning(c, warning, scan_loc(s, at), "%s is treated as a space",
                     text_name_character(&c->arena, at));
    return at + (*at ? text_character_length(at) : 1);
}

/* Passes one comment, splice or odd space, if there is one at `at`. */
static const char *skip_rare_space(Compiler *c, const Scanner *s, const char *at) {
    if (*at == '\\')
        return skip_splices(at);
    if (*at == '/') {
        const char *second = at[1] == '\\' ? skip_splices(at + 1) : at + 1;
        if (*second == '/')
            return skip_line_comment(s, second + 1);
        return *second == '*' ? skip_block_comment(c, s, second + 1) : at;
    }
    bool is_odd_space = *at ? text_plain_character(at) == ' ' : at < s->end;
    return is_odd_space ? skip_odd_space(c, s, at) : at;
}

/* Returns the start of the next token, and adds what came before it to `flags`. */
static HOT const char *skip_space(Compiler *c, const Scanner *s, const char *at, uint8_t *flags) {
    enum { OTHER = 0, BLANK = AFTER_SPACE, LINE_BREAK = AT_LINE_START, RARE = 4 };
    static const uint8_t CLASSES[256] = {
        [' '] = BLANK,       ['\t'] = BLANK,      ['\f'] = BLANK, ['\v'] = BLANK,
        ['\n'] = LINE_BREAK, ['\r'] = LINE_BREAK, ['/'] = RARE,   ['\\'] = RARE,
        [0] = RARE,          [0x80 ... 0xFF] = RARE,
    };
    uint8_t passed = s->in_directive ? BLANK : BLANK | LINE_BREAK;
    for (const char *after;; at = after) {
        uint8_t class;
        for (; (class = CLASSES[(unsigned char)*at]) & passed; at++)
            *flags |= class;
        if (class != RARE || (after = skip_rare_space(c, s, at)) == at)
            return at;
        *flags |= *at == '\\' ? 0 : *at == '/' ? AFTER_SPACE : AFTER_SPACE | AFTER_ODD_SPACE;
    }
}

char scan_peek(Compiler *c, Scanner *s) {
    s->cursor = skip_space(c, s, s->cursor, &s->flags);
    return *s->cursor;
}

/* Whether the fast match, which stopped at `end`, may have stopped short. */
static bool is_cut_short(int kind, const char *end) {
    return kind == TOKEN_STRAY || *end == '\\' || !is_ascii(*end);
}

Token scan_token(Compiler *c, Scanner *s) {
    uint8_t flags = s->flags;
    const char *start = skip_space(c, s, s->cursor, &flags), *end = start;
    Token token = {.flags = flags, .loc = scan_loc(s, start)};
    s->flags = 0;
    s->cursor = start;
    if (!*start || is_line_break(*start))
        return token;
    int kind = match(&end);
    if (is_cut_short(kind, end)) {
        Name *text;
        token.kind = (uint8_t)match_spliced(c, s, &text);
        token.text = text;
        return token;
    }
    s->cursor = end;
    token.kind = (uint8_t)kind;
    token.text = has_text(kind) ? recent_name(c, start, (size_t)(end - start), s->end) : NULL;
    return token;
}

void scan_plain_tokens(Compiler *c, Scanner *s, Tokens *out) {
    const Scanner fixed = *s;
    const char *at = s->cursor;
    uint8_t flags = s->flags;
    Token *next = out->items + out->count, *limit = out->items + out->capacity;
    for (const char *end; next < limit; at = end, flags = 0) {
        end = at = skip_space(c, s, at, &flags);
        int kind = match(&end);
        if (kind == '#' || is_cut_short(kind, end))
            break;
        Name *text = has_text(kind) ? recent_name(c, at, (size_t)(end - at), fixed.end) : NULL;
        if (text && text->macro)
            break;
        *next++ = (Token){(uint8_t)kind, flags, scan_loc(&fixed, at), text};
    }
    s->cursor = at;
    s->flags = flags;
    out->count = (uint32_t)(next - out->items);
}

const char *scan_header_name(Compiler *c, Scanner *s) {
    char opening = scan_peek(c, s);
    if (opening != '"' && opening != '<')
        return NULL;
    const char *start = s->cursor, *end = start + 1;
    end += strcspn(end, opening == '<' ? ">\r\n" : "\"\r\n");
    if (*end != '>' && *end != '"')
        return NULL;
    s->cursor = end + 1;
    return arena_string(&c->arena, start, (size_t)(s->cursor - start));
}

static char read_digits(const char *digits, const char *end, int base) {
    unsigned value = 0;
    for (const char *at = digits; at < end; at++)
        value = value * base + (*at <= '9' ? *at - '0' : (*at | ('a' - 'A')) - 'a' + 10);
    return (char)value;
}

const char *token_read_character(const char *text, char *value) {
    static const char letters[] = "abefnrtv", controls[] = "\a\b\033\f\n\r\t\v";
    const char *at = text;
    /*!re2c
    "\\" [0-7]{1,3}    { *value = read_digits(text + 1, at, 8); return at; }
    "\\x" [0-9a-fA-F]+ { *value = read_digits(text + 2, at, 16); return at; }
    "\\" [abefnrtv]    { *value = controls[strchr(letters, text[1]) - letters]; return at; }
    "\\" [^\x00]       { *value = text[1]; return at; }
    *                  { *value = text[0]; return at; }
    */
}
