/* Declarations of templates. Nothing in one is checked until it is instantiated. */
#include "sema/templates/template.h"

#include "sema/constructs.h"

const AstNode *declared_struct(const AstNode *declaration) {
    const AstNode *specifier = declaration->declaration.type->type.specifier;
    return specifier->kind == AST_STRUCT && !declaration->declaration.declarators ? specifier
                                                                                  : NULL;
}

const AstNode *template_declared_name(const AstNode *node) {
    while (node->kind == AST_TEMPLATE)
        node = node->right;
    if (node->kind == AST_FUNCTION)
        return node->function.name;
    if (node->kind != AST_DECLARATION)
        return NULL;
    if (declared_struct(node))
        return declared_struct(node)->record.name;
    return node->declaration.declarators ? node->declaration.declarators->variable.name : NULL;
}

static Template *template_new(Sema *s, TemplateKind kind, const AstNode *node) {
    Template *template = NEW(s->arena, Template);
    template->kind = kind;
    template->name = template_declared_name(node)->name;
    template->node = node;
    VEC_PUSH(s->arena, template->declarations, node);
    template->scope = s->at.scope;
    return template;
}

static void declare_function_template(Sema *s, const AstNode *node, const AstNode *name) {
    if (name->has_arguments) {
        sema_error(s, name->loc, "a function template cannot be specialised in part");
        return;
    }
    check_operator(s, &node->right->function, s->at.scope->kind == SCOPE_RECORD);
    for (const Overload *other = overloads_named(s->at.scope, name->name); other;
         other = other->next) {
        if (!other->template || !same_template(s, other->template->node, node))
            continue;
        if (node->right->function.body && other->template->node->right->function.body)
            sema_error(s, name->loc, "redefinition of '%s'", name->name->text);
        else if (node->right->function.body)
            add_late_definition(s, node);
        VEC_PUSH(s->arena, other->template->declarations, node);
        return;
    }
    add_overload(s, s->at.scope, name->name, name->loc,
                 (Overload){.template = template_new(s, TEMPLATE_FUNCTION, node)});
}

static void specialize(Sema *s, const AstNode *node, const AstNode *name) {
    Lookup lookup = lookup_name(s, name, FIND_TYPE);
    Template *template =
        lookup.symbol && lookup.symbol->kind == SYMBOL_TEMPLATE ? lookup.symbol->template : NULL;
    TemplateKind kind = declared_struct(node->right) ? TEMPLATE_STRUCT : TEMPLATE_VARIABLE;
    if (template && template->kind == kind)
        (node->left ? add_partial_specialization : specialize_instance)(s, template, node);
    else if (!lookup.has_failed)
        sema_error(s, name->loc, "'%s' is not a template that can be specialised",
                   name->name->text);
}

static void declare_template(Sema *s, const AstNode *node, const AstNode *name) {
    const AstNode *structure = declared_struct(node->right);
    const Symbol *symbol = scope_find_here(s->at.scope, name->name, FIND_ANY);
    Template *earlier = symbol && symbol->kind == SYMBOL_TEMPLATE ? symbol->template : NULL;
    if (structure && earlier && earlier->kind == TEMPLATE_STRUCT &&
        ast_count(earlier->node->left) == ast_count(node->left) &&
        !(structure->has_body && declared_struct(earlier->node->right)->has_body)) {
        if (structure->has_body)
            earlier->node = node;
        VEC_PUSH(s->arena, earlier->declarations, node);
        return;
    }
    bool is_alias = node->right->declaration.type->type.qualifiers & QUALIFIER_TYPEDEF;
    if (is_alias && earlier && earlier->kind == TEMPLATE_ALIAS &&
        same_template(s, earlier->node, node))
        return;
    TemplateKind kind = structure ? TEMPLATE_STRUCT : is_alias ? TEMPLATE_ALIAS : TEMPLATE_VARIABLE;
    scope_declare(s, s->at.scope, SYMBOL_TEMPLATE, name->name, name->loc)->template =
        template_new(s, kind, node);
}

void check_template(Sema *s, const AstNode *node) {
    const AstNode *name = template_declared_name(node), *declared = node->right;
    if (s->options->language < HLSL_2021)
        sema_error(s, node->loc, "templates need HLSL 2021");
    if (!name || s->at.scope->kind == SCOPE_BLOCK) {
        sema_error(s, node->loc, "a template must have a name, and be outside functions");
    } else if (declared->kind == AST_TEMPLATE && !node->left &&
               (!declared->left || name->has_arguments)) {
        check_template(s, declared);
    } else if (declared->kind == AST_FUNCTION && !node->left) {
        specialize_function(s, declared);
    } else if (name->has_arguments && declared->kind == AST_DECLARATION) {
        specialize(s, node, name);
    } else if (name->scope && !node->left && declared->kind == AST_DECLARATION) {
        check_variables(s, declared); /* a member of one instance */
    } else if (name->scope || declared->kind == AST_TEMPLATE) {
        add_late_definition(s, node);
    } else if (declared->kind == AST_FUNCTION) {
        declare_function_template(s, node, name);
    } else {
        declare_template(s, node, name);
    }
}
