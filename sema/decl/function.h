/* Functions as sema knows them: their declarations, and the choice among overloads. */
#pragma once

#include "sema/scope.h"

typedef enum {
    BODY_AT_ONCE,   /* it is checked where it is defined */
    BODY_ON_DEMAND, /* it is in a template, and nothing has called it */
    BODY_WANTED,
} BodyState;

typedef struct DefaultArgument {
    const AstNode *node;
    Expr *value; /* once it has been checked */
} DefaultArgument;

struct Routine {
    Function function;          /* first, so that a Function leads back to its Routine */
    const AstNode *declaration; /* the first AST_FUNCTION; NULL for a built-in method */
    const AstNode *definition;  /* the one with the body, or NULL */
    Scope *scope;               /* in which the names of the definition are sought */
    const Type *owner;          /* of a method, static or not */
    bool has_this, is_const, is_static;
    bool is_called;      /* even where that is not evaluated */
    bool is_specialized; /* an instance with a definition of its own */
    BodyState state;
    DefaultArgument *defaults; /* for each parameter, or NULL if none has one */
    const Instantiation *instantiation;
    Routine *original, *next_copy; /* see with_array_lengths */
    const Type *foreign_type;      /* the first that its body has met; see sema/decl/foreign.h */
    SourceLoc foreign_loc;
    struct Reached *reached; /* see sema/analysis/reach.c */
};

static inline Routine *routine_of(const Function *function) {
    return (Routine *)function;
}

Passing passing_of(Qualifiers qualifiers);
/* A Routine with the signature of an AST_FUNCTION, declared nowhere. `owner` may be NULL. */
Routine *routine_new(Sema *s, const AstNode *node, const Type *owner);
bool same_parameters(const Routine *a, const Routine *b);
bool same_result(const Routine *a, const Routine *b);
/* `later` is another declaration of `routine`, and perhaps its definition. */
void routine_redeclare(Sema *s, Routine *routine, Routine *later);
/* As a message shows it: `float f(int, out float2)`. */
const char *routine_signature(Sema *s, const Routine *routine);
/* Those that `scope` itself declares, or NULL. */
const Overload *overloads_named(Scope *scope, const Name *name);
/* The one among them that `routine` declares again, or NULL. */
Routine *find_declared_routine(Scope *scope, const Routine *routine);
/* A built-in function or method of other stages, which returns nothing and is never emitted. */
Routine *declare_without_body(Sema *s, Scope *scope, const char *name,
                              const Type *const *parameters, uint32_t count);
void add_overload(Sema *s, Scope *scope, Name *name, SourceLoc loc, Overload overload);

/* Reports an operator that cannot be overloaded here, or not so; any other function passes. */
void check_operator(Sema *s, const AstFunction *function, bool is_method);
void check_function(Sema *s, const AstNode *node);
/* After the AST_FUNCTION `node` has declared it: checks the body, now or when its struct ends. */
void check_written_body(Sema *s, Routine *routine, const AstNode *node);
void check_body(Sema *s, Routine *routine);
/* Checks the methods from Sema.methods[first] on, whose struct is now complete. */
void check_waiting_methods(Sema *s, uint32_t first);
/* The default for parameter `index`, which counts `this`; NULL if it has none. */
Expr *default_argument(Sema *s, Routine *routine, uint32_t index);

/* How a call finds functions: by their name, or through the types of its arguments. */
typedef enum { BY_NAME = 1, BY_RECORD = 2, BY_BUILTIN_TYPE = 4 } Route;

typedef struct OverloadSet {
    const Symbol *symbol; /* of kind SYMBOL_FUNCTIONS */
    uint8_t routes;       /* a set of Route */
} OverloadSet;

/* What a call offers to the functions of one name. */
typedef struct Call {
    SourceLoc loc;
    Name *name;
    const AstNode *template_name; /* the AST_NAME, if it has template arguments */
    Operands arguments;           /* without the object of a method */
    bool is_dependent;            /* its arguments may depend on a template's parameter */
    VEC(OverloadSet) sets;
} Call;

/* Passes over a symbol that is NULL, or not of functions. */
void add_candidates(Sema *s, Call *call, const Symbol *symbol, Route route);
void add_associated_functions(Sema *s, Call *call);

typedef struct Candidate {
    Routine *routine;
    Template *template; /* of which that is an instance, or NULL */
    uint8_t routes;
} Candidate;

typedef VEC(Candidate) Candidates;

typedef struct Choice {
    Routine *routine; /* NULL if none fits */
    Routine *rival;   /* one that fits as well, or NULL */
} Choice;

Choice choose_overload(Sema *s, const Call *call);
/* Reports a choice that has no routine, or has a rival. */
void report_choice(Sema *s, const Call *call, Choice choice);
