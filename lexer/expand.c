/* Macro expansion. A macro is switched off while its expansion is on the stack of contexts, and
 * its name is marked for good if it is met meanwhile. */
#include "lexer/state.h"

#include <string.h>

/* What each counts for against LIMIT_MACRO_STEPS, where a token that is scanned or copied as part
 * of a run is one step. */
enum { TOKEN_STEPS = 16, EXPANSION_STEPS = 512 };

typedef struct Span {
    uint32_t first, count;
} Span;

typedef struct Argument {
    Span written, expanded;
    enum { ARGUMENT_UNSEEN, ARGUMENT_PLAIN, ARGUMENT_EXPANDED } state;
} Argument;

/* One use of a macro. */
typedef struct Call {
    Token name;
    const Macro *macro;
    const MacroBody *body;
    uint32_t first_argument; /* in Preprocessor.arguments */
    const Token *written;    /* what follows the `(`: in `copied`, or where a context has it */
    Tokens copied, expanded; /* those of all the arguments */
    bool omits_variadic;
} Call;

/* How far the search for a call's commas and its `)` has come in Call.written. */
typedef struct Split {
    uint32_t next, argument_start, depth;
} Split;

static Tokens take_tokens(Preprocessor *pp) {
    return pp->spare_tokens.count ? pp->spare_tokens.items[--pp->spare_tokens.count] : (Tokens){0};
}

static void give_back_tokens(Preprocessor *pp, Tokens tokens) {
    tokens.count = 0;
    if (tokens.capacity)
        VEC_PUSH(&pp->c->arena, pp->spare_tokens, tokens);
}

void spend_tokens(Preprocessor *pp, size_t tokens, SourceLoc loc) {
    pp->stored_tokens += tokens;
    if (pp->stored_tokens > LIMIT_MACRO_TOKENS)
        diag_fatal(pp->c, loc, "macros and pragmas hold more than the limit of %d tokens",
                   LIMIT_MACRO_TOKENS);
}

static void spend_steps(Preprocessor *pp, size_t steps, SourceLoc loc) {
    pp->macro_steps += steps;
    if (pp->macro_steps > LIMIT_MACRO_MEGASTEPS * UINT64_C(1000000))
        diag_fatal(pp->c, loc, "macros take too long to expand; the limit is %d million steps",
                   LIMIT_MACRO_MEGASTEPS);
}

static void grow(Preprocessor *pp, Tokens *out, uint32_t wanted, SourceLoc loc) {
    spend_tokens(pp, wanted > 2 * out->capacity ? wanted : 2 * out->capacity, loc);
    VEC_RESERVE(&pp->c->arena, *out, wanted);
}

static inline void append(Preprocessor *pp, Tokens *out, const Token *tokens, uint32_t count) {
    if (out->count + count > out->capacity)
        grow(pp, out, out->count + count, tokens->loc);
    if (count == 1)
        out->items[out->count] = *tokens;
    else if (count)
        memcpy(out->items + out->count, tokens, count * sizeof *tokens);
    out->count += count;
}

static void pop_context(Preprocessor *pp) {
    const Context *context = &pp->contexts.items[--pp->contexts.count];
    if (context->macro)
        context->macro->is_expanding = false;
    give_back_tokens(pp, context->storage);
}

void drop_expansions(Preprocessor *pp) {
    while (pp->contexts.count)
        pop_context(pp);
}

/* The context that the next token comes from, or NULL for the file. */
static Context *current_context(Preprocessor *pp) {
    for (; pp->contexts.count; pop_context(pp)) {
        Context *context = &VEC_LAST(pp->contexts);
        if (context->next != context->end || !context->macro)
            return context;
    }
    return NULL;
}

bool is_expanding(Preprocessor *pp) {
    return current_context(pp);
}

Token next_unexpanded(Preprocessor *pp) {
    Context *context = current_context(pp);
    if (!context)
        return next_from_file(pp);
    if (context->next == context->end)
        return (Token){.kind = TOKEN_END, .loc = context->end[-1].loc};
    pp->macro_steps += TOKEN_STEPS;
    return *context->next++;
}

static bool is_before_parenthesis(Preprocessor *pp) {
    const Context *context = current_context(pp);
    if (!context)
        return scan_peek(pp->c, &pp->file.scanner) == '(';
    return context->next != context->end && context->next->kind == '(';
}

/* Notes the arguments that end among the first `count` written tokens. True once `)` is passed. */
static bool split_arguments(Preprocessor *pp, const Call *call, Split *split, uint32_t count) {
    uint32_t last = call->body->is_variadic ? call->body->parameter_count - 1 : UINT32_MAX;
    uint32_t depth = split->depth;
    for (uint32_t at = split->next; at < count; at++) {
        uint8_t kind = call->written[at].kind;
        if (depth || (kind != ')' && kind != ',')) {
            depth += (kind == '(') - (kind == ')');
        } else if (kind == ')' || pp->arguments.count - call->first_argument < last) {
            Span span = {split->argument_start, at - split->argument_start};
            VEC_PUSH(&pp->c->arena, pp->arguments, (Argument){span});
            split->argument_start = split->next = at + 1;
            if (kind == ')')
                return true;
        }
    }
    split->next = count;
    split->depth = depth;
    return false;
}

/* Reads from `(` to `)`. False if the latter never comes. Libraries of recursive macros hand long
 * lists from call to call, so arguments that lie in one context are left there. */
static bool collect_arguments(Preprocessor *pp, Call *call) {
    next_unexpanded(pp);
    Split split = {0};
    Context *context = current_context(pp);
    if (context) {
        call->written = context->next;
        bool is_closed =
            split_arguments(pp, call, &split, (uint32_t)(context->end - context->next));
        context->next += split.next;
        spend_steps(pp, split.next, call->name.loc);
        if (is_closed)
            return true;
    }
    call->copied = take_tokens(pp);
    append(pp, &call->copied, call->written, split.next);
    do {
        Token token = next_unexpanded(pp);
        if (token.kind == TOKEN_END)
            return false;
        if (token.flags & AT_LINE_START)
            token.flags = (token.flags & ~AT_LINE_START) | AFTER_SPACE;
        append(pp, &call->copied, &token, 1);
        call->written = call->copied.items;
    } while (!split_arguments(pp, call, &split, call->copied.count));
    return true;
}

static bool read_arguments(Preprocessor *pp, Call *call) {
    Compiler *c = pp->c;
    const char *name = call->name.text->text;
    bool was_in_arguments = pp->in_arguments;
    pp->in_arguments = true;
    bool is_closed = collect_arguments(pp, call);
    pp->in_arguments = was_in_arguments;
    if (!is_closed) {
        diag_error(c, call->name.loc, "the arguments of macro '%s' have no closing ')'", name);
        return false;
    }
    uint32_t given = pp->arguments.count - call->first_argument;
    uint32_t wanted = call->body->parameter_count;
    bool is_empty = given == 1 && !VEC_LAST(pp->arguments).written.count;
    call->omits_variadic = call->body->is_variadic && (given + 1 == wanted || is_empty);
    if (call->body->is_variadic && given + 1 == wanted)
        VEC_PUSH(&c->arena, pp->arguments, (Argument){0});
    else if (given != wanted && !(is_empty && !wanted)) {
        diag_error(c, call->name.loc, "too %s arguments for macro '%s': it takes %u, not %u",
                   given < wanted ? "few" : "many", name, wanted - call->body->is_variadic, given);
        diag_note(c, call->macro->loc, "the macro is defined here");
        return false;
    }
    return true;
}

void enter_nesting(Preprocessor *pp, SourceLoc loc) {
    if (++pp->nesting > LIMIT_MACRO_NESTING)
        diag_fatal(pp->c, loc, "macro calls are nested deeper than the limit of %d",
                   LIMIT_MACRO_NESTING);
}

/* How many tokens come before the first that names a macro. */
static uint32_t count_plain_tokens(const Token *tokens, uint32_t count) {
    uint32_t plain = 0;
    while (plain < count && (tokens[plain].kind != TOKEN_IDENTIFIER || !tokens[plain].text->macro))
        plain++;
    return plain;
}

static void append_plain_tokens(Preprocessor *pp, Tokens *out) {
    Context *context = current_context(pp);
    uint32_t count = count_plain_tokens(context->next, (uint32_t)(context->end - context->next));
    append(pp, out, context->next, count);
    context->next += count;
    pp->macro_steps += count;
}

void expand_tokens(Preprocessor *pp, const Token *tokens, uint32_t count, Tokens *out) {
    if (!count)
        return;
    enter_nesting(pp, tokens->loc);
    VEC_PUSH(&pp->c->arena, pp->contexts, (Context){tokens, tokens + count});
    for (Token token; (token = next_expanded(pp)).kind != TOKEN_END; append_plain_tokens(pp, out))
        append(pp, out, &token, 1);
    pop_context(pp);
    pp->nesting--;
}

static Argument expand_argument(Preprocessor *pp, Call *call, Span written) {
    const Token *tokens = call->written + written.first;
    if (count_plain_tokens(tokens, written.count) == written.count)
        return (Argument){written, .state = ARGUMENT_PLAIN};
    if (!call->expanded.capacity)
        call->expanded = take_tokens(pp);
    uint32_t first = call->expanded.count;
    expand_tokens(pp, tokens, written.count, &call->expanded);
    return (Argument){written, {first, call->expanded.count - first}, ARGUMENT_EXPANDED};
}

/* Sets `count`, and returns the tokens that replace a parameter. */
static const Token *argument_tokens(Preprocessor *pp, Call *call, int parameter, bool expands,
                                    uint32_t *count) {
    uint32_t index = call->first_argument + (uint32_t)parameter;
    Argument argument = pp->arguments.items[index];
    if (expands && argument.state == ARGUMENT_UNSEEN) {
        argument = expand_argument(pp, call, argument.written);
        pp->arguments.items[index] = argument;
    }
    if (!expands || argument.state == ARGUMENT_PLAIN) {
        *count = argument.written.count;
        return call->written + argument.written.first;
    }
    *count = argument.expanded.count;
    return *count ? call->expanded.items + argument.expanded.first : NULL;
}

/* `, ## __VA_ARGS__` pastes nothing, and drops the comma when there are no such arguments. */
static bool is_variadic_comma(const Call *call, const BodyToken *item) {
    return item->token.kind == ',' && item->pastes_next && call->body->is_variadic &&
           item[1].parameter == (int)call->body->parameter_count - 1 && !item[1].is_stringized;
}

/* Sets `count`, and returns the tokens that `item` stands for. `token` is the item's own. */
static const Token *operand_tokens(Preprocessor *pp, Call *call, const BodyToken *item,
                                   bool is_pasted, Token *token, uint32_t *count) {
    if (item->parameter == NO_PARAMETER) {
        *count = !(call->omits_variadic && is_variadic_comma(call, item));
        return token;
    }
    /* FXC expanded the operands of ## first. */
    bool expands = !item->is_stringized && (!is_pasted || pp->c->options->legacy_macro_expansion);
    const Token *tokens = argument_tokens(pp, call, item->parameter, expands, count);
    if (!item->is_stringized)
        return tokens;
    *token = stringize(pp, tokens, *count, *token);
    *count = 1;
    return token;
}

/* The macro's body with its parameters replaced and its # and ## carried out. */
static Tokens substitute(Preprocessor *pp, Call *call) {
    const MacroBody *body = call->body;
    MacroStep step = {call->name.text, call->macro->loc, call->name.loc};
    SourceLoc shift = source_expand(pp->c, step, body->size) - step.spelling;
    Tokens out = take_tokens(pp);
    bool follows_paste = false, has_left = false;
    uint8_t space = 0;
    for (const BodyToken *item = body->tokens; item < body->tokens + body->token_count; item++) {
        Token token = item->token;
        token.loc += shift;
        uint32_t count;
        const Token *tokens =
            operand_tokens(pp, call, item, follows_paste || item->pastes_next, &token, &count);
        pp->macro_steps += count + TOKEN_STEPS;
        space |= follows_paste ? 0 : token.flags;
        if (count && has_left && paste(pp, &VEC_LAST(out), *tokens)) {
            append(pp, &out, tokens + 1, count - 1);
        } else if (count) {
            append(pp, &out, tokens, count);
            Token *first = &out.items[out.count - count];
            first->flags = (first->flags & ~AFTER_SPACE) | space;
            space = 0;
        }
        follows_paste = item->pastes_next;
        has_left = follows_paste && (has_left || count) && !is_variadic_comma(call, item);
    }
    return out;
}

/* A context whose last tokens were a call stays on the stack to keep its macro switched off. */
static void release_finished_context(Preprocessor *pp) {
    Context *context = pp->contexts.count ? &VEC_LAST(pp->contexts) : NULL;
    if (context && context->next == context->end) {
        give_back_tokens(pp, context->storage);
        context->storage = (Tokens){0};
    }
}

/* Puts the expansion of the macro that `name` calls in front of the tokens to come. */
static void start_expansion(Preprocessor *pp, Token name, Macro *macro) {
    Call call = {name, macro, macro_body(pp, macro), pp->arguments.count};
    if ((macro->kind == MACRO_OBJECT || read_arguments(pp, &call)) && call.body->token_count) {
        Tokens out = substitute(pp, &call);
        release_finished_context(pp);
        const Token *end = out.count ? out.items + out.count : out.items;
        VEC_PUSH(&pp->c->arena, pp->contexts, (Context){out.items, end, macro, out});
        macro->is_expanding = true;
    }
    give_back_tokens(pp, call.expanded);
    give_back_tokens(pp, call.copied);
    pp->arguments.count = call.first_argument;
}

/* Whether `token` was a macro's name and is gone. */
static bool try_expansion(Preprocessor *pp, Token *token) {
    Macro *macro = token->kind == TOKEN_IDENTIFIER ? token->text->macro : NULL;
    if (!macro || (token->flags & NEVER_EXPANDS))
        return false;
    if (macro->is_expanding) {
        token->flags |= NEVER_EXPANDS;
        return false;
    }
    if (macro->kind == MACRO_FUNCTION && !is_before_parenthesis(pp))
        return false;
    spend_steps(pp, EXPANSION_STEPS, token->loc);
    if (macro->kind > MACRO_FUNCTION)
        return !compute_macro(pp, token);
    start_expansion(pp, *token, macro);
    return true;
}

Token next_expanded(Preprocessor *pp) {
    Token token = next_unexpanded(pp);
    /* The white space before a macro's name goes to the token that takes its place. */
    while (try_expansion(pp, &token)) {
        uint8_t space = token.flags;
        token = next_unexpanded(pp);
        token.flags |= space;
    }
    return token;
}
