/* What -Zi adds to a module: line tables, and the sources and arguments that it was made from. */
#pragma once

#include "container/bitcode.h"
#include "model/program.h"

/* `functions` has one for each of the program's entries. */
void debug_info_add(Compiler *c, Bitcode *bc, const Program *program, BcValue **functions);
