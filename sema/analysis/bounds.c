/* Finds constant indices that are out of bounds. Such an index is harmless in code that a constant
 * condition skips, as in `if (N > 2) a[2]`, so a function with any such condition is let be. */
#include "sema/analysis/walk.h"
#include "sema/constructs.h"

#include <inttypes.h>

typedef struct {
    Walker walker;
    bool has_constant_branch;
} Search;

static uint32_t index_limit(const Type *type) {
    return type->kind == TYPE_ARRAY    ? type->length
           : type->kind == TYPE_MATRIX ? type->numeric.rows
                                       : type->numeric.columns;
}

bool is_out_of_bounds(Sema *s, const Expr *element) {
    const Expr *whole = element->operands[0];
    uint32_t limit = index_limit(whole->type);
    /* As in C, an array of one at the end of a struct may stand for any number. */
    if (limit == UNBOUNDED || (limit == 1 && whole->kind == EXPR_FIELD))
        return false;
    int64_t index;
    return constant_integer(s, element->operands[1], &index) && (index < 0 || index >= limit);
}

void report_out_of_bounds(Sema *s, const Expr *element) {
    int64_t index = 0;
    constant_integer(s, element->operands[1], &index);
    sema_error(s, element->operands[1]->loc, "index %" PRId64 " is out of bounds for '%s'", index,
               type_name(s->c, element->operands[0]->type));
}

static void note_condition(Walker *walker, const Expr *condition) {
    ((Search *)walker)->has_constant_branch |=
        constant_integer(walker->s, condition, &(int64_t){0});
}

static void note_expr(Walker *walker, const Expr *expr) {
    if (expr->kind == EXPR_CONDITIONAL || expr->kind == EXPR_SELECT)
        note_condition(walker, expr->operands[0]);
    if (expr->type->numeric.scalar == SCALAR_BOOL &&
        (expr->kind == EXPR_LOGICAL || expr->kind == EXPR_BINARY)) {
        bool is_logic = expr->op == OP_AND || expr->op == OP_OR;
        for (uint32_t i = 0; is_logic && i < expr->operand_count; i++)
            note_condition(walker, expr->operands[i]);
    }
}

static void note_statement(Walker *walker, const Stmt *stmt) {
    if (stmt->expr &&
        (stmt->kind == STMT_IF || stmt->kind == STMT_LOOP || stmt->kind == STMT_SWITCH))
        note_condition(walker, stmt->expr);
}

bool has_constant_branch(Sema *s, const Function *function) {
    Search search = {{s, .on_expr = note_expr, .on_statement = note_statement}};
    walk_statement(&search.walker, function->body);
    return search.has_constant_branch;
}
