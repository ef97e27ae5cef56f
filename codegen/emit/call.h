/* Calls of the user's functions, all of which are inlined. */
#pragma once

#include "codegen/builder/flow.h"
#include "codegen/emit/place.h"

/* A function whose body is being emitted. */
typedef struct Frame {
    const Function *function;
    Block *exit;
    bool returns_once; /* at its very end, so that the result needs no variable */
    Place result;
    struct Breakable *breakable; /* the innermost loop or switch of its own */
} Frame;

/* The result, as a place that does not change. */
Place emit_call(Emitter *e, const Expr *call);
/* The same for a function whose parameters are already bound. */
Place emit_body(Emitter *e, const Function *function);
void emit_return(Emitter *e, const Expr *value);
