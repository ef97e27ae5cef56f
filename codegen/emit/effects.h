/* What a piece of the tree would do, known before it is emitted. Each is worked out once. */
#pragma once

#include "codegen/emit/emit.h"

enum { VAR_READ = 1, VAR_WRITTEN = 2 };

typedef struct Effects {
    /* The places that it writes, apart from the statics that its callees write. */
    VEC(const Expr *) targets;
    /* Each static and groupshared variable that it reaches, but not through their initialisers. */
    VEC(const Var *) statics;
    Map uses;              /* of those, and of the locals that it writes: VAR_READ or VAR_WRITTEN */
    uint32_t weight;       /* roughly how many instructions it makes */
    uint32_t return_count; /* its own `return` statements */
    bool has_side_effects; /* on anything but locals */
    bool reads_locals;
    bool indexes_array;     /* a local or static one, by something other than a constant */
    bool indexes_signature; /* likewise, an array that has a semantic */
} Effects;

/* These also set VarState.is_written of every variable that is written, in callees too, and the
 * Emitter's has_precise. */
const Effects *effects_of_function(Emitter *e, const Function *function);
const Effects *effects_of_stmt(Emitter *e, const Stmt *stmt);
const Effects *effects_of_expr(Emitter *e, const Expr *expr);

static inline bool effects_use(const Effects *effects, const Var *var) {
    return map_get(&effects->uses, var);
}

static inline bool effects_write(const Effects *effects, const Var *var) {
    return (uintptr_t)map_get(&effects->uses, var) & VAR_WRITTEN;
}

/* Whether all that they write is elements of arrays that have a semantic. */
bool effects_only_fill_signature(const Effects *effects);
/* Whether the expression does nothing but compute a value that these effects do not change. */
bool effects_leave_alone(Emitter *e, const Effects *effects, const Expr *expr);
/* Whether a call of a built-in only computes its result from its operands. */
bool builtin_is_pure(const Expr *call);
