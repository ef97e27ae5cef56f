/* Writes preprocessed tokens as text that keeps each line's file and number. */
#include "lexer/state.h"

#include <string.h>

enum { MAX_BLANK_LINES = 8, MAX_INDENT = 100 };

typedef struct Printer {
    Preprocessor *pp;
    Buffer *out;
    const char *path;
    uint32_t line; /* that the output is at */
} Printer;

static void move_to(Printer *p, Position position) {
    bool is_near = p->path && !strcmp(p->path, position.path) && position.line > p->line &&
                   position.line - p->line <= MAX_BLANK_LINES;
    if (is_near) {
        for (; p->line < position.line; p->line++)
            buffer_u8(p->out, '\n');
        return;
    }
    buffer_print(p->out, "%s#line %u %s\n", p->path ? "\n" : "", position.line,
                 make_string(p->pp, position.path, (Token){0}).text->text);
    p->path = position.path;
    p->line = position.line;
}

static void start_line(Printer *p, Token token) {
    Position position = source_position(p->pp->c, token.loc);
    move_to(p, position);
    if (token.kind == TOKEN_PRAGMA)
        buffer_print(p->out, "#pragma ");
    else if (position.column > 1 && position.column <= MAX_INDENT)
        buffer_print(p->out, "%*s", position.column - 1, "");
}

static bool needs_space(Preprocessor *pp, Token previous, Token token) {
    if (token.flags & AFTER_SPACE)
        return true;
    bool were_neighbours = token.loc == previous.loc + strlen(token_spelling(previous)) &&
                           !token.text && !previous.text;
    return !were_neighbours && would_merge(pp, previous, token);
}

void print_tokens(Preprocessor *pp, Buffer *out) {
    Printer p = {pp, out};
    for (const Token *token = pp->output.items; token->kind != TOKEN_END; token++) {
        if (!p.path || (token->flags & AT_LINE_START) || token[-1].kind == TOKEN_PRAGMA)
            start_line(&p, *token);
        else if (needs_space(pp, token[-1], *token))
            buffer_u8(out, ' ');
        const char *spelling = token_spelling(*token);
        buffer_append(out, spelling, strlen(spelling));
    }
    buffer_u8(out, '\n');
}
