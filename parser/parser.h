/* From preprocessed tokens to the untyped tree. */
#pragma once

#include "parser/ast.h"

typedef struct ParserFile ParserFile;

ParserFile *parser_new(Compiler *c);
/* The file's declarations, as a list. If there were errors, the tree is not fit to be checked. A
 * later call, with more tokens after the same ones, gives the declarations of those. */
const AstNode *parse(Compiler *c, ParserFile *file, Tokens tokens);
