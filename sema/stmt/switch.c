/* `switch` and its labels. */
#include "sema/constructs.h"

typedef struct Switch {
    const Type *type;    /* of its value, which is an integer unless a mistake was reported */
    const Type *written; /* the same before it was converted */
    BytesMap labels;     /* the STMT_CASE of each value */
    Stmt *default_label;
    bool has_inner_labels;
} Switch;

static void check_label(Sema *s, Switch *current, const AstNode *node) {
    Stmt *label = stmt_add(s, STMT_CASE, node->loc);
    Stmt **earlier = &current->default_label;
    if (node->left) {
        int64_t value;
        const Expr *written = check_expression(s, node->left);
        if (!require_integer_constant(s, node->left->loc, written, "a case label", &value) ||
            current->type->kind == TYPE_ERROR)
            return;
        lint_label(s, written, current->written);
        label->expr = expr_integer(s, node->left->loc, current->type->numeric.scalar, value);
        earlier = (Stmt **)bytes_map_slot(s->arena, &current->labels, &label->expr->constant,
                                          sizeof(Constant));
    }
    if (*earlier) {
        sema_error(s, node->loc, node->left ? "duplicate case value" : "duplicate 'default' label");
        sema_note(s, (*earlier)->loc, "the earlier one is here");
    }
    *earlier = label;
}

void check_inner_label(Sema *s, const AstNode *node) {
    if (!s->at.in_switch) {
        sema_error(s, node->loc, "this label is not in a switch");
        return;
    }
    s->at.in_switch->has_inner_labels = true;
    check_label(s, s->at.in_switch, node);
}

/* The braces of a block here only make a scope, so that labels within it are the switch's own. */
static void check_cases(Sema *s, Switch *current, const AstNode *list) {
    AST_EACH (node, list) {
        if (node->kind == AST_CASE) {
            check_label(s, current, node);
        } else if (node->kind == AST_BLOCK) {
            sema_descend(s, node->loc);
            scope_open_block(s);
            check_cases(s, current, node->left);
            scope_close_block(s);
            sema_ascend(s);
        } else {
            check_statement(s, node);
        }
    }
}

static Expr *check_selector(Sema *s, SourceLoc loc, Expr *value) {
    const Type *type = value->type;
    if (type->kind == TYPE_ERROR)
        return value;
    if (!type_is_numeric(type) || type->scalar_count > 1)
        return expr_error(s, loc, "a switch needs an integer, not '%s'", type_name(s->c, type));
    bool is_kept =
        type_family(type) != FAMILY_FLOAT && scalar_info[type->numeric.scalar].bits >= 32;
    return convert_explicitly(s, value,
                              type_scalar(s->c, is_kept ? type->numeric.scalar : SCALAR_INT));
}

void check_switch(Sema *s, const AstNode *node, StatementHint hint) {
    scope_open_block(s);
    Expr *value = convert_literal(s, check_condition_value(s, node->condition));
    Expr *selector = check_selector(s, node->condition->loc, value);
    Stmt *stmt = stmt_add(s, STMT_SWITCH, node->loc);
    stmt->hint = hint.hint;
    stmt->forces_case = hint.forces_case;
    stmt->expr = selector;
    Switch current = {selector->type, value->type}, *outer = s->at.in_switch;
    uint32_t start = s->statements.count;
    s->at.in_switch = &current;
    check_cases(s, &current, node->body);
    s->at.in_switch = outer;
    lint_switch(s, node->loc, value, current.default_label ? NULL : &current.labels);
    stmt_adopt(s, stmt, start);
    if (current.has_inner_labels)
        hoist_inner_labels(s);
    scope_close_block(s);
}
