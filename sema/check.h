/* What the files of sema share for checking expressions: nodes, conversions and constants.
 *
 * A function that reports a mistake returns a node of the error type, and one that is given such a
 * node passes it on in silence. */
#pragma once

#include "sema/program.h"
#include "support/diagnostics.h"
#include "support/map.h"

typedef struct Scope Scope;

typedef struct Sema {
    Compiler *c;
    Arena *arena;
    const Options *options;
    Program *program;
    Scope *scope;                  /* the innermost */
    struct Uniforms *uniforms;     /* sema/uniform.h keeps its state here */
    struct BuiltinState *builtins; /* and sema/builtins.h here */
} Sema;

typedef struct Operands {
    Expr **items;
    uint32_t count;
} Operands;

/* Nodes. */

/* The operands are NULL, for the caller to fill. */
Expr *expr_new(Sema *s, ExprKind kind, SourceLoc loc, const Type *type, uint32_t operand_count);
Expr *expr_with(Sema *s, ExprKind kind, SourceLoc loc, const Type *type, Operands operands);
Expr *expr_constant(Sema *s, SourceLoc loc, const Type *type, Constant value);
Expr *expr_integer(Sema *s, SourceLoc loc, ScalarKind scalar, int64_t value);
/* For a mistake that has been reported already. */
Expr *expr_failed(Sema *s, SourceLoc loc);
Expr *expr_error(Sema *s, SourceLoc loc, const char *format, ...) DIAG_FORMAT(3);

#define OPERANDS(...) ((Operands){(Expr *[]){__VA_ARGS__}, COUNT_OF(((Expr *[]){__VA_ARGS__}))})

static inline bool expr_is_error(const Expr *expr) {
    return expr->type->kind == TYPE_ERROR;
}

/* Conversions. An expression of a literal type, such as `c ? 1 : 2`, or an EXPR_HEAP, must pass
 * through one of the first three before it becomes an operand: they give it its real type. An
 * EXPR_BUILTIN may have a literal type too, as `max(1, 2)` has: it and those of its operands that
 * are literal then take the scalar that is wanted. */

/* The implicit conversion, with its warnings, or an error. */
Expr *convert(Sema *s, Expr *expr, const Type *to);
/* The same as a cast: it warns of nothing, and flattens. */
Expr *convert_explicitly(Sema *s, Expr *expr, const Type *to);
/* Where nothing asks for a type: a literal becomes int or float, or 64 bits if it needs them. */
Expr *convert_literal(Sema *s, Expr *expr);
/* Checks the argument for an `out` or `inout` parameter, and returns it unconverted. */
Expr *convert_output(Sema *s, Expr *place, const Type *parameter, Passing passing);
/* Reports an error unless `place` may be written. */
bool require_writable(Sema *s, Expr *place);

bool is_convertible(Sema *s, const Type *from, const Type *to);

/* What DXC's overload resolution charges for an argument; a function's score is the sum. The lowest
 * wins, an exact match is 0, and NOT_VIABLE is no match. */
typedef uint64_t Score;
#define NOT_VIABLE UINT64_MAX
Score score_argument(Sema *s, const Expr *argument, const Type *parameter, Passing passing);

/* The scalar in which a binary operator, or an intrinsic such as `max`, combines these two. */
ScalarKind common_scalar(ScalarKind left, ScalarKind right);
/* The same for shapes too: a scalar spreads, and the larger is cut. NULL if they do not combine. */
const Type *common_type(Sema *s, const Type *left, const Type *right);

static inline bool scalar_is_literal(ScalarKind scalar) {
    return scalar == SCALAR_LITERAL_INT || scalar == SCALAR_LITERAL_FLOAT;
}

/* Constants. These report nothing, and return false unless the value is known while checking. */

/* The first scalar, converted to an integer. */
bool constant_integer(Sema *s, const Expr *expr, int64_t *value);
/* Scalar `index` of a value, counting as an initialiser list does, in its own type. */
bool constant_scalar(Sema *s, const Expr *expr, uint32_t index, Constant *value);

/* Built-in structs such as RayDesc: lays out a record whose fields are complete. */
const Type *sema_builtin_struct(Sema *s, Record *record);
