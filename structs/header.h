/* The C and C++ header of --structs, which docs/reflection.md describes. */
#pragma once

#include "model/program.h"

/* Of every buffer that the program declares or takes from the heap, whether it is used or not. */
Bytes structs_header(Compiler *c, const Program *program);
