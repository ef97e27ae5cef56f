#include "sema/interface/member_order/survey.h"

#include <stdlib.h>

/* The global that an expression names as a whole, or NULL. */
static const Var *global_named(const Expr *expr) {
    const Expr *name = expr->kind == EXPR_CONTENTS ? expr->operands[0] : expr;
    if (name->kind != EXPR_VAR)
        return NULL;
    const Var *var = name->var;
    if (expr->kind == EXPR_CONTENTS)
        return var->storage == STORAGE_UNIFORM ? var->resources.items[0]->contents : NULL;
    return var->cbuffer || (var->storage == STORAGE_STATIC && is_tracked(var->type)) ? var : NULL;
}

const Address *survey_address(Survey *survey, Address key) {
    Address *address =
        bytes_map_record(survey->walker.s->arena, &survey->addresses, &key, sizeof key, sizeof key);
    if (!address->order) {
        *address = key;
        address->order = ++survey->made_count;
    }
    return address;
}

/* The parts of a ConstantBuffer<T> have none. */
const Address *survey_address_of(Survey *survey, const Expr *place) {
    Sema *s = survey->walker.s;
    if (!place->type->holds.objects)
        return NULL;
    const Var *global = global_named(place);
    if (global)
        return survey_address(survey, (Address){global, place->type->plain});
    int64_t index = 0;
    bool is_constant =
        place->kind == EXPR_FIELD ||
        (place->kind == EXPR_INDEX && constant_integer(s, place->operands[1], &index));
    if (!is_constant || place->operands[0]->kind == EXPR_CONTENTS)
        return NULL;
    const Address *whole = survey_address_of(survey, place->operands[0]);
    if (!whole)
        return NULL;
    uint32_t position = whole->position + position_in_parent(place, index);
    return survey_address(survey, (Address){whole->global, place->type->plain, position});
}

/* Each overload of each type's method is a function of its own. */
uint32_t survey_method_order(Survey *survey, const Expr *call) {
    const uint32_t key[] = {call->kind == EXPR_BUILTIN ? call->builtin.id : UINT32_MAX,
                            call->operands[0]->type->plain->id, call->operand_count,
                            call->type->plain->id};
    uint32_t *order =
        bytes_map_record(survey->walker.s->arena, &survey->methods, key, sizeof key, sizeof *order);
    if (!*order)
        *order = ++survey->made_count;
    return *order;
}

/* Notes the longest start of the place that has an address. */
static void note_address(Survey *survey, const Expr *place) {
    const Address *address = survey_address_of(survey, place);
    if (address)
        VEC_PUSH(survey->walker.s->arena, *survey->named, address);
    else if (expr_is_part(place))
        note_address(survey, place->operands[0]);
}

static void note_use(Walker *walker, const Expr *place, Passing passing) {
    Survey *survey = (Survey *)walker;
    const Var *var = expr_root(place)->var;
    if (passing != PASS_IN)
        *map_slot(walker->s->arena, &survey->written, var) = survey;
    if (var->storage != STORAGE_UNIFORM && var->storage != STORAGE_STATIC)
        return;
    *map_slot(walker->s->arena, &survey->used, var) = survey;
    note_address(survey, place);
}

/* False if it was known already. */
static bool add_function(Survey *survey, const Function *function) {
    Arena *arena = survey->walker.s->arena;
    void **addresses = map_slot(arena, &survey->functions, function);
    if (*addresses)
        return false;
    *addresses = NEW(arena, Addresses);
    return true;
}

static void note_expr(Walker *walker, const Expr *expr) {
    Survey *survey = (Survey *)walker;
    if (expr->kind == EXPR_CALL && add_function(survey, expr->function))
        VEC_PUSH(walker->s->arena, survey->called, expr->function);
    else if (expr->kind == EXPR_CONTENTS)
        note_address(survey, expr);
    else if (is_method_call(expr))
        survey_method_order(survey, expr);
}

Survey survey_new(Sema *s) {
    return (Survey){{s, note_expr, note_use, .orders_arguments = true}};
}

/* Each global as it is declared, and after it its parts, the newest first. */
static int compare_addresses(const void *left, const void *right) {
    const Address *a = *(const Address *const *)left, *b = *(const Address *const *)right;
    if (a->global != b->global)
        return a->global->id < b->global->id ? -1 : 1;
    if (is_whole(a) || is_whole(b))
        return is_whole(b) - is_whole(a);
    return (a->order < b->order) - (a->order > b->order);
}

/* Clang emits a function, and then those that it is the first to call, depth first. */
void survey_function(Survey *survey, const Function *function) {
    Arena *arena = survey->walker.s->arena;
    VEC(const Function *) waiting = {0};
    if (add_function(survey, function))
        VEC_PUSH(arena, waiting, function);
    while (waiting.count) {
        function = waiting.items[--waiting.count];
        Addresses *named = survey->named = map_get(&survey->functions, function);
        survey->walker.steps = 0;
        walk_statement(&survey->walker, function->body);
        VEC_SORT(arena, *named, compare_addresses);
        while (survey->called.count)
            VEC_PUSH(arena, waiting, survey->called.items[--survey->called.count]);
    }
}

Addresses survey_addresses(const Survey *survey, const Function *function) {
    return *(Addresses *)map_get(&survey->functions, function);
}
