/* The typed tree. Every name is resolved, every conversion is a node, and only constants have a
 * literal type. Templates appear only as their instances. */
#pragma once

#include "model/types.h"

#include <string.h>

typedef struct Expr Expr;
typedef struct Stmt Stmt;
typedef struct Function Function;
typedef struct Resource Resource;

typedef enum {
    STORAGE_LOCAL,
    STORAGE_PARAMETER,
    STORAGE_STATIC, /* a static global, local or member */
    STORAGE_GROUPSHARED,
    STORAGE_UNIFORM, /* its numbers are in a cbuffer or tbuffer; its objects are bound */
} Storage;

typedef enum { PASS_IN = 1, PASS_OUT = 2, PASS_INOUT = 3, PASS_REFERENCE = 4 } Passing;

typedef struct Var {
    Name *name;
    SourceLoc loc;
    uint32_t id; /* dense over the program, for side tables */
    const Type *type;
    Storage storage;
    Passing passing; /* of a parameter; `this` and groupshared parameters are references */
    bool is_const, is_precise;
    bool is_named, is_named_again; /* by some expression, even one that is not evaluated */
    bool is_independent;           /* its declaration names no parameter of a template */
    bool is_only_declared;         /* a static member that has had no definition so far */
    Name *semantic;
    Interpolation interpolation;
    Expr *init; /* of the variable's type, or NULL */

    /* A uniform's numbers. */
    Resource *cbuffer;
    uint32_t cbuffer_offset;
    /* A uniform's objects, in the order of declaration; an array of objects is one resource. */
    VEC(Resource *) resources;
} Var;

/* A scalar's value. Signed integers are sign-extended; floats are rounded to their type. */
typedef union {
    uint64_t bits;
    int64_t integer;
    double real;
} Constant;

typedef enum {
    OP_NEGATE,
    OP_NOT,
    OP_COMPLEMENT,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_SHIFT_LEFT,
    OP_SHIFT_RIGHT,
    OP_AND, /* also && of bools where it does not short-circuit */
    OP_OR,
    OP_XOR,
    OP_LESS,
    OP_LESS_EQUAL,
    OP_GREATER,
    OP_GREATER_EQUAL,
    OP_EQUAL,
    OP_NOT_EQUAL,
} Operator;

/* The comments name a node's operands, then the other fields that it uses. */
typedef enum {
    EXPR_ERROR,
    EXPR_CONSTANT, /* `constant`: a scalar or an enum */
    EXPR_STRING,   /* `string` */
    EXPR_VAR,      /* `var` */
    EXPR_FIELD,    /* struct; `field`, which may be a base */
    EXPR_INDEX,    /* array, vector or matrix; int or uint */
    EXPR_SWIZZLE,  /* scalar, vector or matrix; `swizzle`, counting row by row */
    EXPR_CONTENTS, /* ConstantBuffer<T> or TextureBuffer<T>; gives the T */
    EXPR_ELEMENT,  /* buffer or texture; uint coordinates; optional uint mip or sample */
    EXPR_HEAP,     /* uint index; of a resource's or sampler's type, or else see sema/decl/heap.c */

    /* One operand, of any type. A single scalar is repeated, a matrix made from a matrix keeps its
     * top left, and otherwise the first scalars are taken. Each is converted on its own.
     * To or from a single scalar, bit-fields that share an integer count as that integer. */
    EXPR_CONVERT,
    /* Any operands, whose scalars and objects in order are converted to those of the node's type:
     * constructors and initialiser lists. */
    EXPR_COMPOSE,

    EXPR_UNARY,       /* operand of the node's type; `op` */
    EXPR_BINARY,      /* left and right, of one type; `op` */
    EXPR_LOGICAL,     /* bool, bool; `op` is OP_AND or OP_OR, and short-circuits */
    EXPR_CONDITIONAL, /* bool, then, else; evaluates one side */
    EXPR_SELECT,      /* bools of the node's shape or one bool, then, else; evaluates all */
    EXPR_ASSIGN,      /* target, value of the target's type */
    /* target, right; `op`. The target is converted to the type of the right side, and the result
     * back. `is_postfix` gives the old value. */
    EXPR_UPDATE,
    EXPR_COMMA, /* left, right */

    /* One argument for each parameter; `function`. An `in` argument has the parameter's type. Any
     * other keeps its own, and is converted each way as by EXPR_CONVERT. Only a reference may be a
     * value with no address. An argument that is not writable, as a bound resource, is not copied
     * back. */
    EXPR_CALL,
    /* Arguments as for a call, after the object if it is a method; `builtin`. */
    EXPR_BUILTIN,
} ExprKind;

struct Expr {
    ExprKind kind : 8;
    Operator op : 8;
    bool is_lvalue : 1;   /* it names a place... */
    bool is_writable : 1; /* ...that may be assigned to */
    bool is_postfix : 1;
    /* A cast, an assignment or a `++x` that is itself written, and so names its first operand. */
    bool is_target : 1;
    bool is_written_out : 1; /* a constant that the source spells as one */
    bool is_negated : 1;     /* a constant, each of whose numbers the source has a minus before */
    SourceLoc loc;
    const Type *type;
    union {
        Constant constant;
        Name *string;
        Var *var;
        const Field *field;
        struct {
            uint8_t count, lanes[4];
        } swizzle;
        bool is_sampler_heap;
        Function *function;
        struct {
            uint16_t id;      /* a Builtin of model/builtins/info.h */
            uint16_t written; /* bit i: operand i is a place that the call writes */
        } builtin;
    };
    uint32_t operand_count;
    Expr *operands[];
};

static inline const char *heap_name(bool is_sampler_heap) {
    return is_sampler_heap ? "SamplerDescriptorHeap" : "ResourceDescriptorHeap";
}

/* Whether a place is its first operand, or a part of that. */
static inline bool expr_is_part(const Expr *place) {
    return place->kind == EXPR_FIELD || place->kind == EXPR_INDEX || place->kind == EXPR_SWIZZLE ||
           place->is_target;
}

/* What a place is a part of. */
static inline const Expr *expr_root(const Expr *place) {
    while (expr_is_part(place))
        place = place->operands[0];
    return place;
}

/* The variable that a place is a part of, or NULL if it is in a resource or a temporary. */
static inline const Var *root_variable(const Expr *place) {
    const Expr *root = expr_root(place);
    return root->kind == EXPR_VAR ? root->var : NULL;
}

/* Whether it holds a call or an assignment. */
static inline bool expr_may_have_effects(const Expr *expr) {
    if (expr->kind == EXPR_CALL || expr->kind == EXPR_BUILTIN || expr->kind == EXPR_ASSIGN ||
        expr->kind == EXPR_UPDATE)
        return true;
    for (uint32_t i = 0; i < expr->operand_count; i++)
        if (expr_may_have_effects(expr->operands[i]))
            return true;
    return false;
}

typedef enum {
    STMT_BLOCK,   /* `statements`; also the empty statement */
    STMT_DECLARE, /* `var`, a local or a static local */
    STMT_EXPR,    /* `expr` */
    STMT_IF,      /* `expr`, a bool; `body`; `otherwise` or NULL */
    STMT_LOOP,   /* `expr`, a bool or NULL; `step` or NULL; `body`. A `for` is a block and a loop */
    STMT_SWITCH, /* `expr`, an integer; `statements`, which hold all of its labels directly */
    STMT_CASE,   /* `expr`, an EXPR_CONSTANT of the switch's type, or NULL for `default` */
    STMT_BREAK,
    STMT_CONTINUE,
    STMT_RETURN, /* `expr` of the function's type, or NULL */
    STMT_DISCARD,
} StmtKind;

typedef enum { HINT_NONE, HINT_UNROLL, HINT_LOOP, HINT_BRANCH, HINT_FLATTEN } Hint;

struct Stmt {
    StmtKind kind : 8;
    Hint hint : 8;
    bool tests_last : 1;  /* do ... while */
    bool forces_case : 1; /* [forcecase] */
    SourceLoc loc;
    Expr *expr;
    union {
        Var *var;
        VEC(Stmt *) statements;
        struct {
            Stmt *body;
            union {
                Stmt *otherwise;
                Expr *step;
            };
            uint32_t unroll_count; /* of [unroll(n)], or 0 */
        };
    };
};

/* Whether it holds a `continue` of the loop around it. */
static inline bool stmt_continues(const Stmt *stmt) {
    if (stmt->kind == STMT_IF)
        return stmt_continues(stmt->body) || (stmt->otherwise && stmt_continues(stmt->otherwise));
    if (stmt->kind == STMT_BLOCK || stmt->kind == STMT_SWITCH)
        VEC_EACH (inner, stmt->statements)
            if (stmt_continues(*inner))
                return true;
    return stmt->kind == STMT_CONTINUE;
}

/* The constant that a loop's test is, or NULL. */
static inline const Expr *loop_constant_test(const Stmt *loop) {
    const Expr *test = loop->expr;
    while (test && test->kind == EXPR_CONVERT)
        test = test->operands[0];
    return test && test->kind == EXPR_CONSTANT ? test : NULL;
}

/* False for `for (;;)` and `while (true)`. */
static inline bool loop_has_test(const Stmt *loop) {
    return loop->expr && !loop_constant_test(loop);
}

struct Function {
    Name *name;
    SourceLoc loc;
    uint32_t id; /* dense over the program, for side tables */
    const Type *result;
    VEC(Var *) parameters; /* a method's first is `this` */
    Stmt *body;            /* NULL if it is only declared */
    bool is_precise;       /* its result */
    bool is_exported;
    const char *symbol; /* if a library exports or imports it; starts with MANGLED_PREFIX */
};

#define MANGLED_PREFIX "\1?"

static inline bool symbol_is_mangled(const char *symbol) {
    return !strncmp(symbol, MANGLED_PREFIX, strlen(MANGLED_PREFIX));
}
