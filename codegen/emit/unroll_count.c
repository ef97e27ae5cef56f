/* DXC unrolls only a loop that it has rotated, and rotates only one whose first block holds the
 * test and is short. This counts that block's instructions as DXC has them at the time. */
#include "codegen/emit/unroll_count.h"

enum { LONGEST_TEST = 13, TOO_LONG = LONGEST_TEST + 1 };

static uint32_t own_length(const Expr *expr) {
    switch (expr->kind) {
    case EXPR_CONSTANT:
    case EXPR_COMMA:
    case EXPR_CONTENTS:
    case EXPR_FIELD: return 0;
    case EXPR_INDEX: return expr->operands[1]->kind != EXPR_CONSTANT;
    case EXPR_CONVERT:
        return type_is_numeric(expr->type) &&
               (type_family(expr->type) == FAMILY_FLOAT) !=
                   (type_family(expr->operands[0]->type) == FAMILY_FLOAT);
    case EXPR_BUILTIN:
        return expr->operand_count && expr->operands[0]->type->kind == TYPE_OBJECT
                   ? TOO_LONG
                   : 2 + expr->operand_count;
    case EXPR_UPDATE: return 2;
    case EXPR_ELEMENT:
    case EXPR_HEAP:
    case EXPR_CALL:
    case EXPR_LOGICAL: return TOO_LONG;
    case EXPR_CONDITIONAL:
        return expr->operands[1]->kind == EXPR_CONSTANT && expr->operands[2]->kind == EXPR_CONSTANT
                   ? 1
                   : TOO_LONG;
    default: return 1;
    }
}

static uint32_t length_of(const Expr *expr) {
    uint32_t length = own_length(expr);
    for (uint32_t i = 0; i < expr->operand_count && length < TOO_LONG; i++)
        length += length_of(expr->operands[i]);
    return length;
}

static const Stmt *first_statement(const Stmt *stmt) {
    while (stmt->kind == STMT_BLOCK && stmt->statements.count)
        stmt = stmt->statements.items[0];
    return stmt;
}

bool unroll_count_limits(const Stmt *loop) {
    if (loop_has_test(loop))
        return loop->tests_last || length_of(loop->expr) <= LONGEST_TEST;
    const Stmt *first = first_statement(loop->body);
    return first->kind == STMT_IF && first_statement(first->body)->kind == STMT_BREAK &&
           length_of(first->expr) <= LONGEST_TEST;
}
