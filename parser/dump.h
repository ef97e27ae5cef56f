/* The untyped tree as text, for --dump-after: a line for each node, with its children indented. */
#pragma once

#include "parser/ast.h"

const char *ast_dump(Compiler *c, const AstNode *unit);
