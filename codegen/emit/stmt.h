/* Statements. */
#pragma once

#include "codegen/emit/emit.h"

/* Where `break` and `continue` go. */
typedef struct Exits {
    Block *on_break, *on_continue;
} Exits;

/* The code must be reachable. */
void emit_stmt(Emitter *e, const Stmt *stmt);
void emit_loop(Emitter *e, const Stmt *loop);
