/* Templates. An instance is made by checking the same untyped tree again, in a scope where the
 * parameters stand for the arguments. */
#pragma once

#include "sema/decl/function.h"

typedef enum {
    TEMPLATE_STRUCT,
    TEMPLATE_ALIAS,
    TEMPLATE_VARIABLE,
    TEMPLATE_FUNCTION,
    TEMPLATE_BUILTIN, /* such as `vector`, as the argument for a template parameter */
} TemplateKind;

/* An AST_TEMPLATE, and the scope in which what it defines is checked. */
typedef struct Pattern {
    const AstNode *node;
    Scope *scope;
} Pattern;

/* A partial one. */
typedef struct Specialization {
    const AstNode *node;     /* the AST_TEMPLATE */
    Scope *scope;            /* in which it is written */
    TemplateArguments fixed; /* of its name; those that depend on a parameter have no type */
} Specialization;

struct Template {
    TemplateKind kind;
    Name *name;
    const AstNode *node;               /* the AST_TEMPLATE; of a struct, the one with the body */
    VEC(const AstNode *) declarations; /* that and the others, any of which may have defaults */
    Scope *scope;                      /* in which it is declared */
    const Type *stand_in; /* an empty struct of its name, to compare and spell it as an argument */
    BytesMap instances;   /* by arguments: a Type, a QualifiedType, a Var or a Routine */
    VEC(Specialization) specializations;
    Pattern outside; /* the definition of a member template, if it is outside its struct */
    const struct LateDefinition *adopted; /* the latest that has been searched for those */
};

/* ---- template.c: declarations ---- */

void check_template(Sema *s, const AstNode *node);
/* The AST_STRUCT of an AST_DECLARATION that declares nothing else, or NULL. */
const AstNode *declared_struct(const AstNode *declaration);
/* The AST_NAME that an AST_TEMPLATE declares. */
const AstNode *template_declared_name(const AstNode *node);

/* ---- argument.c ---- */

/* The name of an AST_TYPE_PARAMETER or AST_PARAMETER, or NULL. */
Name *template_parameter_name(const AstNode *parameter);
TemplateArguments template_arguments_new(Sema *s, const AstNode *parameters);
bool same_template_argument(TemplateArgument a, TemplateArgument b);
/* Within a struct template, its name stands for both the instance and the template. */
Template *template_of_symbol(const Symbol *symbol);
/* Of parameter `index`; `*parameters` become those of the declaration that has it. NULL if none
 * has. */
const AstNode *template_default(const Template *template, uint32_t index,
                                const AstNode **parameters);
TemplateArgument type_argument(Sema *s, QualifiedType written);
TemplateArgument template_as_argument(Sema *s, Template *template);
TemplateArgument builtin_template_argument(Sema *s, Name *name);
/* The AST_NAME of an argument that is no more than that, or NULL. */
const AstNode *template_argument_name(const AstNode *node);
/* A constant of an integer type, also where the parser took its name for a type. */
bool check_integer_argument(Sema *s, const AstNode *node, int64_t *value);
/* A type, a template or a constant, as the node is; of the error type if a mistake was reported. */
TemplateArgument check_template_argument(Sema *s, const AstNode *parameter, const AstNode *node);
/* Fills the first of `arguments` from those of the AST_NAME `name`. */
bool give_template_arguments(Sema *s, const AstNode *parameters, const AstNode *name,
                             TemplateArguments arguments);
/* A scope inside `parent` where a list of parameters stand for `arguments`, whose values are
 * converted and whose gaps take the defaults. NULL if a mistake was reported. */
Scope *bind_template_arguments(Sema *s, SourceLoc loc, const AstNode *parameters, Scope *parent,
                               TemplateArguments arguments);
/* The same for a template's own parameters. */
Scope *bind_template(Sema *s, SourceLoc loc, const Template *template, TemplateArguments arguments);
/* The same for the arguments that the AST_NAME `name` has. */
Scope *bind_written_arguments(Sema *s, Template *template, const AstNode *name);
/* Ends the compile if the text is too long. */
Name *intern_type_name(Sema *s, SourceLoc loc, const Name *template, Buffer *text);
/* `S<float, 3>`. */
Name *template_instance_name(Sema *s, SourceLoc loc, const Name *name, TemplateArguments arguments);

/* ---- form.c ---- */

/* The place of an unqualified AST_NAME among the parameters; -1 for any other node, or NULL. */
int template_parameter_index(const AstNode *parameters, const AstNode *node);
/* Whether a type or an expression has one of the parameters anywhere in it. */
bool names_parameter(const AstNode *parameters, const AstNode *node);

/* The parameters of two templates, which stand for each other in order. */
typedef struct Renaming {
    const AstNode *left, *right;
    bool is_loose; /* those on the left stand for anything instead */
} Renaming;

/* Whether two types, expressions or parameters say the same. */
bool same_form(Sema *s, const Renaming *renaming, const AstNode *a, const AstNode *b);
bool same_forms(Sema *s, const Renaming *renaming, const AstNode *a, const AstNode *b);
/* Whether two AST_TEMPLATEs, both of functions or both of aliases, declare the same. */
bool same_template(Sema *s, const AstNode *a, const AstNode *b);

/* ---- ordering.c ---- */

/* For what depends on a parameter, but gives none a value: `N + 1`, `typename T::type`. */
enum { NOT_DEDUCED = -1 };

/* The steps of a path, besides the number of a template argument and a dot. */
#define STEP_TEMPLATE "t"
#define STEP_ELEMENT "e"
#define STEP_LENGTH "n"

typedef struct Hole {
    const char *path; /* to a part of the arguments; that of any part of it starts with this */
    int parameter;    /* its place among the template's, or NOT_DEDUCED */
    bool takes_const; /* the type there is const, and the pattern does not say so */
    const AstNode *written; /* what is not deduced, or the use of the alias that holds it */
    bool is_in_alias;
} Hole;

/* Where a pattern leaves the arguments open. */
typedef struct Outline {
    VEC(Hole) holes;
    const AstNode
        *specialized; /* the parameters of a partial specialisation; NULL for a function */
} Outline;

typedef struct Winner {
    uint32_t best;
    uint32_t rival; /* one that `best` does not beat, or else `best` itself */
} Winner;

Winner most_specialized(Sema *s, const Outline *outlines, uint32_t count);

/* ---- deduction.c ---- */

typedef struct Deduction {
    const AstNode *parameters;
    TemplateArguments arguments; /* those without a type are still sought */
    uint32_t given;              /* the first so many were written out, and are not deduced */
    uint32_t finds;              /* how often one of the others has been given a value */
    Scope *scope;                /* of the other names in the pattern */
    Outline *outline;            /* or NULL if none is wanted; all paths are then NULL too */
    /* Of an alias: the deduction whose pattern uses it, and the AST_NAME that does. */
    struct Deduction *user;
    const AstNode *use;
} Deduction;

const char *path_to(Sema *s, const char *path, uint32_t argument);
/* Matches the AST_TYPE `pattern` and its dimensions. Two values for one parameter fail the trial.
 */
void deduce_from_type(Sema *s, Deduction *deduction, const AstNode *pattern,
                      const AstNode *dimensions, TemplateArgument argument, const char *path);
/* The same for the arguments that the AST_NAME `name` gives to a template. */
void deduce_from_instance(Sema *s, Deduction *deduction, const AstNode *name,
                          const Template *template, TemplateArguments arguments, const char *path);

/* ---- specialization.c ---- */

void add_partial_specialization(Sema *s, Template *template, const AstNode *node);
/* What an instance is made from. The scope is NULL if a mistake was reported. */
Pattern choose_pattern(Sema *s, SourceLoc loc, Template *template, TemplateArguments arguments);
/* Counts one pattern that is tried against LIMIT_SPECIALIZATION_TRIALS. */
void count_match(Sema *s, SourceLoc loc);

/* ---- explicit.c ---- */

/* `node` is the AST_TEMPLATE of a struct or a variable. */
void specialize_instance(Sema *s, Template *template, const AstNode *node);
void specialize_function(Sema *s, const AstNode *function);
void report_late_specialization(Sema *s, const AstNode *name, SourceLoc use);
void check_instantiation(Sema *s, const AstNode *node);

/* ---- function_type.c ---- */

const Type *resolve_function_type(Sema *s, const AstNode *node);
const Type *type_of_routine(Sema *s, const Routine *routine);

/* ---- instance.c ---- */

/* What the AST_NAME `name` makes of a template. */
QualifiedType instantiate_type(Sema *s, Template *template, const AstNode *name);
Expr *instantiate_variable(Sema *s, Template *template, const AstNode *name);
/* The variable that an AST_TEMPLATE declares, in the current scope. */
Var *check_template_variable(Sema *s, const AstNode *node);
/* Checks the members of a template's instance, or of a struct in one, if it has a body by now. */
void complete_instance(Sema *s, SourceLoc loc, const Type *type);

/* ---- function_instance.c ---- */

/* What a call or a specialisation gives to deduce from. */
typedef struct Prototype {
    SourceLoc loc;
    const AstNode *name; /* an AST_NAME with the written arguments, or NULL */
    const Type **types;  /* of the parameters */
    uint32_t count;
    const Type *result; /* or NULL */
} Prototype;

/* An instance without its body, or NULL if the trial fails. */
Routine *instantiate_signature(Sema *s, Template *template, const Prototype *wanted, Trial *trial);
/* Among instances that fit equally well. */
Choice choose_most_specialized(Sema *s, Candidates candidates, const Prototype *wanted);

/* An AST_TEMPLATE that defines a function or static member that was declared earlier. */
typedef struct LateDefinition {
    const AstNode *node;
    Scope *scope;
    struct LateDefinition *next; /* of the same name */
} LateDefinition;

void add_late_definition(Sema *s, const AstNode *node);
/* The scope in which `*node`, the declaration after the headers, defines something that an instance
 * declared in the given scope; or NULL if it is of another template. */
Scope *enter_late_definition(Sema *s, const LateDefinition *definition, Scope *declared_in,
                             const AstNode **node);
/* Asks for the body of a function that is part of a template. */
void demand_body(Sema *s, Routine *routine, SourceLoc loc);
void check_demanded_bodies(Sema *s);

/* ---- unsized.c ---- */

/* A parameter such as `T a[]` makes a function a kind of template: this gives the copy of it whose
 * arrays have the lengths of the arguments, or the function itself if they do already. */
Routine *with_array_lengths(Sema *s, Routine *routine, Operands arguments);
/* The function that was copied may have been defined only after the call. */
void take_original_definition(Routine *copy);

/* ---- sema/decl/static_member.c ---- */

/* `type S::name = value;` */
void define_static_member(Sema *s, const AstNode *declarator, const Type *type);
/* Gives a member of a struct template's instance its initialiser, if that is written outside. */
void instantiate_static_member(Sema *s, const Symbol *member, SourceLoc loc);
/* For one that is only declared so far. False if a mistake was reported. */
bool use_static_member(Sema *s, const Symbol *member, SourceLoc loc);

/* ---- What all instances share ---- */
void **instance_slot(Sema *s, Template *template, TemplateArguments arguments);
Type *instance_new(Sema *s, Template *template, Scope *parent, Name *name,
                   TemplateArguments arguments, SourceLoc loc);
const Instantiation *instantiation_new(Sema *s, const Name *name, SourceLoc loc);
