/* Checks a translation unit, and gives its typed tree. */
#pragma once

#include "lexer/token.h"
#include "model/program.h"

struct AstNode;

typedef struct Sema Sema;

Sema *sema_new(Compiler *c);
/* Takes the file's declarations, at once or in parts. What it does is the same for every entry. */
void sema_check(Sema *s, const struct AstNode *declarations);
/* `tokens` are all that were parsed. The program is fit for codegen only if Compiler.error_count is
 * still 0. */
const Program *sema_finish(Sema *s, Tokens tokens);
