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

ParserFile *parser_new(Compiler *c) {
    ParserFile *file = NEW(&c->arena, ParserFile);
    file->scope = NEW(&c->arena, NameScope);
    file->scope->kind = NAMES_NAMESPACE;
    Parser p = {.c = c, .file = file, .scope = file->scope};
    words_mark_keywords(c);
    /* The built-in templates that are no types. */
    names_note_template(&p, name_of(c, "is_same"));
    names_note_template(&p, name_of(c, "Load"));
    names_note_template(&p, name_of(c, "Store"));
    return file;
}

const AstNode *parse(Compiler *c, ParserFile *file, Tokens tokens) {
    file->scope->start = tokens.items;
    Parser p = {
        .c = c,
        .file = file,
        .next = tokens.items + file->token_count,
        .scope = file->scope,
        .orientation = file->orientation,
    };
    hlsl_parse(&p);
    file->token_count = tokens.count - 1;
    file->orientation = p.orientation;
    return p.result;
}
