/* Loops and switches, as a `return` or a `continue` inside them sees them. */
#pragma once

#include "codegen/emit/emit.h"

typedef void StatementEmitter(Emitter *e, const Stmt *stmt);

/* Emits a loop or a switch with `emit`. */
void emit_breakable(Emitter *e, const Stmt *stmt, StatementEmitter *emit);
/* Ends the current block on its way to the end of the function that is being inlined. */
void emit_jump_to_return(Emitter *e);
void emit_continue(Emitter *e);
