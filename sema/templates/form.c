/* Compares what templates have written, before any parameter has its argument. */
#include "sema/constructs.h"
#include "sema/templates/template.h"

/* The lists of nodes that an expression, a type or a parameter is made of. */
typedef struct {
    const AstNode *lists[3];
} Parts;

static Parts parts_of(const AstNode *node) {
    switch (node->kind) {
    case AST_NAME: return (Parts){{node->scope, node->arguments}};
    case AST_TYPE: return (Parts){{node->type.specifier, node->type.dimensions}};
    case AST_PARAMETER:
        return (Parts){
            {node->declaration.type, node->declaration.declarators->variable.dimensions}};
    case AST_CONDITIONAL: return (Parts){{node->condition, node->then, node->otherwise}};
    case AST_DECLTYPE:
    case AST_FUNCTION_TYPE:
    case AST_DIMENSION: return (Parts){{node->left}};
    default: break;
    }
    bool has_operands = node->kind >= AST_PARENTHESES && node->kind <= AST_INIT_LIST;
    return has_operands ? (Parts){{node->left, node->right}} : (Parts){0};
}

int template_parameter_index(const AstNode *parameters, const AstNode *node) {
    if (!node || node->kind != AST_NAME || node->scope)
        return -1;
    for (int index = 0; parameters; parameters = parameters->next, index++)
        if (template_parameter_name(parameters) == node->name)
            return index;
    return -1;
}

bool names_parameter(const AstNode *parameters, const AstNode *node) {
    if (template_parameter_index(parameters, node) >= 0)
        return true;
    Parts parts = parts_of(node);
    for (uint32_t i = 0; i < COUNT_OF(parts.lists); i++)
        AST_EACH (part, parts.lists[i])
            if (names_parameter(parameters, part))
                return true;
    return false;
}

static bool same_names(const Renaming *renaming, const AstNode *a, const AstNode *b) {
    int index = template_parameter_index(renaming->left, a);
    return index == template_parameter_index(renaming->right, b) &&
           (index >= 0 || a->name == b->name);
}

/* Two nodes of one kind, apart from their parts. */
static bool same_node(Sema *s, const Renaming *renaming, const AstNode *a, const AstNode *b) {
    switch (a->kind) {
    case AST_NAME: return same_names(renaming, a, b);
    case AST_TYPE: return !((a->type.qualifiers ^ b->type.qualifiers) & QUALIFIER_UNSIGNED);
    case AST_PARAMETER:
        return passing_of(a->declaration.type->type.qualifiers) ==
               passing_of(b->declaration.type->type.qualifiers);
    case AST_TYPE_PARAMETER: return a->has_arguments == b->has_arguments;
    case AST_INTEGER:
    case AST_FLOAT:
    case AST_BOOL: return a->integer == b->integer;
    case AST_STRING: return ast_string_text(s->c, a) == ast_string_text(s->c, b);
    case AST_STRUCT:
    case AST_ENUM: return same_forms(s, renaming, a->record.name, b->record.name);
    default: return a->op == b->op;
    }
}

static bool same_spelling(Sema *s, const Renaming *renaming, const AstNode *a, const AstNode *b) {
    if (a->kind != b->kind || !same_node(s, renaming, a, b))
        return false;
    /* `const` matters in a template's argument, but not on a function's parameter or result. */
    if (a->kind == AST_NAME)
        for (const AstNode *x = a->arguments, *y = b->arguments; x && y; x = x->next, y = y->next)
            if (is_qualified_const(x) != is_qualified_const(y))
                return false;
    Parts left = parts_of(a), right = parts_of(b);
    for (uint32_t i = 0; i < COUNT_OF(left.lists); i++)
        if (!same_forms(s, renaming, left.lists[i], right.lists[i]))
            return false;
    return true;
}

/* `uint3` is `vector<uint32_t, 3>`. */
static bool name_same_type(Sema *s, const Renaming *renaming, const AstNode *a, const AstNode *b) {
    if (a->kind != AST_TYPE || b->kind != AST_TYPE || names_parameter(renaming->left, a) ||
        names_parameter(renaming->right, b))
        return false;
    Trial trial = {0}, *outer = s->at.trial;
    s->at.trial = &trial;
    const Type *left = resolve_type(s, a), *right = resolve_type(s, b);
    s->at.trial = outer;
    return !trial.has_failed && left->plain == right->plain &&
           type_written_scalar(left) == type_written_scalar(right);
}

bool same_form(Sema *s, const Renaming *renaming, const AstNode *a, const AstNode *b) {
    if (renaming->is_loose &&
        template_parameter_index(renaming->left, template_argument_name(a)) >= 0)
        return true;
    return same_spelling(s, renaming, a, b) || name_same_type(s, renaming, a, b);
}

bool same_forms(Sema *s, const Renaming *renaming, const AstNode *a, const AstNode *b) {
    for (; a && b; a = a->next, b = b->next)
        if (!same_form(s, renaming, a, b))
            return false;
    return a == b;
}

bool same_template(Sema *s, const AstNode *a, const AstNode *b) {
    Renaming renaming = {a->left, b->left};
    if (!same_forms(s, &renaming, a->left, b->left))
        return false;
    if (a->right->kind == AST_DECLARATION)
        return same_form(s, &renaming, a->right->declaration.type, b->right->declaration.type);
    const AstFunction *left = &a->right->function, *right = &b->right->function;
    return a->right->is_const == b->right->is_const &&
           same_forms(s, &renaming, left->parameters, right->parameters) &&
           same_form(s, &renaming, left->result, right->result);
}
