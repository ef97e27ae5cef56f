/* What the files of sema share for checking expressions: nodes, conversions and constants.
 *
 * A function that reports a mistake returns a node of the error type, and one that is given such a
 * node passes it on in silence. */
#pragma once

#include "model/arithmetic.h"
#include "model/program.h"
#include "support/diagnostics.h"
#include "support/map.h"

typedef struct AstNode AstNode;
typedef struct Scope Scope;
typedef struct Routine Routine;

/* Why a template is being checked, and why that was. */
typedef struct Instantiation {
    const struct Instantiation *outer;
    const Name *name;
    SourceLoc loc;
    uint32_t depth;
} Instantiation;

/* While a template is being tried, an error is not reported but noted here. */
typedef struct Trial {
    bool has_failed, wants_reason;
    const char *reason; /* the first error, if it is wanted */
} Trial;

/* Where in the program the checker is. A detour to check something else saves and restores it. */
typedef struct Context {
    Scope *scope;     /* the innermost */
    Routine *routine; /* whose body this is, or NULL */
    const Instantiation *instantiation;
    struct UniformBlock *block; /* the open cbuffer or tbuffer */
    Scope *block_scope;         /* in which that was opened */
    struct Switch *in_switch;   /* the innermost */
    bool in_loop;
    bool in_loop_start;       /* of a `for` whose variables outlive it */
    bool is_unevaluated;      /* in the operand of `sizeof` or `__decltype` */
    SourceLoc decltype_call;  /* of the call in `__decltype(f())`, whose result may be incomplete */
    const Routine *signature; /* whose parameters these are, or NULL */
    Trial *trial;             /* or NULL */
    uint32_t parameter_uses;  /* how often a name has depended on a template's parameter */
    uint32_t promoted_arguments; /* of templates, such as `min16float` with 16-bit types */
} Context;

typedef struct MemberUse {
    const struct Symbol *member;
    SourceLoc loc;
    const Instantiation *instantiation;
} MemberUse;

typedef struct Sema {
    Compiler *c;
    Arena *arena;
    const Options *options;
    Program *program;
    struct Uniforms *uniforms;     /* sema/interface/uniform.h keeps its state here */
    struct BuiltinState *builtins; /* and sema/builtins/builtins.h here */

    Context at;
    uint32_t depth;          /* of the checker's own recursion */
    uint32_t search_count;   /* of argument-dependent lookups */
    uint32_t instance_count; /* of all templates */
    uint32_t specialization_trials;
    bool has_using_directives; /* without them, finding overloads is simpler */
    bool initializer_calls;    /* some function is called from outside any function */
    Scope *globals;
    VEC(Stmt *) statements;           /* those of the open blocks, one block after the other */
    VEC(Routine *) routines;          /* every function and out-of-line method outside templates */
    VEC(Routine *) methods;           /* their bodies wait for the closing brace of their struct */
    VEC(Routine *) instances;         /* their bodies wait for the end of the file */
    Map late_definitions;             /* of templates, by the function's name; see
                                         sema/templates/function_instance.c */
    Map builtin_templates;            /* by name, those that have been arguments */
    struct Template *function_types;  /* see sema/templates/function_type.c */
    VEC(MemberUse) undefined_members; /* static ones, used before any definition */
    Map strings;                      /* the Var that holds each literal's characters */
    Map ignored_orientations; /* plain matrices that lost one, and structs searched for them */
    Map listed_exports;       /* the names that -exports gives */
    BytesMap constants;       /* the scalars of constant variables that have been evaluated */
    const Type *heaps[2];     /* of resources and of samplers, once they are named */
    const Type *heap_type;    /* of an EXPR_HEAP that has not been converted yet */
    uint64_t *unwritten;      /* by Var.id; see sema/analysis/unwritten.c */
    VEC(struct Difference *) differences; /* from DXC; see sema/differences/notes.c */
    Map *implicit_conversions;            /* or NULL; see sema/analysis/conversions.c */
} Sema;

/* As diag_error, with notes on the templates that are being instantiated. */
void sema_error(Sema *s, SourceLoc loc, const char *format, ...) DIAG_FORMAT(3);
void sema_note(Sema *s, SourceLoc loc, const char *format, ...) DIAG_FORMAT(3);
/* The end of a message that suggests `name`, which may be NULL. */
const char *did_you_mean(Sema *s, const char *name);
/* Brackets a step of recursion, which ends the compile if it goes too deep. */
void sema_descend(Sema *s, SourceLoc loc);

static inline void sema_ascend(Sema *s) {
    s->depth--;
}

/* Whether the code is a template's, and so is checked later than it stands. */
static inline bool sema_is_late(const Sema *s) {
    return s->at.instantiation || s->at.trial;
}

typedef struct Operands {
    Expr **items;
    uint32_t count;
} Operands;

/* Nodes. */

/* The operands are NULL, for the caller to fill. */
Expr *expr_new(Sema *s, ExprKind kind, SourceLoc loc, const Type *type, uint32_t operand_count);
Expr *expr_with(Sema *s, ExprKind kind, SourceLoc loc, const Type *type, Operands operands);
/* A part of its first operand, which is a place, and writable, if that is. */
Expr *expr_part(Sema *s, ExprKind kind, SourceLoc loc, const Type *type, Operands operands);
Expr *expr_var(Sema *s, SourceLoc loc, Var *var);
Expr *expr_constant(Sema *s, SourceLoc loc, const Type *type, Constant value);
Expr *expr_integer(Sema *s, SourceLoc loc, ScalarKind scalar, int64_t value);
/* A stand-in for any value of the type, for an operand that is never evaluated. */
Expr *expr_unevaluated(Sema *s, SourceLoc loc, const Type *type);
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
 * are literal then take the scalar that is wanted. Such an expression is changed in place, so
 * convert it only once. */

/* The implicit conversion, with its warnings, or an error. */
Expr *convert(Sema *s, Expr *expr, const Type *to);
/* As a cast converts: it warns of nothing, and flattens. */
Expr *convert_explicitly(Sema *s, Expr *expr, const Type *to);
/* The same for a cast in the source, which may also turn a promoted `min16float` into a `half`. */
Expr *convert_by_cast(Sema *s, Expr *expr, const Type *to);
/* What DXC takes an integer literal for in an atomic operation on a raw buffer, which decides how
 * it compares: `c ? 1 : -2` is unsigned, and `c ? -1 : -2` signed. */
ScalarKind literal_atomic_scalar(const Expr *expr);
/* Where nothing asks for a type: a literal becomes int or float, or 64 bits if it needs them. */
Expr *convert_literal(Sema *s, Expr *expr);
/* The same, for an expression whose scalars will be converted to `wanted`. */
Expr *convert_literal_toward(Sema *s, Expr *expr, ScalarKind wanted);
/* Checks the argument for an `out` or `inout` parameter, and returns it unconverted. */
Expr *convert_output(Sema *s, Expr *place, const Type *parameter, Passing passing);
/* The warnings that the types of an implicit conversion call for. */
void warn_of_loss(Sema *s, const Expr *expr, const Type *to);
/* A writable place, or a bound resource: that may be passed for `inout`, with nothing copied back.
 */
bool can_receive_output(const Expr *place);
/* Reports an error unless that is so. */
bool require_output(Sema *s, Expr *place);
/* Reports an error unless `place` may be written. */
bool require_writable(Sema *s, Expr *place);

/* The T of a ConstantBuffer<T> or TextureBuffer<T>; anything else is returned as it is. */
Expr *convert_to_contents(Sema *s, Expr *expr);
/* A string literal as an array; anything else is returned as it is. */
Expr *convert_to_characters(Sema *s, Expr *expr);
/* The part of a struct that is this base of it, or the struct itself. */
Expr *convert_to_base(Sema *s, Expr *expr, const Type *base);

bool is_convertible(Sema *s, const Type *from, const Type *to);
bool is_castable(Sema *s, const Type *from, const Type *to);
/* Whether `count` scalars and objects of `from` convert to those of `to` from `start` on. */
bool leaves_convert(const Type *from, const Type *to, uint32_t start, uint32_t count);
/* Whether they are arrays of one type, and either has no length. */
bool fits_unbounded(const Type *argument, const Type *parameter);
bool is_derived_from(const Type *type, const Type *base);

/* What DXC's overload resolution charges for an argument; a function's score is the sum. The lowest
 * wins, an exact match is 0, and NOT_VIABLE is no match. */
typedef uint64_t Score;
#define NOT_VIABLE UINT64_MAX
Score score_argument(Sema *s, const Expr *argument, const Type *parameter, Passing passing);

/* As type_written_scalar, also for what is computed from promoted values, whose type is plain. */
ScalarKind written_scalar(const Expr *expr);
/* The scalar in which a binary operator, or an intrinsic such as `max`, combines these two. */
ScalarKind common_scalar(ScalarKind left, ScalarKind right);
/* The same for shapes too: a scalar spreads, and the larger is cut. NULL if they do not combine. */
const Type *common_type(Sema *s, const Type *left, const Type *right);

/* Orders scalars by size. A bool and the literals have none: they take the other operand's. */
uint32_t scalar_size_rank(ScalarKind scalar);

static inline bool scalar_is_literal(ScalarKind scalar) {
    return scalar == SCALAR_LITERAL_INT || scalar == SCALAR_LITERAL_FLOAT;
}

static inline bool type_is_literal(const Type *type) {
    return scalar_is_literal(type->numeric.scalar);
}

/* Constants. These report nothing, and return false unless the value is known while checking. */

/* The first scalar, converted to an integer. */
bool constant_integer(Sema *s, const Expr *expr, int64_t *value);
/* Scalar `index` of a value, counting as an initialiser list does, in its own type. */
bool constant_scalar(Sema *s, const Expr *expr, uint32_t index, Constant *value);

/* Zeroed, it holds only 0. */
typedef struct IntegerRange {
    int64_t least, greatest;
} IntegerRange;

void range_include(IntegerRange *range, int64_t value);
/* The first of int, uint and int64_t that holds all of it. */
ScalarKind range_scalar(IntegerRange range);

/* Built-in structs such as RayDesc: lays out a record whose fields are complete. */
const Type *sema_builtin_struct(Sema *s, Record *record);

/* Descriptor heaps. The first two return NULL if the name or the value is no heap. */
Expr *heap_named(Sema *s, SourceLoc loc, const Name *name);
Expr *heap_subscript(Sema *s, SourceLoc loc, Expr *heap, Expr *index);
Expr *heap_convert(Sema *s, Expr *descriptor, const Type *object);
