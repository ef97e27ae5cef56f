/* Builds the nodes of names, expressions, types and statements. */
#include "parser/nodes.h"

/* Later stages recurse over the tree, so its height is bounded here once for all of them. */
AstNode *ast_adopt(Parser *p, AstNode *parent, AstNode *children) {
    AST_EACH (child, children)
        if (child->height >= parent->height)
            parent->height = child->height + 1;
    if (parent->height > LIMIT_TREE_HEIGHT)
        report_too_deep(p, parent->loc);
    return children;
}

AstNode *ast_leaf(Parser *p, AstKind kind, const Token *token) {
    return ast_new(p, kind, token->loc, NODE_SIZE(next));
}

AstNode *ast_pair(Parser *p, AstKind kind, SourceLoc loc, AstNode *left, AstNode *right) {
    AstNode *node = ast_new(p, kind, loc, NODE_SIZE(right));
    node->left = ast_adopt(p, node, left);
    node->right = ast_adopt(p, node, right);
    return node;
}

AstNode *ast_operator(Parser *p, AstKind kind, const Token *op, AstNode *left, AstNode *right) {
    AstNode *node = ast_pair(p, kind, op->loc, left, right);
    node->op = op->kind;
    return node;
}

AstNode *ast_choice(Parser *p, AstKind kind, const Token *token, AstNode *condition, AstNode *then,
                    AstNode *otherwise) {
    AstNode *node = ast_new(p, kind, token->loc, NODE_SIZE(start));
    node->condition = ast_adopt(p, node, condition);
    node->then = ast_adopt(p, node, then);
    node->otherwise = ast_adopt(p, node, otherwise);
    return node;
}

AstNode *ast_construct(Parser *p, AstNode *specifier, AstNode *arguments) {
    return ast_pair(p, AST_CONSTRUCT, specifier->loc, ast_type(p, 0, specifier), arguments);
}

AstNode *ast_bool(Parser *p, const Token *token, bool value) {
    AstNode *node = ast_new(p, AST_BOOL, token->loc, NODE_SIZE(integer));
    node->integer = value;
    return node;
}

AstNode *ast_string(Parser *p, const Token *tokens, uint32_t count) {
    AstNode *node = ast_new(p, AST_STRING, tokens->loc, NODE_SIZE(string));
    node->string.tokens = tokens;
    node->string.count = count;
    return node;
}

AstNode *ast_scoped(Parser *p, AstNode *scope, AstNode *name) {
    name->scope = ast_adopt(p, name, scope);
    return name;
}

AstNode *ast_with_arguments(Parser *p, AstNode *name, AstNode *arguments) {
    name->has_arguments = true;
    name->arguments = ast_adopt(p, name, arguments);
    return name;
}

AstNode *ast_attribute(Parser *p, AstNode *name, AstNode *arguments) {
    name->kind = AST_ATTRIBUTE;
    name->arguments = ast_adopt(p, name, arguments);
    return name;
}

AstList ast_bracketed_twice(AstList attributes) {
    for (AstNode *attribute = attributes.first; attribute; attribute = attribute->next)
        attribute->is_bracketed_twice = true;
    return attributes;
}

AstNode *ast_type(Parser *p, Qualifiers qualifiers, AstNode *specifier) {
    AstNode *node = ast_new(p, AST_TYPE, specifier->loc, NODE_SIZE(type));
    node->orientation = p->orientation;
    node->type.specifier = ast_adopt(p, node, specifier);
    node->type.qualifiers = qualifiers;
    return node;
}

AstNode *ast_array_type(Parser *p, AstNode *type, AstNode *dimensions) {
    type->type.dimensions = ast_adopt(p, type, dimensions);
    return type;
}

bool ast_is_void(const AstNode *type) {
    const AstNode *specifier = type->type.specifier;
    return specifier->kind == AST_NAME && !strcmp(specifier->name->text, "void");
}

AstNode *ast_function_type(Parser *p, AstNode *result, AstNode *parameters) {
    AstNode *types = ast_type(p, 0, result);
    if (parameters && (parameters->next || !ast_is_void(parameters)))
        types->next = parameters;
    return ast_type(p, 0, ast_pair(p, AST_FUNCTION_TYPE, result->loc, types, NULL));
}

AstNode *ast_argument(Parser *p, AstNode *expression) {
    if (expression->kind != AST_CONSTRUCT || expression->right)
        return expression;
    return ast_function_type(p, expression->left->type.specifier, NULL);
}

AstNode *ast_block(Parser *p, const Token *open, AstNode *statements, const Token *close) {
    AstNode *node = ast_pair(p, AST_BLOCK, open->loc, statements, NULL);
    node->end = close->loc;
    return node;
}

AstNode *ast_for(Parser *p, const Token *token, AstNode *start, AstNode *condition, AstNode *step,
                 AstNode *body) {
    AstNode *node = ast_choice(p, AST_FOR, token, condition, body, step);
    node->start = ast_adopt(p, node, start);
    return node;
}

/* Where a node keeps its attributes, or NULL if it has no place for them. */
static AstNode **attributes_of(AstNode *node) {
    switch (node->kind) {
    case AST_DECLARATION:
    case AST_PARAMETER: return &node->declaration.attributes;
    case AST_FUNCTION: return &node->function.attributes;
    case AST_STRUCT:
    case AST_ENUM:
    case AST_BUFFER:
    case AST_NAMESPACE: return &node->record.attributes;
    case AST_ATTRIBUTED: return &node->left;
    case AST_TEMPLATE: return attributes_of(node->right);
    default: return NULL;
    }
}

AstNode *ast_attributed(Parser *p, AstNode *attributes, AstNode *node) {
    if (!attributes || !node)
        return node;
    AstNode **list = attributes_of(node);
    if (list) {
        ast_list(ast_adopt(p, node, attributes)).last->next = *list;
        *list = attributes;
        return node;
    }
    if (node->kind >= AST_BLOCK)
        return ast_pair(p, AST_ATTRIBUTED, attributes->loc, attributes, node);
    diag_error(p->c, attributes->loc, "an attribute cannot stand before this declaration");
    return node;
}
