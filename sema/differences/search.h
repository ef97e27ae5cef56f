/* The search of the typed tree for differences: what its walk tells the checks. */
#pragma once

#include "sema/check.h"

/* One side of an `if`, or a `switch`. */
typedef struct Branch {
    bool is_left; /* the walk has come out of it */
} Branch;

typedef struct Search {
    Sema *s;
    Map entered;    /* functions, and statics */
    Branch *branch; /* the innermost, also in a caller; or NULL */
    bool is_folded; /* DXC's front end evaluates the expression that is being walked */
    Map traits;     /* by struct; see buffers.c */
    Map effects;    /* by function; see effects.c */
    Map copies;     /* by Var; see copies.c */
    VEC(struct Copy *) copy_list;
} Search;

static inline bool is_in_cbuffer(const Expr *place) {
    const Expr *root = expr_root(place);
    return root->kind == EXPR_CONTENTS || (root->kind == EXPR_VAR && root->var->cbuffer);
}

/* ---- buffers.c: reads that DXC makes at another address than its own reflection gives ---- */

typedef enum {
    TRAIT_SHARED_BITS = 1,    /* bit-fields in one integer */
    TRAIT_WIDE_MATRICES = 2,  /* an array of matrices whose major vectors take two rows */
    TRAIT_INNER_MATRIX = 4,   /* a matrix that starts inside a row of a cbuffer */
    TRAIT_MATRIX_ARRAY = 8,   /* an array of column-major matrices that are not square */
    TRAIT_UNNAMED_BITS = 16,  /* a bit-field without a name */
    TRAIT_NARROW_MATRIX = 32, /* a 64-bit matrix whose major vectors take one row each */
} Trait;

/* Those that the type has, at any depth. */
Trait traits_of(Search *search, const Type *type);
/* `place` is the outermost part that is used. */
void check_buffer_access(Search *search, const Expr *place);
void check_buffer_method(Search *search, const Expr *call);

/* ---- copies.c: copies of structs and arrays that DXC loses or transposes ---- */

/* A variable that is given the value of `source`, whole or in part. */
void note_copy(Search *search, const Var *var, const Expr *source, bool is_whole);
void note_initializer(Search *search, const Var *var, bool is_static_local);
void note_write(Search *search, const Expr *place);
void note_read(Search *search, const Var *var);
/* Once all the code has been walked. */
void check_copies(Search *search);

/* ---- effects.c ---- */

typedef enum {
    CHANGES_STATE = 1, /* it writes something that outlives it, or leaves its function */
    POLLS_MEMORY = 2,  /* it reads what another thread can write */
} SideEffects;

SideEffects effects_of_statement(Search *search, const Stmt *stmt);
/* Whether a method uses that field of its object, or any field if it is NULL. */
bool uses_own_field(Search *search, const Function *method, const Field *field, bool must_write);
