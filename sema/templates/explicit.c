/* Declarations that name one instance of a template: explicit specialisations, which give it a
 * definition of its own, and explicit instantiations, which have all of it checked. */
#include "parser/type_names.h"
#include "sema/constructs.h"
#include "sema/templates/template.h"

void report_late_specialization(Sema *s, const AstNode *name, SourceLoc use) {
    sema_error(s, name->loc, "'%s' is specialised after it was instantiated", name->name->text);
    sema_note(s, use, "it was needed here");
}

/* ---- Structs and variables ---- */

/* With 16-bit types `S<min16float>` is `S<half>`, yet both may be specialised. */
static bool is_promoted(Sema *s, const AstNode *structure) {
    if (!s->options->native_16bit)
        return false;
    AST_EACH (argument, structure->record.name->arguments) {
        const AstNode *name = argument->kind == AST_TYPE ? argument->type.specifier : argument;
        if (name->kind == AST_NAME &&
            scalar_info[type_name_recognize(name->name).scalar].min_precision)
            return true;
    }
    return false;
}

/* The definition for the promoted type gives way to the other. */
static void specialize_struct(Sema *s, Template *template, const AstNode *structure) {
    const AstNode *name = structure->record.name;
    const Type *type = instantiate_type(s, template, name).type;
    if (type->kind == TYPE_ERROR)
        return;
    NamedScope *instance = scope_of_type(type);
    bool gives_way = is_promoted(s, structure);
    if (gives_way && instance->is_specialized)
        return;
    bool has_body =
        instance->is_defined || (instance->waiting && !is_promoted(s, instance->waiting));
    if (has_body && !instance->is_specialized) {
        report_late_specialization(s, name, instance->needed_at);
    } else if (has_body && structure->has_body) {
        report_redefinition(s, name->loc, type->record->name, type->record->loc);
    } else {
        instance->is_specialized = true;
        instance->scope.parent = template->scope;
        if (structure->has_body && gives_way)
            instance->waiting = structure;
        else if (structure->has_body)
            record_give_body(s, instance->type, structure);
    }
}

static void specialize_variable(Sema *s, Template *template, const AstNode *node,
                                const AstNode *name) {
    Scope *scope = bind_written_arguments(s, template, name);
    if (!scope)
        return;
    void **slot = instance_slot(s, template, scope_named(scope)->arguments);
    const Var *earlier = *slot;
    if (earlier) {
        sema_error(s, name->loc, "'%s' is specialised after it was defined for these arguments",
                   name->name->text);
        sema_note(s, earlier->loc, "that definition is here");
        return;
    }
    Scope *outer = s->at.scope;
    s->at.scope = scope_new(s, SCOPE_TEMPLATE, template->scope);
    *slot = check_template_variable(s, node);
    s->at.scope = outer;
}

void specialize_instance(Sema *s, Template *template, const AstNode *node) {
    if (template->kind == TEMPLATE_STRUCT)
        specialize_struct(s, template, declared_struct(node->right));
    else
        specialize_variable(s, template, node, template_declared_name(node));
}

/* ---- Functions ---- */

/* The instance that has the signature of `special`, from the template that fits it best. */
static Choice find_function_instance(Sema *s, const AstNode *name, const Routine *special) {
    uint32_t count = special->function.parameters.count - special->has_this;
    const Type **types = NEW_ARRAY(s->arena, const Type *, count);
    for (uint32_t i = 0; i < count; i++)
        types[i] = special->function.parameters.items[i + special->has_this]->type;
    Prototype wanted = {name->loc, name, types, count, special->function.result};
    Candidates fitting = {0};
    for (const Overload *at = overloads_named(s->at.scope, name->name); at; at = at->next) {
        Routine *instance =
            at->template ? instantiate_signature(s, at->template, &wanted, &(Trial){0}) : NULL;
        if (instance && same_parameters(instance, special) && same_result(instance, special))
            VEC_PUSH(s->arena, fitting, (Candidate){instance, at->template});
    }
    return choose_most_specialized(s, fitting, &wanted);
}

/* The instance or the method of an instance that an AST_FUNCTION names; NULL after an error.
 * `written` is given the signature as it stands there. */
static Routine *find_named_routine(Sema *s, const AstNode *function, const char *what,
                                   Routine **written) {
    const AstNode *name = function->function.name;
    Scope *outer = s->at.scope, *home = name->scope ? resolve_qualifier(s, name->scope) : outer;
    if (!home)
        return NULL;
    s->at.scope = home;
    Routine *special = *written = routine_new(s, function, scope_owner(home));
    Choice choice = {name->scope && special->owner && !name->has_arguments
                         ? find_declared_routine(home, special)
                         : NULL};
    if (!choice.routine || !same_result(choice.routine, special))
        choice = find_function_instance(s, name, special);
    s->at.scope = outer;
    if (choice.routine && !choice.rival)
        return choice.routine;
    sema_error(s, name->loc, "%s function template matches the %s '%s'",
               choice.rival ? "more than one" : "no", what, routine_signature(s, special));
    return NULL;
}

void specialize_function(Sema *s, const AstNode *function) {
    const AstNode *name = function->function.name;
    Routine *special, *instance = find_named_routine(s, function, "specialisation", &special);
    if (!instance)
        return;
    bool is_own = instance->is_specialized || instance->state == BODY_AT_ONCE;
    if (!is_own && instance->state == BODY_WANTED) {
        report_late_specialization(s, name, instance->instantiation->loc);
        return;
    }
    if (is_own && instance->definition && special->definition) {
        report_redefinition(s, name->loc, name->name, instance->function.loc);
        return;
    }
    if (!is_own)
        instance->definition = NULL;
    instance->is_specialized = true;
    routine_redeclare(s, instance, special);
    if (scope_is_in_template(s->at.scope))
        return;
    instance->state = BODY_AT_ONCE;
    check_written_body(s, instance, function);
}

/* ---- Explicit instantiations ---- */

static void instantiate_members(Sema *s, SourceLoc loc, const Type *type) {
    complete_instance(s, loc, type);
    Scope *scope = type->record->scope;
    for (Symbol *member = scope->symbols; member; member = member->sibling) {
        if (member->kind == SYMBOL_VARIABLE)
            instantiate_static_member(s, member, loc);
        if (member->kind == SYMBOL_TYPE && member->type->kind == TYPE_STRUCT &&
            member->type->record->scope->parent == scope)
            instantiate_members(s, loc, member->type);
        if (member->kind != SYMBOL_FUNCTIONS)
            continue;
        for (const Overload *overload = member->overloads; overload; overload = overload->next)
            if (overload->routine && overload->routine->owner == type)
                demand_body(s, overload->routine, loc);
    }
}

static void instantiate_struct(Sema *s, const AstNode *name) {
    const Type *type = resolve_complete_type(s, name);
    if (type->kind == TYPE_STRUCT && (name->has_arguments || name->scope))
        instantiate_members(s, name->loc, type);
    else if (type->kind != TYPE_ERROR)
        sema_error(s, name->loc, "'%s' is not an instance of a struct template", name->name->text);
}

void check_instantiation(Sema *s, const AstNode *node) {
    const AstNode *declared = node->left, *name = template_declared_name(declared);
    const AstNode *structure =
        name && declared->kind == AST_DECLARATION ? declared_struct(declared) : NULL;
    if (!name || (structure && structure->has_body) ||
        (declared->kind == AST_FUNCTION && declared->function.body)) {
        sema_error(s, node->loc, "expected '<' after 'template', or the name of an instance");
    } else if (structure) {
        instantiate_struct(s, name);
    } else if (declared->kind == AST_FUNCTION) {
        Routine *written, *instance = find_named_routine(s, declared, "instantiation", &written);
        if (instance)
            demand_body(s, instance, name->loc);
    } else {
        check_expression(s, name);
    }
}
