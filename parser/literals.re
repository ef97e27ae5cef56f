/* Gives numbers, characters and strings their values. */
#include "parser/nodes.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/*!re2c
re2c:define:YYCTYPE = "unsigned char";
re2c:define:YYCURSOR = cursor;
re2c:define:YYMARKER = marker;
re2c:yyfill:enable = 0;

end = [\x00];
digit = [0-9];
hex = [0-9a-fA-F];
long_long = "ll" | "LL";
*/

/* ---- Numbers ---- */

static bool read_integer_suffix(const char *cursor, AstNode *node) {
    const char *marker;
    /*!re2c
    end                                 { node->suffix = SUFFIX_NONE; return true; }
    'u' end                             { node->suffix = SUFFIX_U; return true; }
    'l' end                             { node->suffix = SUFFIX_L; return true; }
    ('ul' | 'lu') end                   { node->suffix = SUFFIX_UL; return true; }
    long_long end                       { node->suffix = SUFFIX_LL; return true; }
    ('u' long_long | long_long 'u') end { node->suffix = SUFFIX_ULL; return true; }
    *                                   { return false; }
    */
}

static bool read_float_suffix(const Options *options, const char *cursor, AstNode *node) {
    const char *marker;
    /*!re2c
    end               { node->suffix = SUFFIX_NONE; return true; }
    'f'? 'h' 'f'? end { node->suffix = SUFFIX_H; return true; }
    'f16' end         { node->suffix = SUFFIX_H; return options->native_16bit; }
    ('f' | 'f32') end { node->suffix = SUFFIX_F; return true; }
    ('l' | 'f64') end { node->suffix = SUFFIX_L; return true; }
    *                 { return false; }
    */
}

static void report_suffix(Parser *p, const AstNode *node, const char *suffix) {
    diag_error(p->c, node->loc, "'%s' is not a suffix of %s", suffix,
               node->kind == AST_FLOAT ? "a floating-point number" : "an integer");
}

static void read_integer(Parser *p, AstNode *node, const char *digits, int base) {
    char *suffix;
    errno = 0;
    node->integer = strtoull(digits, &suffix, base);
    node->is_decimal = base == 10;
    if (errno == ERANGE)
        diag_error(p->c, node->loc, "the integer does not fit in 64 bits");
    else if (*suffix == '8' || *suffix == '9')
        diag_error(p->c, node->loc, "'%c' is not a digit of base %d", *suffix, base);
    else if (!read_integer_suffix(suffix, node))
        report_suffix(p, node, suffix);
}

/* A float is rounded once, straight from the text. */
static void read_float(Parser *p, AstNode *node, const char *text, const char *suffix) {
    node->kind = AST_FLOAT;
    if (!read_float_suffix(p->c->options, suffix, node))
        report_suffix(p, node, suffix);
    node->real = node->suffix == SUFFIX_F ? strtof(text, NULL) : strtod(text, NULL);
}

static void read_number(Parser *p, AstNode *node, const char *text) {
    const char *cursor = text, *marker;
    /*!re2c
    exponent = 'e' [+-]? digit+;
    fraction = digit+ "." digit* | "." digit+;
    hex_fraction = hex+ "."? hex* | "." hex+;

    fraction exponent? | digit+ exponent { read_float(p, node, text, cursor); return; }
    '0x' hex_fraction 'p' [+-]? digit+   { read_float(p, node, text, cursor); return; }
    [1-9] digit* "." digit* "#INF"       { read_float(p, node, "inf", cursor); return; }
    '0x' hex                             { read_integer(p, node, text, 16); return; }
    '0b' [01]                            { read_integer(p, node, text + 2, 2); return; }
    "0" digit                            { read_integer(p, node, text, 8); return; }
    *                                    { read_integer(p, node, text, 10); return; }
    */
}

/* Shaders repeat a few numbers very often, so each spelling is read once. */
AstNode *number_literal(Parser *p, const Token *token) {
    AstNode *node = ast_new(p, AST_INTEGER, token->loc, NODE_SIZE(integer));
    void **slot = map_slot(&p->c->arena, &p->file->numbers, token->text);
    const AstNode *first = *slot;
    if (first) {
        node->kind = first->kind;
        node->suffix = first->suffix;
        node->is_decimal = first->is_decimal;
        node->integer = first->integer;
    } else {
        read_number(p, node, token->text->text);
        *slot = node;
    }
    return node;
}

/* ---- Characters and strings ---- */

AstNode *character_literal(Parser *p, const Token *token) {
    AstNode *node = ast_new(p, AST_INTEGER, token->loc, NODE_SIZE(integer));
    const char *text = token->text->text;
    char value;
    if (token_read_character(text + 1, &value) != text + token->text->length - 1)
        diag_error(p->c, token->loc, "expected one ASCII character between the quotes");
    node->integer = character_value(value);
    node->suffix = SUFFIX_U; /* as in DXC */
    node->is_decimal = true;
    return node;
}

Name *ast_string_text(Compiler *c, const AstNode *string) {
    VEC(char) text = {0};
    for (uint32_t i = 0; i < string->string.count; i++) {
        const Name *spelling = string->string.tokens[i].text;
        VEC_RESERVE(&c->arena, text, text.count + spelling->length);
        for (const char *at = spelling->text + 1; at < spelling->text + spelling->length - 1;)
            at = token_read_character(at, &text.items[text.count++]);
    }
    return name_intern(c, text.items, text.count);
}
