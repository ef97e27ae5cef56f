/* Moves the labels that lie in an `if` or a loop up to their `switch`, since drivers need control
 * flow to be structured. The labels are numbered from 1, and a variable holds the one that control
 * is still on its way to, or 0. Until it is there, statements are passed over and tests are decided
 * by where the label is:
 *
 *     switch (x) {                  switch (x) { case 5: sought = 1; }
 *     case 4:                       switch (x) {
 *         if (c) {                  case 4: case 5:
 *             f();                      if (sought ? sought <= 1 : c) {
 *     case 5: g();                          if (sought <= 0) f();
 *         }                                 sought = 0; g();
 *     }                                 }
 *                                   }
 */
#include "sema/constructs.h"

typedef VEC(Stmt *) Stmts;

typedef struct Hoister {
    Sema *s;
    SourceLoc loc;
    Var *sought;
    Stmts labels; /* so far; each has its place in this list, plus one, as its number */
} Hoister;

static Expr *assign(Sema *s, SourceLoc loc, Var *var, Expr *value) {
    return expr_with(s, EXPR_ASSIGN, loc, var->type, OPERANDS(expr_var(s, loc, var), value));
}

static Stmt *new_statement(const Hoister *h, StmtKind kind, Expr *expr) {
    Stmt *stmt = stmt_add(h->s, kind, h->loc);
    h->s->statements.count--;
    stmt->expr = expr;
    return stmt;
}

static Stmt *set_sought(const Hoister *h, uint32_t number) {
    Expr *value = expr_integer(h->s, h->loc, SCALAR_UINT, number);
    return new_statement(h, STMT_EXPR, assign(h->s, h->loc, h->sought, value));
}

static Expr *make_bool(const Hoister *h, ExprKind kind, Operator op, Operands operands) {
    Expr *expr = expr_with(h->s, kind, h->loc, type_scalar(h->s->c, SCALAR_BOOL), operands);
    expr->op = op;
    return expr;
}

static Expr *compare_sought(const Hoister *h, Operator op, uint32_t number) {
    Expr *limit = expr_integer(h->s, h->loc, SCALAR_UINT, number);
    return make_bool(h, EXPR_BINARY, op, OPERANDS(expr_var(h->s, h->loc, h->sought), limit));
}

static void append(const Hoister *h, Stmt *list, Stmt *stmt) {
    VEC_PUSH(h->s->arena, list->statements, stmt);
}

/* For a statement that a jump to any label after the first `labels` passes over. */
static void append_guarded(const Hoister *h, Stmt *block, Stmt *stmt, uint32_t labels) {
    if (stmt->kind == STMT_DECLARE && stmt->var->storage == STORAGE_LOCAL) {
        Var *var = stmt->var;
        append(h, block, stmt);
        if (!var->init)
            return;
        stmt = new_statement(h, STMT_EXPR, assign(h->s, stmt->loc, var, var->init));
        var->init = NULL;
    }
    Stmt *guard = new_statement(h, STMT_IF, compare_sought(h, OP_LESS_EQUAL, labels));
    guard->body = stmt;
    append(h, block, guard);
}

static Stmt *without_labels(Hoister *h, Stmt *stmt);

static Stmt *block_without_labels(Hoister *h, Stmt *block) {
    uint32_t count = block->statements.count, before = h->labels.count;
    uint32_t *labels = NEW_ARRAY(h->s->arena, uint32_t, count);
    Stmt **items = block->statements.items;
    for (uint32_t i = 0; i < count; i++) {
        items[i] = without_labels(h, items[i]);
        labels[i] = h->labels.count;
    }
    if (h->labels.count == before)
        return block;
    Stmt *guarded = new_statement(h, STMT_BLOCK, NULL);
    for (uint32_t i = 0; i < count; i++) {
        if (labels[i] < h->labels.count)
            append_guarded(h, guarded, items[i], labels[i]);
        else
            append(h, guarded, items[i]);
    }
    return guarded;
}

static void steer_if(Hoister *h, Stmt *stmt) {
    uint32_t before = h->labels.count;
    stmt->body = without_labels(h, stmt->body);
    uint32_t in_body = h->labels.count;
    if (stmt->otherwise)
        stmt->otherwise = without_labels(h, stmt->otherwise);
    if (h->labels.count > before)
        stmt->expr = make_bool(h, EXPR_CONDITIONAL, 0,
                               OPERANDS(compare_sought(h, OP_NOT_EQUAL, 0),
                                        compare_sought(h, OP_LESS_EQUAL, in_body), stmt->expr));
}

static void steer_loop(Hoister *h, Stmt *loop) {
    uint32_t before = h->labels.count;
    loop->body = without_labels(h, loop->body);
    if (h->labels.count > before && loop->expr && !loop->tests_last)
        loop->expr = make_bool(h, EXPR_LOGICAL, OP_OR,
                               OPERANDS(compare_sought(h, OP_NOT_EQUAL, 0), loop->expr));
}

static Stmt *without_labels(Hoister *h, Stmt *stmt) {
    switch (stmt->kind) {
    case STMT_CASE: VEC_PUSH(h->s->arena, h->labels, stmt); return set_sought(h, 0);
    case STMT_BLOCK: return block_without_labels(h, stmt);
    case STMT_IF: steer_if(h, stmt); return stmt;
    case STMT_LOOP: steer_loop(h, stmt); return stmt;
    default: return stmt;
    }
}

static Var *declare_temporary(const Hoister *h, const char *name, Expr *value) {
    Var *var = var_new(h->s, name_of(h->s->c, name), h->loc, value->type, STORAGE_LOCAL);
    var->init = value;
    stmt_add(h->s, STMT_DECLARE, h->loc)->var = var;
    return var;
}

static void add_search_case(const Hoister *h, Stmt *search, Stmt *label, uint32_t number) {
    append(h, search, label);
    append(h, search, set_sought(h, number));
    append(h, search, new_statement(h, STMT_BREAK, NULL));
}

void hoist_inner_labels(Sema *s) {
    const Stmt *written = s->statements.items[--s->statements.count];
    Hoister h = {s, written->loc};
    Var *selector = declare_temporary(&h, "selector", written->expr);
    h.sought = declare_temporary(&h, "sought", expr_integer(s, h.loc, SCALAR_UINT, 0));
    Stmt *search = stmt_add(s, STMT_SWITCH, h.loc), *dispatch = stmt_add(s, STMT_SWITCH, h.loc);
    search->expr = dispatch->expr = expr_var(s, h.loc, selector);
    dispatch->hint = written->hint;

    VEC_EACH (each, written->statements) {
        Stmt *stmt = *each;
        uint32_t next = h.labels.count;
        if (stmt->kind == STMT_CASE)
            add_search_case(&h, search, stmt, 0);
        else
            stmt = without_labels(&h, stmt);
        for (; next < h.labels.count; next++) {
            add_search_case(&h, search, h.labels.items[next], next + 1);
            append(&h, dispatch, h.labels.items[next]);
        }
        append(&h, dispatch, stmt);
    }
}
