/* Template arguments: reading them, and binding them to parameters. */
#include "model/canonical_name.h"
#include "parser/type_names.h"
#include "sema/constructs.h"
#include "sema/decl/orientation.h"
#include "sema/templates/template.h"
#include "support/limits.h"

#include <inttypes.h>

static const AstVariable *parameter_variable(const AstNode *parameter) {
    return parameter->kind == AST_TYPE_PARAMETER ? &parameter->variable
                                                 : &parameter->declaration.declarators->variable;
}

Name *template_parameter_name(const AstNode *parameter) {
    const AstNode *name = parameter_variable(parameter)->name;
    return name ? name->name : NULL;
}

TemplateArguments template_arguments_new(Sema *s, const AstNode *parameters) {
    uint32_t count = ast_count(parameters);
    return (TemplateArguments){NEW_ARRAY(s->arena, TemplateArgument, count), count};
}

bool same_template_argument(TemplateArgument a, TemplateArgument b) {
    return a.is_value == b.is_value && a.is_const == b.is_const &&
           a.is_reference == b.is_reference &&
           (a.is_value ? a.value.bits == b.value.bits : a.type->plain == b.type->plain);
}

/* The parser cannot always tell whether `A<T>::x` is a type. */
const AstNode *template_argument_name(const AstNode *node) {
    if (node->kind == AST_TYPE && !node->type.dimensions)
        node = node->type.specifier;
    return node->kind == AST_NAME ? node : NULL;
}

static TemplateArgument value_argument(Sema *s, const Expr *expr) {
    TemplateArgument argument = {expr->type->plain, true};
    if (expr_is_error(expr) ||
        (type_is_numeric(expr->type) && expr->type->scalar_count == 1 &&
         type_family(expr->type) != FAMILY_FLOAT && constant_scalar(s, expr, 0, &argument.value)))
        return argument;
    return (TemplateArgument){
        type_failed(s, expr->loc, "a template argument must be a type or an integer constant")};
}

Template *template_of_symbol(const Symbol *symbol) {
    if (symbol->kind == SYMBOL_TEMPLATE)
        return symbol->template;
    Template *template = symbol->kind == SYMBOL_TYPE && symbol->scope->kind == SCOPE_RECORD
                             ? scope_named(symbol->scope)->template
                             : NULL;
    return template && template->name == symbol->name ? template : NULL;
}

TemplateArgument template_as_argument(Sema *s, Template *template) {
    if (!template->stand_in)
        template->stand_in = record_new(s, TYPE_STRUCT, template->scope, template->name, NO_LOC);
    return (TemplateArgument){template->stand_in, .template = template};
}

TemplateArgument builtin_template_argument(Sema *s, Name *name) {
    void **template = map_slot(s->arena, &s->builtin_templates, name);
    if (!*template)
        *template = arena_copy(s->arena, &(Template){TEMPLATE_BUILTIN, name, .scope = s->globals},
                               sizeof(Template));
    return template_as_argument(s, *template);
}

TemplateArgument type_argument(Sema *s, QualifiedType written) {
    s->at.promoted_arguments += written.type->numeric.promoted_from != 0;
    return (TemplateArgument){as_template_argument(s, written.type), .is_const = written.is_const,
                              .is_reference = written.is_reference};
}

/* A template's name is a type within it and, as in DXC, wherever it needs no arguments. */
static bool is_type_alone(const Symbol *symbol, const Template *template) {
    const AstNode *parameters;
    return symbol->kind == SYMBOL_TYPE || template_default(template, 0, &parameters);
}

/* The argument that a name stands for, given its symbol. */
static TemplateArgument named_argument(Sema *s, const AstNode *parameter, const AstNode *name,
                                       const Symbol *symbol) {
    if (!symbol_names_type(symbol))
        return value_argument(s, check_symbol(s, name, symbol));
    Template *template = name->has_arguments ? NULL : template_of_symbol(symbol);
    if (template && (parameter->has_arguments || !is_type_alone(symbol, template)))
        return template_as_argument(s, template);
    return type_argument(s, type_of_symbol(s, name, symbol));
}

/* A qualifier is resolved only once, or else nested arguments would take exponential time. */
TemplateArgument check_template_argument(Sema *s, const AstNode *parameter, const AstNode *node) {
    const AstNode *name = template_argument_name(node);
    bool is_type = node->kind == AST_TYPE;
    if (name &&
        (!is_type || parameter->has_arguments || !(node->type.qualifiers & ~QUALIFIER_CONST)) &&
        !(name->scope && is_same_trait(s, name))) {
        Lookup lookup = lookup_name(s, name, is_type && !name->scope ? FIND_TYPE : FIND_ANY);
        if (lookup.has_failed)
            return (TemplateArgument){type_error(s->c)};
        if (lookup.symbol) {
            TemplateArgument argument = named_argument(s, parameter, name, lookup.symbol);
            argument.is_const |= is_qualified_const(node) && !argument.is_reference;
            return argument;
        }
        if (parameter->has_arguments && !name->has_arguments && lookup_is_global(&lookup) &&
            type_name_recognize(name->name).is_template)
            return builtin_template_argument(s, name->name);
    }
    return is_type ? type_argument(s, resolve_qualified_type(s, node))
                   : value_argument(s, check_expression(s, node));
}

bool check_integer_argument(Sema *s, const AstNode *node, int64_t *value) {
    const AstNode *name = template_argument_name(node);
    return check_integer_constant(s, name ? name : node, "this template argument", value);
}

bool give_template_arguments(Sema *s, const AstNode *parameters, const AstNode *name,
                             TemplateArguments arguments) {
    TemplateArgument *argument = arguments.items;
    AST_EACH (node, name->arguments) {
        if (!parameters) {
            sema_error(s, node->loc, "too many template arguments for '%s'", name->name->text);
            return false;
        }
        *argument = check_template_argument(s, parameters, node);
        if (argument++->type->kind == TYPE_ERROR)
            return false;
        parameters = parameters->next;
    }
    return true;
}

static const char *argument_sort(bool is_value, bool is_template) {
    static const char sorts[][sizeof "template"] = {"type", "value", "template"};
    return sorts[is_value ? 1 : is_template ? 2 : 0];
}

static bool fit_argument(Sema *s, SourceLoc loc, const AstNode *parameter,
                         TemplateArgument *argument) {
    bool wants_value = parameter->kind == AST_PARAMETER;
    if (argument->type->kind == TYPE_ERROR)
        return false;
    const char *wanted = argument_sort(wants_value, parameter->has_arguments);
    const char *given = argument_sort(argument->is_value, argument->template);
    if (given != wanted) {
        sema_error(s, loc, "a template argument is a %s, but must be a %s", given, wanted);
        return false;
    }
    if (!wants_value)
        return true;
    const Type *type = resolve_type(s, parameter->declaration.type)->plain;
    if (type->kind == TYPE_ERROR)
        return false;
    if (!type_is_numeric(type) || type->scalar_count > 1 || type_family(type) == FAMILY_FLOAT) {
        sema_error(s, parameter->loc, "a template's value must be an integer or enum, not '%s'",
                   type_name(s->c, type));
        return false;
    }
    argument->value =
        constant_convert(argument->value, argument->type->numeric.scalar, type->numeric.scalar);
    argument->type = type;
    return true;
}

static void declare_argument(Sema *s, const AstNode *parameter, TemplateArgument argument) {
    Name *name = template_parameter_name(parameter);
    if (!name)
        return;
    if (argument.template) {
        scope_declare(s, s->at.scope, SYMBOL_TEMPLATE, name, parameter->loc)->template =
            argument.template;
        return;
    }
    Symbol *symbol = scope_declare(
        s, s->at.scope, argument.is_value ? SYMBOL_CONSTANT : SYMBOL_TYPE, name, parameter->loc);
    symbol->type = argument.type;
    symbol->value = argument.value;
    symbol->is_const = argument.is_const;
    symbol->is_reference = argument.is_reference;
}

static void report_missing_argument(Sema *s, SourceLoc loc, const AstNode *parameter) {
    const Name *name = template_parameter_name(parameter);
    if (name)
        sema_error(s, loc, "too few template arguments: none is given or deduced for '%s'",
                   name->text);
    else
        sema_error(s, loc, "too few template arguments");
}

Scope *bind_template_arguments(Sema *s, SourceLoc loc, const AstNode *parameters, Scope *parent,
                               TemplateArguments arguments) {
    Scope *outer = s->at.scope, *scope = s->at.scope = scope_new(s, SCOPE_TEMPLATE, parent);
    scope_named(scope)->arguments = arguments;
    TemplateArgument *argument = arguments.items;
    for (const AstNode *parameter = parameters; argument < arguments.items + arguments.count;
         parameter = parameter->next) {
        const AstNode *fallback = parameter_variable(parameter)->initializer;
        if (!argument->type && fallback)
            *argument = check_template_argument(s, parameter, fallback);
        if (!argument->type)
            report_missing_argument(s, loc, parameter);
        if (!argument->type || !fit_argument(s, loc, parameter, argument)) {
            scope = NULL;
            break;
        }
        declare_argument(s, parameter, *argument++);
    }
    s->at.scope = outer;
    return scope;
}

const AstNode *template_default(const Template *template, uint32_t index,
                                const AstNode **parameters) {
    VEC_EACH (declaration, template->declarations) {
        *parameters = (*declaration)->left;
        const AstNode *fallback = parameter_variable(ast_nth(*parameters, index))->initializer;
        if (fallback)
            return fallback;
    }
    return NULL;
}

/* A default names the parameters as the declaration that has it does. */
Scope *bind_template(Sema *s, SourceLoc loc, const Template *template,
                     TemplateArguments arguments) {
    for (uint32_t i = 0; template->declarations.count > 1 && i < arguments.count; i++) {
        const AstNode *parameters;
        if (!arguments.items[i].type && template_default(template, i, &parameters) &&
            !bind_template_arguments(s, loc, parameters, template->scope,
                                     (TemplateArguments){arguments.items, i + 1}))
            return NULL;
    }
    return bind_template_arguments(s, loc, template->node->left, template->scope, arguments);
}

Scope *bind_written_arguments(Sema *s, Template *template, const AstNode *name) {
    TemplateArguments arguments = template_arguments_new(s, template->node->left);
    return give_template_arguments(s, template->node->left, name, arguments)
               ? bind_template(s, name->loc, template, arguments)
               : NULL;
}

Name *intern_type_name(Sema *s, SourceLoc loc, const Name *template, Buffer *text) {
    if (text->size > LIMIT_TYPE_NAME_LENGTH)
        diag_fatal(s->c, loc,
                   "the template arguments of '%s' take more than %d characters to spell",
                   template->text, LIMIT_TYPE_NAME_LENGTH);
    return name_intern(s->c, buffer_text(text), text->size);
}

static void print_argument(Sema *s, Buffer *text, const TemplateArgument *argument) {
    const Name *enumerator = argument->is_value && argument->type->kind == TYPE_ENUM
                                 ? enumerator_with_value(s, argument->type, argument->value)
                                 : NULL;
    if (argument->is_const)
        buffer_print(text, "const ");
    if (!argument->is_value)
        canonical_name_print(text, argument->type);
    else if (enumerator)
        buffer_print(text, "%s::%s", argument->type->record->name->text, enumerator->text);
    else if (argument->type->numeric.scalar == SCALAR_BOOL)
        buffer_print(text, argument->value.bits ? "true" : "false");
    else
        buffer_print(text, "%" PRId64, argument->value.integer);
    if (argument->is_reference)
        buffer_print(text, " &");
}

Name *template_instance_name(Sema *s, SourceLoc loc, const Name *name,
                             TemplateArguments arguments) {
    Buffer text = {.arena = s->arena};
    buffer_print(&text, "%s<", name->text);
    for (uint32_t i = 0; i < arguments.count; i++) {
        buffer_print(&text, "%s", i ? ", " : "");
        print_argument(s, &text, &arguments.items[i]);
    }
    canonical_name_close(&text);
    return intern_type_name(s, loc, name, &text);
}
