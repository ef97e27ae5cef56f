/* The order in which static variables are initialised.
 *
 * It is that of the source, except that as in C++ those that need only constants come first: an
 * initialiser may call a function that uses a table which is defined, or instantiated, later. */
#include "sema/analysis/walk.h"
#include "sema/constructs.h"

typedef struct {
    Walker walker;
    bool *is_early; /* by Var.id */
    bool needs_more;
} Search;

static void note_expr(Walker *walker, const Expr *expr) {
    Search *search = (Search *)walker;
    search->needs_more |=
        expr->kind == EXPR_CALL || expr->kind == EXPR_HEAP ||
        (expr->kind == EXPR_VAR && !(expr->var->is_const && search->is_early[expr->var->id]));
}

void order_statics(Sema *s) {
    if (!s->initializer_calls)
        return;
    bool *is_early = NEW_ARRAY(s->arena, bool, s->program->var_count);
    VEC(Var *) late = {0};
    uint32_t count = 0;
    VEC_EACH (var, s->program->statics) {
        Search search = {{s, .on_expr = note_expr}, is_early};
        walk_statement(&search.walker, &(Stmt){STMT_DECLARE, .var = *var});
        is_early[(*var)->id] = !search.needs_more;
        if (search.needs_more)
            VEC_PUSH(s->arena, late, *var);
        else
            s->program->statics.items[count++] = *var;
    }
    VEC_EACH (var, late)
        s->program->statics.items[count++] = *var;
}
