/* The walk over a function body. */
#include "sema/analysis/walk.h"

#include "model/argument_order.h"
#include "support/limits.h"

static Passing operand_passing(const Expr *expr, uint32_t index, Passing whole) {
    switch (expr->kind) {
    case EXPR_FIELD:
    case EXPR_INDEX:
    case EXPR_SWIZZLE: return index == 0 ? whole : PASS_IN;
    case EXPR_CONVERT: return expr->is_target ? whole : PASS_IN;
    case EXPR_ASSIGN: return index == 0 ? PASS_OUT : PASS_IN;
    case EXPR_UPDATE: return index == 0 ? PASS_INOUT : PASS_IN;
    case EXPR_CALL: return expr->function->parameters.items[index]->passing;
    case EXPR_BUILTIN: return expr->builtin.written >> index & 1 ? PASS_OUT : PASS_IN;
    default: return PASS_IN;
    }
}

/* `place` is the expression itself, or the outermost that is a part of it. */
static void walk_part(Walker *walker, const Expr *expr, const Expr *place, Passing passing) {
    /* Default arguments are shared, so a small file can have a great many nodes. */
    if (++walker->steps > LIMIT_EMITTED_STEPS)
        diag_fatal(walker->s->c, expr->loc, "the function is too large");
    if (expr->kind == EXPR_VAR && walker->on_use)
        walker->on_use(walker, place, passing);
    if (walker->on_expr)
        walker->on_expr(walker, expr);
    if (walker->orders_arguments && (expr->kind == EXPR_CALL || expr->kind == EXPR_BUILTIN)) {
        for (ArgumentOrder order = {expr}; argument_order_next(&order);)
            walk_part(walker, expr->operands[order.index], expr->operands[order.index],
                      operand_passing(expr, order.index, passing));
        return;
    }
    for (uint32_t i = 0; i < expr->operand_count; i++) {
        uint32_t index = expr->kind == EXPR_ASSIGN ? 1 - i : i;
        const Expr *operand = expr->operands[index];
        walk_part(walker, operand, !index && expr_is_part(expr) ? place : operand,
                  operand_passing(expr, index, passing));
    }
}

static void walk_expr(Walker *walker, const Expr *expr) {
    if (expr)
        walk_part(walker, expr, expr, PASS_IN);
}

void walk_statement(Walker *walker, const Stmt *stmt) {
    if (!stmt)
        return;
    if (walker->on_statement)
        walker->on_statement(walker, stmt);
    walk_expr(walker, stmt->expr);
    switch (stmt->kind) {
    case STMT_DECLARE:
        walk_expr(walker, stmt->var->init);
        if (stmt->var->init && stmt->var->storage == STORAGE_LOCAL && walker->on_use)
            walker->on_use(walker, &(Expr){EXPR_VAR, .loc = stmt->loc, .var = stmt->var}, PASS_OUT);
        break;
    case STMT_BLOCK:
    case STMT_SWITCH:
        VEC_EACH (inner, stmt->statements)
            walk_statement(walker, *inner);
        break;
    case STMT_IF:
        if (stmt->otherwise && walker->on_branches) {
            walker->on_branches(walker, stmt);
            break;
        }
        walk_statement(walker, stmt->body);
        walk_statement(walker, stmt->otherwise);
        break;
    case STMT_LOOP:
        walk_statement(walker, stmt->body);
        walk_expr(walker, stmt->step);
        break;
    default: break;
    }
}
