/* The pragmas that DXC knows, and push_macro and pop_macro. All others are passed over, as they are
 * by DXC, `#pragma warning` among them. */
#include "lexer/state.h"

#include <string.h>

/* The tokens that a diagnostic pragma counts for, since it searches the tables of warnings. */
enum { DIAGNOSTIC_COST = 64 };

/* The tokens of a pragma, which end in TOKEN_END. */
typedef const Token *Words;

static Words terminate(Preprocessor *pp, Tokens tokens, SourceLoc loc) {
    Token end = {.kind = TOKEN_END, .loc = tokens.count ? VEC_LAST(tokens).loc : loc};
    VEC_PUSH(&pp->c->arena, tokens, end);
    return tokens.items;
}

static Words expanded_operands(Preprocessor *pp, Tokens line) {
    Tokens operands = {0};
    expand_tokens(pp, line.items + 1, line.count - 1, &operands);
    return terminate(pp, operands, line.items->loc);
}

/* #pragma pack_matrix(row_major) */
static void run_pack_matrix(Preprocessor *pp, SourceLoc loc, Words words) {
    bool is_row_major = words[0].kind == '(' && token_is(words[1], "row_major");
    if (words[0].kind != '(') {
        report_expected(pp, words[0], "'('");
    } else if (!is_row_major && !token_is(words[1], "column_major")) {
        report_expected(pp, words[1], "'row_major' or 'column_major'");
    } else if (words[2].kind != ')') {
        report_expected(pp, words[2], "')'");
    } else if (words[3].kind != TOKEN_END) {
        diag_warning(pp->c, WARN_IGNORED_PRAGMAS, words[3].loc,
                     "the pragma is ignored because of the extra tokens at its end");
    } else {
        Token token = {is_row_major ? TOKEN_PACK_ROW_MAJOR : TOKEN_PACK_COLUMN_MAJOR, .loc = loc};
        add_token(pp, token);
    }
}

/* #pragma message("text" "more"), with or without the parentheses */
static void run_message(Preprocessor *pp, SourceLoc loc, Words words) {
    words += words->kind == '(';
    if (words->kind != TOKEN_STRING) {
        report_expected(pp, *words, "a string");
        return;
    }
    Buffer message = {.arena = &pp->c->arena};
    for (; words->kind == TOKEN_STRING; words++)
        buffer_print(&message, "%s", destringize(pp, *words).chars);
    diag_warning(pp->c, WARN_PRAGMA_MESSAGE, loc, "%s", buffer_text(&message));
}

/* #pragma dxc diagnostic push, pop, or ignored "-Wname" and its like */
static void run_diagnostic(Preprocessor *pp, SourceLoc loc, Words words) {
    Compiler *c = pp->c;
    Token action = words[0];
    spend_tokens(pp, DIAGNOSTIC_COST, loc);
    if (token_is(action, "push")) {
        diag_pragma_push(c);
        return;
    }
    if (token_is(action, "pop")) {
        if (!diag_pragma_pop(c, loc))
            diag_warning(c, WARN_IGNORED_PRAGMAS, action.loc, "'pop' has no matching 'push'");
        return;
    }
    Severity severity = token_is(action, "ignored")   ? SEVERITY_IGNORED
                        : token_is(action, "warning") ? SEVERITY_WARNING
                                                      : SEVERITY_ERROR;
    if (severity == SEVERITY_ERROR && !token_is(action, "error") && !token_is(action, "fatal"))
        diag_warning(c, WARN_IGNORED_PRAGMAS, action.loc,
                     "expected 'push', 'pop', 'ignored', 'warning', 'error' or 'fatal'");
    else if (words[1].kind != TOKEN_STRING || !text_starts_with(words[1].text->text, "\"-W"))
        diag_warning(c, WARN_IGNORED_PRAGMAS, words[1].loc,
                     "expected the name of a warning, such as \"-Wconversion\"");
    else
        diag_pragma_set(c, loc, destringize(pp, words[1]).chars + strlen("-W"), severity);
}

typedef struct PushedMacro {
    Macro *macro; /* NULL if the name was not defined */
    struct PushedMacro *earlier;
} PushedMacro;

/* The name in ("NAME"), or NULL. DXC takes anything here, so a mistake is only a warning. */
static Name *macro_operand(Preprocessor *pp, Words words) {
    if (words[0].kind == '(' && words[1].kind == TOKEN_STRING && words[2].kind == ')')
        return name_of(pp->c, destringize(pp, words[1]).chars);
    diag_warning(pp->c, WARN_POP_MACRO, words->loc,
                 "the pragma is ignored; expected a macro's name, written as (\"NAME\")");
    return NULL;
}

/* #pragma push_macro("NAME") */
static void run_push_macro(Preprocessor *pp, Words words) {
    Name *name = macro_operand(pp, words);
    if (!name)
        return;
    void **last = map_slot(&pp->c->arena, &pp->pushed_macros, name);
    *last = arena_copy(&pp->c->arena, &(PushedMacro){name->macro, *last}, sizeof(PushedMacro));
    if (name->macro)
        name->macro->was_pushed = true;
}

/* #pragma pop_macro("NAME") */
static void run_pop_macro(Preprocessor *pp, Words words) {
    Name *name = macro_operand(pp, words);
    if (!name)
        return;
    void **last = map_slot(&pp->c->arena, &pp->pushed_macros, name);
    const PushedMacro *pushed = *last;
    if (!pushed) {
        diag_warning(pp->c, WARN_POP_MACRO, words[1].loc, "macro '%s' was not pushed", name->text);
        return;
    }
    if (!is_same_definition(pp, name->macro, pushed->macro))
        diag_warning(pp->c, WARN_POP_MACRO, words[1].loc,
                     "macro '%s' is restored here, but not by DXC, which ignores pop_macro",
                     name->text);
    name->macro = pushed->macro;
    *last = pushed->earlier;
}

/* -P writes the pragma out for the compile that follows, by when its macros will be gone. */
static void keep(Preprocessor *pp, SourceLoc loc, Tokens line) {
    Tokens kept = line;
    if (token_is(line.items[0], "pack_matrix") || token_is(line.items[0], "message")) {
        kept = (Tokens){0};
        expand_tokens(pp, line.items, line.count, &kept);
    }
    Name *text = name_of(pp->c, spell_tokens(pp, kept.items, kept.count));
    add_token(pp, (Token){TOKEN_PRAGMA, AT_LINE_START, loc, text});
}

void run_pragma(Preprocessor *pp, SourceLoc loc, Tokens line) {
    if (!line.count)
        return;
    Token name = line.items[0];
    if (token_is(name, "once"))
        pp->file.inclusion->file->is_once = true;
    else if (token_is(name, "push_macro"))
        run_push_macro(pp, terminate(pp, line, loc) + 1);
    else if (token_is(name, "pop_macro"))
        run_pop_macro(pp, terminate(pp, line, loc) + 1);
    else if (pp->keeps_pragmas)
        keep(pp, loc, line);
    else if (token_is(name, "pack_matrix"))
        run_pack_matrix(pp, loc, expanded_operands(pp, line));
    else if (token_is(name, "message"))
        run_message(pp, name.loc, expanded_operands(pp, line));
    else if (token_is(name, "dxc") && line.count > 1 && token_is(line.items[1], "diagnostic"))
        run_diagnostic(pp, loc, terminate(pp, line, loc) + 2);
    else if (!token_is(name, "region") && !token_is(name, "endregion") && !token_is(name, "mark"))
        diag_warning(pp->c, WARN_UNKNOWN_PRAGMAS, name.loc, "unknown pragma is ignored");
}
