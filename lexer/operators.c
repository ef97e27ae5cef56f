/* The operators that make new tokens: #, ## and the string of _Pragma. */
#include "lexer/state.h"

#include <string.h>

static void spend_bytes(Preprocessor *pp, size_t length, SourceLoc loc) {
    pp->macro_bytes += length;
    if (pp->macro_bytes > LIMIT_MACRO_BYTES)
        diag_fatal(pp->c, loc, "macros make more text than the limit of %d MiB",
                   LIMIT_MACRO_BYTES >> 20);
}

static void append_text(Preprocessor *pp, const char *text, size_t length, SourceLoc loc) {
    spend_bytes(pp, length, loc);
    buffer_append(&pp->text, text, length);
}

static void append_token(Preprocessor *pp, Token token) {
    const char *spelling = token_spelling(token);
    append_text(pp, spelling, strlen(spelling), token.loc);
}

static void append_escaped(Preprocessor *pp, const char *text, SourceLoc loc) {
    for (;; text++) {
        size_t plain = strcspn(text, "\\\"\n");
        append_text(pp, text, plain, loc);
        if (!*(text += plain))
            return;
        append_text(pp, (char[]){'\\', *text == '\n' ? 'n' : *text}, 2, loc);
    }
}

static void append_tokens(Preprocessor *pp, const Token *tokens, uint32_t count, bool escapes) {
    for (uint32_t i = 0; i < count; i++) {
        Token token = tokens[i];
        if (i && (token.flags & AFTER_SPACE))
            append_text(pp, " ", 1, token.loc);
        if (escapes && (token.kind == TOKEN_STRING || token.kind == TOKEN_CHARACTER))
            append_escaped(pp, token.text->text, token.loc);
        else
            append_token(pp, token);
    }
}

const char *spell_tokens(Preprocessor *pp, const Token *tokens, uint32_t count) {
    buffer_clear(&pp->text);
    append_tokens(pp, tokens, count, false);
    return buffer_text(&pp->text);
}

static void open_string(Preprocessor *pp) {
    buffer_clear(&pp->text);
    buffer_u8(&pp->text, '"');
}

static Token close_string(Preprocessor *pp, Token at) {
    buffer_u8(&pp->text, '"');
    at.kind = TOKEN_STRING;
    at.text = name_intern(pp->c, buffer_text(&pp->text), pp->text.size);
    return at;
}

Token make_string(Preprocessor *pp, const char *text, Token at) {
    open_string(pp);
    append_escaped(pp, text, at.loc);
    return close_string(pp, at);
}

Token stringize(Preprocessor *pp, const Token *tokens, uint32_t count, Token at) {
    open_string(pp);
    append_tokens(pp, tokens, count, true);
    return close_string(pp, at);
}

Text destringize(Preprocessor *pp, Token string) {
    spend_bytes(pp, string.text->length, string.loc);
    char *chars = arena_alloc(&pp->c->arena, string.text->length);
    size_t size = 0;
    const char *end = string.text->text + string.text->length - 1;
    for (const char *at = string.text->text + 1; at < end; at++) {
        at += at[0] == '\\' && (at[1] == '\\' || at[1] == '"');
        chars[size++] = *at;
    }
    return (Text){chars, size};
}

/* Scans the two spellings written together. True if they make exactly one token. */
static bool scan_joined(Preprocessor *pp, Token left, Token right, Token *first) {
    buffer_clear(&pp->text);
    append_token(pp, left);
    append_token(pp, right);
    Scanner s = scanner_of((Text){buffer_text(&pp->text), pp->text.size}, NO_LOC);
    *first = scan_token(pp->c, &s);
    return s.cursor == s.end && first->kind != TOKEN_END;
}

bool would_merge(Preprocessor *pp, Token left, Token right) {
    Token first;
    uint64_t spent = pp->macro_bytes;
    scan_joined(pp, left, right, &first);
    pp->macro_bytes = spent;
    return first.kind != left.kind || first.text != left.text ||
           (left.kind == '.' && right.kind == '.');
}

bool paste(Preprocessor *pp, Token *left, Token right) {
    Token pasted;
    if (!scan_joined(pp, *left, right, &pasted)) {
        diag_error(pp->c, left->loc, "pasting makes '%s', which is not one token",
                   buffer_text(&pp->text));
        return false;
    }
    *left = (Token){pasted.kind, left->flags & AFTER_SPACE, left->loc, pasted.text};
    return true;
}
