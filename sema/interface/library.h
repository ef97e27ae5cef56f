/* What a library exports and imports, and the names by which it does. */
#pragma once

#include "sema/decl/function.h"

/* Whether the options let the library keep a function that has a body. */
bool library_keeps(Sema *s, const Routine *routine, bool is_shader);
/* For a function that an entry reaches and that has no body. */
void library_import(Sema *s, Routine *routine);
/* Once the entries and their calls are known. */
void library_finish(Sema *s);
