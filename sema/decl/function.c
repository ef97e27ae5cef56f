/* Declarations and definitions of functions and methods. */
#include "sema/decl/function.h"
#include "sema/analysis/requested.h"

#include "sema/constructs.h"
#include "sema/decl/foreign.h"
#include "sema/interface/signature.h"
#include "sema/templates/template.h"
#include "support/limits.h"

#include <string.h>

Passing passing_of(Qualifiers qualifiers) {
    if (qualifiers & QUALIFIER_GROUPSHARED)
        return PASS_REFERENCE;
    if (qualifiers & QUALIFIER_INOUT)
        return PASS_INOUT;
    if (qualifiers & QUALIFIER_OUT)
        return qualifiers & QUALIFIER_IN ? PASS_INOUT : PASS_OUT;
    return PASS_IN;
}

static Var *check_parameter(Sema *s, const AstNode *node) {
    const AstNode *written = node->declaration.type;
    const AstVariable *variable = &node->declaration.declarators->variable;
    Qualifiers qualifiers = written->type.qualifiers;
    uint32_t parameter_uses = s->at.parameter_uses;
    QualifiedType base = resolve_qualified_type(s, written);
    const Type *type = apply_dimensions(s, base.type, variable->dimensions);
    if (type->kind == TYPE_VOID || type->kind == TYPE_STRING)
        type = type_failed(s, node->loc, "a parameter cannot have the type '%s'",
                           type_name(s->c, type));
    reject_qualifiers(s, written,
                      QUALIFIER_STATIC | QUALIFIER_EXTERN | QUALIFIER_SHARED | QUALIFIER_TYPEDEF,
                      "a parameter");
    Var *var = var_new(s, variable->name ? variable->name->name : name_of(s->c, ""),
                       variable->name ? variable->name->loc : node->loc, type, STORAGE_PARAMETER);
    var->passing = passing_of(qualifiers);
    var->is_const = base.is_const;
    var->is_independent = s->at.parameter_uses == parameter_uses;
    var->is_precise = qualifiers & QUALIFIER_PRECISE;
    var->semantic = semantic_of(variable->annotations);
    var->interpolation = check_interpolation(s, written);
    if (var->passing == PASS_REFERENCE)
        reject_qualifiers(s, written, QUALIFIER_IN | QUALIFIER_OUT | QUALIFIER_INOUT,
                          "a groupshared parameter");
    else if (var->passing == PASS_OUT)
        reject_qualifiers(s, written, QUALIFIER_CONST | QUALIFIER_UNIFORM, "an output parameter");
    else if (var->passing == PASS_INOUT)
        reject_qualifiers(s, written, QUALIFIER_UNIFORM, "an output parameter");
    return var;
}

static void add_this(Sema *s, Routine *routine) {
    Var *var =
        var_new(s, name_of(s->c, "this"), routine->function.loc, routine->owner, STORAGE_PARAMETER);
    var->passing = PASS_REFERENCE;
    var->is_const = routine->is_const;
    VEC_PUSH(s->arena, routine->function.parameters, var);
}

static void check_parameters(Sema *s, Routine *routine, const AstNode *list) {
    Function *function = &routine->function;
    uint32_t count = ast_count(list) + routine->has_this;
    function->parameters.items = NEW_ARRAY(s->arena, Var *, count);
    function->parameters.capacity = count;
    if (routine->has_this)
        add_this(s, routine);
    const Routine *outer = s->at.signature;
    s->at.signature = routine;
    AST_EACH (node, list) {
        const AstNode *initializer = node->declaration.declarators->variable.initializer;
        if (initializer && !routine->defaults)
            routine->defaults = NEW_ARRAY(s->arena, DefaultArgument, count);
        if (initializer)
            routine->defaults[function->parameters.count].node = initializer;
        VEC_PUSH(s->arena, function->parameters, check_parameter(s, node));
    }
    s->at.signature = outer;
}

Routine *routine_new(Sema *s, const AstNode *node, const Type *owner) {
    const AstFunction *written = &node->function;
    Qualifiers qualifiers = written->result->type.qualifiers;
    Routine *routine = NEW(s->arena, Routine);
    routine->declaration = node;
    routine->definition = written->body ? node : NULL;
    routine->scope = s->at.scope;
    routine->owner = owner;
    routine->is_static = qualifiers & QUALIFIER_STATIC;
    routine->is_const = node->is_const;
    routine->has_this = owner && !routine->is_static;
    routine->state = scope_is_in_template(s->at.scope) ? BODY_ON_DEMAND : BODY_AT_ONCE;

    Function *function = &routine->function;
    function->name = written->name->name;
    function->loc = written->name->loc;
    function->id = s->program->function_count++;
    function->is_precise = qualifiers & QUALIFIER_PRECISE;
    function->is_exported = qualifiers & QUALIFIER_EXPORT;
    function->result = apply_dimensions(s, resolve_type(s, written->result), written->dimensions);
    reject_qualifiers(s, written->result,
                      QUALIFIER_IN | QUALIFIER_OUT | QUALIFIER_INOUT | QUALIFIER_UNIFORM |
                          QUALIFIER_GROUPSHARED | QUALIFIER_SHARED |
                          (routine->is_static ? QUALIFIER_EXPORT : 0),
                      routine->is_static ? "a static function" : "a function");
    if (owner)
        reject_qualifiers(s, written->result, QUALIFIER_EXPORT, "a method");
    check_parameters(s, routine, written->parameters);
    return routine;
}

bool same_parameters(const Routine *a, const Routine *b) {
    uint32_t count = a->function.parameters.count - a->has_this;
    if (count != b->function.parameters.count - b->has_this || a->is_const != b->is_const)
        return false;
    /* A template's arguments are plain types, so its instances know of no promotion. */
    bool heeds_promotion = !a->scope || a->scope->kind != SCOPE_TEMPLATE;
    Var *const *left = a->function.parameters.items + a->has_this;
    Var *const *right = b->function.parameters.items + b->has_this;
    for (uint32_t i = 0; i < count; i++)
        if (left[i]->type->plain != right[i]->type->plain ||
            left[i]->passing != right[i]->passing || left[i]->type->kind == TYPE_ERROR ||
            (heeds_promotion &&
             type_written_scalar(left[i]->type) != type_written_scalar(right[i]->type)))
            return false;
    return true;
}

bool same_result(const Routine *a, const Routine *b) {
    const Type *left = a->function.result, *right = b->function.result;
    return left->plain == right->plain || left->kind == TYPE_ERROR || right->kind == TYPE_ERROR;
}

/* Outside its struct a method does not say `static`, so `later` may have a `this` too many. */
void routine_redeclare(Sema *s, Routine *routine, Routine *later) {
    Function *function = &routine->function;
    int shift = later->has_this - routine->has_this;
    for (uint32_t i = routine->has_this; i < function->parameters.count; i++) {
        if (later->definition)
            function->parameters.items[i] = later->function.parameters.items[i + shift];
        if (!later->defaults || !later->defaults[i + shift].node)
            continue;
        if (!routine->defaults)
            routine->defaults = NEW_ARRAY(s->arena, DefaultArgument, function->parameters.count);
        routine->defaults[i] = later->defaults[i + shift];
    }
    function->is_exported |= later->function.is_exported;
    function->is_precise |= later->function.is_precise;
    if (later->definition) {
        routine->definition = later->definition;
        routine->scope = later->scope;
        function->loc = later->function.loc;
    }
}

const char *routine_signature(Sema *s, const Routine *routine) {
    static const char passings[][sizeof "groupshared "] = {
        [PASS_OUT] = "out ", [PASS_INOUT] = "inout ", [PASS_REFERENCE] = "groupshared "};
    const Function *function = &routine->function;
    Buffer text = {.arena = s->arena};
    buffer_print(&text, "%s %s(", type_name(s->c, function->result), function->name->text);
    for (uint32_t i = routine->has_this; i < function->parameters.count; i++) {
        const Var *parameter = function->parameters.items[i];
        buffer_print(&text, "%s%s%s", i > routine->has_this ? ", " : "",
                     passings[parameter->passing], type_name(s->c, parameter->type));
    }
    buffer_print(&text, ")");
    return buffer_text(&text);
}

const Overload *overloads_named(Scope *scope, const Name *name) {
    const Symbol *symbol = scope_find_here(scope, name, FIND_ANY);
    return symbol && symbol->kind == SYMBOL_FUNCTIONS ? symbol->overloads : NULL;
}

void add_overload(Sema *s, Scope *scope, Name *name, SourceLoc loc, Overload overload) {
    Symbol *symbol = scope_find_here(scope, name, FIND_ANY);
    if (!symbol || symbol->kind != SYMBOL_FUNCTIONS)
        symbol = scope_declare(s, scope, SYMBOL_FUNCTIONS, name, loc);
    overload.next = symbol->overloads;
    overload.rest = overload.next ? overload.next->rest + 1 : 0;
    if (overload.rest >= LIMIT_OVERLOADS)
        diag_fatal(s->c, loc, "more than %d functions are named '%s'", LIMIT_OVERLOADS, name->text);
    symbol->overloads = arena_copy(s->arena, &overload, sizeof overload);
}

Expr *default_argument(Sema *s, Routine *routine, uint32_t index) {
    DefaultArgument *argument = &routine->defaults[index];
    const Var *parameter = routine->function.parameters.items[index];
    if (!argument->node)
        return expr_error(s, parameter->loc, "a parameter after one with a default needs one too");
    if (parameter->passing != PASS_IN)
        return expr_error(s, argument->node->loc, "an output parameter cannot have a default");
    if (!argument->value) {
        Context outer = s->at;
        s->at = (Context){.scope = routine->scope, .instantiation = outer.instantiation};
        const Type *type = require_complete(s, parameter->loc, parameter->type);
        argument->value = check_initializer(s, argument->node, &type);
        s->at = outer;
    }
    return argument->value;
}

static void check_defaults(Sema *s, Routine *routine) {
    bool has_begun = false;
    for (uint32_t i = 0; routine->defaults && i < routine->function.parameters.count; i++) {
        has_begun |= routine->defaults[i].node != NULL;
        if (has_begun && routine->function.parameters.items[i]->passing == PASS_IN)
            default_argument(s, routine, i);
    }
}

void check_body(Sema *s, Routine *routine) {
    Function *function = &routine->function;
    const AstNode *body = routine->definition->function.body;
    Context outer = s->at;
    s->at = (Context){
        .scope = routine->scope, .routine = routine, .instantiation = routine->instantiation};
    function->result = require_complete(s, function->loc, function->result);
    foreign_note_type(s, function->loc, function->result);
    VEC_EACH (parameter, function->parameters)
        foreign_note_type(s, (*parameter)->loc, (*parameter)->type);
    scope_open_block(s);
    for (uint32_t i = routine->has_this; i < function->parameters.count; i++) {
        Var *parameter = function->parameters.items[i];
        parameter->type = require_complete(s, parameter->loc, parameter->type);
        if (parameter->name->length)
            scope_declare(s, s->at.scope, SYMBOL_VARIABLE, parameter->name, parameter->loc)->var =
                parameter;
    }
    uint32_t error_count = s->c->error_count;
    function->body = check_block(s, body->loc, body->left);
    scope_close_block(s);
    if (type_has_values(function->result) && s->c->error_count == error_count &&
        !routine->foreign_type && can_complete(s, function->body))
        diag_warning(s->c, WARN_RETURN_TYPE, body->end,
                     "control can reach the end of '%s', which must return a '%s'",
                     function->name->text, type_name(s->c, function->result));
    if (!s->c->error_count && !routine->foreign_type) {
        warn_of_conversions_in_body(s, function->body);
        warn_of_unused_locals(s, function->body);
        warn_of_sometimes_unwritten(s, function->body);
    }
    s->at = outer;
}

void check_waiting_methods(Sema *s, uint32_t first) {
    for (uint32_t i = first; i < s->methods.count; i++) {
        check_defaults(s, s->methods.items[i]);
        check_body(s, s->methods.items[i]);
    }
    s->methods.count = first;
}

Routine *find_declared_routine(Scope *scope, const Routine *routine) {
    const Overload *overload = overloads_named(scope, routine->function.name);
    for (; overload; overload = overload->next)
        if (overload->routine && overload->routine->owner == routine->owner &&
            same_parameters(overload->routine, routine))
            return overload->routine;
    return NULL;
}

static void reject_repeated_defaults(Sema *s, const Routine *earlier, const Routine *later) {
    if (!earlier->defaults || !later->defaults)
        return;
    int shift = later->has_this - earlier->has_this;
    for (uint32_t i = earlier->has_this; i < earlier->function.parameters.count; i++) {
        const AstNode *first = earlier->defaults[i].node, *second = later->defaults[i + shift].node;
        if (first && second) {
            sema_error(s, second->loc, "this parameter already has a default");
            sema_note(s, first->loc, "the earlier one is here");
        }
    }
}

/* False if the two declarations disagree. */
static bool merge_declarations(Sema *s, Routine *earlier, Routine *later) {
    bool is_redefined =
        earlier->definition && later->definition && earlier->state != BODY_ON_DEMAND;
    if (!is_redefined && same_result(earlier, later)) {
        reject_repeated_defaults(s, earlier, later);
        routine_redeclare(s, earlier, later);
        return true;
    }
    sema_error(s, later->function.loc,
               is_redefined ? "redefinition of '%s'"
                            : "'%s' differs from an earlier declaration only in its return type",
               later->function.name->text);
    sema_note(s, earlier->function.loc, "the earlier declaration is here");
    return false;
}

/* What keeps any expression from calling an operator with this spelling, or NULL. */
static const char *operator_fault(const AstFunction *function, const char *spelling) {
    uint32_t count = ast_count(function->parameters);
    if (function->result->type.qualifiers & QUALIFIER_STATIC)
        return "cannot be static";
    if (*spelling == '(')
        return NULL;
    if (count > 1)
        return "has too many parameters, since its object is the left operand";
    bool may_be_unary = strlen(spelling) == 1 && strchr("+-*&!~", *spelling);
    return count || may_be_unary ? NULL : "needs one parameter";
}

void check_operator(Sema *s, const AstFunction *function, bool is_method) {
    const AstNode *name = function->name;
    static const char forbidden[][4] = {
        "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", "++", "--", "->", ""};
    enum { PREFIX = sizeof "operator" - 1 };
    const char *text = name->name->text;
    if (strncmp(text, "operator", PREFIX) || !strchr("+-*/%&|^<>=!~[(,", text[PREFIX]))
        return;
    bool is_forbidden = false;
    for (uint32_t i = 0; i < COUNT_OF(forbidden); i++)
        is_forbidden |= !strcmp(text + PREFIX, forbidden[i]);
    const char *fault = is_method ? operator_fault(function, text + PREFIX) : "must be a method";
    if (s->options->language < HLSL_2021)
        sema_error(s, name->loc, "operator overloading needs HLSL 2021");
    else if (is_forbidden)
        sema_error(s, name->loc, "overloading %s is not allowed",
                   text[PREFIX] ? arena_format(s->arena, "'%s'", text) : "a conversion");
    else if (fault)
        sema_error(s, name->loc, "'%s' %s", text, fault);
}

/* The routine that the declaration is of, or NULL if a mistake was reported. */
static Routine *declare_function(Sema *s, const AstNode *node) {
    const AstNode *name = node->function.name;
    Scope *home = s->at.scope;
    const Type *owner = scope_owner(home);
    check_operator(s, &node->function, owner);
    Routine *routine = routine_new(s, node, owner);
    Routine *earlier = find_declared_routine(home, routine);
    if (earlier)
        return merge_declarations(s, earlier, routine) ? earlier : NULL;
    if (name->scope && !(owner && !owner->record->is_complete)) {
        sema_error(s, name->loc, "'%s' matches no earlier declaration",
                   routine_signature(s, routine));
        return NULL;
    }
    add_overload(s, home, name->name, name->loc, (Overload){routine});
    if (!owner)
        VEC_PUSH(s->arena, s->routines, routine);
    return routine;
}

void check_written_body(Sema *s, Routine *routine, const AstNode *node) {
    if (s->at.scope->kind == SCOPE_RECORD) {
        if (node->function.body)
            VEC_PUSH(s->arena, s->methods, routine);
        return;
    }
    check_defaults(s, routine);
    if (node->function.body)
        check_body(s, routine);
}

/* `typedef float F(int);` */
static void check_function_typedef(Sema *s, const AstNode *node) {
    const AstNode *name = node->function.name;
    if (name->scope || node->function.body)
        sema_error(s, name->loc, "'typedef' is not a valid modifier for a function");
    const Type *type = type_of_routine(s, routine_new(s, node, NULL));
    scope_declare(s, s->at.scope, SYMBOL_TYPE, name->name, name->loc)->type = type;
}

void check_function(Sema *s, const AstNode *node) {
    if (node->function.result->type.qualifiers & QUALIFIER_TYPEDEF) {
        check_function_typedef(s, node);
        return;
    }
    const AstNode *name = node->function.name;
    Scope *outer = s->at.scope, *home = name->scope ? resolve_qualifier(s, name->scope) : outer;
    if (!home)
        return;
    if (outer->kind == SCOPE_BLOCK && node->function.body) {
        sema_error(s, name->loc, "a function cannot be defined inside another");
        return;
    }
    warn_of_unknown_attributes(s, node->function.attributes);
    s->at.scope = home->kind == SCOPE_BLOCK ? s->globals : home;
    Routine *routine = declare_function(s, node);
    s->at.scope = outer;
    if (!routine || routine->state != BODY_AT_ONCE)
        return;
    if (routine->owner && node->function.body && outer->kind != SCOPE_RECORD)
        VEC_PUSH(s->arena, s->routines, routine);
    check_written_body(s, routine, node);
}
