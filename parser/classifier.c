/* Turns the lexer's tokens into the grammar's. It settles what one token of look-ahead cannot:
 * whether a name is a type, and whether `<` and `>` are brackets or operators. */
#include "parser/grammar.h"
#include "parser/nodes.h"
#include "parser/words.h"

/* How far to look for the `>` of a template that cannot be looked up. */
enum { LOOK_AHEAD_TOKENS = 256 };

/* What a pragma becomes. */
enum { NO_TOKEN = -1 };

/* The tokens that need no thought. */
static const uint16_t simple_tokens[256] = {
    [','] = ',',
    [';'] = ';',
    ['.'] = '.',
    [':'] = ':',
    ['?'] = '?',
    ['='] = '=',
    ['+'] = '+',
    ['-'] = '-',
    ['*'] = '*',
    ['/'] = '/',
    ['%'] = '%',
    ['&'] = '&',
    ['|'] = '|',
    ['^'] = '^',
    ['!'] = '!',
    ['~'] = '~',
    ['}'] = '}',
    [TOKEN_INCREMENT] = T_INCREMENT,
    [TOKEN_DECREMENT] = T_DECREMENT,
    [TOKEN_SHIFT_LEFT] = T_SHIFT_LEFT,
    [TOKEN_LESS_EQUAL] = T_LESS_EQUAL,
    [TOKEN_GREATER_EQUAL] = T_GREATER_EQUAL,
    [TOKEN_EQUAL] = T_EQUAL,
    [TOKEN_NOT_EQUAL] = T_NOT_EQUAL,
    [TOKEN_AND] = T_AND,
    [TOKEN_OR] = T_OR,
    [TOKEN_ADD_ASSIGN] = T_COMPOUND_ASSIGN,
    [TOKEN_SUBTRACT_ASSIGN] = T_COMPOUND_ASSIGN,
    [TOKEN_MULTIPLY_ASSIGN] = T_COMPOUND_ASSIGN,
    [TOKEN_DIVIDE_ASSIGN] = T_COMPOUND_ASSIGN,
    [TOKEN_REMAINDER_ASSIGN] = T_COMPOUND_ASSIGN,
    [TOKEN_SHIFT_LEFT_ASSIGN] = T_COMPOUND_ASSIGN,
    [TOKEN_SHIFT_RIGHT_ASSIGN] = T_COMPOUND_ASSIGN,
    [TOKEN_AND_ASSIGN] = T_COMPOUND_ASSIGN,
    [TOKEN_OR_ASSIGN] = T_COMPOUND_ASSIGN,
    [TOKEN_XOR_ASSIGN] = T_COMPOUND_ASSIGN,
};

/* ---- Angle brackets ---- */

static void push_angle(Parser *p, NameScope *members) {
    if (p->angles.count == LIMIT_SCOPE_NESTING)
        diag_fatal(p->c, p->next->loc, "template arguments are nested more than %d deep",
                   LIMIT_SCOPE_NESTING);
    VEC_PUSH(&p->c->arena, p->angles, (OpenAngle){members});
}

/* Takes the `<` that is next, and gives it to the grammar after the current token. */
static void open_angle(Parser *p, NameScope *members) {
    push_angle(p, members);
    p->next++;
    p->pending = T_OPEN_ANGLE;
}

static bool can_close_angles(const Parser *p, uint32_t count) {
    if (p->angles.count < count)
        return false;
    for (uint32_t i = p->angles.count - count; i < p->angles.count; i++)
        if (p->angles.items[i].brackets)
            return false;
    return true;
}

static int close_angles(Parser *p, uint32_t count) {
    p->angles.count -= count;
    p->qualifier = p->angles.items[p->angles.count].members;
    if (count == 2)
        p->pending = T_CLOSE_ANGLE;
    return T_CLOSE_ANGLE;
}

static int count_bracket(Parser *p, int kind, int change) {
    if (p->angles.count)
        VEC_LAST(p->angles).brackets += change;
    return kind;
}

/* Whether the tokens from a `<` on have the shape `<...>(` or `<...>::`. */
static bool looks_like_template_call(const Token *angle) {
    int angles = 0, brackets = 0;
    for (const Token *token = angle; token < angle + LOOK_AHEAD_TOKENS; token++) {
        int kind = token->kind;
        if (kind == TOKEN_END || is_one_of(token, ";{}"))
            return false;
        brackets += (kind == '(' || kind == '[') - (kind == ')' || kind == ']');
        if (brackets > 0)
            continue;
        if (brackets < 0 || kind == TOKEN_AND || kind == TOKEN_OR)
            return false;
        angles += (kind == '<') - (kind == '>') - (kind == TOKEN_SHIFT_RIGHT && angles > 1) * 2;
        if (angles == 0)
            return token[1].kind == '(' || token[1].kind == TOKEN_SCOPE;
    }
    return false;
}

/* A member's meaning depends on a type that the parser does not know. `b.Load<uint>(0)` is a
 * template, because some template has that name and a call follows; `q.Load < 2` is not. */
static bool may_be_template(const Parser *p, const Name *name) {
    return name->name_class && name->name_class->is_ever_template &&
           looks_like_template_call(p->next);
}

/* ---- Names ---- */

static Meaning built_in_meaning(Name *name) {
    int word = word_of(name);
    return (Meaning){.is_type = word_is_type(word), .is_template = word == WORD_TYPE_TEMPLATE};
}

bool token_names_type(Parser *p, const Token *token) {
    if (token->kind != TOKEN_IDENTIFIER)
        return false;
    const Meaning *found = names_find(p, token->text, false);
    return found ? found->is_type : word_is_type(word_of(token->text));
}

static Meaning meaning_here(Parser *p, Name *name) {
    bool is_scope = p->next->kind == TOKEN_SCOPE;
    bool is_member = p->previous == T_SCOPE || (p->previous == '.' && !is_scope);
    const Meaning *found = NULL;
    if (p->previous == T_SCOPE || p->previous == T_GLOBAL_SCOPE)
        found = names_find_member(p, p->qualifier, name);
    else if (!is_member && name->name_class)
        found = names_find(p, name, is_scope);
    if (found)
        return *found;
    if (!is_member && word_of(name) != WORD_PLAIN)
        return built_in_meaning(name);
    if (p->previous == T_SCOPE && names_only_member_types(p, name))
        return (Meaning){.is_type = true, .is_template = name->name_class->is_ever_template};
    return (Meaning){.is_template = p->next->kind == '<' && may_be_template(p, name)};
}

static int classify_name(Parser *p, HLSL_STYPE *value, Name *name, bool is_template) {
    value->node = ast_name(p, p->current->loc, name);
    Meaning meaning = meaning_here(p, name);
    p->qualifier = meaning.members;
    if (p->next->kind == '<' && (is_template || meaning.is_template))
        open_angle(p, meaning.members);
    return meaning.is_type ? T_TYPE_NAME : T_IDENTIFIER;
}

/* `operator+` and its like are names. Any other `operator` begins a conversion. */
static int classify_operator(Parser *p, HLSL_STYPE *value, bool is_template) {
    const Token *symbol = p->next;
    if (symbol->kind == TOKEN_IDENTIFIER || symbol->kind == TOKEN_SCOPE ||
        symbol->kind == TOKEN_END)
        return T_OPERATOR;
    bool is_pair = (symbol->kind == '(' && symbol[1].kind == ')') ||
                   (symbol->kind == '[' && symbol[1].kind == ']');
    bool is_operator = simple_tokens[symbol->kind] || is_one_of(symbol, "<>") ||
                       symbol->kind == TOKEN_SHIFT_RIGHT || symbol->kind == TOKEN_ARROW;
    if (!is_pair && (!is_operator || is_one_of(symbol, ";.:?}")))
        return T_OPERATOR;
    p->next += 1 + is_pair;
    const char *text = arena_format(&p->c->arena, "operator%s%s", token_spelling(symbol[0]),
                                    is_pair ? token_spelling(symbol[1]) : "");
    return classify_name(p, value, name_of(p->c, text), is_template);
}

static int classify_template(Parser *p, HLSL_STYPE *value) {
    if (p->next->kind == '<') {
        open_angle(p, NULL);
        return T_TEMPLATE;
    }
    /* In `x.template f<T>` the keyword only says how to read the `<`. */
    if ((p->previous != '.' && p->previous != T_SCOPE) || p->next->kind != TOKEN_IDENTIFIER)
        return T_TEMPLATE;
    p->current = p->next++;
    if (word_at(p->current) == T_OPERATOR)
        return classify_operator(p, value, true);
    return classify_name(p, value, p->current->text, true);
}

/* `typename T` declares a template parameter; `typename T::x` says that x is a type. */
static int classify_typename(const Parser *p) {
    const Token *name = p->next;
    bool is_qualified =
        name->kind == TOKEN_SCOPE || word_at(name) == T_DECLTYPE ||
        (name->kind == TOKEN_IDENTIFIER && (name[1].kind == TOKEN_SCOPE || name[1].kind == '<'));
    return is_qualified ? T_TYPENAME : T_PARAMETER_TYPENAME;
}

static bool is_lone_unsigned(const Parser *p) {
    return p->previous != T_TYPE_NAME && !word_is_type(word_at(after_qualifiers(p->next)));
}

static int classify_qualifier(Parser *p, HLSL_STYPE *value, QualifierBit bit) {
    if (qualifier_is_contextual(bit) && p->next->kind != TOKEN_IDENTIFIER)
        return classify_name(p, value, p->current->text, false);
    /* FXC's `shared cbuffer` says nothing. */
    if (bit == QUALIFIER_BIT_SHARED && word_at(p->next) == T_CBUFFER) {
        value->token = p->current = p->next++;
        return T_CBUFFER;
    }
    if (bit == QUALIFIER_BIT_UNSIGNED && is_lone_unsigned(p)) {
        value->node = ast_name(p, p->current->loc, name_of(p->c, "uint"));
        return T_TYPE_NAME;
    }
    value->qualifiers = (Qualifiers)1 << bit;
    return T_QUALIFIER;
}

/* After a field's colon a name alone is a semantic, and a longer expression is a width. */
static bool starts_bit_width(Parser *p) {
    const Token *token = p->current;
    if (p->previous != ':' || p->scope->kind != NAMES_STRUCT)
        return false;
    if (p->next->kind == '(')
        return word_at(token) == T_SIZEOF || word_at(token) == T_DECLTYPE ||
               token_names_type(p, token);
    if (p->next->kind == '<')
        return may_be_template(p, token->text);
    return p->next->kind == TOKEN_SCOPE || is_one_of(p->next, "+-*/%");
}

static int classify_identifier(Parser *p, HLSL_STYPE *value) {
    const Token *token = p->current;
    if (p->word_follows == token && !starts_bit_width(p)) {
        value->node = ast_name(p, token->loc, token->text);
        return T_WORD;
    }
    int word = word_of(token->text);
    if (word < WORD_FIRST_QUALIFIER)
        return classify_name(p, value, token->text, false);
    if (word < WORD_FIRST_KEYWORD)
        return classify_qualifier(p, value, word - WORD_FIRST_QUALIFIER);
    switch (word) {
    case T_OPERATOR: return classify_operator(p, value, false);
    case T_TEMPLATE: return classify_template(p, value);
    case T_TYPENAME: return classify_typename(p);
    default: return word;
    }
}

/* ---- The other tokens ---- */

static bool ends_decltype(const Parser *p, const Token *closing) {
    int depth = 0;
    for (const Token *token = closing; token > p->file->scope->start; token--) {
        depth += (token->kind == ')') - (token->kind == '(');
        if (!depth)
            return word_at(token - 1) == T_DECLTYPE;
    }
    return false;
}

static int classify_scope(Parser *p) {
    bool follows_name = p->previous == T_IDENTIFIER || p->previous == T_CLOSE_ANGLE ||
                        p->previous == T_WORD || p->previous == T_TYPE_NAME;
    if (follows_name)
        return T_SCOPE;
    bool follows_decltype = p->previous == ')' && ends_decltype(p, p->current - 1);
    p->qualifier = follows_decltype ? NULL : p->file->scope;
    return follows_decltype ? T_SCOPE : T_GLOBAL_SCOPE;
}

static int classify_string(Parser *p, HLSL_STYPE *value) {
    while (p->next->kind == TOKEN_STRING)
        p->next++;
    value->node = ast_string(p, p->current, (uint32_t)(p->next - p->current));
    return T_STRING;
}

static int classify_brace(const Parser *p) {
    const NameScope *scope = p->scope;
    if (scope->kind != NAMES_PARAMETERS || names_owner(scope->parent)->kind != NAMES_STRUCT)
        return '{';
    bool is_default_argument = p->previous == '=' || p->previous == ',' || p->previous == '{';
    return is_default_argument || p->previous == T_START_OF_BODY ? '{' : T_METHOD_BRACE;
}

/* Within the head of a `for`, a semicolon may also come before an expression. */
static bool starts_declaration(const Parser *p, const Token *type) {
    return type == p->scope->start || word_is_qualifier(word_at(type - 1)) ||
           (p->scope->start && is_one_of(type - 1, ";}"));
}

/* The `)` after a name and its dimensions, or NULL if something else follows. */
static const Token *end_of_declarator(const Token *name) {
    if (word_at(name) != WORD_PLAIN)
        return NULL;
    const Token *token = name + 1;
    while (token->kind == '[') {
        do
            token++;
        while (token->kind != ']' && token->kind != '[' && token->kind != TOKEN_END);
        if (token++->kind != ']')
            return NULL;
    }
    return token->kind == ')' ? token : NULL;
}

/* `int (x)` is a conversion, unless it goes on or begins as only a declaration can. */
static bool wraps_declarator(const Parser *p, const Token *end) {
    return p->current == p->declarator_follows || is_one_of(end + 1, "=(") ||
           (is_one_of(end + 1, ",;:[") && starts_declaration(p, p->current - 1));
}

/* Parentheses around a declarator mean nothing, so the grammar does not see them. */
static int classify_parenthesis(Parser *p) {
    bool may_declare = p->previous == T_TYPE_NAME || p->current == p->declarator_follows;
    const Token *end = may_declare ? end_of_declarator(p->next) : NULL;
    if (!end || !wraps_declarator(p, end))
        return count_bracket(p, '(', 1);
    p->idle_parenthesis = end;
    return NO_TOKEN;
}

/* `Texture2d<float4>` can be no comparison, so it goes to sema, which can name the mistake. */
static int classify_less(Parser *p) {
    if (p->previous != T_IDENTIFIER)
        return '<';
    const Token *argument = after_qualifiers(p->next);
    if (argument->kind == TOKEN_END || !is_one_of(argument + 1, ">,") ||
        !token_names_type(p, argument))
        return '<';
    push_angle(p, NULL);
    return T_OPEN_ANGLE;
}

static int classify_square_bracket(Parser *p) {
    if (p->next->kind != '[')
        return count_bracket(p, '[', 1);
    p->next++;
    return count_bracket(p, T_OPEN_ATTRIBUTES, 2);
}

/* It is kept apart so that the commonest tokens need not save the registers that it uses. */
__attribute__((noinline)) static int classify_rest(Parser *p, HLSL_STYPE *value) {
    const Token *token = p->current;
    switch (token->kind) {
    case TOKEN_IDENTIFIER: return classify_identifier(p, value);
    case TOKEN_NUMBER: value->node = number_literal(p, token); return T_LITERAL;
    case TOKEN_CHARACTER: value->node = character_literal(p, token); return T_LITERAL;
    case TOKEN_STRING: return classify_string(p, value);
    case TOKEN_SCOPE: return classify_scope(p);
    case '(': return classify_parenthesis(p);
    case '[': return classify_square_bracket(p);
    case '{': return classify_brace(p);
    case '<': return classify_less(p);
    case '>': return can_close_angles(p, 1) ? close_angles(p, 1) : '>';
    case TOKEN_SHIFT_RIGHT: return can_close_angles(p, 2) ? close_angles(p, 2) : T_SHIFT_RIGHT;
    case TOKEN_END: p->next--; return T_END;
    default: return follow_pragma(p, token) ? NO_TOKEN : T_HLSL_UNDEF;
    }
}

/* Most names are no keywords, and are nowhere a type or a template. */
static bool is_plain_name(const Parser *p, const Token *token) {
    return token->kind == TOKEN_IDENTIFIER && token->text->keyword == WORD_PLAIN &&
           !token->text->name_class && token != p->word_follows;
}

static int classify(Parser *p, HLSL_STYPE *value) {
    const Token *token = value->token = p->current = p->next++;
    if (simple_tokens[token->kind])
        return simple_tokens[token->kind];
    if (token->kind == ')' || token->kind == ']')
        return token == p->idle_parenthesis ? NO_TOKEN : count_bracket(p, token->kind, -1);
    if (!is_plain_name(p, token))
        return classify_rest(p, value);
    value->node = ast_name(p, token->loc, token->text);
    p->qualifier = NULL;
    return T_IDENTIFIER;
}

int hlsl_lex(HLSL_STYPE *value, Parser *p) {
    int kind = p->pending;
    if (kind) {
        p->pending = 0;
        value->token = p->current;
        return p->previous = kind;
    }
    do
        kind = classify(p, value);
    while (kind == NO_TOKEN);
    return p->previous = kind;
}
