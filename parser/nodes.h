/* The builders of the tree, which the grammar's actions call. Those of declarations also tell the
 * scopes which names they declare. */
#pragma once

#include "parser/state.h"

/* The size of a node that uses the fields up to `last`. */
#define NODE_SIZE(last) (offsetof(AstNode, last) + sizeof(((AstNode *)0)->last))

static inline AstNode *ast_new(Parser *p, AstKind kind, SourceLoc loc, size_t size) {
    /* Sanitizers want a whole struct behind each pointer. */
    AstNode *node = arena_alloc(&p->c->arena, ARENA_CHECKED ? sizeof(AstNode) : size);
    node->kind = kind;
    node->loc = loc;
    return node;
}

static inline AstNode *ast_name(Parser *p, SourceLoc loc, Name *name) {
    AstNode *node = ast_new(p, AST_NAME, loc, NODE_SIZE(arguments));
    node->name = name;
    return node;
}

/* Appends a node, a list of them, or nothing. */
static inline AstList ast_append(AstList list, AstNode *nodes) {
    if (!nodes)
        return list;
    *(list.last ? &list.last->next : &list.first) = nodes;
    for (list.last = nodes; list.last->next;)
        list.last = list.last->next;
    return list;
}

static inline AstList ast_list(AstNode *nodes) {
    return ast_append((AstList){0}, nodes);
}

/* Counts `children` towards the height of `parent`, and returns them. */
AstNode *ast_adopt(Parser *p, AstNode *parent, AstNode *children);

/* nodes.c: names, expressions, types and statements */
AstNode *ast_leaf(Parser *p, AstKind kind, const Token *token);
AstNode *ast_pair(Parser *p, AstKind kind, SourceLoc loc, AstNode *left, AstNode *right);
AstNode *ast_operator(Parser *p, AstKind kind, const Token *op, AstNode *left, AstNode *right);
AstNode *ast_choice(Parser *p, AstKind kind, const Token *token, AstNode *condition, AstNode *then,
                    AstNode *otherwise);
AstNode *ast_construct(Parser *p, AstNode *specifier, AstNode *arguments);
AstNode *ast_bool(Parser *p, const Token *token, bool value);
AstNode *ast_string(Parser *p, const Token *tokens, uint32_t count);
AstNode *ast_scoped(Parser *p, AstNode *scope, AstNode *name);
AstNode *ast_with_arguments(Parser *p, AstNode *name, AstNode *arguments);
AstNode *ast_attribute(Parser *p, AstNode *name, AstNode *arguments);
AstList ast_bracketed_twice(AstList attributes);
AstNode *ast_type(Parser *p, Qualifiers qualifiers, AstNode *specifier);
AstNode *ast_array_type(Parser *p, AstNode *type, AstNode *dimensions);
/* `result` is a specifier, and `parameters` are AST_TYPEs. Gives an AST_TYPE. */
AstNode *ast_function_type(Parser *p, AstNode *result, AstNode *parameters);
/* An expression as a template's argument, where `R()` is the type of a function. */
AstNode *ast_argument(Parser *p, AstNode *expression);
/* Whether an AST_TYPE is the word `void` alone. */
bool ast_is_void(const AstNode *type);
AstNode *ast_block(Parser *p, const Token *open, AstNode *statements, const Token *close);
AstNode *ast_for(Parser *p, const Token *token, AstNode *start, AstNode *condition, AstNode *step,
                 AstNode *body);
AstNode *ast_attributed(Parser *p, AstNode *attributes, AstNode *node);

/* declarations.c */
/* `suffixes` are dimensions, and then annotations. */
AstNode *ast_variable(Parser *p, AstNode *name, AstNode *suffixes);
/* The same, for a name that an initialiser may follow. */
AstNode *ast_declarator(Parser *p, AstNode *name, AstNode *suffixes);
AstNode *ast_initialized(Parser *p, AstNode *variable, AstNode *initializer);
AstNode *ast_bit_field(Parser *p, AstNode *variable, AstNode *width);
OpenDeclaration ast_declaration(Parser *p, AstNode *type);
OpenDeclaration ast_add_declarator(Parser *p, OpenDeclaration declaration, AstNode *variable);
AstNode *ast_condition(Parser *p, AstNode *type, AstNode *name, AstNode *initializer);
AstNode *ast_using(Parser *p, AstKind kind, AstNode *name);
AstNode *ast_alias(Parser *p, AstNode *name, AstNode *type);
AstNode *ast_parameter(Parser *p, AstNode *type, AstNode *variable);
AstNode *ast_template_parameter(Parser *p, AstNode *name, AstNode *fallback);
AstNode *ast_type_parameter(Parser *p, AstNode *name, AstNode *fallback);
AstNode *ast_enumerator(Parser *p, AstNode *name, AstNode *value);
AstNode *ast_template(Parser *p, const Token *keyword, AstNode *parameters, AstNode *declaration);
AstNode *ast_access(Parser *p, const Token *keyword);

AstNode *ast_function(Parser *p, AstNode *result, AstNode *name);
/* These share the type of `first`, an earlier declaration or function. */
AstNode *ast_later_variable(Parser *p, const AstNode *first, AstNode *variable);
AstNode *ast_later_function(Parser *p, const AstNode *first, AstNode *name);
AstNode *ast_conversion(Parser *p, AstNode *scope, const Token *keyword, AstNode *result);
AstNode *ast_signature(Parser *p, AstNode *function, AstNode *parameters, Qualifiers qualifiers,
                       AstNode *suffixes);
AstNode *ast_with_body(Parser *p, AstNode *function, AstNode *body);

AstNode *ast_record(Parser *p, AstKind kind, const Token *keyword);
AstNode *ast_record_head(Parser *p, AstNode *record, AstNode *name, AstNode *bases);
AstNode *ast_namespace(Parser *p, const Token *keyword, AstNode *name);
AstNode *ast_buffer(Parser *p, const Token *keyword, AstNode *name, AstNode *suffixes);
AstNode *ast_with_members(Parser *p, AstNode *record, AstNode *members);
