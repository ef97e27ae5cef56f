/* The partial specialisations of struct and variable templates, and the choice of the definition
 * that an instance is made from. */
#include "sema/constructs.h"
#include "sema/templates/template.h"
#include "support/limits.h"

void count_match(Sema *s, SourceLoc loc) {
    if (++s->specialization_trials > LIMIT_SPECIALIZATION_TRIALS)
        diag_fatal(s->c, loc, "instances of templates try more than %d specialisations in all",
                   LIMIT_SPECIALIZATION_TRIALS);
}

/* ---- Declarations ---- */

static bool has_definition(const AstNode *node) {
    const AstNode *structure = declared_struct(node->right);
    return !structure || structure->has_body;
}

/* The arguments that name no parameter have their meaning where they are written. */
static bool fix_arguments(Sema *s, const Template *template, Specialization *special) {
    const AstNode *name = template_declared_name(special->node), *parameter = template->node->left;
    if (ast_count(name->arguments) > ast_count(parameter)) {
        sema_error(s, name->loc, "too many template arguments for '%s'", name->name->text);
        return false;
    }
    special->fixed = template_arguments_new(s, name->arguments);
    TemplateArgument *fixed = special->fixed.items;
    AST_EACH (node, name->arguments) {
        if (!names_parameter(special->node->left, node))
            *fixed = check_template_argument(s, parameter, node);
        if (fixed->type && fixed->type->kind == TYPE_ERROR)
            return false;
        fixed++;
        parameter = parameter->next;
    }
    return true;
}

static bool same_specialization(Sema *s, const Specialization *a, const Specialization *b) {
    if (a->fixed.count != b->fixed.count)
        return false;
    for (uint32_t i = 0; i < a->fixed.count; i++) {
        TemplateArgument left = a->fixed.items[i], right = b->fixed.items[i];
        if (!left.type != !right.type || (left.type && !same_template_argument(left, right)))
            return false;
    }
    Renaming renaming = {a->node->left, b->node->left};
    const AstNode *left = template_declared_name(a->node)->arguments;
    const AstNode *right = template_declared_name(b->node)->arguments;
    for (uint32_t i = 0; left; left = left->next, right = right->next, i++)
        if (!a->fixed.items[i].type && (is_qualified_const(left) != is_qualified_const(right) ||
                                        !same_form(s, &renaming, left, right)))
            return false;
    return same_forms(s, &renaming, a->node->left, b->node->left);
}

void add_partial_specialization(Sema *s, Template *template, const AstNode *node) {
    Specialization special = {node, s->at.scope};
    if (!fix_arguments(s, template, &special))
        return;
    for (uint32_t i = 0; i < template->specializations.count; i++) {
        Specialization *earlier = &template->specializations.items[i];
        if (!same_specialization(s, earlier, &special))
            continue;
        if (!has_definition(earlier->node))
            *earlier = special;
        else if (has_definition(node))
            report_redefinition(s, template_declared_name(node)->loc, template->name,
                                template_declared_name(earlier->node)->loc);
        return;
    }
    VEC_PUSH(s->arena, template->specializations, special);
}

static void adopt(Sema *s, Template *template, const LateDefinition *definition) {
    const AstNode *node = NULL;
    Scope *scope = enter_late_definition(s, definition, template->scope, &node);
    if (!scope || node->kind != AST_TEMPLATE || node->right->kind != AST_DECLARATION)
        return;
    if (template_declared_name(node)->has_arguments) {
        Scope *outer = s->at.scope;
        s->at.scope = scope;
        add_partial_specialization(s, template, node);
        s->at.scope = outer;
    } else if (ast_count(node->left) == ast_count(template->node->left)) {
        template->outside = (Pattern){node, scope};
    }
}

/* `template <class T> template <class U> struct Outer<T>::Inner { ... };`, or a specialisation of
 * such a member. The list has the latest first, and that must have the last word. */
static void adopt_late_definitions(Sema *s, Template *template) {
    const LateDefinition *latest = map_get(&s->late_definitions, template->name);
    VEC(const LateDefinition *) waiting = {0};
    for (const LateDefinition *at = latest; at != template->adopted; at = at->next)
        VEC_PUSH(s->arena, waiting, at);
    template->adopted = latest;
    while (waiting.count)
        adopt(s, template, waiting.items[--waiting.count]);
}

/* ---- Matching ---- */

static bool has_fixed_arguments(const Specialization *special, TemplateArguments arguments) {
    for (uint32_t i = 0; i < special->fixed.count; i++) {
        TemplateArgument fixed = special->fixed.items[i], given = arguments.items[i];
        if (fixed.is_value && given.is_value)
            fixed.value = constant_convert(fixed.value, fixed.type->numeric.scalar,
                                           given.type->numeric.scalar);
        if (fixed.type && !same_template_argument(fixed, given))
            return false;
    }
    return true;
}

/* With what was deduced put in, a specialisation's arguments must be exactly the instance's. */
static bool spells_arguments(Sema *s, Template *template, const AstNode *name,
                             TemplateArguments wanted) {
    Scope *scope = bind_written_arguments(s, template, name);
    for (uint32_t i = 0; scope && i < wanted.count; i++)
        if (!same_template_argument(scope_named(scope)->arguments.items[i], wanted.items[i]))
            return false;
    return scope;
}

static TemplateArguments deduce(Sema *s, const Template *template, const Specialization *special,
                                TemplateArguments arguments, Outline *outline) {
    const AstNode *parameters = special->node->left;
    Deduction deduction = {parameters, template_arguments_new(s, parameters),
                           .scope = special->scope, .outline = outline};
    deduce_from_instance(s, &deduction, template_declared_name(special->node), template, arguments,
                         outline ? "" : NULL);
    return deduction.arguments;
}

static bool are_all_known(TemplateArguments arguments) {
    for (uint32_t i = 0; i < arguments.count; i++)
        if (!arguments.items[i].type)
            return false;
    return true;
}

/* The scope in which its parameters have their arguments, or NULL if it does not match. */
static Scope *match(Sema *s, Template *template, const Specialization *special,
                    TemplateArguments arguments) {
    const AstNode *name = template_declared_name(special->node);
    Trial trial = {0};
    Context outer = s->at;
    s->at = (Context){special->scope, .instantiation = outer.instantiation, .trial = &trial};
    count_match(s, outer.instantiation->loc);
    TemplateArguments deduced = deduce(s, template, special, arguments, NULL);
    Scope *scope = NULL;
    if (!trial.has_failed && are_all_known(deduced))
        scope = s->at.scope =
            bind_template_arguments(s, name->loc, special->node->left, special->scope, deduced);
    bool matches = scope && spells_arguments(s, template, name, arguments) && !trial.has_failed;
    s->at = outer;
    return matches ? scope : NULL;
}

typedef struct {
    Specialization special;
    Scope *scope;
} Match;

static const Match *choose_match(Sema *s, SourceLoc loc, const Template *template,
                                 TemplateArguments arguments, const Match *matches,
                                 uint32_t count) {
    if (count == 1)
        return matches;
    Outline *outlines = NEW_ARRAY(s->arena, Outline, count);
    for (uint32_t i = 0; i < count; i++) {
        outlines[i].specialized = matches[i].special.node->left;
        deduce(s, template, &matches[i].special, arguments, &outlines[i]);
    }
    Winner winner = most_specialized(s, outlines, count);
    if (winner.rival != winner.best) {
        sema_error(s, loc, "two specialisations match '%s', and neither is the more specialised",
                   template_instance_name(s, loc, template->name, arguments)->text);
        sema_note(s, template_declared_name(matches[winner.best].special.node)->loc, "one is this");
        sema_note(s, template_declared_name(matches[winner.rival].special.node)->loc,
                  "the other is this");
    }
    return &matches[winner.best];
}

static Pattern primary_pattern(Sema *s, SourceLoc loc, const Template *template,
                               TemplateArguments arguments) {
    const AstNode *outside = template->outside.node;
    if (!outside)
        return (Pattern){template->node, bind_template(s, loc, template, arguments)};
    return (Pattern){outside, bind_template_arguments(s, loc, outside->left,
                                                      template->outside.scope, arguments)};
}

Pattern choose_pattern(Sema *s, SourceLoc loc, Template *template, TemplateArguments arguments) {
    adopt_late_definitions(s, template);
    VEC(Match) matches = {0};
    for (uint32_t i = 0; i < template->specializations.count; i++) {
        Specialization special = template->specializations.items[i];
        Scope *scope = has_fixed_arguments(&special, arguments)
                           ? match(s, template, &special, arguments)
                           : NULL;
        if (scope)
            VEC_PUSH(s->arena, matches, (Match){special, scope});
    }
    if (!matches.count)
        return primary_pattern(s, loc, template, arguments);
    const Match *best = choose_match(s, loc, template, arguments, matches.items, matches.count);
    /* Wherever it is written, its members are in the template's namespace or struct. */
    if (best->scope->parent->kind != SCOPE_TEMPLATE)
        best->scope->parent = template->scope;
    return (Pattern){best->special.node, best->scope};
}
