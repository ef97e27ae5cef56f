#include "codegen/emit/loop_form.h"

#include "codegen/emit/effects.h"

typedef struct Reshaping {
    Emitter *e;
    Stmt *loop, *body; /* the new ones */
    const Var *copy;   /* that the body starts by declaring, and which stands for its initialiser */
} Reshaping;

static void add_flattened(Arena *arena, Stmt *block, Stmt *stmt) {
    if (stmt->kind != STMT_BLOCK) {
        VEC_PUSH(arena, block->statements, stmt);
        return;
    }
    VEC_EACH (inner, stmt->statements)
        add_flattened(arena, block, *inner);
}

static bool is_only(const Stmt *stmt, StmtKind kind) {
    while (stmt && stmt->kind == STMT_BLOCK && stmt->statements.count == 1)
        stmt = stmt->statements.items[0];
    return stmt && stmt->kind == kind && (kind != STMT_BLOCK || !stmt->statements.count);
}

static Expr *copy_expr(Arena *arena, const Expr *expr) {
    return arena_copy(arena, expr, sizeof *expr + expr->operand_count * sizeof(Expr *));
}

static Expr *without_copy(const Reshaping *r, Expr *expr) {
    if (expr->kind == EXPR_VAR && expr->var == r->copy)
        return r->copy->init;
    Expr *changed = r->copy && expr->operand_count ? copy_expr(&r->e->c->arena, expr) : expr;
    for (uint32_t i = 0; changed != expr && i < expr->operand_count; i++)
        changed->operands[i] = without_copy(r, expr->operands[i]);
    return changed;
}

static Expr *negation(Arena *arena, Expr *condition) {
    Expr *opposite = arena_alloc(arena, sizeof *opposite + sizeof(Expr *));
    *opposite = (Expr){EXPR_UNARY, OP_NOT, .loc = condition->loc, .type = condition->type,
                       .operand_count = 1};
    opposite->operands[0] = condition;
    return opposite;
}

/* The local that a statement declares as a copy of another, if the loop leaves it so. */
static const Var *declared_copy(Emitter *e, const Stmt *loop, const Stmt *stmt) {
    const Var *var = stmt->kind == STMT_DECLARE ? stmt->var : NULL;
    bool is_copy = var && var->storage == STORAGE_LOCAL && !var->is_precise && var->init &&
                   var->init->kind == EXPR_VAR && var->init->var != var &&
                   var->init->var->storage == STORAGE_LOCAL;
    return is_copy && !effects_write(effects_of_stmt(e, loop), var) ? var : NULL;
}

/* `if (c) break;` or `if (c) {} else break;`, where it does nothing else and carries no hint. */
static void take_test(Reshaping *r) {
    Emitter *e = r->e;
    uint32_t at = r->copy != NULL;
    const Stmt *test = at < r->body->statements.count ? r->body->statements.items[at] : NULL;
    if (!test || test->kind != STMT_IF || test->hint || e->c->options->prefer_branches ||
        e->c->options->avoid_branches || effects_of_expr(e, test->expr)->targets.count)
        return;
    if (is_only(test->body, STMT_BREAK) && !test->otherwise)
        r->loop->expr = negation(&e->c->arena, without_copy(r, test->expr));
    else if (is_only(test->body, STMT_BLOCK) && is_only(test->otherwise, STMT_BREAK))
        r->loop->expr = without_copy(r, test->expr);
    else
        return;
    r->loop->tests_last = false;
    r->body->statements.items[at] = NEW(&e->c->arena, Stmt); /* an empty block */
}

static bool is_declared_in(const Stmt *block, const Expr *expr) {
    if (expr->kind == EXPR_VAR)
        VEC_EACH (stmt, block->statements)
            if ((*stmt)->kind == STMT_DECLARE && (*stmt)->var == expr->var)
                return true;
    for (uint32_t i = 0; i < expr->operand_count; i++)
        if (is_declared_in(block, expr->operands[i]))
            return true;
    return false;
}

/* An assignment at the end of the body, which no `continue` passes. */
static void take_step(Reshaping *r) {
    Stmt *rest = arena_copy(&r->e->c->arena, r->body, sizeof *rest);
    if (!rest->statements.count || VEC_LAST(rest->statements)->kind != STMT_EXPR)
        return;
    Expr *step = rest->statements.items[--rest->statements.count]->expr;
    if ((step->kind != EXPR_ASSIGN && step->kind != EXPR_UPDATE) ||
        step->operands[0]->kind != EXPR_VAR || expr_may_have_effects(step->operands[1]) ||
        stmt_continues(rest))
        return;
    if (r->copy && effects_write(effects_of_stmt(r->e, rest), r->copy->init->var))
        return;
    step = without_copy(r, step);
    if (is_declared_in(rest, step))
        return;
    r->loop->step = step;
    r->loop->body = rest;
}

static const Stmt *reshape(Emitter *e, const Stmt *loop) {
    Arena *arena = &e->c->arena;
    Reshaping r = {e, arena_copy(arena, loop, sizeof *loop), NEW(arena, Stmt)};
    r.loop->body = r.body;
    r.body->loc = loop->body->loc;
    add_flattened(arena, r.body, loop->body);
    if (r.body->statements.count && VEC_LAST(r.body->statements)->kind == STMT_CONTINUE)
        r.body->statements.count--;
    if (r.body->statements.count)
        r.copy = declared_copy(e, loop, r.body->statements.items[0]);
    if (!loop_has_test(loop))
        take_test(&r);
    if (!loop->step && !r.loop->tests_last)
        take_step(&r);
    return r.loop;
}

/* What [unroll] does depends on how the loop is written. */
const Stmt *loop_form(Emitter *e, const Stmt *loop) {
    const Expr *constant = loop_constant_test(loop);
    if ((loop->step && loop_has_test(loop)) || (constant && !constant->constant.bits) ||
        loop->hint == HINT_UNROLL || !e->b->optimizes)
        return loop;
    const Stmt *form = map_get(&e->feedback->forms, loop);
    if (!form) {
        form = reshape(e, loop);
        *map_slot(&e->c->arena, &e->feedback->forms, loop) = (void *)form;
    }
    return form;
}
