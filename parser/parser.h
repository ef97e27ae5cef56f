/* From preprocessed tokens to the untyped tree. */
#pragma once

#include "parser/ast.h"

/* The file's declarations, as a list. If there were errors, the tree is not fit to be checked. */
const AstNode *parse(Compiler *c, Tokens tokens);
