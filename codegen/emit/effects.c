#include "codegen/emit/effects.h"

#include "codegen/builder/instruction.h"
#include "codegen/emit/environment.h"
#include "model/builtins/info.h"

enum { MOST_WEIGHT = 1 << 20, UNROLLED_LOOP_WEIGHT = 4, BARRIER_WEIGHT = 32 };

static void add_expr(Emitter *e, Effects *effects, const Expr *expr);

bool builtin_is_pure(const Expr *call) {
    const BuiltinInfo *info = &builtin_info[call->builtin.id];
    return form_only_computes(info->form) && !call->builtin.written &&
           dx_op_info[info->op].traits == TRAITS_PLAIN;
}

static bool is_global_variable(const Var *var) {
    return var->storage == STORAGE_STATIC || var->storage == STORAGE_GROUPSHARED;
}

static void add_weight(Effects *effects, uint32_t weight) {
    effects->weight =
        effects->weight + weight < MOST_WEIGHT ? effects->weight + weight : MOST_WEIGHT;
}

static void add_use(Emitter *e, Effects *effects, const Var *var, uintptr_t how) {
    uintptr_t *use = (uintptr_t *)map_slot(&e->c->arena, &effects->uses, var);
    if (!*use && is_global_variable(var))
        VEC_PUSH(&e->c->arena, effects->statics, var);
    *use |= how;
}

static void add_statics(Emitter *e, Effects *effects, const Effects *inner) {
    VEC_EACH (var, inner->statics)
        add_use(e, effects, *var, (uintptr_t)map_get(&inner->uses, *var));
}

static void add_read(Emitter *e, Effects *effects, const Var *var) {
    e->has_precise |= var->is_precise;
    effects->reads_locals |= var->storage == STORAGE_LOCAL || var->storage == STORAGE_PARAMETER;
    if (is_global_variable(var))
        add_use(e, effects, var, VAR_READ);
}

static void add_write(Emitter *e, Effects *effects, const Expr *target) {
    const Var *var = root_variable(target);
    effects->has_side_effects |= !var || is_global_variable(var);
    if (!var)
        return;
    e->environment[var->id].is_written = true;
    add_use(e, effects, var, VAR_WRITTEN);
    /* A part of a cast may be any part of what is cast. */
    for (const Expr *part = target; expr_is_part(part); part = part->operands[0])
        if (part->is_target)
            target = part->operands[0];
    VEC_PUSH(&e->c->arena, effects->targets, target);
}

static void add_call(Emitter *e, Effects *effects, const Expr *call) {
    builder_step_at(e->b, call->loc);
    const Effects *callee = effects_of_function(e, call->function);
    add_statics(e, effects, callee);
    add_weight(effects, callee->weight);
    effects->has_side_effects |= callee->has_side_effects;
    effects->indexes_array |= callee->indexes_array;
    effects->indexes_signature |= callee->indexes_signature;
    for (uint32_t i = 0; i < call->operand_count; i++) {
        const Var *parameter = call->function->parameters.items[i];
        e->environment[parameter->id].is_written |=
            !call->function->body && parameter->passing != PASS_IN;
        if (env_writes_back(e, parameter))
            add_write(e, effects, call->operands[i]);
    }
}

static bool is_plainly_constant(const Expr *expr) {
    if (expr->kind != EXPR_CONVERT && expr->kind != EXPR_COMPOSE && expr->kind != EXPR_UNARY)
        return expr->kind == EXPR_CONSTANT;
    for (uint32_t i = 0; i < expr->operand_count; i++)
        if (!is_plainly_constant(expr->operands[i]))
            return false;
    return true;
}

static void add_builtin(Emitter *e, Effects *effects, const Expr *call) {
    Form form = builtin_info[call->builtin.id].form;
    bool only_reads =
        form == FORM_LOAD || form == FORM_SAMPLE || form == FORM_GATHER || form == FORM_QUERY;
    effects->has_side_effects |= !only_reads && !builtin_is_pure(call);
    add_weight(effects, form == FORM_BARRIER ? BARRIER_WEIGHT : 1);
    for (uint32_t i = 0; i < call->operand_count; i++)
        if (call->builtin.written >> i & 1)
            add_write(e, effects, call->operands[i]);
}

static bool indexes_register_array(const Expr *index) {
    const Var *var = root_variable(index);
    bool is_table = var && var->is_const && var->storage != STORAGE_PARAMETER;
    return var && !is_table && var->storage != STORAGE_UNIFORM &&
           var->storage != STORAGE_GROUPSHARED && !is_plainly_constant(index->operands[1]);
}

static bool has_semantic(const Expr *place) {
    if (place->kind == EXPR_FIELD && place->field->semantic)
        return true;
    return expr_is_part(place) ? has_semantic(place->operands[0])
                               : place->kind == EXPR_VAR && place->var->semantic;
}

static bool is_in_signature_array(const Expr *place) {
    for (; expr_is_part(place); place = place->operands[0])
        if (place->operands[0]->type->kind == TYPE_ARRAY && has_semantic(place))
            return true;
    return false;
}

bool effects_only_fill_signature(const Effects *effects) {
    VEC_EACH (target, effects->targets)
        if (!is_in_signature_array(*target))
            return false;
    return !effects->has_side_effects;
}

static void add_index(Effects *effects, const Expr *index) {
    if (!indexes_register_array(index))
        return;
    effects->indexes_array = true;
    effects->indexes_signature |=
        index->operands[0]->type->kind == TYPE_ARRAY && has_semantic(index);
}

static void add_expr(Emitter *e, Effects *effects, const Expr *expr) {
    for (uint32_t i = 0; i < expr->operand_count; i++)
        add_expr(e, effects, expr->operands[i]);
    uint32_t lanes = type_is_numeric(expr->type) ? expr->type->scalar_count : 1;
    switch (expr->kind) {
    case EXPR_VAR: add_read(e, effects, expr->var); return;
    case EXPR_FIELD: e->has_precise |= expr->field->is_precise; return;
    case EXPR_ASSIGN: add_write(e, effects, expr->operands[0]); return;
    case EXPR_CALL: add_call(e, effects, expr); return;
    case EXPR_INDEX: add_index(effects, expr); break;
    case EXPR_UPDATE: add_write(e, effects, expr->operands[0]); break;
    case EXPR_BUILTIN: add_builtin(e, effects, expr); break;
    case EXPR_ELEMENT:
    case EXPR_HEAP:
    case EXPR_UNARY:
    case EXPR_BINARY:
    case EXPR_LOGICAL:
    case EXPR_CONDITIONAL:
    case EXPR_SELECT: break;
    case EXPR_ERROR:
    case EXPR_CONSTANT:
    case EXPR_STRING:
    case EXPR_SWIZZLE:
    case EXPR_CONTENTS:
    case EXPR_CONVERT:
    case EXPR_COMPOSE:
    case EXPR_COMMA: return;
    }
    add_weight(effects, lanes);
}

/* A static local whose value depends on when it is first reached is initialised there. */
static void add_declaration(Emitter *e, Effects *effects, const Var *var) {
    e->has_precise |= var->is_precise;
    if (!var->init)
        return;
    if (var->storage == STORAGE_STATIC) {
        const Effects *init = effects_of_expr(e, var->init);
        bool varies = init->reads_locals || init->has_side_effects;
        VEC_EACH (other, init->statics)
            varies |= !(*other)->is_const || e->environment[(*other)->id].is_guarded;
        if (!varies)
            return;
        e->environment[var->id].is_guarded = e->environment[var->id].is_written = true;
        add_use(e, effects, var, VAR_WRITTEN);
    }
    add_expr(e, effects, var->init);
}

static void add_stmt(Emitter *e, Effects *effects, const Stmt *stmt) {
    if (stmt->expr)
        add_expr(e, effects, stmt->expr);
    uint32_t weight = effects->weight;
    switch (stmt->kind) {
    case STMT_BLOCK:
    case STMT_SWITCH:
        VEC_EACH (inner, stmt->statements)
            add_stmt(e, effects, *inner);
        break;
    case STMT_DECLARE: add_declaration(e, effects, stmt->var); break;
    case STMT_IF:
        add_weight(effects, 1);
        add_stmt(e, effects, stmt->body);
        if (stmt->otherwise)
            add_stmt(e, effects, stmt->otherwise);
        break;
    case STMT_LOOP:
        add_stmt(e, effects, stmt->body);
        if (stmt->step)
            add_expr(e, effects, stmt->step);
        add_weight(effects, (effects->weight - weight) * (UNROLLED_LOOP_WEIGHT - 1));
        break;
    case STMT_RETURN: effects->return_count++; break;
    case STMT_DISCARD: effects->has_side_effects = true; break;
    case STMT_EXPR:
    case STMT_CASE:
    case STMT_BREAK:
    case STMT_CONTINUE: break;
    }
}

/* Returns whether the effects of the node are still to be found. */
static bool look_up(Emitter *e, const void *node, Effects **effects) {
    Effects **slot = (Effects **)map_slot(&e->c->arena, &e->effects, node);
    bool is_new = !*slot;
    if (is_new)
        *slot = NEW(&e->c->arena, Effects);
    *effects = *slot;
    return is_new;
}

const Effects *effects_of_stmt(Emitter *e, const Stmt *stmt) {
    Effects *effects;
    if (look_up(e, stmt, &effects))
        add_stmt(e, effects, stmt);
    return effects;
}

const Effects *effects_of_expr(Emitter *e, const Expr *expr) {
    Effects *effects;
    if (look_up(e, expr, &effects))
        add_expr(e, effects, expr);
    return effects;
}

const Effects *effects_of_function(Emitter *e, const Function *function) {
    static const Effects unknown = {.has_side_effects = true};
    e->has_precise |= function->is_precise;
    return function->body ? effects_of_stmt(e, function->body) : &unknown;
}

static bool reads_written(const Effects *effects, const Expr *expr) {
    if (expr->kind == EXPR_VAR)
        return effects_write(effects, expr->var);
    for (uint32_t i = 0; i < expr->operand_count; i++)
        if (reads_written(effects, expr->operands[i]))
            return true;
    return false;
}

bool effects_leave_alone(Emitter *e, const Effects *effects, const Expr *expr) {
    const Effects *own = effects_of_expr(e, expr);
    VEC_EACH (var, own->statics)
        if (effects_write(effects, *var))
            return false;
    return !own->has_side_effects && !own->targets.count && !reads_written(effects, expr);
}
