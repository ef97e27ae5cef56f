/* Statements. */
#pragma once

#include "codegen/emit/emit.h"

/* Where `break` and `continue` go. */
typedef struct Exits {
    Block *on_break, *on_continue;
} Exits;

/* Gives the branch of an `if` or a `switch` what its attributes, or else -Gfp or -Gfa, ask for. */
void emit_hints(const Emitter *e, const Stmt *stmt, LLVMValueRef branch);
/* The code must be reachable. */
void emit_stmt(Emitter *e, const Stmt *stmt);
void emit_loop(Emitter *e, const Stmt *loop);
