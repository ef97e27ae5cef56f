/* Checks a translation unit, and gives its typed tree. */
#pragma once

#include "model/program.h"

struct AstNode;

/* The program is fit for codegen only if Compiler.error_count is still 0. */
const Program *sema_check(Compiler *c, const struct AstNode *unit);
