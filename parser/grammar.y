/* The grammar of HLSL. classifier.c supplies its tokens, and nodes.h builds its tree. */

%require "3.8"
%expect 0
%define api.pure full
%define api.prefix {hlsl_}
%define api.token.prefix {T_}
%define api.header.include {"parser/grammar.h"}
%define parse.error custom
%param {Parser *p}

%code requires {
#include "parser/state.h"
}

%code provides {
int hlsl_lex(HLSL_STYPE *value, Parser *p);
}

%code {
#include "parser/nodes.h"

/* A level of the tree takes at most this many entries of the stack. */
enum { ENTRIES_PER_LEVEL = 10 };
#define YYMAXDEPTH (ENTRIES_PER_LEVEL * LIMIT_TREE_HEIGHT)
#define YYMALLOC(size) arena_alloc(&p->c->arena, size)
#define YYFREE(stack) (void)(stack)

#define NO_LIST ((AstList){0})
#define BINARY(left, op, right) ast_operator(p, AST_BINARY, op, left, right)
#define PREFIX(op, operand) ast_operator(p, AST_PREFIX, op, operand, NULL)

/* With parse.error custom, only a full stack is reported this way. */
static void hlsl_error(Parser *p, const char *message) {
    (void)message;
    report_too_deep(p, p->current->loc);
}
}

%union {
    const Token *token;
    AstNode *node;
    AstList list;
    OpenDeclaration declaration;
    Qualifiers qualifiers;
}

%token END 0
%token START_OF_BODY /* begins the parse of a deferred body */
%token RESERVED

%token <node> IDENTIFIER TYPE_NAME LITERAL STRING
%token <node> WORD /* any identifier, as the name of a semantic or an attribute */
%token <qualifiers> QUALIFIER

%token <token>
    AUTO "auto" BREAK "break" CASE "case" CBUFFER "cbuffer" CLASS "class" CONTINUE "continue"
    DECLTYPE "__decltype" DEFAULT "default" DISCARD "discard" DO "do" ELSE "else" ENUM "enum"
    FALSE "false" FOR "for" IF "if" INTERFACE "interface" NAMESPACE "namespace"
    OPERATOR "operator" PRIVATE "private" PROTECTED "protected" PUBLIC "public" RETURN "return"
    SAMPLER_STATE "sampler_state" SIZEOF "sizeof" STATIC_ASSERT "_Static_assert" STRUCT "struct"
    SWITCH "switch" TBUFFER "tbuffer" TECHNIQUE "technique" TEMPLATE "template" THIS "this"
    TRUE "true" TYPENAME "typename" USING "using" WHILE "while"
    PARAMETER_TYPENAME /* the `typename` of `template <typename T>` */

%token <token>
    INCREMENT "++" DECREMENT "--" SHIFT_LEFT "<<" SHIFT_RIGHT ">>" LESS_EQUAL "<="
    GREATER_EQUAL ">=" EQUAL "==" NOT_EQUAL "!=" AND "&&" OR "||" SCOPE "::"
    OPEN_ATTRIBUTES "[[" COMPOUND_ASSIGN
    GLOBAL_SCOPE           /* a `::` that follows no name */
    OPEN_ANGLE CLOSE_ANGLE /* the brackets of a template */
    METHOD_BRACE           /* the `{` of a method's body within its struct */
    '(' ')' '[' ']' '{' '}' ',' ';' '.' ':' '?' '=' '+' '-' '*' '/' '%' '&' '|' '^' '!' '~' '<' '>'

%precedence SHORTER /* where a phrase could end or go on, it goes on */
%precedence "else" ':'
%right '=' COMPOUND_ASSIGN '?'
%left "||"
%left "&&"
%left '|'
%left '^'
%left '&'
%left "==" "!="
%left '<' '>' "<=" ">="
%left "<<" ">>"
%left '+' '-'
%left '*' '/' '%'
%precedence UNARY
%precedence '(' '[' '.' "++" "--"
%precedence SIZE_OF_TYPE

%type <node> scope name type_name any_name long_name long_type_name new_name optional_name
%type <node> template_argument expression optional_expression operand initializer
%type <node> decltype function_type parameter_type
%type <node> type any_type type_id plain_type specifier long_specifier dimension
%type <node> attribute attribute_name suffix annotation
%type <node> declaration local_declaration variable padding declarator buffer_head namespace_head
%type <node> function function_start function_head parameter parameter_declarator
%type <node> struct struct_keyword struct_head base access
%type <node> enum enum_keyword enum_head named_enum enumerator
%type <node> template_parameter default_argument value_type
%type <node> statement block label substatement condition optional_condition for_start
%type <list> template_arguments template_argument_list arguments argument_list initializers
%type <list> dimensions attributes attribute_list suffixes optional_suffixes
%type <list> parameter_types declarations parameters parameter_list bases enumerators
%type <list> template_parameters template_parameter_list statements
%type <list> mixed_declarators mixed_start later_function
%type <declaration> variables
%type <qualifiers> qualifiers optional_qualifiers
%type <token> buffer_keyword template_keyword block_start

%%

start
    : declarations        { p->result = $1.first; (void)yynerrs; }
    | START_OF_BODY block { p->result = $block; YYACCEPT; }
    ;

/* After a syntax error, the parse goes on with the next declaration or statement. */
recovery
    : error { if (!skip_bad_statement(p)) YYABORT; yyclearin; yyerrok; }
    ;

/* ---- Names ---- */

scope
    : GLOBAL_SCOPE { $$ = ast_leaf(p, AST_GLOBAL_SCOPE, $1); }
    | name "::"
    | type_name "::"
    | decltype "::"
    ;

/* Most names are one token. The rules that are used most take that token directly, beside a
 * long_name, because each reduction costs as much as reading a token does. */
name: IDENTIFIER | long_name ;
type_name: TYPE_NAME | long_type_name ;
any_name: IDENTIFIER | TYPE_NAME | long_name | long_type_name ;

long_name
    : IDENTIFIER template_arguments { $$ = ast_with_arguments(p, $1, $2.first); }
    | scope IDENTIFIER              { $$ = ast_scoped(p, $1, $2); }
    | scope IDENTIFIER template_arguments
        { $$ = ast_scoped(p, $1, ast_with_arguments(p, $2, $3.first)); }
    ;

long_type_name
    : TYPE_NAME template_arguments { $$ = ast_with_arguments(p, $1, $2.first); }
    | scope TYPE_NAME              { $$ = ast_scoped(p, $1, $2); }
    | scope TYPE_NAME template_arguments
        { $$ = ast_scoped(p, $1, ast_with_arguments(p, $2, $3.first)); }
    ;

new_name: IDENTIFIER | TYPE_NAME ;
optional_name: %empty { $$ = NULL; } | new_name ;

template_arguments
    : OPEN_ANGLE CLOSE_ANGLE                        { $$ = NO_LIST; }
    | OPEN_ANGLE template_argument_list CLOSE_ANGLE { $$ = $2; }
    ;

template_argument_list
    : template_argument                            { $$ = ast_list($1); }
    | template_argument_list ',' template_argument { $$ = ast_append($1, $3); }
    ;

/* It also stands where only a type can, since `A<T>::x` may be one that the parser does not know. */
template_argument
    : type_id
    | function_type
    | operand { $$ = ast_argument(p, $1); }
    ;

/* ---- Expressions ---- */

expression
    : operand
    | expression ',' operand { $$ = ast_operator(p, AST_COMMA, $2, $1, $3); }
    ;

optional_expression: %empty { $$ = NULL; } | expression ;

/* Any expression but one with a comma. It is one rule, so that an operand is reduced once. */
operand
    : IDENTIFIER
    | long_name
    | LITERAL
    | STRING
    | "true"                     { $$ = ast_bool(p, $1, true); }
    | "false"                    { $$ = ast_bool(p, $1, false); }
    | "this"                     { $$ = ast_leaf(p, AST_THIS, $1); }
    | '(' expression ')'         { $$ = ast_pair(p, AST_PARENTHESES, $1->loc, $2, NULL); }
    | TYPE_NAME arguments        { $$ = ast_construct(p, $1, $2.first); }
    | long_specifier arguments   { $$ = ast_construct(p, $1, $2.first); }
    | operand arguments          { $$ = ast_pair(p, AST_CALL, $1->loc, $1, $2.first); }
    | operand '[' expression ']' { $$ = ast_pair(p, AST_INDEX, $2->loc, $1, $3); }
    | operand '.' IDENTIFIER     { $$ = ast_pair(p, AST_MEMBER, $3->loc, $1, $3); }
    | operand '.' long_name      { $$ = ast_pair(p, AST_MEMBER, $3->loc, $1, $3); }
    | operand "++"               { $$ = ast_operator(p, AST_POSTFIX, $2, $1, NULL); }
    | operand "--"               { $$ = ast_operator(p, AST_POSTFIX, $2, $1, NULL); }

    | "++" operand %prec UNARY            { $$ = PREFIX($1, $2); }
    | "--" operand %prec UNARY            { $$ = PREFIX($1, $2); }
    | '+' operand %prec UNARY             { $$ = PREFIX($1, $2); }
    | '-' operand %prec UNARY             { $$ = PREFIX($1, $2); }
    | '!' operand %prec UNARY             { $$ = PREFIX($1, $2); }
    | '~' operand %prec UNARY             { $$ = PREFIX($1, $2); }
    | '(' type_id ')' operand %prec UNARY { $$ = ast_pair(p, AST_CAST, $1->loc, $2, $4); }
    | "sizeof" operand %prec UNARY        { $$ = ast_pair(p, AST_SIZEOF, $1->loc, $2, NULL); }
    | "sizeof" '(' type_id ')' %prec SIZE_OF_TYPE
        { $$ = ast_pair(p, AST_SIZEOF, $1->loc, $3, NULL); }

    | operand '*' operand  { $$ = BINARY($1, $2, $3); }
    | operand '/' operand  { $$ = BINARY($1, $2, $3); }
    | operand '%' operand  { $$ = BINARY($1, $2, $3); }
    | operand '+' operand  { $$ = BINARY($1, $2, $3); }
    | operand '-' operand  { $$ = BINARY($1, $2, $3); }
    | operand "<<" operand { $$ = BINARY($1, $2, $3); }
    | operand ">>" operand { $$ = BINARY($1, $2, $3); }
    | operand '<' operand  { $$ = BINARY($1, $2, $3); }
    | operand '>' operand  { $$ = BINARY($1, $2, $3); }
    | operand "<=" operand { $$ = BINARY($1, $2, $3); }
    | operand ">=" operand { $$ = BINARY($1, $2, $3); }
    | operand "==" operand { $$ = BINARY($1, $2, $3); }
    | operand "!=" operand { $$ = BINARY($1, $2, $3); }
    | operand '&' operand  { $$ = BINARY($1, $2, $3); }
    | operand '^' operand  { $$ = BINARY($1, $2, $3); }
    | operand '|' operand  { $$ = BINARY($1, $2, $3); }
    | operand "&&" operand { $$ = BINARY($1, $2, $3); }
    | operand "||" operand { $$ = BINARY($1, $2, $3); }

    | operand '?' expression ':' operand %prec '?'
        { $$ = ast_choice(p, AST_CONDITIONAL, $2, $1, $3, $5); }
    | operand '=' operand             { $$ = ast_operator(p, AST_ASSIGN, $2, $1, $3); }
    | operand COMPOUND_ASSIGN operand { $$ = ast_operator(p, AST_ASSIGN, $2, $1, $3); }
    ;

arguments
    : '(' ')'               { $$ = NO_LIST; }
    | '(' argument_list ')' { $$ = $2; }
    ;

argument_list
    : operand                   { $$ = ast_list($1); }
    | argument_list ',' operand { $$ = ast_append($1, $3); }
    ;

initializer
    : operand
    | '{' '}' { $$ = ast_pair(p, AST_INIT_LIST, $1->loc, NULL, NULL); }
    | '{' initializers optional_comma '}'
        { $$ = ast_pair(p, AST_INIT_LIST, $1->loc, $2.first, NULL); }
    ;

initializers
    : initializer                  { $$ = ast_list($1); }
    | initializers ',' initializer { $$ = ast_append($1, $3); }
    ;

optional_comma: %empty | ',' ;

/* ---- Types ---- */

qualifiers
    : QUALIFIER
    | qualifiers QUALIFIER { $$ = $1 | $2; }
    ;

optional_qualifiers: %empty { $$ = 0; } | qualifiers ;

long_specifier
    : long_type_name
    | decltype
    | "typename" any_name { $$ = $2; }
    ;

decltype: "__decltype" '(' expression ')' { $$ = ast_pair(p, AST_DECLTYPE, $1->loc, $3, NULL); } ;

specifier
    : long_specifier
    | struct
    | enum
    | "auto" { $$ = ast_leaf(p, AST_AUTO, $1); }
    ;

type
    : TYPE_NAME            { $$ = ast_type(p, 0, $1); }
    | specifier            { $$ = ast_type(p, 0, $1); }
    | qualifiers TYPE_NAME { $$ = ast_type(p, $1, $2); }
    | qualifiers specifier { $$ = ast_type(p, $1, $2); }
    | type QUALIFIER       { $1->type.qualifiers |= $2; }
    ;

/* A name before a declarator is meant as a type; if it is none, sema can say so. */
any_type
    : type
    | name            { if (reject_misspelt_keyword(p, $1)) YYERROR; $$ = ast_type(p, 0, $1); }
    | qualifiers name { if (reject_misspelt_keyword(p, $2)) YYERROR; $$ = ast_type(p, $1, $2); }
    ;

type_id: type dimensions { $$ = ast_array_type(p, $1, $2.first); } ;

function_type
    : TYPE_NAME '(' parameter_types ')'      { $$ = ast_function_type(p, $1, $3.first); }
    | long_specifier '(' parameter_types ')' { $$ = ast_function_type(p, $1, $3.first); }
    | qualifiers TYPE_NAME '(' parameter_types ')'
        { $$ = ast_function_type(p, $2, $4.first); $$->type.specifier->left->type.qualifiers = $1; }
    ;

parameter_types
    : parameter_type                     { $$ = ast_list($1); }
    | parameter_types ',' parameter_type { $$ = ast_append($1, $3); }
    ;

parameter_type: type optional_name dimensions { $$ = ast_array_type(p, $1, $3.first); } ;

dimensions
    : %empty               { $$ = NO_LIST; }
    | dimensions dimension { $$ = ast_append($1, $2); }
    ;

dimension: '[' optional_expression ']' { $$ = ast_pair(p, AST_DIMENSION, $1->loc, $2, NULL); } ;

/* ---- Attributes, semantics and bindings ---- */

attributes
    : '[' attribute_list ']'      { $$ = $2; }
    | "[[" word_follows ']' ']'   { $$ = NO_LIST; }
    | "[[" attribute_list ']' ']' { $$ = ast_bracketed_twice($2); }
    ;

attribute_list
    : attribute                    { $$ = ast_list($1); }
    | attribute_list ',' attribute { $$ = ast_append($1, $3); }
    ;

attribute
    : attribute_name           { $$ = ast_attribute(p, $1, NULL); }
    | attribute_name arguments { $$ = ast_attribute(p, $1, $2.first); }
    ;

attribute_name
    : word_follows WORD                     { $$ = $2; }
    | attribute_name "::" word_follows WORD { $$ = ast_scoped(p, $1, $4); }
    ;

ignored_attributes: %empty | ignored_attributes "[[" attribute_list ']' ']' ;

word_follows: %empty { p->word_follows = p->next; } ;

colon: ':' word_follows ;

/* What follows a declared name or a parameter list: dimensions, and then annotations. */
suffixes
    : suffix          { $$ = ast_list($1); }
    | suffixes suffix { $$ = ast_append($1, $2); }
    ;

optional_suffixes: %empty { $$ = NO_LIST; } | suffixes ;

suffix
    : dimension
    | colon annotation            { $$ = $2; }
    | '<'                         { skip_effect_annotation(p, $1); $$ = NULL; }
    | "[[" attribute_list ']' ']' { $$ = NULL; /* there, none has a meaning in DXIL */ }
    ;

annotation
    : WORD           { $1->kind = AST_SEMANTIC; }
    | WORD arguments { $$ = read_annotation(p, $1, $2.first); }
    ;

/* ---- Declarations ---- */

declarations
    : %empty                   { $$ = NO_LIST; }
    | declarations declaration { $$ = ast_append($1, $2); }
    | declarations access ':'  { $$ = ast_append($1, $2); }
    | declarations ';'
    | declarations recovery
    ;

declaration
    : local_declaration
    | attributes declaration          { $$ = ast_attributed(p, $1.first, $2); }
    | buffer_head declarations '}'    { names_close(p); $$ = ast_with_members(p, $1, $2.first); }
    | namespace_head declarations '}' { names_close(p); $$ = ast_with_members(p, $1, $2.first); }
    | template_keyword template_parameters declaration
        { names_close(p); $$ = ast_template(p, $1, $2.first, $3); }
    | "template" local_declaration    { $$ = ast_pair(p, AST_INSTANTIATION, $1->loc, $2, NULL); }
    | "technique"                     { skip_effect_block(p, $1, "technique"); $$ = NULL; }
    ;

/* Those that may also stand in a block. */
local_declaration
    : variables ';'                    { $$ = $1.node; }
    | type ';'                         { $$ = ast_declaration(p, $1).node; }
    | function                         { names_close(p); }
    | mixed_declarators ';'            { $$ = $1.first; }
    | "using" any_name ';'             { names_use(p, $2); $$ = ast_using(p, AST_USING, $2); }
    | "using" "typename" any_name ';'  { names_use_type(p, $3); $$ = ast_using(p, AST_USING, $3); }
    | "using" new_name ignored_attributes '=' template_argument ';' { $$ = ast_alias(p, $2, $5); }
    | "using" "namespace" any_name ';'
        { names_use_namespace(p, $3); $$ = ast_using(p, AST_USING_NAMESPACE, $3); }
    | "_Static_assert" '(' operand ')' ';'
        { $$ = ast_pair(p, AST_STATIC_ASSERT, $1->loc, $3, NULL); }
    | "_Static_assert" '(' operand ',' STRING ')' ';'
        { $$ = ast_pair(p, AST_STATIC_ASSERT, $1->loc, $3, $5); }
    ;

variables
    : any_type variable        { $$ = ast_add_declarator(p, ast_declaration(p, $1), $2); }
    | type padding             { $$ = ast_add_declarator(p, ast_declaration(p, $1), $2); }
    | variables comma variable { $$ = ast_add_declarator(p, $1, $3); }
    | variables comma padding  { $$ = ast_add_declarator(p, $1, $3); }
    ;

comma: ',' { p->declarator_follows = p->next; } ;

/* With a function among them, as in `int f(), a, g();`, each becomes a declaration of its own. */
mixed_declarators
    : mixed_start variable { $$ = ast_append($1, ast_later_variable(p, $1.first, $2)); }
    | later_function parameters ')' optional_qualifiers optional_suffixes
        { ast_signature(p, $1.last, $2.first, $4, $5.first); names_close(p); }
    ;

mixed_start
    : function_head comma { names_close(p); $$ = ast_list($1); }
    | mixed_declarators comma
    ;

later_function
    : mixed_start any_name '(' { $$ = ast_append($1, ast_later_function(p, $1.first, $2)); }
    | variables comma any_name '('
        { $$ = ast_append(ast_list($1.node), ast_later_function(p, $1.node, $3)); }
    ;

padding: ':' operand { $$ = ast_bit_field(p, ast_variable(p, NULL, NULL), $2); } ;

variable
    : declarator
    | declarator '=' initializer     { $$ = ast_initialized(p, $1, $3); }
    | declarator '=' "sampler_state" { skip_effect_block(p, $3, "sampler state"); }
    | declarator '{'                 { skip_effect_block(p, $2, "state block"); $1->has_body = true; }
    | any_name colon operand         { $$ = ast_bit_field(p, ast_variable(p, $1, NULL), $3); }
    ;

declarator
    : any_name          { $$ = ast_declarator(p, $1, NULL); }
    | any_name suffixes { $$ = ast_declarator(p, $1, $2.first); }
    ;

buffer_head
    : buffer_keyword new_name optional_suffixes '{'
        { names_open(p, NAMES_BUFFER, $4); $$ = ast_buffer(p, $1, $2, $3.first); }
    ;

buffer_keyword: "cbuffer" | "tbuffer" ;

namespace_head
    : "namespace" optional_name '{'
        { names_open_namespace(p, $2, $3); $$ = ast_namespace(p, $1, $2); }
    ;

/* ---- Functions ---- */

function
    : function_head ';'
    | function_head block        { $$ = ast_with_body(p, $1, $2); }
    | function_head METHOD_BRACE { defer_body(p, $1, $2); }
    ;

function_head
    : function_start parameters ')' optional_qualifiers optional_suffixes
        { $$ = ast_signature(p, $1, $2.first, $4, $5.first); }
    ;

function_start
    : any_type any_name '('     { $$ = ast_function(p, $1, $2); }
    | "operator" type '('       { $$ = ast_conversion(p, NULL, $1, $2); }
    | scope "operator" type '(' { $$ = ast_conversion(p, $1, $2, $3); }
    | qualifiers "operator" type '('
        { $3->type.qualifiers |= $1; $$ = ast_conversion(p, NULL, $2, $3); }
    ;

parameters: %empty { $$ = NO_LIST; } | parameter_list ;

parameter_list
    : parameter                    { $$ = ast_list($1); }
    | parameter_list ',' parameter { $$ = ast_append($1, $3); }
    ;

parameter
    : attributes parameter          { $$ = ast_attributed(p, $1.first, $2); }
    | any_type parameter_declarator { $$ = ast_parameter(p, $1, $2); }
    | any_type parameter_declarator '=' initializer
        { $$ = ast_parameter(p, $1, ast_initialized(p, $2, $4)); }
    ;

parameter_declarator
    : optional_suffixes          { $$ = ast_variable(p, NULL, $1.first); }
    | new_name optional_suffixes { $$ = ast_variable(p, $1, $2.first); }
    ;

/* ---- Structs and enums ---- */

struct
    : struct_keyword any_name %prec SHORTER
        { names_declare_tag(p, $2); $$ = ast_record_head(p, $1, $2, NULL); }
    | struct_head declarations end_of_type
        { names_close(p); parse_deferred_bodies(p); $$ = ast_with_members(p, $1, $2.first); }
    ;

end_of_type: '}' { supply_missing_semicolon(p); } ;

struct_keyword
    : "struct"                  { $$ = ast_record(p, AST_STRUCT, $1); }
    | "class"                   { $$ = ast_record(p, AST_STRUCT, $1); }
    | "interface"               { $$ = ast_record(p, AST_STRUCT, $1); }
    | struct_keyword attributes { $$ = ast_attributed(p, $2.first, $1); }
    ;

struct_head
    : struct_keyword '{'          { names_open_struct(p, NULL, $2); }
    | struct_keyword any_name '{' { names_open_struct(p, $2, $3); ast_record_head(p, $1, $2, NULL); }
    | struct_keyword ':' { names_open_struct(p, NULL, NULL); } bases '{'
        { names_inherit(p, $bases.first, $5); ast_record_head(p, $1, NULL, $bases.first); }
    | struct_keyword any_name ':' { names_open_struct(p, $2, NULL); } bases '{'
        { names_inherit(p, $bases.first, $6); ast_record_head(p, $1, $2, $bases.first); }
    ;

bases
    : base           { $$ = ast_list($1); }
    | bases ',' base { $$ = ast_append($1, $3); }
    ;

base
    : any_name { $$ = ast_type(p, 0, $1); }
    | decltype { $$ = ast_type(p, 0, $1); }
    ;

access
    : "public"    { $$ = ast_access(p, $1); }
    | "protected" { $$ = ast_access(p, $1); }
    | "private"   { $$ = ast_access(p, $1); }
    ;

enum
    : named_enum %prec SHORTER
    | enum_head end_of_type                            { $$ = ast_with_members(p, $1, NULL); }
    | enum_head enumerators optional_comma end_of_type { $$ = ast_with_members(p, $1, $2.first); }
    ;

enum_keyword
    : "enum"          { $$ = ast_record(p, AST_ENUM, $1); }
    | "enum" "class"  { $$ = ast_record(p, AST_ENUM, $1); $$->is_class = true; }
    | "enum" "struct" { $$ = ast_record(p, AST_ENUM, $1); $$->is_class = true; }
    ;

enum_head
    : named_enum '{'
    | enum_keyword '{'
    | enum_keyword ':' plain_type '{' { $$ = ast_record_head(p, $1, NULL, $3); }
    ;

named_enum
    : enum_keyword any_name %prec SHORTER
        { names_declare_tag(p, $2); $$ = ast_record_head(p, $1, $2, NULL); }
    | enum_keyword any_name ':' plain_type
        { names_declare_tag(p, $2); $$ = ast_record_head(p, $1, $2, $4); }
    ;

plain_type
    : optional_qualifiers TYPE_NAME      { $$ = ast_type(p, $1, $2); }
    | optional_qualifiers long_specifier { $$ = ast_type(p, $1, $2); }
    ;

enumerators
    : enumerator                 { $$ = ast_list($1); }
    | enumerators ',' enumerator { $$ = ast_append($1, $3); }
    ;

enumerator
    : new_name             { $$ = ast_enumerator(p, $1, NULL); }
    | new_name '=' operand { $$ = ast_enumerator(p, $1, $3); }
    ;

/* ---- Templates ---- */

template_keyword: "template" OPEN_ANGLE { names_open(p, NAMES_TEMPLATE, NULL); } ;

template_parameters
    : CLOSE_ANGLE { $$ = NO_LIST; }
    | template_parameter_list CLOSE_ANGLE
    ;

template_parameter_list
    : template_parameter                             { $$ = ast_list($1); }
    | template_parameter_list ',' template_parameter { $$ = ast_append($1, $3); }
    ;

template_parameter
    : type_parameter_keyword optional_name default_argument { $$ = ast_type_parameter(p, $2, $3); }
    | parameter_template optional_name default_argument { $$ = ast_template_parameter(p, $2, $3); }
    | value_type parameter_declarator default_argument
        { $$ = ast_parameter(p, $1, ast_initialized(p, $2, $3)); }
    ;

default_argument: %empty { $$ = NULL; } | '=' template_argument { $$ = $2; } ;

value_type
    : plain_type
    | optional_qualifiers long_name { $$ = ast_type(p, $1, $2); }
    ;

parameter_template
    : template_keyword template_parameters type_parameter_keyword { names_close(p); }
    ;

type_parameter_keyword: PARAMETER_TYPENAME | "class" ;

/* ---- Statements ---- */

block: block_start statements '}' { names_close(p); $$ = ast_block(p, $1, $2.first, $3); } ;

block_start: '{' { names_open(p, NAMES_BLOCK, $1); } ;

statements
    : %empty               { $$ = NO_LIST; }
    | statements statement { $$ = ast_append($1, $2); }
    | statements label     { $$ = ast_append($1, $2); }
    | statements recovery
    ;

label
    : "case" operand ':' { $$ = ast_pair(p, AST_CASE, $1->loc, $2, NULL); }
    | "default" ':'      { $$ = ast_pair(p, AST_CASE, $1->loc, NULL, NULL); }
    | attributes label   { $$ = $2; }
    ;

statement
    : local_declaration
    | attributes statement             { $$ = ast_attributed(p, $1.first, $2); }
    | block
    | ';'                              { $$ = ast_block(p, $1, NULL, $1); }
    | expression ';'                   { $$ = ast_pair(p, AST_EXPRESSION, $1->loc, $1, NULL); }
    | "return" optional_expression ';' { $$ = ast_pair(p, AST_RETURN, $1->loc, $2, NULL); }
    | "break" ';'                      { $$ = ast_leaf(p, AST_BREAK, $1); }
    | "continue" ';'                   { $$ = ast_leaf(p, AST_CONTINUE, $1); }
    | "discard" ';'                    { $$ = ast_leaf(p, AST_DISCARD, $1); }
    | "if" open condition ')' substatement[body] %prec SHORTER
        { names_close(p); $$ = ast_choice(p, AST_IF, $1, $condition, $body, NULL); }
    | "if" open condition ')' substatement[then] "else" substatement[otherwise]
        { names_close(p); $$ = ast_choice(p, AST_IF, $1, $condition, $then, $otherwise); }
    | "switch" open condition ')' substatement[body]
        { names_close(p); $$ = ast_choice(p, AST_SWITCH, $1, $condition, $body, NULL); }
    | "while" open condition ')' substatement[body]
        { names_close(p); $$ = ast_choice(p, AST_WHILE, $1, $condition, $body, NULL); }
    | "do" substatement[body] "while" '(' expression ')' ';'
        { $$ = ast_choice(p, AST_DO, $1, $expression, $body, NULL); }
    | "for" open for_start optional_condition[test] ';' optional_expression[step] ')'
      substatement[body]
        { names_close(p); $$ = ast_for(p, $1, $for_start, $test, $step, $body); }
    ;

substatement
    : statement
    | label substatement { $1->next = $2; $$ = ast_pair(p, AST_BLOCK, $1->loc, $1, NULL); }
    ;

open: '(' { names_open(p, NAMES_STATEMENT, NULL); } ;

condition
    : expression
    | type new_name '=' initializer
        { $$ = ast_condition(p, $1, $2, $4); }
    ;

optional_condition: %empty { $$ = NULL; } | condition ;

for_start
    : ';'            { $$ = NULL; }
    | expression ';' { $$ = ast_pair(p, AST_EXPRESSION, $1->loc, $1, NULL); }
    | variables ';'  { $$ = $1.node; }
    ;

%%

/* Names what is most likely to be missing, out of all that could come next. */
static const char *describe_expected(const yypcontext_t *context, const Parser *p) {
    static const struct {
        yysymbol_kind_t symbol;
        char description[sizeof "an expression"];
    } choices[] = {
        {YYSYMBOL_RETURN, "a statement"},
        {YYSYMBOL_USING, "a declaration"},
        {YYSYMBOL_LITERAL, "an expression"},
        {YYSYMBOL_AUTO, "a type"},
        {YYSYMBOL_IDENTIFIER, "a name"},
        {YYSYMBOL_WORD, "a name"},
        {YYSYMBOL_STRING, "a string"},
        {YYSYMBOL_WHILE, "'while'"},
        {YYSYMBOL_CLOSE_ANGLE, "'>'"},
        {YYSYMBOL_METHOD_BRACE, "'{' or ';'"},
    };

    yysymbol_kind_t symbols[YYNTOKENS];
    bool is_expected[YYNTOKENS] = {0};
    for (int i = yypcontext_expected_tokens(context, symbols, YYNTOKENS); i-- > 0;)
        is_expected[symbols[i]] = true;
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        if (is_expected[choices[i].symbol])
            return choices[i].description;
    const char *mark = ";)]}{:=(";
    while (*mark && !is_expected[YYTRANSLATE((int)*mark)])
        mark++;
    if (!*mark)
        return NULL;
    bool ends_list = *mark == '}' || (*mark == ')' && is_expected[YYTRANSLATE(',')]);
    bool may_lack_comma = ends_list && p->current->text;
    return arena_format(&p->c->arena, "%s'%c'", may_lack_comma ? "',' or " : "", *mark);
}

static int yyreport_syntax_error(const yypcontext_t *context, Parser *p) {
    report_syntax_error(p, describe_expected(context, p));
    return 0;
}
