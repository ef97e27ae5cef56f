/* The names by which libraries are linked. They are DXC's, which are those of Microsoft's C++. */
#pragma once

#include "sema/decl/function.h"

const char *mangle_function(Sema *s, const Routine *routine);
/* Of a resource or array of resources that is declared in `scope`. */
const char *mangle_variable(Sema *s, Scope *scope, const Var *var);
