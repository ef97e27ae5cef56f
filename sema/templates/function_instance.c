/* Instances of function templates, and the methods of struct templates. A signature is made when a
 * call considers it; a body only if a call chooses it, and not before the end of the file. */
#include "sema/constructs.h"
#include "sema/templates/template.h"

/* A literal deduces the type that it would have alone. */
static const Type *deduced_type(Sema *s, const Type *type) {
    if (!type_is_literal(type))
        return type;
    return type_with_scalar(s->c, type,
                            type_family(type) == FAMILY_FLOAT ? SCALAR_FLOAT : SCALAR_INT);
}

/* Tells for each of the wanted types whether something was deduced from it. */
static const bool *deduce_from_signature(Sema *s, Deduction *deduction, const AstFunction *function,
                                         const Prototype *wanted) {
    const char *root = deduction->outline ? "" : NULL;
    const AstNode *parameter = function->parameters;
    bool *sources = NEW_ARRAY(s->arena, bool, wanted->count);
    for (uint32_t i = 0; parameter && i < wanted->count; parameter = parameter->next, i++) {
        uint32_t finds = deduction->finds;
        deduce_from_type(s, deduction, parameter->declaration.type,
                         parameter->declaration.declarators->variable.dimensions,
                         (TemplateArgument){deduced_type(s, wanted->types[i])->plain},
                         path_to(s, root, i));
        sources[i] = deduction->finds != finds;
    }
    if (wanted->result)
        deduce_from_type(s, deduction, function->result, function->dimensions,
                         (TemplateArgument){wanted->result->plain},
                         path_to(s, root, wanted->count));
    return sources;
}

/* What a parameter was deduced from converts to no other type: a `float3` is no `vector<T, 2>`. */
static void require_exact_sources(Sema *s, const Routine *routine, const Prototype *wanted,
                                  const bool *sources) {
    for (uint32_t i = 0; i < wanted->count; i++) {
        if (!sources[i])
            continue;
        const Var *parameter = routine->function.parameters.items[i + routine->has_this];
        const Type *given = deduced_type(s, wanted->types[i])->plain,
                   *type = parameter->type->plain;
        if (!is_derived_from(given, type) && !fits_unbounded(given, type))
            sema_error(s, parameter->loc, "argument %u is a '%s', and so no '%s'", i + 1,
                       type_name(s->c, given), type_name(s->c, type));
    }
}

static Deduction deduction_new(Sema *s, const Template *template) {
    const AstNode *parameters = template->node->left;
    return (Deduction){parameters, template_arguments_new(s, parameters), .scope = template->scope};
}

static Routine *find_or_make_instance(Sema *s, Template *template, const Prototype *wanted) {
    const AstNode *function = template->node->right;
    Deduction deduction = deduction_new(s, template);
    if (wanted->name &&
        !give_template_arguments(s, deduction.parameters, wanted->name, deduction.arguments))
        return NULL;
    deduction.given = wanted->name ? ast_count(wanted->name->arguments) : 0;
    s->at = (Context){template->scope, .instantiation = s->at.instantiation, .trial = s->at.trial};
    const bool *sources = deduce_from_signature(s, &deduction, &function->function, wanted);
    if (s->at.trial->has_failed ||
        !(s->at.scope = bind_template(s, wanted->loc, template, deduction.arguments)))
        return NULL;
    void **slot = instance_slot(s, template, deduction.arguments);
    Routine *routine = *slot ? *slot : routine_new(s, function, scope_owner(template->scope));
    if (s->at.trial->has_failed)
        return NULL;
    require_exact_sources(s, routine, wanted, sources);
    return *slot = routine;
}

/* DXC lets no parameter make the result an array. That is allowed here, but not where SFINAE asks:
 * libraries tell arrays from other types by it. */
static bool fails_as_in_dxc(const Context *caller, const Routine *routine) {
    return caller->trial && routine->function.result->kind == TYPE_ARRAY &&
           !routine->declaration->function.dimensions;
}

/* As in C++, a signature that cannot be made only takes its template out of the running. */
Routine *instantiate_signature(Sema *s, Template *template, const Prototype *wanted, Trial *trial) {
    Context outer = s->at;
    s->at.trial = trial;
    Routine *routine = find_or_make_instance(s, template, wanted);
    s->at = outer;
    return trial->has_failed || !routine || fails_as_in_dxc(&outer, routine) ? NULL : routine;
}

static bool has_body(const Template *template) {
    VEC_EACH (declaration, template->declarations)
        if ((*declaration)->right->function.body)
            return true;
    return false;
}

/* A declaration and a definition may spell their types so differently, as through an alias, that
 * only their instances show them to be one template. */
static Choice merge_if_one_template(Candidate a, Candidate b) {
    if (has_body(a.template) == has_body(b.template) || a.template->scope != b.template->scope ||
        !same_parameters(a.routine, b.routine) || !same_result(a.routine, b.routine))
        return (Choice){a.routine, b.routine};
    return (Choice){has_body(a.template) ? a.routine : b.routine};
}

Choice choose_most_specialized(Sema *s, Candidates candidates, const Prototype *wanted) {
    if (!candidates.count)
        return (Choice){0};
    Outline *outlines = NEW_ARRAY(s->arena, Outline, candidates.count);
    for (uint32_t i = 0; i < candidates.count; i++) {
        const Template *template = candidates.items[i].template;
        Deduction deduction = deduction_new(s, template);
        deduction.given = deduction.arguments.count; /* only the holes are wanted */
        deduction.outline = &outlines[i];
        deduce_from_signature(s, &deduction, &template->node->right->function, wanted);
    }
    Winner winner = most_specialized(s, outlines, candidates.count);
    if (candidates.count == 2 && winner.rival != winner.best)
        return merge_if_one_template(candidates.items[0], candidates.items[1]);
    return (Choice){candidates.items[winner.best].routine,
                    winner.rival != winner.best ? candidates.items[winner.rival].routine : NULL};
}

void add_late_definition(Sema *s, const AstNode *node) {
    void **list = map_slot(s->arena, &s->late_definitions, template_declared_name(node)->name);
    LateDefinition definition = {node, s->at.scope, *list};
    *list = arena_copy(s->arena, &definition, sizeof definition);
}

/* Gives the headers of `*node`, outermost first, the arguments of the template scopes around
 * `scope`, and leaves `*node` at what follows them. NULL if they do not pair off. */
static Scope *bind_headers(Sema *s, const AstNode **node, Scope *scope, Scope *home) {
    if (!scope)
        return home;
    Scope *parent = bind_headers(s, node, scope->parent, home);
    if (!parent || scope->kind != SCOPE_TEMPLATE || !scope_named(scope)->arguments.count ||
        scope_named(scope)->only_renames)
        return parent;
    const AstNode *header = *node;
    TemplateArguments arguments = scope_named(scope)->arguments;
    if (header->kind != AST_TEMPLATE ||
        (header->left && ast_count(header->left) != arguments.count))
        return NULL;
    *node = header->right;
    if (!header->left)
        return parent;
    arguments.items =
        arena_copy(s->arena, arguments.items, arguments.count * sizeof *arguments.items);
    Scope *bound = bind_template_arguments(s, header->loc, header->left, parent, arguments);
    if (bound)
        scope_named(bound)->only_renames = true;
    return bound;
}

/* Many templates may have a member of one name, and trying each definition is slow. */
static bool names_another_template(const AstNode *qualifier, Scope *home) {
    const Template *template = home->kind == SCOPE_RECORD ? scope_named(home)->template : NULL;
    return template && qualifier && qualifier->has_arguments && qualifier->name != template->name;
}

Scope *enter_late_definition(Sema *s, const LateDefinition *definition, Scope *declared_in,
                             const AstNode **node) {
    Trial trial = {0};
    Context outer = s->at;
    Scope *home = scope_home(declared_in);
    const AstNode *qualifier = template_declared_name(definition->node)->scope;
    if (names_another_template(qualifier, home))
        return NULL;
    *node = definition->node;
    s->at = (Context){.instantiation = outer.instantiation, .trial = &trial};
    Scope *scope = s->at.scope = bind_headers(s, node, declared_in, home);
    bool fits = scope && (qualifier ? resolve_qualifier(s, qualifier) : definition->scope) == home;
    s->at = outer;
    return fits && !trial.has_failed ? scope : NULL;
}

/* `template <> template <class U> void S<int>::f(U) { ... }` takes the place of any other. */
static void find_late_definition(Sema *s, Routine *routine) {
    const LateDefinition *definition = map_get(&s->late_definitions, routine->function.name);
    for (; definition; definition = definition->next) {
        if (routine->definition && definition->node->left)
            continue;
        const AstNode *node;
        Scope *scope = enter_late_definition(s, definition, routine->scope, &node);
        if (!scope || node->kind != AST_FUNCTION)
            continue;
        Trial trial = {0};
        Context outer = s->at;
        s->at = (Context){scope, .instantiation = routine->instantiation, .trial = &trial};
        Routine *later = routine_new(s, node, routine->owner);
        s->at = outer;
        if (!trial.has_failed && same_parameters(routine, later) && same_result(routine, later)) {
            routine_redeclare(s, routine, later);
            return;
        }
    }
}

static void instantiate_body(Sema *s, Routine *routine) {
    if (routine->original)
        take_original_definition(routine);
    if (!routine->is_specialized && !(routine->original && routine->definition))
        find_late_definition(s, routine);
    if (routine->definition && !routine->function.body)
        check_body(s, routine);
}

void demand_body(Sema *s, Routine *routine, SourceLoc loc) {
    if (routine->state != BODY_ON_DEMAND || s->at.trial)
        return;
    Name *name = routine->function.name;
    if (routine->scope->kind == SCOPE_TEMPLATE)
        name = template_instance_name(s, loc, name, scope_named(routine->scope)->arguments);
    routine->state = BODY_WANTED;
    routine->instantiation = instantiation_new(s, scope_qualify(s, routine->scope, name), loc);
    VEC_PUSH(s->arena, s->instances, routine);
}

/* The latest first, so that a template without end meets the depth limit soon. A static member may
 * have been defined since it was used, and its initialiser may call for more bodies. */
void check_demanded_bodies(Sema *s) {
    for (uint32_t used = 0; s->instances.count || used < s->undefined_members.count;) {
        if (s->instances.count) {
            instantiate_body(s, s->instances.items[--s->instances.count]);
            continue;
        }
        MemberUse use = s->undefined_members.items[used++];
        s->at.instantiation = use.instantiation;
        instantiate_static_member(s, use.member, use.loc);
        s->at.instantiation = NULL;
    }
}
