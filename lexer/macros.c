/* Macro definitions. */
#include "lexer/state.h"

#include <string.h>

static int16_t find_parameter(const Preprocessor *pp, Token token) {
    if (token.kind == TOKEN_IDENTIFIER)
        for (uint32_t i = 0; i < pp->parameters.count; i++)
            if (pp->parameters.items[i] == token.text)
                return (int16_t)i;
    return NO_PARAMETER;
}

static void add_parameter(Preprocessor *pp, Token name) {
    if (find_parameter(pp, name) != NO_PARAMETER)
        diag_error(pp->c, name.loc, "duplicate macro parameter '%s'", name.text->text);
    if (pp->parameters.count == LIMIT_MACRO_PARAMETERS)
        diag_fatal(pp->c, name.loc, "the macro has more parameters than the limit of %d",
                   LIMIT_MACRO_PARAMETERS);
    VEC_PUSH(&pp->c->arena, pp->parameters, name.text);
}

/* `(a, b)`, `(a, ...)` or `(a, rest...)` */
static void parse_parameters(Preprocessor *pp, Scanner *s, MacroBody *body) {
    Compiler *c = pp->c;
    pp->parameters.count = 0;
    Token token = scan_token(c, s);
    if (scan_peek(c, s) == ')')
        token = scan_token(c, s);
    while (token.kind != ')') {
        token = scan_token(c, s);
        if (token.kind == TOKEN_IDENTIFIER) {
            add_parameter(pp, token);
            token = scan_token(c, s);
        } else if (token.kind == TOKEN_ELLIPSIS) {
            add_parameter(pp, (Token){.loc = token.loc, .text = name_of(c, "__VA_ARGS__")});
        } else {
            report_expected(pp, token, "a macro parameter");
            return;
        }
        body->is_variadic = token.kind == TOKEN_ELLIPSIS;
        if (body->is_variadic)
            token = scan_token(c, s);
        if (token.kind != ')' && (token.kind != ',' || body->is_variadic)) {
            report_expected(pp, token, body->is_variadic ? "')'" : "',' or ')'");
            return;
        }
    }
}

static BodyToken parse_operand(Preprocessor *pp, Scanner *s, const Macro *macro, Token token) {
    if (token.kind != '#' || macro->kind != MACRO_FUNCTION)
        return (BodyToken){token, find_parameter(pp, token)};
    Token name = scan_token(pp->c, s);
    int16_t parameter = find_parameter(pp, name);
    if (parameter == NO_PARAMETER)
        report_expected(pp, name, "a macro parameter after '#'");
    return (BodyToken){token, parameter, .is_stringized = parameter != NO_PARAMETER};
}

static void parse_replacement(Preprocessor *pp, Scanner *s, const Macro *macro) {
    Compiler *c = pp->c;
    for (Token token; (token = scan_token(c, s)).kind != TOKEN_END;) {
        char next = token.kind == TOKEN_PASTE ? scan_peek(c, s) : 0;
        if (token.kind != TOKEN_PASTE)
            VEC_PUSH(&c->arena, pp->body, parse_operand(pp, s, macro, token));
        else if (pp->body.count && next && !is_line_break(next))
            VEC_LAST(pp->body).pastes_next = true;
        else
            diag_error(c, token.loc, "'##' needs a token on each side");
        spend_tokens(pp, 1, token.loc);
    }
    if (pp->body.count)
        pp->body.items[0].token.flags = 0;
}

const MacroBody *macro_body(Preprocessor *pp, Macro *macro) {
    if (macro->body)
        return macro->body;
    Compiler *c = pp->c;
    Scanner s = scanner_of(macro->file->text, macro->loc - macro->offset);
    s.cursor += macro->offset;
    s.in_directive = true;
    scan_token(c, &s);

    MacroBody *body = NEW(&c->arena, MacroBody);
    pp->parameters.count = pp->body.count = 0;
    if (macro->kind == MACRO_FUNCTION)
        parse_parameters(pp, &s, body);
    parse_replacement(pp, &s, macro);
    body->tokens = arena_copy(&c->arena, pp->body.items, pp->body.count * sizeof(BodyToken));
    body->token_count = pp->body.count;
    body->parameter_count = pp->parameters.count;
    body->size = scan_loc(&s, s.cursor) - macro->loc;
    return macro->body = body;
}

static bool is_same_token(const BodyToken *a, const BodyToken *b) {
    return a->token.kind == b->token.kind && a->token.text == b->token.text &&
           a->token.flags == b->token.flags && a->parameter == b->parameter &&
           a->pastes_next == b->pastes_next;
}

bool is_same_definition(Preprocessor *pp, Macro *a, Macro *b) {
    if (!a || !b)
        return a == b;
    if (a->kind != b->kind)
        return false;
    if (a->file == b->file && a->offset == b->offset)
        return true;
    const MacroBody *x = macro_body(pp, a), *y = macro_body(pp, b);
    if (x->token_count != y->token_count || x->parameter_count != y->parameter_count ||
        x->is_variadic != y->is_variadic)
        return false;
    for (uint32_t i = 0; i < x->token_count; i++)
        if (!is_same_token(&x->tokens[i], &y->tokens[i]))
            return false;
    return true;
}

void define_macro(Preprocessor *pp, Token name) {
    Compiler *c = pp->c;
    if (token_is(name, "defined")) {
        diag_error(c, name.loc, "'defined' cannot be the name of a macro");
        return;
    }
    Scanner *s = &pp->file.scanner;
    Macro *macro = NEW(&c->arena, Macro), *previous = name.text->macro;
    *macro = (Macro){
        .file = pp->file.inclusion->file,
        .loc = name.loc,
        .offset = name.loc - s->start,
        .kind = *skip_splices(s->cursor) == '(' ? MACRO_FUNCTION : MACRO_OBJECT,
    };
    /* Bad parameters and misplaced # and ## are errors even if the macro is never used. */
    if (macro->kind == MACRO_FUNCTION)
        parse_parameters(pp, s, &(MacroBody){0});
    if (skip_line(c, s))
        macro_body(pp, macro);
    if (previous && !previous->was_pushed && !is_same_definition(pp, previous, macro)) {
        diag_warning(c, WARN_MACRO_REDEFINED, name.loc, "macro '%s' is redefined", name.text->text);
        if (previous->loc)
            diag_note(c, previous->loc, "the previous definition is here");
    }
    name.text->macro = macro;
}
