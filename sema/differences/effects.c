/* What a statement or a function does besides computing values. */
#include "sema/analysis/walk.h"
#include "sema/builtins/builtins.h"
#include "sema/differences/search.h"
#include "support/limits.h"

typedef struct Collector {
    Walker walker;
    Search *search;
    bool is_function;
    uint32_t first_local; /* the id of the first variable that is declared inside */
    SideEffects effects;
} Collector;

static SideEffects collect(Search *search, const Stmt *stmt, bool is_function);

static SideEffects effects_of_function(Search *search, const Function *function) {
    Sema *s = search->s;
    if (!function->body || s->depth >= LIMIT_CHECK_DEPTH)
        return CHANGES_STATE;
    SideEffects *known = map_get(&search->effects, function);
    if (!known) {
        known = NEW(s->arena, SideEffects);
        s->depth++;
        *known = collect(search, function->body, true);
        s->depth--;
        *map_slot(s->arena, &search->effects, function) = known;
    }
    return *known;
}

static bool is_uav(const Type *type) {
    return type->kind == TYPE_OBJECT && object_info[type->object.kind].resource_class == CLASS_UAV;
}

static bool builtin_changes(const Expr *call) {
    Builtin id = call->builtin.id;
    bool is_query = call->operand_count && call->operands[0]->type->kind == TYPE_OBJECT &&
                    !type_is_resource(call->operands[0]->type);
    return call->type->kind == TYPE_VOID || is_query || id == BUILTIN_INCREMENT ||
           id == BUILTIN_DECREMENT || id == BUILTIN_CONSUME;
}

static void note_expr(Walker *walker, const Expr *expr) {
    Collector *collector = (Collector *)walker;
    bool assigns = expr->kind == EXPR_ASSIGN || expr->kind == EXPR_UPDATE;
    if (expr->kind == EXPR_CALL)
        collector->effects |= effects_of_function(collector->search, expr->function);
    if ((assigns && !root_variable(expr->operands[0])) ||
        (expr->kind == EXPR_BUILTIN && builtin_changes(expr)))
        collector->effects |= CHANGES_STATE;
    if (is_uav(expr->type))
        collector->effects |= POLLS_MEMORY;
}

/* What a function writes to a parameter, its call accounts for. */
static void note_use(Walker *walker, const Expr *place, Passing passing) {
    Collector *collector = (Collector *)walker;
    const Var *var = root_variable(place);
    bool is_own = var->storage == STORAGE_LOCAL
                      ? var->id >= collector->first_local
                      : collector->is_function && var->storage == STORAGE_PARAMETER &&
                            var->passing != PASS_REFERENCE;
    if ((passing & PASS_OUT) && !is_own)
        collector->effects |= CHANGES_STATE;
    if (var->storage == STORAGE_GROUPSHARED)
        collector->effects |= POLLS_MEMORY;
}

static void note_statement(Walker *walker, const Stmt *stmt) {
    Collector *collector = (Collector *)walker;
    if (stmt->kind == STMT_DECLARE && stmt->var->id < collector->first_local)
        collector->first_local = stmt->var->id;
    if (stmt->kind == STMT_DISCARD || (stmt->kind == STMT_RETURN && !collector->is_function))
        collector->effects |= CHANGES_STATE;
}

static SideEffects collect(Search *search, const Stmt *stmt, bool is_function) {
    Collector collector = {
        {search->s, note_expr, note_use, note_statement}, search, is_function, UINT32_MAX};
    walk_statement(&collector.walker, stmt);
    return collector.effects;
}

SideEffects effects_of_statement(Search *search, const Stmt *stmt) {
    return collect(search, stmt, false);
}

typedef struct FieldSearch {
    Walker walker;
    const Var *object;
    const Field *field;
    bool must_write, is_found;
} FieldSearch;

static void find_field(Walker *walker, const Expr *place, Passing passing) {
    FieldSearch *search = (FieldSearch *)walker;
    if (root_variable(place) != search->object || (search->must_write && !(passing & PASS_OUT)))
        return;
    while (expr_is_part(place) && place->operands[0]->kind != EXPR_VAR)
        place = place->operands[0];
    search->is_found |=
        !search->field || place->kind != EXPR_FIELD || place->field == search->field;
}

bool uses_own_field(Search *search, const Function *method, const Field *field, bool must_write) {
    FieldSearch fields = {
        {search->s, .on_use = find_field}, method->parameters.items[0], field, must_write};
    walk_statement(&fields.walker, method->body);
    return fields.is_found;
}
