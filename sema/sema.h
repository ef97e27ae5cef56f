/* Checks a translation unit, and gives its typed tree. */
#pragma once

#include "lexer/token.h"
#include "model/program.h"

struct AstNode;

/* `tokens` are those that were parsed. The program is fit for codegen only if Compiler.error_count
 * is still 0. */
const Program *sema_check(Compiler *c, const struct AstNode *unit, Tokens tokens);
