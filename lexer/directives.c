/* The lines that start with `#`. */
#include "lexer/state.h"
#include "support/spelling.h"

#include <stdlib.h>
#include <string.h>

/* clang-format off */
#define DIRECTIVES(X)     \
    X(IF, "if")           \
    X(IFDEF, "ifdef")     \
    X(IFNDEF, "ifndef")   \
    X(ELIF, "elif")       \
    X(ELSE, "else")       \
    X(ENDIF, "endif")     \
    X(DEFINE, "define")   \
    X(UNDEF, "undef")     \
    X(INCLUDE, "include") \
    X(PRAGMA, "pragma")   \
    X(LINE, "line")       \
    X(ERROR, "error")     \
    X(WARNING, "warning")
/* clang-format on */

typedef enum {
#define X(id, name) DIRECTIVE_##id,
    DIRECTIVES(X)
#undef X
        DIRECTIVE_UNKNOWN
} Directive;

static const char NAMES[][8] = {
#define X(id, name) name,
    DIRECTIVES(X)
#undef X
};

static Token scan(Preprocessor *pp) {
    return scan_token(pp->c, &pp->file.scanner);
}

static Directive directive_of(Token name) {
    char padded[sizeof NAMES[0]] = {0};
    if (name.kind != TOKEN_IDENTIFIER || name.text->length >= sizeof padded)
        return DIRECTIVE_UNKNOWN;
    memcpy(padded, name.text->text, name.text->length);
    Directive directive = 0;
    while (directive < DIRECTIVE_UNKNOWN && memcmp(padded, NAMES[directive], sizeof padded))
        directive++;
    return directive;
}

void expect_line_end(Preprocessor *pp, const char *directive) {
    Token token = next_unexpanded(pp);
    if (token.kind == TOKEN_END)
        return;
    diag_warning(pp->c, WARN_EXTRA_TOKENS, token.loc, "extra tokens at the end of #%s", directive);
    drop_expansions(pp);
    skip_line(pp->c, &pp->file.scanner);
}

static bool read_macro_name(Preprocessor *pp, Token *name) {
    *name = scan(pp);
    if (name->kind != TOKEN_IDENTIFIER)
        report_expected(pp, *name, "a macro name");
    return name->kind == TOKEN_IDENTIFIER;
}

/* The conditional that an #elif, #else or #endif belongs to; NULL after an error. */
static Conditional *continued_conditional(Preprocessor *pp, Directive directive, SourceLoc loc) {
    if (pp->conditionals.count == pp->file.outer_conditionals) {
        diag_error(pp->c, loc, "#%s without #if", NAMES[directive]);
        return NULL;
    }
    Conditional *conditional = &VEC_LAST(pp->conditionals);
    if (directive != DIRECTIVE_ENDIF) {
        if (conditional->has_else)
            diag_error(pp->c, loc, "#%s after #else", NAMES[directive]);
        conditional->has_else |= directive == DIRECTIVE_ELSE;
        conditional->guard = NULL;
    }
    return conditional;
}

static void close_conditional(Preprocessor *pp) {
    Name *guard = pp->conditionals.items[--pp->conditionals.count].guard;
    if (!guard)
        return;
    Scanner rest = pp->file.scanner;
    rest.in_directive = false;
    if (!scan_peek(pp->c, &rest))
        pp->file.inclusion->file->guard = guard;
}

/* Carries out #elif, #else or #endif, and returns whether the lines after it are active. */
static bool continue_conditional(Preprocessor *pp, Directive directive, SourceLoc loc) {
    Conditional *conditional = continued_conditional(pp, directive, loc);
    if (!conditional)
        return true;
    if (directive != DIRECTIVE_ELIF)
        expect_line_end(pp, NAMES[directive]);
    if (directive == DIRECTIVE_ENDIF) {
        close_conditional(pp);
        return true;
    }
    if (conditional->was_taken)
        return false;
    return conditional->was_taken = directive == DIRECTIVE_ELSE || evaluate_condition(pp);
}

/* Passes inactive lines, up to the end of the directive that makes lines active again. */
static void skip_group(Preprocessor *pp) {
    Scanner *s = &pp->file.scanner;
    for (uint32_t depth = 0; skip_line(pp->c, s), skip_to_directive(pp->c, s);) {
        char initial = scan_peek(pp->c, s);
        if (initial != 'i' && initial != 'e')
            continue;
        Token name = scan(pp);
        Directive directive = directive_of(name);
        if (directive <= DIRECTIVE_IFNDEF)
            depth++;
        else if (depth)
            depth -= directive == DIRECTIVE_ENDIF;
        else if (directive <= DIRECTIVE_ENDIF && continue_conditional(pp, directive, name.loc))
            return;
    }
}

static void open_conditional(Preprocessor *pp, Directive directive, SourceLoc hash) {
    Conditional conditional = {.loc = hash};
    Token name;
    if (directive == DIRECTIVE_IF) {
        conditional.was_taken = evaluate_condition(pp);
    } else if (read_macro_name(pp, &name)) {
        conditional.was_taken = !name.text->macro == (directive == DIRECTIVE_IFNDEF);
        if (directive == DIRECTIVE_IFNDEF && hash == pp->file.first_token)
            conditional.guard = name.text;
        expect_line_end(pp, NAMES[directive]);
    }
    VEC_PUSH(&pp->c->arena, pp->conditionals, conditional);
    if (!conditional.was_taken)
        skip_group(pp);
}

static void run_define(Preprocessor *pp) {
    Token name;
    if (read_macro_name(pp, &name))
        define_macro(pp, name);
}

static void run_undef(Preprocessor *pp) {
    Token name;
    if (!read_macro_name(pp, &name))
        return;
    name.text->macro = NULL;
    expect_line_end(pp, "undef");
}

static void run_pragma_line(Preprocessor *pp, SourceLoc hash) {
    Tokens line = {0};
    for (Token token; (token = scan(pp)).kind != TOKEN_END;) {
        spend_tokens(pp, 1, token.loc);
        VEC_PUSH(&pp->c->arena, line, token);
    }
    run_pragma(pp, hash, line);
}

/* `#line 7 "file"`, or `# 7 "file" flags` as other preprocessors write it. */
static void run_line(Preprocessor *pp, Token number) {
    char *end = NULL;
    uint64_t line = number.kind == TOKEN_NUMBER ? strtoull(number.text->text, &end, 10) : 0;
    if (!end || *end || line > INT32_MAX) {
        report_expected(pp, number, "a line number");
        return;
    }
    Token path = next_expanded(pp);
    if (path.kind != TOKEN_STRING && path.kind != TOKEN_END) {
        report_expected(pp, path, "a file name in quotes");
        return;
    }
    if (path.kind == TOKEN_STRING)
        check_path_length(pp, path.text->text, path.loc);
    Scanner *s = &pp->file.scanner;
    skip_line(pp->c, s);
    if (s->cursor == s->end || pp->c->options->ignore_line_directives)
        return;
    SourceLoc next_line = scan_loc(s, skip_line_break(s->cursor));
    source_set_line(pp->c, pp->file.inclusion, next_line, (uint32_t)line,
                    path.kind == TOKEN_STRING ? destringize(pp, path).chars : NULL);
}

/* The rest of the line as it is written, since a message need not be made of tokens. */
static const char *read_message(Preprocessor *pp, Token directive) {
    Scanner *s = &pp->file.scanner;
    const char *at = s->cursor + strspn(s->cursor, " \t");
    s->cursor = skip_line_comment(s, at);
    Buffer message = {.arena = &pp->c->arena};
    while ((at = skip_splices(at)) < s->cursor)
        buffer_u8(&message, (uint8_t)*at++);
    if (!message.size)
        buffer_print(&message, "#%s", directive.text->text);
    return buffer_text(&message);
}

static void run_unknown(Preprocessor *pp, Token name) {
    if (name.kind == TOKEN_NUMBER) {
        run_line(pp, name);
    } else if (name.kind == TOKEN_IDENTIFIER) {
        Suggestion suggestion = {.word = name.text->text};
        for (Directive directive = 0; directive < DIRECTIVE_UNKNOWN; directive++)
            suggestion_offer(&suggestion, NAMES[directive]);
        diag_error(pp->c, name.loc, "unknown directive '#%s'", name.text->text);
        if (suggestion.best)
            diag_note(pp->c, name.loc, "did you mean '#%s'?", suggestion.best);
    } else if (name.kind != TOKEN_END) {
        report_expected(pp, name, "a directive");
    }
}

static void dispatch(Preprocessor *pp, SourceLoc hash) {
    Token name = scan(pp);
    Directive directive = directive_of(name);
    switch (directive) {
    case DIRECTIVE_IF:
    case DIRECTIVE_IFDEF:
    case DIRECTIVE_IFNDEF: open_conditional(pp, directive, hash); break;
    case DIRECTIVE_ELIF:
    case DIRECTIVE_ELSE:
    case DIRECTIVE_ENDIF:
        if (!continue_conditional(pp, directive, name.loc))
            skip_group(pp);
        break;
    case DIRECTIVE_DEFINE: run_define(pp); break;
    case DIRECTIVE_UNDEF: run_undef(pp); break;
    case DIRECTIVE_INCLUDE: run_include(pp, hash); break;
    case DIRECTIVE_PRAGMA: run_pragma_line(pp, hash); break;
    case DIRECTIVE_LINE: run_line(pp, next_expanded(pp)); break;
    case DIRECTIVE_ERROR: diag_error(pp->c, name.loc, "%s", read_message(pp, name)); break;
    case DIRECTIVE_WARNING:
        diag_warning(pp->c, WARN_DIRECTIVE, name.loc, "%s", read_message(pp, name));
        break;
    case DIRECTIVE_UNKNOWN: run_unknown(pp, name); break;
    }
}

void run_directive(Preprocessor *pp, SourceLoc hash) {
    Scanner *s = &pp->file.scanner;
    s->in_directive = true;
    dispatch(pp, hash);
    /* After #include this is the scanner of another file, which is not in a directive. */
    if (s->in_directive)
        end_directive(pp);
}

void end_directive(Preprocessor *pp) {
    Scanner *s = &pp->file.scanner;
    drop_expansions(pp);
    if (!is_line_break(*s->cursor))
        skip_line(pp->c, s);
    s->in_directive = false;
}
