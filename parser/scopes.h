/* Which names are types, templates or namespaces at each point of the file. Any other name is
 * recorded only where it hides one of those. */
#pragma once

#include "parser/ast.h"
#include "support/map.h"

typedef struct Parser Parser;
typedef struct NameScope NameScope;

typedef enum {
    NAMES_NAMESPACE, /* also the file */
    NAMES_STRUCT,
    NAMES_BUFFER, /* a cbuffer's names belong to the scope around it */
    NAMES_BLOCK,
    NAMES_STATEMENT,
    NAMES_PARAMETERS,
    NAMES_TEMPLATE,
} NameScopeKind;

struct NameScope {
    NameScopeKind kind : 8;
    uint16_t depth;
    uint32_t searched; /* the last look-up that came by, since imports may form a cycle */
    NameScope *parent;
    NameScope *outer;   /* where a look-up goes on: the parent, or past statements with no names */
    const Token *start; /* the first token within the braces, if it has any */
    Map meanings;       /* Name to Meaning */
    VEC(NameScope *) imports; /* bases and used namespaces */
    NameScope *primary;       /* of a specialisation: the template's members, which gain its own */
};

typedef struct Meaning {
    bool is_type, is_template;
    NameScope *members; /* of a namespace, or of a struct where they are known */
} Meaning;

/* A name has one once it has been recorded in any scope. */
typedef struct NameClass {
    bool is_ever_template; /* so `x.name<` may begin template arguments */
    bool is_ever_member_type;
} NameClass;

void names_open(Parser *p, NameScopeKind kind, const Token *brace);
void names_open_namespace(Parser *p, const AstNode *name, const Token *brace);
/* Without `brace`, bases follow, and names_inherit is given both. */
void names_open_struct(Parser *p, const AstNode *name, const Token *brace);
void names_inherit(Parser *p, const AstNode *bases, const Token *brace);
void names_open_function(Parser *p, const AstNode *name);
void names_close(Parser *p);
/* The scope that a declaration made in `scope` adds its name to. */
NameScope *names_owner(NameScope *scope);

/* Each takes an AST_NAME, and does nothing if it is NULL, qualified or specialised. */
void names_declare_value(Parser *p, const AstNode *name);
void names_declare_parameter(Parser *p, const AstNode *name, bool is_type);
/* For a type parameter that takes a template. */
void names_make_template(Parser *p, const AstNode *name);
void names_declare_tag(Parser *p, const AstNode *name);
void names_declare_alias(Parser *p, const AstNode *name, const AstNode *type);

/* What the forms of `using` bring into sight. */
void names_use(Parser *p, const AstNode *name);
void names_use_type(Parser *p, const AstNode *name);
void names_use_namespace(Parser *p, const AstNode *name);

void names_note_template(Parser *p, Name *name);

/* The parser does not know the members of every qualifier, such as an alias template's. It takes
 * one for a type if structs have types of that name, and no static member, method or enumerator. */
void names_note_member_value(Parser *p, const AstNode *name);
void names_note_enumerator(Parser *p, const AstNode *name);
bool names_only_member_types(Parser *p, const Name *name);

/* Both give NULL for a name that the shader has not recorded there. Before `::` only a name with
 * members counts. */
const Meaning *names_find(Parser *p, const Name *name, bool needs_members);
const Meaning *names_find_member(Parser *p, NameScope *scope, const Name *name);
