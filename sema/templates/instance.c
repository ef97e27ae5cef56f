/* Instances of struct, alias and variable templates. */
#include "sema/constructs.h"
#include "sema/templates/template.h"
#include "support/limits.h"

void **instance_slot(Sema *s, Template *template, TemplateArguments arguments) {
    uint64_t room[8] = {0}, *key = arguments.count <= COUNT_OF(room)
                                       ? room
                                       : NEW_ARRAY(s->arena, uint64_t, arguments.count);
    for (uint32_t i = 0; i < arguments.count; i++) {
        TemplateArgument argument = arguments.items[i];
        key[i] = argument.is_value ? argument.value.bits
                                   : (uint64_t)argument.type->id << 2 | argument.is_const << 1 |
                                         argument.is_reference;
    }
    return bytes_map_slot(s->arena, &template->instances, key, arguments.count * sizeof *key);
}

const Instantiation *instantiation_new(Sema *s, const Name *name, SourceLoc loc) {
    const Instantiation *outer = s->at.instantiation;
    Instantiation why = {outer, name, loc, outer ? outer->depth + 1 : 1};
    if (why.depth > LIMIT_TEMPLATE_DEPTH)
        diag_fatal(s->c, loc, "templates are instantiated more than %d deep", LIMIT_TEMPLATE_DEPTH);
    if (++s->instance_count > LIMIT_TEMPLATE_INSTANCES)
        diag_fatal(s->c, loc, "there are more than %d instances of templates",
                   LIMIT_TEMPLATE_INSTANCES);
    return arena_copy(s->arena, &why, sizeof why);
}

Type *instance_new(Sema *s, Template *template, Scope *parent, Name *name,
                   TemplateArguments arguments, SourceLoc loc) {
    Type *type = record_new(s, TYPE_STRUCT, parent, name, loc);
    scope_of_type(type)->template = template;
    scope_of_type(type)->arguments = arguments;
    return type;
}

/* The name by which the struct around it declares a nested one, or NULL. */
static const Name *nested_name(const Type *type) {
    const Scope *outer = type->record->scope->parent;
    for (const Symbol *at = outer->kind == SCOPE_RECORD ? outer->symbols : NULL; at;
         at = at->sibling)
        if (at->kind == SYMBOL_TYPE && at->type == type)
            return at->name;
    return NULL;
}

/* `template <class T> struct Outer<T>::Inner { ... };` */
static Pattern find_nested_definition(Sema *s, const NamedScope *nested) {
    const Name *name = nested_name(nested->type);
    const LateDefinition *definition = name ? map_get(&s->late_definitions, name) : NULL;
    for (; definition; definition = definition->next) {
        const AstNode *node = NULL;
        Scope *scope = enter_late_definition(s, definition, nested->scope.parent, &node);
        if (scope && node->kind == AST_DECLARATION && declared_struct(node))
            return (Pattern){declared_struct(node), scope};
    }
    return (Pattern){0};
}

/* Its node is the AST_STRUCT. */
static Pattern find_definition(Sema *s, SourceLoc loc, const NamedScope *instance) {
    if (instance->waiting)
        return (Pattern){instance->waiting, instance->scope.parent};
    if (!instance->template)
        return find_nested_definition(s, instance);
    if (instance->is_specialized || instance->template->kind != TEMPLATE_STRUCT)
        return (Pattern){0};
    Pattern pattern = choose_pattern(s, loc, instance->template, instance->arguments);
    return (Pattern){declared_struct(pattern.node->right), pattern.scope};
}

void complete_instance(Sema *s, SourceLoc loc, const Type *type) {
    NamedScope *instance = scope_of_type(type);
    if (instance->is_defined || !(instance->template || scope_is_in_template(&instance->scope)))
        return;
    Context outer = s->at;
    s->at = (Context){outer.scope, .instantiation = instantiation_new(s, type->record->name, loc)};
    Pattern pattern = find_definition(s, loc, instance);
    if (pattern.scope && pattern.node && pattern.node->has_body && !instance->is_defined) {
        s->at.scope = instance->scope.parent = pattern.scope;
        instance->needed_at = loc;
        record_define(s, instance->type, pattern.node);
    }
    s->at = outer;
}

static QualifiedType instantiate_alias(Sema *s, const Template *template, Scope *scope,
                                       SourceLoc loc, void **slot) {
    const AstDeclaration *alias = &template->node->right->declaration;
    Context outer = s->at;
    s->at = (Context){scope, .instantiation = instantiation_new(s, template->name, loc),
                      .trial = outer.trial};
    QualifiedType named =
        type_of_declarator(s, resolve_declared_type(s, alias->type), alias->declarators);
    s->at = outer;
    /* `__decltype(a, b)` has a type even if `a` has failed. */
    if (named.type->kind != TYPE_ERROR && !(outer.trial && outer.trial->has_failed))
        *slot = arena_copy(s->arena, &named, sizeof named);
    return named;
}

QualifiedType instantiate_type(Sema *s, Template *template, const AstNode *name) {
    if (template->kind == TEMPLATE_BUILTIN) {
        AstNode renamed = {AST_NAME, .has_arguments = name->has_arguments, .loc = name->loc,
                           .name = template->name, .arguments = name->arguments};
        return (QualifiedType){resolve_builtin_type(s, &renamed)};
    }
    Scope *scope = bind_written_arguments(s, template, name);
    if (!scope)
        return (QualifiedType){type_error(s->c)};
    TemplateArguments arguments = scope_named(scope)->arguments;
    void **slot = instance_slot(s, template, arguments);
    if (template->kind == TEMPLATE_ALIAS)
        return *slot ? *(QualifiedType *)*slot
                     : instantiate_alias(s, template, scope, name->loc, slot);
    if (!*slot)
        *slot = instance_new(s, template, scope,
                             template_instance_name(s, name->loc, template->name, arguments),
                             arguments, name->loc);
    return (QualifiedType){*slot};
}

Var *check_template_variable(Sema *s, const AstNode *node) {
    const AstDeclaration *declaration = &node->right->declaration;
    QualifiedType base = resolve_declared_type(s, declaration->type);
    if (declaration->declarators->has_body)
        check_state_block(s, declaration->type, declaration->declarators, base.type);
    return check_variable(s, declaration->type, declaration->declarators,
                          type_of_declarator(s, base, declaration->declarators));
}

Expr *instantiate_variable(Sema *s, Template *template, const AstNode *name) {
    Scope *scope = bind_written_arguments(s, template, name);
    if (!scope)
        return expr_failed(s, name->loc);
    TemplateArguments arguments = scope_named(scope)->arguments;
    void **slot = instance_slot(s, template, arguments);
    if (!*slot) {
        Context outer = s->at;
        s->at = (Context){scope, .instantiation = instantiation_new(s, template->name, name->loc)};
        Pattern pattern = choose_pattern(s, name->loc, template, arguments);
        s->at.scope = pattern.scope;
        if (pattern.scope && !declared_struct(pattern.node->right))
            *slot = check_template_variable(s, pattern.node);
        s->at = outer;
    }
    return *slot ? expr_var(s, name->loc, *slot)
                 : expr_error(s, name->loc, "'%s' has no value for these arguments",
                              name->name->text);
}
