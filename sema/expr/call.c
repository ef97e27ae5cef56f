/* Calls of functions, methods and operators: what is a candidate, and how arguments are passed. */
#include "sema/builtins/builtins.h"
#include "sema/constructs.h"
#include "sema/decl/foreign.h"
#include "sema/decl/orientation.h"
#include "sema/differences/differences.h"
#include "sema/templates/template.h"

void add_candidates(Sema *s, Call *call, const Symbol *symbol, Route route) {
    if (!symbol || symbol->kind != SYMBOL_FUNCTIONS)
        return;
    VEC_EACH (known, call->sets) {
        if (known->symbol == symbol) {
            known->routes |= route;
            return;
        }
    }
    VEC_PUSH(s->arena, call->sets, (OverloadSet){symbol, route});
}

static void add_used_namespaces(Sema *s, Call *call, const Scope *scope) {
    SourceLoc horizon = sema_is_late(s) ? call->loc : NO_LOC;
    for (const UsingDirective *used = scope->directives; used; used = used->next)
        if (!is_beyond_horizon(s, horizon, used->loc))
            add_candidates(s, call, scope_find_here(used->members, call->name, FIND_ANY), BY_NAME);
}

/* With using directives, the functions of several namespaces may be seen at once. */
static void add_visible_functions(Sema *s, Call *call) {
    for (Scope *scope = s->at.scope; scope; scope = scope->parent) {
        const Symbol *symbol = scope_find_here(scope, call->name, FIND_ANY);
        add_candidates(s, call, symbol, BY_NAME);
        add_used_namespaces(s, call, scope);
        if (symbol)
            return;
    }
}

static Expr *pass_argument(Sema *s, const Routine *routine, Expr *argument, const Var *parameter) {
    const Type *type = require_complete(s, argument->loc, parameter->type);
    switch (parameter->passing) {
    case PASS_IN: return convert(s, argument, type);
    case PASS_REFERENCE: return argument;
    case PASS_OUT:
    case PASS_INOUT: break;
    }
    /* As in DXC, a method that is not really called may be given any value for an output. */
    if (s->at.is_unevaluated && routine->owner)
        return argument;
    return convert_output(s, argument, type, parameter->passing);
}

/* `object` is NULL where the source names none. */
static Expr *make_call(Sema *s, const Call *call, Expr *object) {
    for (uint32_t i = 0; i < call->arguments.count; i++)
        call->arguments.items[i] = convert_to_characters(s, call->arguments.items[i]);
    Choice choice = choose_overload(s, call);
    if (!choice.routine || choice.rival) {
        report_choice(s, call, choice);
        return expr_failed(s, call->loc);
    }
    choice.routine->is_called = true;
    Routine *routine = with_array_lengths(s, choice.routine, call->arguments);
    note_overload(s, call, routine);
    Function *function = &routine->function;
    if (!s->at.is_unevaluated) {
        demand_body(s, routine, call->loc);
        s->initializer_calls |= !s->at.routine;
    }
    const Type *result = call->loc == s->at.decltype_call
                             ? function->result
                             : require_complete(s, call->loc, function->result);
    foreign_note_type(s, call->loc, result);
    Expr *expr = expr_new(s, EXPR_CALL, call->loc, result, function->parameters.count);
    expr->function = function;
    if (routine->has_this) {
        object = object ? object : implicit_object(s, call->loc, routine->owner, call->name);
        if (expr_is_error(object))
            return object;
        expr->operands[0] = convert_to_base(s, object, routine->owner);
    }
    for (uint32_t i = 0; i < call->arguments.count && !routine->has_this; i++)
        lint_coherence(s, call->arguments.items[i], function->parameters.items[i]->type);
    for (uint32_t i = routine->has_this, given = 0; i < expr->operand_count; i++, given++)
        expr->operands[i] = given < call->arguments.count
                                ? pass_argument(s, routine, call->arguments.items[given],
                                                function->parameters.items[i])
                                : default_argument(s, routine, i);
    return object && !routine->has_this ? after_object(s, object, expr) : expr;
}

static Expr *call_method(Sema *s, Call *call, const Symbol *methods, Expr *object) {
    add_candidates(s, call, methods, BY_NAME);
    return make_call(s, call, object);
}

Expr *try_operator_call(Sema *s, SourceLoc loc, const char *spelling, Expr *object,
                        Operands arguments) {
    if (object->type->kind != TYPE_STRUCT)
        return NULL;
    Call call = {.loc = loc, .arguments = arguments};
    call.name = name_of(s->c, arena_format(s->arena, "operator%s", spelling));
    const Symbol *methods = scope_find_member(object->type->record->scope, call.name, FIND_ANY);
    return methods ? call_method(s, &call, methods, object) : NULL;
}

static Expr *call_value(Sema *s, const AstNode *node, Expr *callee) {
    Operands arguments;
    if (!check_arguments(s, node->right, &arguments) || expr_is_error(callee))
        return expr_failed(s, node->loc);
    Expr *call = try_operator_call(s, node->loc, "()", callee, arguments);
    return call ? call
                : expr_error(s, node->loc, "a value of type '%s' cannot be called",
                             type_name(s->c, callee->type));
}

static bool start_call(Sema *s, const AstNode *name, const AstNode *arguments, Call *call) {
    call->loc = name->loc;
    call->name = name->name;
    call->template_name = name->has_arguments ? name : NULL;
    uint32_t parameter_uses = s->at.parameter_uses;
    /* Template arguments are not read until a candidate gives them a meaning. */
    s->at.parameter_uses += name->has_arguments;
    bool are_valid = check_arguments(s, arguments, &call->arguments);
    call->is_dependent = s->at.parameter_uses != parameter_uses;
    return are_valid;
}

static Expr *call_object_method(Sema *s, Expr *object, const AstNode *name, const Call *call) {
    const Type *type = NULL;
    if (name->arguments && name->arguments->next)
        return expr_error(s, name->loc, "too many template arguments for '%s'", name->name->text);
    if (name->arguments)
        type = resolve_complete_type(s, name->arguments);
    /* Unlike a template, Store<T> heeds an orientation. */
    if (type && !type->is_oriented)
        type = with_default_orientation(s, type);
    if (type && type->kind == TYPE_ERROR)
        return expr_failed(s, name->loc);
    return builtin_method_call(s, name->loc, object, name->name, type, call->arguments);
}

static Expr *call_member(Sema *s, const AstNode *node) {
    const AstNode *name = node->left->right;
    Expr *object =
        convert_to_contents(s, convert_literal(s, check_expression(s, node->left->left)));
    const Symbol *symbol = NULL;
    if (object->type->kind == TYPE_STRUCT && !(symbol = find_member(s, object->type, name)))
        return expr_failed(s, name->loc);
    if (symbol && symbol->kind != SYMBOL_FUNCTIONS)
        return call_value(s, node, select_member(s, name, object, symbol));
    OverloadSet room[1];
    Call call = {.sets = {room, 0, COUNT_OF(room)}};
    if (!start_call(s, name, node->right, &call) || expr_is_error(object))
        return expr_failed(s, name->loc);
    if (symbol)
        return call_method(s, &call, symbol, object);
    if (object->type->kind == TYPE_OBJECT)
        return call_object_method(s, object, name, &call);
    return expr_error(s, name->loc, "no method named '%s' in '%s'", name->name->text,
                      type_name(s->c, object->type));
}

static Expr *call_function(Sema *s, const AstNode *node, const Lookup *lookup) {
    OverloadSet room[2];
    Call call = {.sets = {room, 0, COUNT_OF(room)}};
    if (!start_call(s, node->left, node->right, &call) || lookup->has_failed)
        return expr_failed(s, call.loc);
    bool is_method = lookup->symbol && lookup->symbol->scope->kind == SCOPE_RECORD;
    add_candidates(s, &call, lookup->symbol, BY_NAME);
    if (!is_method && lookup->within)
        add_used_namespaces(s, &call, lookup->within);
    if (!is_method && !lookup->within) {
        if (s->has_using_directives)
            add_visible_functions(s, &call);
        add_associated_functions(s, &call);
    }
    if (!is_method && lookup_is_global(lookup) && builtin_is_intrinsic(call.name)) {
        if (!call.sets.count)
            return builtin_call(s, call.loc, call.name, call.arguments);
        Expr *intrinsic = builtin_try_call(s, call.loc, call.name, call.arguments);
        if (intrinsic)
            return intrinsic;
    }
    if (call.sets.count)
        return make_call(s, &call, NULL);
    report_unknown(s, call.loc, "use of undeclared identifier", call.name, lookup->within);
    return expr_failed(s, call.loc);
}

Expr *check_call(Sema *s, const AstNode *node) {
    const AstNode *callee = node->left;
    if (callee->kind == AST_MEMBER)
        return call_member(s, node);
    if (callee->kind != AST_NAME)
        return call_value(s, node, check_expression(s, callee));
    Lookup lookup = lookup_name(s, callee, FIND_ANY);
    const Symbol *symbol = lookup.symbol;
    if (!symbol || symbol->kind == SYMBOL_FUNCTIONS)
        return call_function(s, node, &lookup);
    if (symbol_names_type(symbol))
        return check_construction(
            s, node->loc, require_complete(s, callee->loc, type_of_symbol(s, callee, symbol).type),
            node->right);
    return call_value(s, node, check_symbol(s, callee, symbol));
}
