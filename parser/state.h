/* What the parts of the parser share: the classifier, the grammar and the builders of nodes. */
#pragma once

#include "parser/ast.h"
#include "parser/scopes.h"
#include "support/diagnostics.h"
#include "support/limits.h"

#include <string.h>

/* A list that is still growing. */
typedef struct AstList {
    AstNode *first, *last;
} AstList;

/* A declaration whose declarators are still growing. */
typedef struct OpenDeclaration {
    AstNode *node, *last;
} OpenDeclaration;

/* A template argument or parameter list whose `>` is yet to come. */
typedef struct OpenAngle {
    NameScope *members; /* of the template */
    uint32_t brackets;  /* those open within it, inside which `>` is an operator */
} OpenAngle;

/* A method's body sees the members that follow it, so it is parsed once its struct is complete. */
typedef struct DeferredBody {
    AstNode *function;
    const Token *brace;
    NameScope *scope;
    Orientation orientation;
} DeferredBody;

struct Parser {
    Compiler *c;
    const Token *next;         /* the first token that the classifier has not read */
    const Token *current;      /* where the last token that it gave to the grammar began */
    int previous;              /* that token's kind in the grammar */
    int pending;               /* a kind to give before reading on, or 0 */
    const Token *word_follows; /* an identifier here is a plain word, even if it is a keyword */
    const Token *declarator_follows; /* after the comma of a declaration */
    const Token *idle_parenthesis;   /* it ends a declarator whose `(` was passed over */
    Orientation orientation;

    NameScope *scope;
    NameScope *qualifier; /* the members of what was last named, in case `::` follows */
    VEC(OpenAngle) angles;
    VEC(DeferredBody) deferred;

    struct ParserFile *file;
    AstNode *result;
};

/* What outlasts the parse of a deferred body, or of the file's first part. */
typedef struct ParserFile {
    uint32_t token_count;    /* of the parts so far */
    Orientation orientation; /* after those */
    NameScope *scope;
    uint32_t search;             /* counts look-ups; see NameScope.searched */
    Map numbers;                 /* a number's spelling, to the first node that was made of it */
    Map member_values;           /* see names_only_member_types */
    uint32_t errors;             /* of syntax */
    struct Imbalance *imbalance; /* of the braces; NULL until an error asks for it */
} ParserFile;

static inline bool is_one_of(const Token *token, const char *punctuators) {
    return token->kind != TOKEN_END && strchr(punctuators, token->kind);
}

/* Gives false for a token that is no #pragma pack_matrix. */
static inline bool follow_pragma(Parser *p, const Token *token) {
    if (token->kind != TOKEN_PACK_ROW_MAJOR && token->kind != TOKEN_PACK_COLUMN_MAJOR)
        return false;
    p->orientation =
        token->kind == TOKEN_PACK_ROW_MAJOR ? ORIENTATION_ROW_MAJOR : ORIENTATION_COLUMN_MAJOR;
    return true;
}

/* classifier.c: whether the token is the unqualified name of a type here. */
bool token_names_type(Parser *p, const Token *token);

/* parser.c */
void defer_body(Parser *p, AstNode *function, const Token *brace);
void parse_deferred_bodies(Parser *p);

/* annotations.c: what follows a colon, as in `: register(t0)`. NULL if it leaves no node. */
AstNode *read_annotation(Parser *p, const AstNode *word, AstNode *arguments);

/* literals.re */
AstNode *number_literal(Parser *p, const Token *token);
AstNode *character_literal(Parser *p, const Token *token);

/* skipping.c: each moves `next` past text that leaves no node. */
void skip_braces(Parser *p, const Token *brace);
void skip_effect_block(Parser *p, const Token *start, const char *what);
void skip_effect_annotation(Parser *p, const Token *angle);
/* Gives false if the file ended. */
bool skip_bad_statement(Parser *p);

/* syntax_errors.c */
/* `wanted` is NULL where an operand has ended, and the brackets around it say what may follow. */
void report_syntax_error(Parser *p, const char *wanted);
/* `retrun x;` reads as a declaration. True, after an error, if the type's name is such a slip. */
bool reject_misspelt_keyword(Parser *p, const AstNode *type_name);
/* After the `}` of a struct or enum: if a new declaration follows, reports and supplies the `;`. */
void supply_missing_semicolon(Parser *p);
_Noreturn void report_too_deep(Parser *p, SourceLoc loc);

/* braces.c: after an error that an unpaired brace may have caused, names it and ends the compile.
 */
void stop_if_braces_are_to_blame(Parser *p);
