/* Scopes, the symbols in them, and how a name finds its symbol. */
#pragma once

#include "parser/ast.h"
#include "sema/check.h"

typedef struct Symbol Symbol;
typedef struct Template Template;

/* No syntax spells a reference, but as in DXC `__decltype(a[0])` is one, and templates can tell. */
typedef struct QualifiedType {
    const Type *type;
    bool is_const, is_reference;
} QualifiedType;

/* A type, a template, or a value of an integer or enum type. Without a type it is not known yet. */
typedef struct TemplateArgument {
    const Type *type;
    bool is_value;
    Constant value;
    struct Template *template;   /* whose `stand_in` is then the type */
    bool is_const, is_reference; /* of a type */
} TemplateArgument;

typedef struct TemplateArguments {
    TemplateArgument *items;
    uint32_t count;
} TemplateArguments;

/* One of the functions or function templates that share a name. */
typedef struct Overload {
    Routine *routine;
    Template *template;
    struct Overload *next;
    uint32_t rest; /* how many follow */
} Overload;

typedef enum {
    SYMBOL_VARIABLE,  /* `var` */
    SYMBOL_FIELD,     /* `type`: the struct; `field_index` */
    SYMBOL_CONSTANT,  /* `type`, `value`: an enumerator or a template's value parameter */
    SYMBOL_FUNCTIONS, /* `overloads` */
    /* These may stand before `::`, and a variable or function of the same name may hide them. */
    SYMBOL_TYPE,      /* `type` */
    SYMBOL_TEMPLATE,  /* `template`: of a struct, an alias or a variable */
    SYMBOL_NAMESPACE, /* `members` */
} SymbolKind;

struct Symbol {
    SymbolKind kind : 8;
    /* Any declaration hides it: a built-in type's name that was recognised once, or the global name
     * of a member of a cbuffer in a namespace. */
    bool is_weak;
    bool is_ambiguous;           /* such a global name, which several namespaces have */
    bool is_loop_variable;       /* it has outlived its `for`, as before HLSL 2021 */
    bool is_const, is_reference; /* the type that a typedef names */
    SourceLoc loc;
    SourceLoc needed_at; /* of a static member whose definition was instantiated */
    Name *name;
    Scope *scope;
    Symbol *hidden;  /* the symbol of this name that was declared before */
    Symbol *sibling; /* the symbol of this scope that was declared before */
    union {
        Var *var;
        Overload *overloads;
        Template *template;
        Scope *members;
        struct {
            const Type *type;
            union {
                Constant value;
                uint32_t field_index;
            };
        };
    };
};

typedef enum {
    /* The symbols of these hang off Name.symbol while the scope is open. */
    SCOPE_GLOBAL,
    SCOPE_BLOCK,
    /* These are NamedScopes, which can be searched at any time. */
    SCOPE_NAMESPACE,
    SCOPE_RECORD, /* of a struct or an enum */
    SCOPE_TEMPLATE,
} ScopeKind;

typedef struct UsingDirective {
    Scope *members;
    SourceLoc loc;
    struct UsingDirective *next;
} UsingDirective;

struct Scope {
    ScopeKind kind;
    Scope *parent;
    Symbol *symbols; /* the latest first */
    UsingDirective *directives;
};

typedef struct NamedScope {
    Scope scope;
    Map table;
    Name *name;                   /* qualified; a template's parameters have none */
    Type *type;                   /* of a record */
    Scope *base;                  /* of a record */
    VEC(const Type *) interfaces; /* among its bases */
    bool has_dependent_base;      /* one that a template's parameter names */
    BytesMap enumerators;         /* of an enum: the Name of the first with each value */
    bool is_interface;
    bool only_renames; /* a template's parameters, in the header of a member defined outside it */
    const Symbol *anonymous_field; /* of `struct { ... };`: the field that it makes in its owner */
    bool is_defined;               /* its opening brace has been passed */
    bool is_specialized;           /* an instance with a definition of its own */
    const AstNode *waiting;        /* the AST_STRUCT of one in a template, until it is needed */
    SourceLoc needed_at;           /* where it was instantiated */
    uint32_t searched;             /* the last argument-dependent lookup that came by */
    /* Of the instance of a struct template; the arguments also of a template's parameters. */
    Template *template;
    TemplateArguments arguments;
} NamedScope;

static inline NamedScope *scope_named(Scope *scope) {
    return (NamedScope *)scope;
}

/* Whether it lies, at any depth, in a template with parameters; so in no full specialisation. */
static inline bool scope_is_dependent(Scope *scope) {
    while (scope && (scope->kind != SCOPE_TEMPLATE || !scope_named(scope)->arguments.count))
        scope = scope->parent;
    return scope;
}

/* Of a struct or an enum. */
static inline NamedScope *scope_of_type(const Type *type) {
    return scope_named(type->record->scope);
}

/* The struct or enum whose members these are, or NULL. */
static inline Type *scope_owner(Scope *scope) {
    return scope->kind == SCOPE_RECORD ? scope_named(scope)->type : NULL;
}

/* The members of its base, or NULL. */
static inline Scope *scope_base(Scope *scope) {
    return scope->kind == SCOPE_RECORD ? scope_named(scope)->base : NULL;
}

Scope *scope_new(Sema *s, ScopeKind kind, Scope *parent);
void scope_open_block(Sema *s);
void scope_close_block(Sema *s);
/* The innermost scope that is not a template's parameters. */
Scope *scope_home(Scope *scope);
/* Whether it is part of a template's instance, other than of a function's body. */
bool scope_is_in_template(const Scope *scope);
/* `name` after the names of the namespaces and structs around `scope`. */
Name *scope_qualify(Sema *s, Scope *scope, Name *name);

/* Adds a symbol, whatever else has the name. */
Symbol *scope_add(Sema *s, Scope *scope, SymbolKind kind, Name *name, SourceLoc loc);
/* The same, and reports a redefinition. */
Symbol *scope_declare(Sema *s, Scope *scope, SymbolKind kind, Name *name, SourceLoc loc);
void report_redefinition(Sema *s, SourceLoc loc, const Name *name, SourceLoc earlier);
void scope_use_namespace(Sema *s, SourceLoc loc, Scope *scope, Scope *members);

typedef enum { FIND_ANY, FIND_TYPE } Wanted;

/* Among the symbols that `scope` itself declares. */
Symbol *scope_find_here(Scope *scope, const Name *name, Wanted wanted);
/* Also in its bases and the namespaces that it uses. */
Symbol *scope_find_member(Scope *scope, const Name *name, Wanted wanted);
/* As in C++, an unqualified name is not sought in a base that a template's parameter names. */
typedef enum { FIXED_BASES, ALL_BASES } Bases;

typedef struct NameSearch {
    const Name *name;
    Wanted wanted;
    Bases bases;
    SourceLoc horizon; /* what namespaces declare or use after it is not seen; or NO_LOC */
} NameSearch;

/* From the current scope outwards. */
Symbol *scope_search(Sema *s, NameSearch search);
bool is_beyond_horizon(Sema *s, SourceLoc horizon, SourceLoc loc);

static inline Symbol *scope_find(Sema *s, const Name *name, Wanted wanted) {
    return scope_search(s, (NameSearch){name, wanted, FIXED_BASES});
}

/* Another meaning that a using directive gives the name of `found`, or NULL. */
const Symbol *scope_find_rival(Sema *s, const Symbol *found);

/* Reports that `name` means nothing, and suggests a name that is spelled nearly so. `within` is
 * NULL for a name that was sought from the current scope. */
void report_unknown(Sema *s, SourceLoc loc, const char *what, Name *name, Scope *within);
