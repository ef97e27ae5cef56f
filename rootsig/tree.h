/* The tree of a root signature, as it is written. meaning.c gives the names in it their meaning. */
#pragma once

#include "lexer/token.h"

typedef enum {
    ROOT_NODE_CLAUSE,   /* `CBV(...)`: text, and its arguments as children */
    ROOT_NODE_SETTING,  /* `space = 1`: text, and its value as children */
    ROOT_NODE_REGISTER, /* `t3`: text, number */
    ROOT_NODE_NAME,     /* text; the names of `A | B` follow one another */
    ROOT_NODE_UNSIGNED, /* number */
    ROOT_NODE_SIGNED,   /* number */
    ROOT_NODE_FLOAT,    /* number */
} RootNodeKind;

typedef struct RootNode {
    RootNodeKind kind;
    SourceLoc loc; /* inside the string, where it was written */
    const char *text;
    double number;
    struct RootNode *children, *next;
} RootNode;

/* Parses the text that the tokens spell: the strings of [RootSignature], whose escapes count, or
 * the expansion of a macro, whose escapes do not. Sets `clauses` to the first of the list. False
 * after an error. */
bool root_signature_parse(Compiler *c, const Token *tokens, uint32_t count, bool has_escapes,
                          RootNode **clauses);
