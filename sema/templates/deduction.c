/* Deduces template arguments by laying the written form of a type over a Type. It finds values
 * for the parameters that stand alone; whether the rest fits is seen once those are put in. */
#include "parser/type_names.h"
#include "sema/constructs.h"
#include "sema/templates/template.h"

#include <inttypes.h>

static void deduce_from_argument(Sema *s, Deduction *deduction, const AstNode *pattern,
                                 TemplateArgument argument, const char *path);

const char *path_to(Sema *s, const char *path, uint32_t argument) {
    return path ? arena_format(s->arena, "%s%u.", path, argument) : NULL;
}

static const char *path_by(Sema *s, const char *path, const char *step) {
    return path ? arena_format(s->arena, "%s%s", path, step) : NULL;
}

static bool is_dependent(const Deduction *deduction, const AstNode *node) {
    if (!deduction->user)
        return names_parameter(deduction->parameters, node);
    AST_EACH (pattern, deduction->use->arguments)
        if (is_dependent(deduction->user, pattern))
            return names_parameter(deduction->parameters, node);
    return false;
}

/* For a part of the pattern that gives no parameter a value. */
static void pass_over(Sema *s, Deduction *deduction, const AstNode *node, const char *path) {
    if (!path || !is_dependent(deduction, node))
        return;
    Hole hole = {path, NOT_DEDUCED, .written = node, .is_in_alias = deduction->user};
    for (; deduction->user; deduction = deduction->user)
        hole.written = deduction->use;
    VEC_PUSH(s->arena, deduction->outline->holes, hole);
}

static const char *describe(Sema *s, TemplateArgument argument) {
    return argument.is_value ? arena_format(s->arena, "%" PRId64, argument.value.integer)
                             : type_name(s->c, argument.type);
}

static void deduce_parameter(Sema *s, Deduction *deduction, int index, TemplateArgument argument,
                             const char *path) {
    if (deduction->user) {
        const AstNode *pattern = ast_nth(deduction->use->arguments, index);
        if (pattern)
            deduce_from_argument(s, deduction->user, pattern, argument, path);
        return;
    }
    if (path)
        VEC_PUSH(s->arena, deduction->outline->holes, (Hole){path, index, argument.is_const});
    deduction->finds += (uint32_t)index >= deduction->given;
    TemplateArgument *known = &deduction->arguments.items[index];
    if (!known->type)
        *known = argument;
    else if ((uint32_t)index >= deduction->given && !same_template_argument(*known, argument))
        sema_error(s, deduction->parameters->loc, "its parameter %d would be both '%s' and '%s'",
                   index + 1, describe(s, *known), describe(s, argument));
}

static TemplateArgument number(Sema *s, uint32_t value) {
    return (TemplateArgument){type_scalar(s->c, SCALAR_UINT), true, {value}};
}

/* `name` gives `template` its arguments, so what is found for its parameters is laid over those. */
static Deduction through(Deduction *user, const Template *template, const AstNode *name) {
    return (Deduction){template->node->left, .scope = template->scope, .outline = user->outline,
                       .user = user, .use = name};
}

static void deduce_from_list(Sema *s, Deduction *deduction, const AstNode *patterns,
                             TemplateArguments arguments, const char *path) {
    for (uint32_t i = 0; patterns && i < arguments.count; patterns = patterns->next, i++)
        deduce_from_argument(s, deduction, patterns, arguments.items[i], path_to(s, path, i));
}

void deduce_from_instance(Sema *s, Deduction *deduction, const AstNode *name,
                          const Template *template, TemplateArguments arguments, const char *path) {
    deduce_from_list(s, deduction, name->arguments, arguments, path);
    /* The defaults tell nothing new, but may repeat a parameter. */
    for (uint32_t i = ast_count(name->arguments); path && i < arguments.count; i++) {
        Deduction inner = through(deduction, template, name);
        const AstNode *fallback = template_default(template, i, &inner.parameters);
        if (fallback)
            deduce_from_argument(s, &inner, fallback, arguments.items[i], path_to(s, path, i));
    }
}

enum { MOST_BUILTIN_ARGUMENTS = 3 };

/* What a vector, a matrix or an object has between its angle brackets. Other types have none. */
static TemplateArguments builtin_arguments(Sema *s, const Type *type, TemplateArgument *items) {
    uint32_t count = 0;
    if (type->kind == TYPE_VECTOR || type->kind == TYPE_MATRIX) {
        items[count++] = (TemplateArgument){type_scalar(s->c, type->numeric.scalar)};
        if (type->kind == TYPE_MATRIX)
            items[count++] = number(s, type->numeric.rows);
        items[count++] = number(s, type->numeric.columns);
    } else if (type->kind == TYPE_OBJECT) {
        ObjectArguments takes = object_info[type->object.kind].arguments;
        if (type->element)
            items[count++] = (TemplateArgument){type->element->plain};
        if (takes == ARGUMENTS_TEXEL_SAMPLES || takes == ARGUMENTS_FLAGS)
            items[count++] = number(s, type->object.arguments[0]);
        if (takes == ARGUMENTS_FLAGS)
            items[count++] = number(s, type->object.arguments[1]);
    }
    return (TemplateArguments){items, count};
}

static Name *builtin_template_name(Sema *s, const Type *type) {
    return name_of(s->c, type->kind == TYPE_OBJECT   ? object_info[type->object.kind].spelling
                         : type->kind == TYPE_MATRIX ? "matrix"
                                                     : "vector");
}

/* `template` is the name of the one that is built in. */
static bool deduce_from_builtin(Sema *s, Deduction *deduction, const AstNode *name,
                                const Name *template, const Type *type, const char *path) {
    TypeName spelled = type_name_recognize(template);
    bool fits = (spelled.kind == TYPE_NAME_MATRIX_TEMPLATE && type->kind == TYPE_MATRIX) ||
                (spelled.kind == TYPE_NAME_VECTOR_TEMPLATE && type->kind == TYPE_VECTOR) ||
                (spelled.kind == TYPE_NAME_OBJECT && type->kind == TYPE_OBJECT &&
                 type->object.kind == spelled.object);
    TemplateArgument room[MOST_BUILTIN_ARGUMENTS];
    if (fits)
        deduce_from_list(s, deduction, name->arguments, builtin_arguments(s, type, room), path);
    return fits;
}

/* An argument may be derived from the instance that is wanted. Any will do for a NULL template. */
static const NamedScope *find_instance(const Type *type, const Template *template) {
    for (Scope *scope = type->record->scope; scope; scope = scope_base(scope)) {
        const Template *made_from = scope_named(scope)->template;
        if (made_from && made_from->kind == TEMPLATE_STRUCT && (!template || made_from == template))
            return scope_named(scope);
    }
    return NULL;
}

/* `V<T>`, where V is parameter `index`. */
static bool deduce_template(Sema *s, Deduction *deduction, const AstNode *name, int index,
                            const Type *type, const char *path) {
    const char *own_path = path_by(s, path, STEP_TEMPLATE);
    if (type->kind == TYPE_STRUCT) {
        const NamedScope *instance = find_instance(type, NULL);
        if (!instance || instance->arguments.count != ast_count(name->arguments))
            return false;
        deduce_parameter(s, deduction, index, template_as_argument(s, instance->template),
                         own_path);
        deduce_from_list(s, deduction, name->arguments, instance->arguments, path);
        return true;
    }
    TemplateArgument room[MOST_BUILTIN_ARGUMENTS];
    TemplateArguments arguments = builtin_arguments(s, type, room);
    if (!arguments.count || arguments.count != ast_count(name->arguments))
        return false;
    deduce_parameter(s, deduction, index,
                     builtin_template_argument(s, builtin_template_name(s, type)), own_path);
    deduce_from_list(s, deduction, name->arguments, arguments, path);
    return true;
}

static const Template *find_template(Sema *s, const Deduction *deduction, const AstNode *name) {
    Scope *outer = s->at.scope;
    s->at.scope = deduction->scope;
    const Symbol *symbol = lookup_quietly(s, name);
    s->at.scope = outer;
    return symbol ? template_of_symbol(symbol) : NULL;
}

/* False if `name<...>` and the argument have nothing in common. */
static bool deduce_from_template_name(Sema *s, Deduction *deduction, const AstNode *name,
                                      TemplateArgument argument, const char *path) {
    const Type *type = argument.type;
    int index = template_parameter_index(deduction->parameters, name);
    if (index >= 0)
        return deduce_template(s, deduction, name, index, type, path);
    if (name->scope && names_parameter(deduction->parameters, name->scope))
        return false;
    const Template *template = find_template(s, deduction, name);
    if (!template || template->kind == TEMPLATE_BUILTIN)
        return deduce_from_builtin(s, deduction, name, template ? template->name : name->name, type,
                                   path);
    if (template->kind == TEMPLATE_ALIAS) {
        const AstDeclaration *alias = &template->node->right->declaration;
        Deduction inner = through(deduction, template, name);
        count_match(s, name->loc);
        deduce_from_type(s, &inner, alias->type, alias->declarators->variable.dimensions, argument,
                         path);
        return true;
    }
    const NamedScope *instance = type->kind == TYPE_STRUCT ? find_instance(type, template) : NULL;
    if (instance)
        deduce_from_instance(s, deduction, name, template, instance->arguments, path);
    return instance;
}

static bool deduce_from_function_type(Sema *s, Deduction *deduction, const AstNode *node,
                                      const Type *type, const char *path) {
    const NamedScope *instance = type->kind == TYPE_STRUCT ? scope_of_type(type) : NULL;
    if (!instance || !instance->template || instance->template != s->function_types)
        return false;
    deduce_from_list(s, deduction, node->left, instance->arguments, path);
    return true;
}

/* A name, a type's specifier, or an expression. */
static bool deduce_from_core(Sema *s, Deduction *deduction, const AstNode *node,
                             TemplateArgument argument, const char *path) {
    if (node->kind == AST_FUNCTION_TYPE)
        return deduce_from_function_type(s, deduction, node, argument.type, path);
    if (node->kind == AST_NAME && node->has_arguments)
        return !argument.is_value && deduce_from_template_name(s, deduction, node, argument, path);
    int index = template_parameter_index(deduction->parameters, node);
    if (index >= 0)
        deduce_parameter(s, deduction, index, argument, path);
    return index >= 0;
}

/* Leaves what is inside the dimensions. False if the type has too few. */
static bool deduce_from_dimensions(Sema *s, Deduction *deduction, const AstNode *dimensions,
                                   const Type **type, const char **path) {
    AST_EACH (dimension, dimensions) {
        if ((*type)->kind != TYPE_ARRAY)
            return false;
        if (dimension->left && (*type)->length != UNBOUNDED)
            deduce_from_argument(s, deduction, dimension->left, number(s, (*type)->length),
                                 path_by(s, *path, STEP_LENGTH));
        *type = (*type)->element;
        *path = path_by(s, *path, STEP_ELEMENT);
    }
    return true;
}

void deduce_from_type(Sema *s, Deduction *deduction, const AstNode *pattern,
                      const AstNode *dimensions, TemplateArgument argument, const char *path) {
    bool fits =
        deduce_from_dimensions(s, deduction, dimensions, &argument.type, &path) &&
        deduce_from_dimensions(s, deduction, pattern->type.dimensions, &argument.type, &path);
    argument.is_const &= !is_qualified_const(pattern);
    /* A descriptor becomes whichever `Texture2D<T>` the other arguments decide on. */
    if (fits && !(argument.type == s->heap_type && pattern->type.specifier->has_arguments))
        deduce_from_argument(s, deduction, pattern->type.specifier, argument, path);
    else
        pass_over(s, deduction, pattern, path);
}

static void deduce_from_argument(Sema *s, Deduction *deduction, const AstNode *pattern,
                                 TemplateArgument argument, const char *path) {
    sema_descend(s, pattern->loc);
    if (pattern->kind == AST_TYPE)
        deduce_from_type(s, deduction, pattern, NULL, argument, path);
    else if (pattern->kind == AST_PARENTHESES)
        deduce_from_argument(s, deduction, pattern->left, argument, path);
    else if (!deduce_from_core(s, deduction, pattern, argument, path))
        pass_over(s, deduction, pattern, path);
    sema_ascend(s);
}
