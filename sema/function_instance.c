/* Instances of function templates, and the methods of struct templates. A signature is made when a
 * call considers it; a body only if a call chooses it, and not before the end of the file. */
#include "sema/syntax.h"
#include "sema/template.h"

/* A literal deduces the type that it would have alone. */
static const Type *deduced_type(Sema *s, const Type *type) {
    if (!type_is_literal(type))
        return type;
    return type_with_scalar(s->c, type,
                            type_family(type) == FAMILY_FLOAT ? SCALAR_FLOAT : SCALAR_INT);
}

static void deduce_from_parameters(Sema *s, Deduction *deduction, const AstFunction *function,
                                   const Signature *wanted) {
    const AstNode *parameter = function->parameters;
    for (uint32_t i = 0; parameter && i < wanted->count; parameter = parameter->next, i++)
        deduce_from_type(s, deduction, parameter->declaration.type,
                         parameter->declaration.declarators->variable.dimensions,
                         deduced_type(s, wanted->types[i]));
    if (wanted->result)
        deduce_from_type(s, deduction, function->result, function->dimensions, wanted->result);
}

static Routine *find_or_make_instance(Sema *s, Template *template, const Signature *wanted,
                                      uint32_t *specificity) {
    const AstNode *parameters = template->node->left, *function = template->node->right;
    Deduction deduction = {parameters, template_arguments_new(s, parameters)};
    if (wanted->name && !give_template_arguments(s, wanted->name, deduction.arguments))
        return NULL;
    deduction.given = wanted->name ? ast_count(wanted->name->arguments) : 0;
    s->at.scope = template->scope;
    s->at.routine = NULL;
    deduce_from_parameters(s, &deduction, &function->function, wanted);
    *specificity = deduction.specificity;
    if (deduction.has_conflict ||
        !(s->at.scope = bind_template(s, wanted->loc, template, deduction.arguments)))
        return NULL;
    void **slot = instance_slot(s, template, deduction.arguments);
    if (*slot)
        return *slot;
    Scope *home = template->scope;
    Routine *routine =
        routine_new(s, function, home->kind == SCOPE_RECORD ? scope_named(home)->type : NULL);
    routine->order = template->order;
    return *s->at.failure ? NULL : (*slot = routine);
}

/* As in C++, a signature that cannot be made only takes its template out of the running. */
Routine *instantiate_signature(Sema *s, Template *template, const Signature *wanted,
                               uint32_t *specificity) {
    bool has_failed = false;
    Context outer = s->at;
    s->at.failure = &has_failed;
    Routine *routine = find_or_make_instance(s, template, wanted, specificity);
    s->at = outer;
    return has_failed ? NULL : routine;
}

typedef struct LateDefinition {
    const AstNode *node;
    Scope *scope;
    uint32_t order;
    struct LateDefinition *next;
} LateDefinition;

void add_late_definition(Sema *s, const AstNode *node) {
    const AstNode *name = template_declared_name(node), *inner = node;
    while (inner->kind == AST_TEMPLATE)
        inner = inner->right;
    if (inner->kind != AST_FUNCTION) {
        sema_error(s, name->loc, "defining '%s' outside its struct template is not supported",
                   name->name->text);
        return;
    }
    void **list = map_slot(s->arena, &s->late_definitions, name->name);
    LateDefinition definition = {node, s->at.scope, ++s->declared_count, *list};
    *list = arena_copy(s->arena, &definition, sizeof definition);
}

/* Gives the headers of `*node`, outermost first, the arguments of the template scopes around
 * `scope`, and leaves `*node` at what follows them. NULL if they do not pair off. */
static Scope *bind_headers(Sema *s, const AstNode **node, Scope *scope, Scope *home) {
    if (!scope)
        return home;
    Scope *parent = bind_headers(s, node, scope->parent, home);
    if (!parent || scope->kind != SCOPE_TEMPLATE || !scope_named(scope)->arguments.count)
        return parent;
    const AstNode *header = *node;
    TemplateArguments arguments = scope_named(scope)->arguments;
    if (header->kind != AST_TEMPLATE || ast_count(header->left) != arguments.count)
        return NULL;
    *node = header->right;
    arguments.items =
        arena_copy(s->arena, arguments.items, arguments.count * sizeof *arguments.items);
    return bind_template_arguments(s, header->loc, header->left, parent, arguments);
}

/* The definition as a Routine of its own, if it is one of `routine`. */
static Routine *match_definition(Sema *s, const Routine *routine,
                                 const LateDefinition *definition) {
    Scope *home = scope_home(routine->scope);
    const AstNode *node = definition->node;
    s->at.scope = bind_headers(s, &node, routine->scope, home);
    if (!s->at.scope || node->kind != AST_FUNCTION)
        return NULL;
    const AstNode *qualifier = node->function.name->scope;
    if ((qualifier ? resolve_qualifier(s, qualifier) : definition->scope) != home)
        return NULL;
    Routine *later = routine_new(s, node, routine->owner);
    return same_parameters(routine, later) && same_result(routine, later) ? later : NULL;
}

static void find_late_definition(Sema *s, Routine *routine) {
    const LateDefinition *definition = map_get(&s->late_definitions, routine->function.name);
    for (; definition && !routine->definition; definition = definition->next) {
        bool has_failed = false;
        Context outer = s->at;
        s->at = (Context){.instantiation = routine->instantiation, .failure = &has_failed};
        Routine *later = match_definition(s, routine, definition);
        s->at = outer;
        if (later && !has_failed) {
            routine_redeclare(s, routine, later);
            routine->order = definition->order;
        }
    }
}

static void instantiate_body(Sema *s, Routine *routine) {
    if (!routine->definition && !routine->is_specialized)
        find_late_definition(s, routine);
    if (routine->definition && !routine->function.body)
        check_body(s, routine);
}

void demand_body(Sema *s, Routine *routine, SourceLoc loc) {
    if (routine->state != BODY_ON_DEMAND || (s->at.failure && routine->function.result))
        return;
    Name *name = routine->function.name;
    if (routine->scope->kind == SCOPE_TEMPLATE)
        name = template_instance_name(s, loc, name, scope_named(routine->scope)->arguments);
    routine->state = BODY_WANTED;
    routine->instantiation = instantiation_new(s, scope_qualify(s, routine->scope, name), loc);
    if (routine->function.result)
        VEC_PUSH(s->arena, s->instances, routine);
    else
        instantiate_body(s, routine); /* the call needs the type that `auto` stands for */
}

/* The latest first, so that a template without end meets the depth limit soon. */
void check_demanded_bodies(Sema *s) {
    while (s->instances.count)
        instantiate_body(s, s->instances.items[--s->instances.count]);
}
