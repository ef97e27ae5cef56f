/* Builds the nodes of declarations, and refuses those that are out of place. */
#include "parser/grammar.h"
#include "parser/nodes.h"
#include "parser/words.h"

/* ---- Variables ---- */

/* Leaves the dimensions in `list`, and returns the annotations that followed them. */
static AstNode *cut_annotations(Parser *p, AstNode **list) {
    while (*list && (*list)->kind == AST_DIMENSION)
        list = &(*list)->next;
    AstNode *annotations = *list;
    *list = NULL;
    AST_EACH (node, annotations)
        if (node->kind == AST_DIMENSION)
            diag_error(p->c, node->loc, "an array's length must come before any ':'");
    return annotations;
}

AstNode *ast_variable(Parser *p, AstNode *name, AstNode *suffixes) {
    AstNode *node =
        ast_new(p, AST_VARIABLE, name ? name->loc : p->current->loc, NODE_SIZE(variable));
    node->variable.name = ast_adopt(p, node, name);
    node->variable.dimensions = ast_adopt(p, node, suffixes);
    node->variable.annotations = cut_annotations(p, &node->variable.dimensions);
    return node;
}

/* A variable template may use itself: `factorial = N * factorial<N - 1>`. */
AstNode *ast_declarator(Parser *p, AstNode *name, AstNode *suffixes) {
    if (p->scope->kind == NAMES_TEMPLATE)
        names_declare_value(p, name);
    return ast_variable(p, name, suffixes);
}

AstNode *ast_initialized(Parser *p, AstNode *variable, AstNode *initializer) {
    variable->variable.initializer = ast_adopt(p, variable, initializer);
    return variable;
}

AstNode *ast_bit_field(Parser *p, AstNode *variable, AstNode *width) {
    if (p->scope->kind != NAMES_STRUCT)
        diag_error(p->c, width->loc, "only a member of a struct can be a bit-field");
    else if (p->c->options->language < HLSL_2021)
        diag_error(p->c, width->loc, "bit-fields need HLSL 2021");
    variable->variable.bit_width = ast_adopt(p, variable, width);
    return variable;
}

OpenDeclaration ast_declaration(Parser *p, AstNode *type) {
    AstNode *node = ast_new(p, AST_DECLARATION, type->loc, NODE_SIZE(declaration));
    node->declaration.type = ast_adopt(p, node, type);
    return (OpenDeclaration){node};
}

OpenDeclaration ast_add_declarator(Parser *p, OpenDeclaration declaration, AstNode *variable) {
    AstNode *node = declaration.node, *type = node->declaration.type;
    if (type->type.qualifiers & QUALIFIER_TYPEDEF)
        names_declare_alias(p, variable->variable.name, type);
    else
        names_declare_value(p, variable->variable.name);
    if (type->type.qualifiers & QUALIFIER_STATIC)
        names_note_member_value(p, variable->variable.name);
    *(declaration.last ? &declaration.last->next : &node->declaration.declarators) = variable;
    return (OpenDeclaration){node, ast_adopt(p, node, variable)};
}

AstNode *ast_condition(Parser *p, AstNode *type, AstNode *name, AstNode *initializer) {
    AstNode *variable = ast_initialized(p, ast_variable(p, name, NULL), initializer);
    return ast_add_declarator(p, ast_declaration(p, type), variable).node;
}

AstNode *ast_using(Parser *p, AstKind kind, AstNode *name) {
    return ast_pair(p, kind, name->loc, name, NULL);
}

AstNode *ast_alias(Parser *p, AstNode *name, AstNode *type) {
    if (type->kind != AST_TYPE)
        type = ast_type(p, 0, type);
    type->type.qualifiers |= QUALIFIER_TYPEDEF;
    AstNode *variable = ast_variable(p, name, NULL);
    return ast_add_declarator(p, ast_declaration(p, type), variable).node;
}

AstNode *ast_parameter(Parser *p, AstNode *type, AstNode *variable) {
    if (!variable->variable.name)
        variable->loc = type->loc;
    names_declare_parameter(p, variable->variable.name, false);
    AstNode *node = ast_declaration(p, type).node;
    node->kind = AST_PARAMETER;
    node->declaration.declarators = ast_adopt(p, node, variable);
    return node;
}

AstNode *ast_type_parameter(Parser *p, AstNode *name, AstNode *fallback) {
    names_declare_parameter(p, name, true);
    AstNode *node = ast_variable(p, name, NULL);
    node->kind = AST_TYPE_PARAMETER;
    return ast_initialized(p, node, fallback);
}

AstNode *ast_template_parameter(Parser *p, AstNode *name, AstNode *fallback) {
    AstNode *node = ast_type_parameter(p, name, fallback);
    node->has_arguments = true;
    names_make_template(p, name);
    return node;
}

AstNode *ast_enumerator(Parser *p, AstNode *name, AstNode *value) {
    AstNode *node = ast_variable(p, name, NULL);
    node->kind = AST_ENUMERATOR;
    names_note_enumerator(p, name);
    return ast_initialized(p, node, value);
}

/* ---- Templates and access ---- */

AstNode *ast_template(Parser *p, const Token *keyword, AstNode *parameters, AstNode *declaration) {
    AstKind kind = declaration ? declaration->kind : AST_BLOCK;
    if (declaration && declaration->next)
        diag_error(p->c, declaration->next->loc, "a template can declare only one name");
    if (kind == AST_FUNCTION || kind == AST_DECLARATION || kind == AST_TEMPLATE)
        return ast_pair(p, AST_TEMPLATE, keyword->loc, parameters, declaration);
    diag_error(p->c, keyword->loc,
               "only a function, a struct, an alias or a variable can be a template");
    return NULL;
}

AstNode *ast_access(Parser *p, const Token *keyword) {
    if (p->scope->kind != NAMES_STRUCT)
        diag_error(p->c, keyword->loc, "'%s:' belongs in a struct or class", keyword->text->text);
    return ast_leaf(p, AST_ACCESS, keyword);
}

/* ---- Functions ---- */

AstNode *ast_function(Parser *p, AstNode *result, AstNode *name) {
    AstNode *node = ast_new(p, AST_FUNCTION, name->loc, NODE_SIZE(function));
    node->function.name = ast_adopt(p, node, name);
    node->function.result = ast_adopt(p, node, result);
    if (result->type.qualifiers & QUALIFIER_TYPEDEF)
        names_declare_alias(p, name, NULL);
    else
        names_declare_value(p, name);
    names_note_member_value(p, name);
    names_open_function(p, name);
    return node;
}

static AstNode *shared_type(const AstNode *first) {
    return first->kind == AST_FUNCTION ? first->function.result : first->declaration.type;
}

AstNode *ast_later_variable(Parser *p, const AstNode *first, AstNode *variable) {
    return ast_add_declarator(p, ast_declaration(p, shared_type(first)), variable).node;
}

AstNode *ast_later_function(Parser *p, const AstNode *first, AstNode *name) {
    return ast_function(p, shared_type(first), name);
}

AstNode *ast_conversion(Parser *p, AstNode *scope, const Token *keyword, AstNode *result) {
    return ast_function(p, result, ast_scoped(p, scope, ast_name(p, keyword->loc, keyword->text)));
}

static bool is_void_list(const AstNode *parameters) {
    if (!parameters || parameters->next)
        return false;
    const AstVariable *variable = &parameters->declaration.declarators->variable;
    return !variable->name && !variable->dimensions && ast_is_void(parameters->declaration.type);
}

AstNode *ast_signature(Parser *p, AstNode *function, AstNode *parameters, Qualifiers qualifiers,
                       AstNode *suffixes) {
    if (qualifiers & ~QUALIFIER_CONST)
        diag_error(p->c, function->loc, "'%s' cannot follow a parameter list; only 'const' can",
                   qualifier_spelling(qualifiers & ~QUALIFIER_CONST));
    function->is_const = qualifiers != 0;
    if (!is_void_list(parameters))
        function->function.parameters = ast_adopt(p, function, parameters);
    function->function.dimensions = ast_adopt(p, function, suffixes);
    function->function.annotations = cut_annotations(p, &function->function.dimensions);
    return function;
}

AstNode *ast_with_body(Parser *p, AstNode *function, AstNode *body) {
    NameScopeKind place = names_owner(p->scope->parent)->kind;
    if (place != NAMES_NAMESPACE && place != NAMES_STRUCT) {
        diag_error(p->c, function->loc, "a function cannot be defined inside another");
        stop_if_braces_are_to_blame(p);
    }
    function->function.body = ast_adopt(p, function, body);
    return function;
}

/* ---- Structs, enums, buffers and namespaces ---- */

AstNode *ast_record(Parser *p, AstKind kind, const Token *keyword) {
    AstNode *node = ast_new(p, kind, keyword->loc, NODE_SIZE(record));
    node->is_class = word_at(keyword) == T_CLASS;
    node->is_interface = word_at(keyword) == T_INTERFACE;
    node->is_tbuffer = word_at(keyword) == T_TBUFFER;
    return node;
}

AstNode *ast_record_head(Parser *p, AstNode *record, AstNode *name, AstNode *bases) {
    if (name)
        record->loc = name->loc;
    record->record.name = ast_adopt(p, record, name);
    record->record.bases = ast_adopt(p, record, bases);
    return record;
}

AstNode *ast_namespace(Parser *p, const Token *keyword, AstNode *name) {
    return ast_record_head(p, ast_record(p, AST_NAMESPACE, keyword), name, NULL);
}

AstNode *ast_buffer(Parser *p, const Token *keyword, AstNode *name, AstNode *suffixes) {
    AstNode *node = ast_record_head(p, ast_record(p, AST_BUFFER, keyword), name, NULL);
    node->record.annotations = ast_adopt(p, node, cut_annotations(p, &suffixes));
    if (suffixes)
        diag_error(p->c, suffixes->loc, "a %s cannot be an array", keyword->text->text);
    return node;
}

AstNode *ast_with_members(Parser *p, AstNode *record, AstNode *members) {
    record->has_body = true;
    record->record.members = ast_adopt(p, record, members);
    if (record->kind == AST_ENUM && !record->is_class)
        AST_EACH (member, members)
            names_declare_value(p, member->variable.name);
    return record;
}
