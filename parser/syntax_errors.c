/* Words the messages for what the grammar cannot take. */
#include "parser/grammar.h"
#include "parser/words.h"

#include <string.h>

static void report_reserved_word(Parser *p, const Token *token) {
    Language since = keyword_since(token->text);
    if (since > p->c->options->language)
        diag_error(p->c, token->loc, "'%s' needs HLSL %d or later", token->text->text, since);
    else
        diag_error(p->c, token->loc, "'%s' is a reserved word, which HLSL does not use",
                   token->text->text);
}

void report_syntax_error(Parser *p, const char *wanted) {
    const Token *token = p->current;
    if (++p->file->errors > LIMIT_SYNTAX_ERRORS)
        diag_fatal(p->c, token->loc, "stopping after %d syntax errors", LIMIT_SYNTAX_ERRORS);
    if (p->previous == T_RESERVED) {
        report_reserved_word(p, token);
        return;
    }
    /* A missing semicolon belongs to the line before the token that shows it to be missing. */
    bool is_end = token->kind == TOKEN_END;
    bool points_back = (is_end || !strcmp(wanted, "';'")) && token > p->file->scope->start;
    SourceLoc loc = points_back && token[-1].loc ? token[-1].loc : token->loc;
    if (is_end)
        diag_error(p->c, loc, "expected %s, found the end of the file",
                   p->scope->parent && p->scope->start && is_one_of(token - 1, ";{}") ? "'}'"
                                                                                      : wanted);
    else
        diag_error(p->c, loc, "expected %s, found '%s'", wanted, token_spelling(*token));
}

void report_too_deep(Parser *p, SourceLoc loc) {
    diag_fatal(p->c, loc, "operators or statements are nested more than %d deep",
               LIMIT_TREE_HEIGHT);
}
