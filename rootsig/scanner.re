/* Joins a root signature's strings, and cuts the text into the grammar's tokens. */
#include "parser/ast.h"
#include "rootsig/grammar.h"
#include "support/diagnostics.h"
#include "support/limits.h"
#include "support/text.h"

#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static int take(RootParser *p, const char *end, RootNodeKind kind, int token) {
    p->current->kind = kind;
    p->current->text = arena_string(&p->c->arena, p->cursor, (size_t)(end - p->cursor));
    p->cursor = end;
    return token;
}

static int take_number(RootParser *p, const char *end, RootNodeKind kind) {
    bool is_register = kind == ROOT_NODE_REGISTER;
    RootNode *node = p->current;
    take(p, end, kind, ROOT_TOKEN_NUMBER);
    bool fits;
    if (kind == ROOT_NODE_FLOAT) {
        errno = 0;
        node->number = strtod(node->text, NULL);
        fits = errno != ERANGE && fabs(node->number) <= FLT_MAX;
    } else {
        node->number = (double)strtoll(node->text + is_register, NULL, 10);
        fits = node->number >= INT32_MIN && node->number <= UINT32_MAX;
    }
    if (fits)
        return is_register ? ROOT_TOKEN_REGISTER : ROOT_TOKEN_NUMBER;
    diag_error(p->c, node->loc, "the number in '%s' does not fit in 32 bits", node->text);
    return ROOT_TOKEN_ROOT_error;
}

static int reject_character(RootParser *p) {
    diag_error(p->c, p->current->loc, "unexpected character %s in the root signature",
               text_name_character(&p->c->arena, p->cursor));
    return ROOT_TOKEN_ROOT_error;
}

/* As in DXC, only spaces part tokens, and letters after a register's number mean nothing. */
int root_lex(ROOT_STYPE *value, RootParser *p) {
    p->cursor += strspn(p->cursor, " ");
    value->node = p->current = NEW(&p->c->arena, RootNode);
    p->current->loc = p->locs[p->cursor - p->text];
    const char *at = p->cursor, *marker;
    /*!re2c
    re2c:define:YYCTYPE = "unsigned char";
    re2c:define:YYCURSOR = at;
    re2c:define:YYMARKER = marker;
    re2c:yyfill:enable = 0;

    digits = [0-9]+;
    word   = [a-zA-Z_0-9];
    real   = [+-]? (digits ("." digits?)? | "." digits) ('e' [+-]? digits)? 'f'?;

    [\x00]              { return ROOT_TOKEN_END; }
    [(),=|]             { return take(p, at, ROOT_NODE_NAME, at[-1]); }
    'RootFlags'         { return take(p, at, ROOT_NODE_NAME, ROOT_TOKEN_FLAGS); }
    'DescriptorTable'   { return take(p, at, ROOT_NODE_NAME, ROOT_TOKEN_TABLE); }
    [btus] digits word* { return take_number(p, at, ROOT_NODE_REGISTER); }
    [a-zA-Z_] word*     { return take(p, at, ROOT_NODE_NAME, ROOT_TOKEN_NAME); }
    "+"? digits         { return take_number(p, at, ROOT_NODE_UNSIGNED); }
    "-" digits          { return take_number(p, at, ROOT_NODE_SIGNED); }
    real                { return take_number(p, at, ROOT_NODE_FLOAT); }
    *                   { return reject_character(p); }
    */
}

typedef struct Joined {
    Buffer text;
    VEC(SourceLoc) locs;
} Joined;

/* Leaves the location of what follows the token's text just beyond Joined.locs. */
static void join_token(Compiler *c, Joined *joined, const Token *token, bool has_escapes) {
    const char *text = token_spelling(*token);
    bool is_string = token->kind == TOKEN_STRING;
    uint32_t length = (uint32_t)strlen(text) - 2 * is_string;
    const SourceLoc *locs = token_character_locs(c, *token) + is_string;
    text += is_string;
    if (is_string && has_escapes && strchr(text, '\\')) {
        const Name *resolved = ast_string_text(c, &(AstNode){.string = {token, 1}});
        text = resolved->text;
        length = resolved->length;
    }
    buffer_append(&joined->text, text, length);
    VEC_RESERVE(&c->arena, joined->locs, joined->locs.count + length + 1);
    memcpy(joined->locs.items + joined->locs.count, locs, (length + 1) * sizeof *locs);
    joined->locs.count += length;
}

bool root_signature_parse(Compiler *c, const Token *tokens, uint32_t count, bool has_escapes,
                          RootNode **clauses) {
    Joined joined = {.text.arena = &c->arena};
    VEC_RESERVE(&c->arena, joined.locs, 1);
    for (uint32_t i = 0; i < count && tokens[i].kind != TOKEN_END; i++) {
        if (i && tokens[i - 1].kind != TOKEN_STRING && token_follows_space(tokens[i])) {
            buffer_u8(&joined.text, ' ');
            VEC_PUSH(&c->arena, joined.locs, tokens[i].loc);
        }
        join_token(c, &joined, &tokens[i], has_escapes);
        if (joined.text.size > LIMIT_ROOT_SIGNATURE_BYTES)
            diag_fatal(c, tokens[i].loc, "the root signature is longer than the limit of %d MiB",
                       LIMIT_ROOT_SIGNATURE_BYTES >> 20);
    }
    RootParser p = {c, buffer_text(&joined.text), buffer_text(&joined.text), joined.locs.items};
    bool is_valid = root_parse(&p) == 0;
    *clauses = p.clauses;
    return is_valid;
}
