/* The commonest arithmetic, on four lanes at a time. */
#pragma once

#include "runner/program.h"

/* Chooses for an instruction whose registers have been assigned. NULL if there is none. */
Kernel *choose_kernel(const Program *program, const Instruction *in);
