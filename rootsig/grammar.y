/* The grammar of root signatures. Which settings a clause takes, and which values a setting, is
 * in sema's tables. */

%require "3.8"
%expect 0
%define api.pure full
%define api.prefix {root_}
%define api.token.prefix {ROOT_TOKEN_}
%define api.header.include {"rootsig/grammar.h"}
%define parse.error custom
%define parse.lac full
%param {RootParser *p}

%code requires {
#include "rootsig/parser_state.h"
}

%code provides {
int root_lex(ROOT_STYPE *value, RootParser *p);
}

%code {
#include "support/diagnostics.h"

static RootList list_of(RootNode *node) {
    return (RootList){node, node};
}

static RootList append(RootList list, RootNode *node) {
    list.last->next = node;
    return (RootList){list.first, node};
}

static RootNode *adopt(RootNodeKind kind, RootNode *name, RootList children) {
    name->kind = kind;
    name->children = children.first;
    return name;
}

static void root_error(RootParser *p, const char *message) {
    diag_error(p->c, p->current->loc, "%s", message);
}
}

%union {
    RootNode *node;
    RootList list;
}

%token END 0 "the end"
%token <node> FLAGS "'RootFlags'" TABLE "'DescriptorTable'"
%token <node> NAME "a name" REGISTER "a register" NUMBER "a number"
%type <node> element clause table_entry argument setting
%type <list> elements table_entries arguments value names

%%

signature
    : %empty        { (void)yynerrs; }
    | elements      { p->clauses = $elements.first; }
    | elements ','  { p->clauses = $elements.first; }
    ;

elements
    : element                     { $$ = list_of($element); }
    | elements[list] ',' element  { $$ = append($list, $element); }
    ;

element
    : FLAGS '(' value ')'          { $$ = adopt(ROOT_NODE_CLAUSE, $FLAGS, $value); }
    | TABLE '(' table_entries ')'  { $$ = adopt(ROOT_NODE_CLAUSE, $TABLE, $table_entries); }
    | clause
    ;

table_entries
    : table_entry                          { $$ = list_of($table_entry); }
    | table_entries[list] ',' table_entry  { $$ = append($list, $table_entry); }
    ;

table_entry: clause | setting;

/* Root constants, a root descriptor, a static sampler, or a range of a table. */
clause: NAME '(' arguments ')'  { $$ = adopt(ROOT_NODE_CLAUSE, $NAME, $arguments); };

arguments
    : argument                      { $$ = list_of($argument); }
    | arguments[list] ',' argument  { $$ = append($list, $argument); }
    ;

argument: REGISTER | setting;

setting: NAME '=' value  { $$ = adopt(ROOT_NODE_SETTING, $NAME, $value); };

value
    : NUMBER  { $$ = list_of($NUMBER); }
    | names
    ;

names
    : NAME                  { $$ = list_of($NAME); }
    | names[list] '|' NAME  { $$ = append($list, $NAME); }
    ;

%%

static int yyreport_syntax_error(const yypcontext_t *context, RootParser *p) {
    yysymbol_kind_t expected[YYNTOKENS];
    int count = yypcontext_expected_tokens(context, expected, YYNTOKENS);
    Buffer wanted = {.arena = &p->c->arena};
    for (int i = 0; i < count; i++)
        buffer_print(&wanted, "%s%s", !i ? "" : i + 1 < count ? ", " : " or ",
                     yysymbol_name(expected[i]));
    const char *quote = yypcontext_token(context) == YYSYMBOL_YYEOF ? "" : "'";
    diag_error(p->c, p->current->loc, "expected %s in the root signature, found %s%s%s",
               buffer_text(&wanted), quote, *quote ? p->current->text : "the end", quote);
    return 0;
}
