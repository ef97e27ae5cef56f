/* Visits every expression of a function body, and says how each variable in it is used. */
#pragma once

#include "sema/check.h"

/* Embed it first in a struct to give the callbacks more. Any of them may be NULL. */
typedef struct Walker {
    Sema *s;
    void (*on_expr)(struct Walker *walker, const Expr *expr); /* before its operands */
    /* `place` is the EXPR_VAR or the part of it that is used. `passing` says whether that is read,
     * written or both, or is given as a reference. The initialiser of a local counts as a write, of
     * a node that lasts only for the call. */
    void (*on_use)(struct Walker *walker, const Expr *place, Passing passing);
    void (*on_statement)(struct Walker *walker, const Stmt *stmt); /* before its parts */
    /* Walks both branches of an `if` that has an `else`, in place of the walk's own doing so. */
    void (*on_branches)(struct Walker *walker, const Stmt *stmt);
    bool orders_arguments; /* as a call evaluates them, and not from the left */
    uint32_t steps;
} Walker;

/* In the order in which the code runs, taking each branch and loop once. */
void walk_statement(Walker *walker, const Stmt *stmt);
