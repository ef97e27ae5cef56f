/* Runs the grammar over the file, and then over each method's body. */
#include "parser/parser.h"

#include "parser/grammar.h"
#include "parser/nodes.h"
#include "parser/words.h"

void defer_body(Parser *p, AstNode *function, const Token *brace) {
    VEC_PUSH(&p->c->arena, p->deferred, (DeferredBody){function, brace, p->scope, p->orientation});
    skip_braces(p, brace);
}

static void parse_body(const Parser *outer, const DeferredBody *body) {
    Parser p = {
        .c = outer->c,
        .file = outer->file,
        .next = body->brace,
        .current = body->brace,
        .pending = T_START_OF_BODY,
        .scope = body->scope,
        .orientation = body->orientation,
    };
    hlsl_parse(&p);
    body->function->function.body = ast_adopt(&p, body->function, p.result);
}

void parse_deferred_bodies(Parser *p) {
    if (names_owner(p->scope)->kind == NAMES_STRUCT)
        return;
    VEC_EACH (body, p->deferred)
        parse_body(p, body);
    p->deferred.count = 0;
}

const AstNode *parse(Compiler *c, Tokens tokens) {
    NameScope scope = {.kind = NAMES_NAMESPACE, .start = tokens.items};
    ParserFile file = {.scope = &scope};
    Parser p = {.c = c, .file = &file, .next = tokens.items, .scope = &scope};
    words_mark_keywords(c);
    /* The built-in templates that are no types. */
    names_note_template(&p, name_of(c, "is_same"));
    names_note_template(&p, name_of(c, "Load"));
    names_note_template(&p, name_of(c, "Store"));
    hlsl_parse(&p);
    return p.result;
}
