/* The expressions of #if and #elif, which are computed in 64 bits. */
#include "lexer/state.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct Number {
    uint64_t bits;
    bool is_unsigned;
} Number;

typedef struct Evaluator {
    Preprocessor *pp;
    Token token; /* the next one */
    uint32_t depth;
    uint32_t unevaluated; /* not 0 in an operand that && || or ?: passes over */
    bool has_failed;
} Evaluator;

enum { NOT_BINARY, COMMA_LEVEL, CHOICE_LEVEL };

static Number parse_binary(Evaluator *e, int lowest_level);

static void advance(Evaluator *e) {
    e->token = next_expanded(e->pp);
}

static Number truth(bool value) {
    return (Number){value, false};
}

static Number fail(Evaluator *e, Token found, const char *wanted) {
    if (!e->has_failed)
        report_expected(e->pp, found, wanted);
    e->has_failed = true;
    return truth(false);
}

static void expect(Evaluator *e, uint8_t kind, const char *wanted) {
    if (e->token.kind == kind)
        advance(e);
    else
        fail(e, e->token, wanted);
}

static Number parse_integer(Evaluator *e, Token token) {
    const char *digits = token.text->text;
    bool is_binary = digits[0] == '0' && (digits[1] == 'b' || digits[1] == 'B');
    char *suffix;
    errno = 0;
    uint64_t bits = strtoull(digits + 2 * is_binary, &suffix, is_binary ? 2 : 0);
    if (errno || suffix[strspn(suffix, "uUlL")])
        return fail(e, token, "an integer of at most 64 bits");
    return (Number){bits, bits > INT64_MAX || strpbrk(suffix, "uU")};
}

static Number parse_character(Evaluator *e, Token token) {
    char value;
    if (strcmp(token_read_character(token.text->text + 1, &value), "'"))
        return fail(e, token, "a single character");
    return (Number){(uint64_t)(int8_t)value, false};
}

static Number parse_defined(Evaluator *e) {
    Token name = next_unexpanded(e->pp);
    bool has_parentheses = name.kind == '(';
    if (has_parentheses)
        name = next_unexpanded(e->pp);
    if (name.kind != TOKEN_IDENTIFIER)
        return fail(e, name, "a macro name after 'defined'");
    advance(e);
    if (has_parentheses)
        expect(e, ')', "')'");
    return truth(name.text->macro);
}

static Number parse_identifier(Evaluator *e, Token name) {
    if (token_is(name, "defined"))
        return parse_defined(e);
    advance(e);
    if (e->token.kind == '(' && !e->has_failed) {
        diag_error(e->pp->c, name.loc, "'%s' is not a function-like macro", name.text->text);
        e->has_failed = true;
    }
    bool is_true = token_is(name, "true");
    if (!is_true && !e->unevaluated && !token_is(name, "false"))
        diag_warning(e->pp->c, WARN_UNDEFINED_MACRO, name.loc,
                     "'%s' is not defined, and counts as 0", name.text->text);
    return truth(is_true);
}

static Number parse_operand(Evaluator *e) {
    enum { UNARY_LEVEL = 100 };
    Token token = e->token;
    if (token.kind == TOKEN_IDENTIFIER)
        return parse_identifier(e, token);
    if (token.kind == TOKEN_NUMBER || token.kind == TOKEN_CHARACTER) {
        advance(e);
        return token.kind == TOKEN_NUMBER ? parse_integer(e, token) : parse_character(e, token);
    }
    if (token.kind == TOKEN_END || !strchr("(+-~!", token.kind))
        return fail(e, token, "a value");
    advance(e);
    Number value = parse_binary(e, token.kind == '(' ? COMMA_LEVEL : UNARY_LEVEL);
    switch (token.kind) {
    case '(': expect(e, ')', "')'"); return value;
    case '-': return (Number){-value.bits, value.is_unsigned};
    case '~': return (Number){~value.bits, value.is_unsigned};
    case '!': return truth(!value.bits);
    default: return value;
    }
}

static int level_of(int kind) {
    switch (kind) {
    case ',': return COMMA_LEVEL;
    case '?': return CHOICE_LEVEL;
    case TOKEN_OR: return 3;
    case TOKEN_AND: return 4;
    case '|': return 5;
    case '^': return 6;
    case '&': return 7;
    case TOKEN_EQUAL:
    case TOKEN_NOT_EQUAL: return 8;
    case '<':
    case '>':
    case TOKEN_LESS_EQUAL:
    case TOKEN_GREATER_EQUAL: return 9;
    case TOKEN_SHIFT_LEFT:
    case TOKEN_SHIFT_RIGHT: return 10;
    case '+':
    case '-': return 11;
    case '*':
    case '/':
    case '%': return 12;
    default: return NOT_BINARY;
    }
}

static bool is_less(Number a, Number b) {
    return a.is_unsigned || b.is_unsigned ? a.bits < b.bits : (int64_t)a.bits < (int64_t)b.bits;
}

static uint64_t divide(Evaluator *e, Token op, Number a, Number b) {
    if (!b.bits) {
        if (!e->unevaluated && !e->has_failed)
            diag_error(e->pp->c, op.loc, "division by zero in a preprocessor condition");
        return 0;
    }
    uint64_t quotient = a.is_unsigned || b.is_unsigned ? a.bits / b.bits
                        : b.bits == UINT64_MAX         ? -a.bits
                                               : (uint64_t)((int64_t)a.bits / (int64_t)b.bits);
    return op.kind == '/' ? quotient : a.bits - quotient * b.bits;
}

static Number shift_right(Number a, uint64_t count) {
    count = count < 64 ? count : 63;
    a.bits = a.is_unsigned ? a.bits >> count : (uint64_t)((int64_t)a.bits >> count);
    return a;
}

static Number apply(Evaluator *e, Token op, Number a, Number b) {
    bool is_unsigned = a.is_unsigned || b.is_unsigned;
    switch (op.kind) {
    case TOKEN_OR: return truth(a.bits || b.bits);
    case TOKEN_AND: return truth(a.bits && b.bits);
    case TOKEN_EQUAL: return truth(a.bits == b.bits);
    case TOKEN_NOT_EQUAL: return truth(a.bits != b.bits);
    case '<': return truth(is_less(a, b));
    case '>': return truth(is_less(b, a));
    case TOKEN_LESS_EQUAL: return truth(!is_less(b, a));
    case TOKEN_GREATER_EQUAL: return truth(!is_less(a, b));
    case TOKEN_SHIFT_LEFT: return (Number){b.bits < 64 ? a.bits << b.bits : 0, a.is_unsigned};
    case TOKEN_SHIFT_RIGHT: return shift_right(a, b.bits);
    case '|': return (Number){a.bits | b.bits, is_unsigned};
    case '^': return (Number){a.bits ^ b.bits, is_unsigned};
    case '&': return (Number){a.bits & b.bits, is_unsigned};
    case '+': return (Number){a.bits + b.bits, is_unsigned};
    case '-': return (Number){a.bits - b.bits, is_unsigned};
    case '*': return (Number){a.bits * b.bits, is_unsigned};
    case '/':
    case '%': return (Number){divide(e, op, a, b), is_unsigned};
    default: return b;
    }
}

static Number parse_unless(Evaluator *e, bool is_passed_over, int lowest_level) {
    e->unevaluated += is_passed_over;
    Number value = parse_binary(e, lowest_level);
    e->unevaluated -= is_passed_over;
    return value;
}

static Number parse_choice(Evaluator *e, bool condition) {
    Number yes = parse_unless(e, !condition, COMMA_LEVEL);
    expect(e, ':', "':'");
    Number no = parse_unless(e, condition, CHOICE_LEVEL);
    return (Number){condition ? yes.bits : no.bits, yes.is_unsigned || no.is_unsigned};
}

static Number parse_binary(Evaluator *e, int lowest_level) {
    if (++e->depth > LIMIT_MACRO_NESTING)
        diag_fatal(e->pp->c, e->token.loc, "the condition is nested deeper than the limit of %d",
                   LIMIT_MACRO_NESTING);
    Number left = parse_operand(e);
    for (int level; !e->has_failed && (level = level_of(e->token.kind)) >= lowest_level;) {
        Token op = e->token;
        advance(e);
        bool is_decided = op.kind == (left.bits ? TOKEN_OR : TOKEN_AND);
        left = op.kind == '?' ? parse_choice(e, left.bits)
                              : apply(e, op, left, parse_unless(e, is_decided, level + 1));
    }
    e->depth--;
    return left;
}

bool evaluate_condition(Preprocessor *pp) {
    SourceLoc begun = source_begin_condition(pp->c);
    Evaluator e = {.pp = pp};
    advance(&e);
    Number value = parse_binary(&e, COMMA_LEVEL);
    if (e.token.kind != TOKEN_END)
        fail(&e, e.token, "an operator");
    drop_expansions(pp);
    source_end_condition(pp->c, begun);
    return value.bits && !e.has_failed;
}
