/* Statements other than `switch`. */
#include "sema/constructs.h"
#include "sema/decl/function.h"

Stmt *stmt_add(Sema *s, StmtKind kind, SourceLoc loc) {
    Stmt *stmt = NEW(s->arena, Stmt);
    stmt->kind = kind;
    stmt->loc = loc;
    VEC_PUSH(s->arena, s->statements, stmt);
    return stmt;
}

void stmt_adopt(Sema *s, Stmt *stmt, uint32_t start) {
    uint32_t count = s->statements.count - start;
    stmt->statements.items = arena_copy(s->arena, s->statements.items + start, count * sizeof stmt);
    stmt->statements.count = stmt->statements.capacity = count;
    s->statements.count = start;
}

Stmt *take_block(Sema *s, SourceLoc loc, uint32_t start) {
    if (s->statements.count == start + 1 && VEC_LAST(s->statements)->kind != STMT_DECLARE)
        return s->statements.items[--s->statements.count];
    Stmt *block = stmt_add(s, STMT_BLOCK, loc);
    s->statements.count--;
    stmt_adopt(s, block, start);
    return block;
}

Stmt *check_block(Sema *s, SourceLoc loc, const AstNode *list) {
    uint32_t start = s->statements.count;
    AST_EACH (node, list)
        check_statement(s, node);
    return take_block(s, loc, start);
}

/* A block, or the body of a loop or `if`, which has a scope with or without braces. */
static Stmt *check_substatement(Sema *s, const AstNode *node) {
    scope_open_block(s);
    Stmt *stmt =
        check_block(s, node->loc, node->kind == AST_BLOCK && !node->next ? node->left : node);
    scope_close_block(s);
    return stmt;
}

Expr *check_condition_value(Sema *s, const AstNode *node) {
    if (node->kind != AST_DECLARATION)
        return check_expression(s, node);
    uint32_t start = s->statements.count;
    check_variables(s, node);
    if (s->statements.count == start)
        return expr_error(s, node->loc, "a condition must be a value or declare a variable");
    return expr_var(s, node->loc, VEC_LAST(s->statements)->var);
}

static Expr *check_condition(Sema *s, const AstNode *node) {
    lint_condition(s, node);
    Expr *value = check_condition_value(s, node);
    lint_equality(s, node, value);
    if (type_is_numeric(value->type) && value->type->scalar_count > 1)
        return expr_error(s, node->loc,
                          "a condition must be a scalar, not '%s'; use 'any' or 'all'",
                          type_name(s->c, value->type));
    return convert(s, value, type_scalar(s->c, SCALAR_BOOL));
}

static void check_if(Sema *s, const AstNode *node, Hint hint) {
    bool declares = node->condition->kind == AST_DECLARATION;
    if (declares)
        scope_open_block(s);
    Expr *condition = check_condition(s, node->condition);
    Stmt *stmt = stmt_add(s, STMT_IF, node->loc);
    stmt->hint = hint;
    stmt->expr = condition;
    stmt->body = check_substatement(s, node->then);
    if (node->otherwise)
        stmt->otherwise = check_substatement(s, node->otherwise);
    if (declares)
        scope_close_block(s);
}

/* `while (T x = e) body` is `for (;;) { T x = e; if (x) body else break; }`. */
static Stmt *check_declaring_loop_body(Sema *s, const AstNode *node, Stmt *loop) {
    uint32_t start = s->statements.count;
    scope_open_block(s);
    Expr *condition = check_condition(s, node->condition);
    Stmt *test = stmt_add(s, STMT_IF, node->loc);
    test->expr = condition;
    test->body = check_substatement(s, node->body);
    test->otherwise = stmt_add(s, STMT_BREAK, node->loc);
    s->statements.count--;
    if (node->kind == AST_FOR && node->step)
        loop->step = check_discarded(s, node->step);
    scope_close_block(s);
    return take_block(s, node->loc, start);
}

static void check_loop(Sema *s, const AstNode *node, StatementHint hint) {
    Stmt *loop = stmt_add(s, STMT_LOOP, node->loc);
    loop->hint = hint.hint;
    loop->unroll_count = hint.unroll_count;
    loop->tests_last = node->kind == AST_DO;
    bool was_in_loop = s->at.in_loop;
    s->at.in_loop = true;
    if (node->condition && node->condition->kind == AST_DECLARATION) {
        loop->body = check_declaring_loop_body(s, node, loop);
    } else {
        if (node->condition && !loop->tests_last)
            loop->expr = check_condition(s, node->condition);
        if (node->kind == AST_FOR && node->step)
            loop->step = check_discarded(s, node->step);
        loop->body = check_substatement(s, node->body);
        if (loop->tests_last)
            loop->expr = check_condition(s, node->condition);
    }
    s->at.in_loop = was_in_loop;
}

static void check_for(Sema *s, const AstNode *node, StatementHint hint) {
    bool has_scope = s->options->language >= HLSL_2021;
    uint32_t start = s->statements.count;
    if (has_scope)
        scope_open_block(s);
    s->at.in_loop_start = !has_scope;
    if (node->start)
        check_statement(s, node->start);
    s->at.in_loop_start = false;
    check_loop(s, node, hint);
    if (has_scope) {
        scope_close_block(s);
        VEC_PUSH(s->arena, s->statements, take_block(s, node->loc, start));
    }
}

static Expr *check_returned_value(Sema *s, const Function *function, const AstNode *node) {
    if (function->result->kind != TYPE_VOID) {
        Expr *result = check_expression(s, node);
        lint_coherence(s, result, function->result);
        return convert(s, result, function->result);
    }
    Expr *value = check_discarded(s, node);
    if (type_has_values(value->type))
        sema_error(s, node->loc, "'%s' is void, so it cannot return a value", function->name->text);
    stmt_add(s, STMT_EXPR, node->loc)->expr = value;
    return NULL;
}

static void check_return(Sema *s, const AstNode *node) {
    const Function *function = &s->at.routine->function;
    Expr *value = node->left ? check_returned_value(s, function, node->left) : NULL;
    if (!node->left && type_has_values(function->result))
        sema_error(s, node->loc, "'%s' must return a '%s'", function->name->text,
                   type_name(s->c, function->result));
    stmt_add(s, STMT_RETURN, node->loc)->expr = value;
}

static void check_jump(Sema *s, const AstNode *node) {
    if (node->kind == AST_CONTINUE && !s->at.in_loop)
        sema_error(s, node->loc, "'continue' is not in a loop");
    if (node->kind == AST_BREAK && !s->at.in_loop && !s->at.in_switch)
        sema_error(s, node->loc, "'break' is not in a loop or switch");
    stmt_add(s, node->kind == AST_BREAK ? STMT_BREAK : STMT_CONTINUE, node->loc);
}

static void check_hinted_statement(Sema *s, const AstNode *node, StatementHint hint) {
    switch (node->kind) {
    case AST_EXPRESSION: {
        Expr *expr = check_discarded(s, node->left);
        lint_statement_expression(s, node->left, expr);
        stmt_add(s, STMT_EXPR, node->loc)->expr = expr;
        break;
    }
    case AST_BLOCK: {
        scope_open_block(s);
        VEC_PUSH(s->arena, s->statements, check_block(s, node->loc, node->left));
        scope_close_block(s);
        break;
    }
    case AST_ATTRIBUTED:
        check_hinted_statement(s, node->right,
                               check_statement_attributes(s, node->left, node->right->kind));
        break;
    case AST_IF: check_if(s, node, hint.hint); break;
    case AST_SWITCH: check_switch(s, node, hint); break;
    case AST_WHILE:
    case AST_DO: check_loop(s, node, hint); break;
    case AST_FOR: check_for(s, node, hint); break;
    case AST_CASE: check_inner_label(s, node); break;
    case AST_BREAK:
    case AST_CONTINUE: check_jump(s, node); break;
    case AST_DISCARD: stmt_add(s, STMT_DISCARD, node->loc); break;
    case AST_RETURN: check_return(s, node); break;
    default: check_declaration(s, node); break;
    }
}

void check_statement(Sema *s, const AstNode *node) {
    sema_descend(s, node->loc);
    check_hinted_statement(s, node, (StatementHint){0});
    sema_ascend(s);
}
