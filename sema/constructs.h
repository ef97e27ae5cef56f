/* The checks of each construct, from the untyped tree to the typed one. */
#pragma once

#include "sema/scope.h"

/* ---- Expressions: expression.c, member.c, operator.c, call.c, initializer.c ---- */

Expr *check_expression(Sema *s, const AstNode *node);
/* An expression whose value is not used. */
Expr *check_discarded(Sema *s, const AstNode *node);
/* The same, for one that has been checked. */
Expr *discard_value(Sema *s, Expr *expr);
Expr *check_string(Sema *s, const AstNode *node);
Expr *check_sizeof(Sema *s, const AstNode *node);
/* Whether an AST_NAME is `std::is_same<A, B>::value`, which is all that DXC has of C++'s library.
 */
bool is_same_trait(Sema *s, const AstNode *node);
/* `what` names the use in a message. False if that, or an earlier mistake, was reported. */
bool check_integer_constant(Sema *s, const AstNode *node, const char *what, int64_t *value);
/* The same, for an expression that has been checked. */
bool require_integer_constant(Sema *s, SourceLoc loc, const Expr *expr, const char *what,
                              int64_t *value);
/* A list of expressions. False if any of them has a mistake. */
bool check_arguments(Sema *s, const AstNode *list, Operands *arguments);
/* What the AST_NAME `node` stands for, given its symbol. */
Expr *check_symbol(Sema *s, const AstNode *node, const Symbol *symbol);

Expr *check_member(Sema *s, const AstNode *node);
Expr *check_index(Sema *s, const AstNode *node);
/* `this`, for a member of the struct `owner`. */
Expr *implicit_object(Sema *s, SourceLoc loc, const Type *owner, const Name *member);
/* A static member, or the call of one, whose object is evaluated all the same. */
Expr *after_object(Sema *s, Expr *object, Expr *member);
/* `object.name`, given the symbol of the AST_NAME. */
Expr *select_member(Sema *s, const AstNode *name, Expr *object, const Symbol *symbol);
/* The AST_NAME `name` among the members of a struct; NULL if it was reported as missing. */
Symbol *find_member(Sema *s, const Type *type, const AstNode *name);

Expr *check_unary(Sema *s, const AstNode *node);
Expr *check_binary(Sema *s, const AstNode *node);
Expr *check_assignment(Sema *s, const AstNode *node);
Expr *check_conditional(Sema *s, const AstNode *node);

Expr *check_call(Sema *s, const AstNode *node);
/* The `operator` with this spelling, or NULL if the object has none. */
Expr *try_operator_call(Sema *s, SourceLoc loc, const char *spelling, Expr *object,
                        Operands arguments);

/* `type(arguments)`. */
Expr *check_construction(Sema *s, SourceLoc loc, const Type *type, const AstNode *list);
/* An expression or a list, as a value of `*type`, which gets its length if it had none. */
Expr *check_initializer(Sema *s, const AstNode *node, const Type **type);

/* ---- Names and types: lookup.c, type_syntax.c, type_library.c ---- */

/* The scope that stands before the last `::` of a name; NULL if a mistake was reported. */
Scope *resolve_qualifier(Sema *s, const AstNode *qualifier);

typedef struct Lookup {
    Symbol *symbol;  /* or NULL, with nothing reported */
    Scope *within;   /* what the name's qualifier stands for, if it has one */
    bool has_failed; /* the qualifier was reported as wrong */
} Lookup;

Lookup lookup_name(Sema *s, const AstNode *name, Wanted wanted);
/* The type, template or namespace of that name, or NULL. Nothing is reported. */
const Symbol *lookup_quietly(Sema *s, const AstNode *name);

/* Whether what is built in may be meant: the name has no qualifier other than `::`. */
static inline bool lookup_is_global(const Lookup *lookup) {
    return !lookup->has_failed && (!lookup->within || lookup->within->kind == SCOPE_GLOBAL);
}

/* An AST_TYPE or an AST_NAME. A struct template's instance may be incomplete still. */
const Type *resolve_type(Sema *s, const AstNode *node);
/* The same, and whether it is const, by its own word or by that of what it names. */
QualifiedType resolve_qualified_type(Sema *s, const AstNode *node);
QualifiedType resolve_decltype(Sema *s, const AstNode *node);
/* As resolve_type, for a type that values are made of. */
const Type *resolve_complete_type(Sema *s, const AstNode *node);
/* The type that the AST_NAME `name` stands for, given its symbol. */
QualifiedType type_of_symbol(Sema *s, const AstNode *name, const Symbol *symbol);
/* A type, or a template that makes types. */
bool symbol_names_type(const Symbol *symbol);
/* The type itself once it is complete, or else the error type. */
const Type *require_complete(Sema *s, SourceLoc loc, const Type *type);
const Type *apply_dimensions(Sema *s, const Type *element, const AstNode *dimensions);
QualifiedType with_dimensions(Sema *s, QualifiedType element, const AstNode *dimensions);
const Type *checked_array(Sema *s, SourceLoc loc, const Type *element, int64_t length);
/* Reports the qualifiers of an AST_TYPE that have no meaning on `what`. */
void reject_qualifiers(Sema *s, const AstNode *type, Qualifiers forbidden, const char *what);
const Type *type_failed(Sema *s, SourceLoc loc, const char *format, ...) DIAG_FORMAT(3);

/* The built-in type that an AST_NAME spells, or NULL. */
const Type *resolve_builtin_type(Sema *s, const AstNode *name);
/* Whether variables of this AST_TYPE mean nothing here, as FXC's effect states. */
bool passes_over_type(Sema *s, const AstNode *type);

/* ---- Declarations: declaration.c, variable.c, record.c, enum.c ---- */

void check_declaration(Sema *s, const AstNode *node);
void check_declarations(Sema *s, const AstNode *list);
void check_variables(Sema *s, const AstNode *node);
/* One declarator of the AST_TYPE `written`. */
Var *check_variable(Sema *s, const AstNode *written, const AstNode *declarator,
                    QualifiedType declared);
/* An AST_TYPE that declarators follow. The type is NULL for `auto`. */
QualifiedType resolve_declared_type(Sema *s, const AstNode *written);
/* For a declarator that braces follow. */
void check_state_block(Sema *s, const AstNode *written, const AstNode *declarator,
                       const Type *type);
/* That with the dimensions of one declarator. */
QualifiedType type_of_declarator(Sema *s, QualifiedType base, const AstNode *declarator);
static inline bool is_qualified_const(const AstNode *node) {
    return node->kind == AST_TYPE && (node->type.qualifiers & QUALIFIER_CONST);
}
void check_buffer(Sema *s, const AstNode *node);
Var *var_new(Sema *s, Name *name, SourceLoc loc, const Type *type, Storage storage);
/* The first semantic among a declarator's annotations, or NULL. */
Name *semantic_of(const AstNode *annotations);

/* An AST_STRUCT, which declares, defines or only names its type. */
const Type *check_struct(Sema *s, const AstNode *node);
/* An incomplete struct or an enum, with a scope inside `parent`. `name` is not yet qualified. */
Type *record_new(Sema *s, TypeKind kind, Scope *parent, Name *name, SourceLoc loc);
/* Checks the bases and members of an AST_STRUCT, which completes `type`. */
void record_define(Sema *s, Type *type, const AstNode *node);
/* The same, but within a template only once the struct must be complete. */
void record_give_body(Sema *s, Type *type, const AstNode *node);
/* The struct or enum that this scope has declared by the name, or else a new one. */
Type *record_declare(Sema *s, TypeKind kind, const AstNode *node);
void record_finish(Sema *s, Type *type);
void check_field(Sema *s, const AstNode *written, const AstNode *declarator,
                 QualifiedType declared);
/* `struct { ... };` in a struct, whose fields count as those of the struct around it. */
void add_anonymous_field(Sema *s, SourceLoc loc, const Type *type);
const Type *check_enum(Sema *s, const AstNode *node);
/* The first that has it, or NULL. */
const Name *enumerator_with_value(Sema *s, const Type *enumeration, Constant value);

/* ---- Statements: statement.c, switch.c, inner_labels.c, attribute.c ---- */

/* These append to Sema.statements. */
void check_statement(Sema *s, const AstNode *node);
/* One that lies in an `if` or a loop, or in no switch at all. */
void check_inner_label(Sema *s, const AstNode *node);
/* Replaces the last statement, a switch with such labels, by statements that have none. */
void hoist_inner_labels(Sema *s);
Stmt *stmt_add(Sema *s, StmtKind kind, SourceLoc loc);
/* Moves the statements from `start` on out of Sema.statements and into `stmt`. */
void stmt_adopt(Sema *s, Stmt *stmt, uint32_t start);
/* The same, as one statement. */
Stmt *take_block(Sema *s, SourceLoc loc, uint32_t start);
/* A list of statements, in the current scope, as one block. */
Stmt *check_block(Sema *s, SourceLoc loc, const AstNode *list);
/* The value of a condition, which may declare a variable first. */
Expr *check_condition_value(Sema *s, const AstNode *node);

typedef struct StatementHint {
    Hint hint;
    bool forces_case;
    uint32_t unroll_count;
} StatementHint;

void check_switch(Sema *s, const AstNode *node, StatementHint hint);
StatementHint check_statement_attributes(Sema *s, const AstNode *attributes, AstKind statement);
void warn_of_unknown_attributes(Sema *s, const AstNode *attributes);
/* Letter case does not matter. NULL if the list has none of that name. */
const AstNode *find_attribute(const AstNode *attributes, const char *name);

/* ---- The whole program: entry.c, statics.c, reach.c, flow.c, unwritten.c, bounds.c ---- */

void check_entries(Sema *s);
void order_statics(Sema *s);
/* Checks the functions that the entries reach, for what matters only in code that is used. */
void check_reached_functions(Sema *s);
/* Whether control can flow out of the end of a statement. */
bool can_complete(Sema *s, const Stmt *stmt);
void warn_of_unwritten_values(Sema *s, const Function *function);
/* These two take an EXPR_INDEX. */
bool is_out_of_bounds(Sema *s, const Expr *element);
void report_out_of_bounds(Sema *s, const Expr *element);
bool has_constant_branch(Sema *s, const Function *function);

/* ---- Warnings on legal code: lint.c ---- */

void lint_binary(Sema *s, const AstNode *node, const Type *left_type);
void lint_condition(Sema *s, const AstNode *node);
/* For a condition, once it is checked. */
void lint_equality(Sema *s, const AstNode *node, const Expr *value);
/* Octal and binary literals too. */
void lint_hexadecimal(Sema *s, const AstNode *node, ScalarKind scalar);
void lint_statement_expression(Sema *s, const AstNode *node, const Expr *expr);
/* For a resource that is assigned, passed, returned or initialises a variable. */
void lint_coherence(Sema *s, const Expr *value, const Type *to);
/* For a minimum-precision type's name that stands for a wider type. */
void lint_promotion(Sema *s, SourceLoc loc, ScalarKind written, ScalarKind meant);
void lint_label(Sema *s, const Expr *label, const Type *selector);
/* `labels` has the value of each `case` as a key. It is NULL if there is a `default`. */
void lint_switch(Sema *s, SourceLoc loc, const Expr *selector, BytesMap *labels);
void lint_constant_conversion(Sema *s, const Expr *constant, const Type *to);
