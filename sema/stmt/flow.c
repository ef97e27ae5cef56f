/* Whether control can flow out of the end of a statement. */
#include "sema/constructs.h"

typedef enum { EXIT_END = 1, EXIT_BREAK = 2, EXIT_CONTINUE = 4 } Exit;

static uint32_t exits_of(Sema *s, const Stmt *stmt);

static bool can_be(Sema *s, const Expr *condition, bool wanted) {
    if (condition && condition->kind == EXPR_LOGICAL) {
        bool left = can_be(s, condition->operands[0], wanted);
        bool right = can_be(s, condition->operands[1], wanted);
        return wanted == (condition->op == OP_OR) ? left || right : left && right;
    }
    int64_t value = true;
    return (condition && !constant_integer(s, condition, &value)) || value == wanted;
}

static uint32_t exits_of_list(Sema *s, const Stmt *list, uint32_t exits) {
    VEC_EACH (stmt, list->statements) {
        if ((*stmt)->kind == STMT_CASE)
            exits |= EXIT_END;
        else if (exits & EXIT_END)
            exits = (exits & ~EXIT_END) | exits_of(s, *stmt);
    }
    return exits;
}

/* A switch on a constant or an enum is trusted to have a label for its value. */
static bool may_skip_all_labels(Sema *s, const Stmt *stmt) {
    VEC_EACH (label, stmt->statements)
        if ((*label)->kind == STMT_CASE && !(*label)->expr)
            return false;
    const Expr *selector = stmt->expr;
    return !constant_integer(s, selector, &(int64_t){0}) &&
           !(selector->kind == EXPR_CONVERT && selector->operands[0]->type->kind == TYPE_ENUM);
}

static uint32_t exits_of_switch(Sema *s, const Stmt *stmt) {
    uint32_t exits = exits_of_list(s, stmt, 0);
    bool ends = (exits & (EXIT_END | EXIT_BREAK)) || may_skip_all_labels(s, stmt);
    return (exits & EXIT_CONTINUE) | (ends ? EXIT_END : 0);
}

static uint32_t exits_of_loop(Sema *s, const Stmt *stmt) {
    uint32_t exits = exits_of(s, stmt->body);
    bool is_tested = !stmt->tests_last || (exits & (EXIT_END | EXIT_CONTINUE));
    return (exits & EXIT_BREAK) || (is_tested && can_be(s, stmt->expr, false)) ? EXIT_END : 0;
}

static uint32_t exits_of(Sema *s, const Stmt *stmt) {
    if (!stmt)
        return EXIT_END;
    switch (stmt->kind) {
    case STMT_BLOCK: return exits_of_list(s, stmt, EXIT_END);
    case STMT_IF:
        return (can_be(s, stmt->expr, true) ? exits_of(s, stmt->body) : 0) |
               (can_be(s, stmt->expr, false) ? exits_of(s, stmt->otherwise) : 0);
    case STMT_LOOP: return exits_of_loop(s, stmt);
    case STMT_SWITCH: return exits_of_switch(s, stmt);
    case STMT_BREAK: return EXIT_BREAK;
    case STMT_CONTINUE: return EXIT_CONTINUE;
    case STMT_RETURN: return 0;
    default: return EXIT_END;
    }
}

bool can_complete(Sema *s, const Stmt *stmt) {
    if (stmt->kind == STMT_BLOCK && stmt->statements.count &&
        VEC_LAST(stmt->statements)->kind == STMT_RETURN)
        return false;
    return exits_of(s, stmt) & EXIT_END;
}
