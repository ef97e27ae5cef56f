/* The checked program as text, for --dump-after: its resources, its statics, and the functions that
 * its entries reach. Each node has a line, with its operands indented. */
#pragma once

#include "model/program.h"

const char *program_dump(Compiler *c, const Program *program);
