/* DXC's warnings on code that is legal but seldom meant. Builds use -WX, so each is given only
 * where DXC certainly gives it too: never in a macro or a template. */
#include "sema/constructs.h"
#include "support/source.h"

#include <inttypes.h>
#include <math.h>

static bool is_plain_text(Sema *s, SourceLoc loc) {
    return !s->at.instantiation && !s->at.trial && !source_macro_step(s->c, loc, &(MacroStep){0});
}

static bool is_comparison(const AstNode *node) {
    uint8_t op = node->op;
    return node->kind == AST_BINARY &&
           (op == '<' || op == '>' || op == TOKEN_LESS_EQUAL || op == TOKEN_GREATER_EQUAL ||
            op == TOKEN_EQUAL || op == TOKEN_NOT_EQUAL);
}

static bool is_operation(const AstNode *node, uint8_t op) {
    return node->kind == AST_BINARY && node->op == op;
}

static bool is_sum(const AstNode *node) {
    return is_operation(node, '+') || is_operation(node, '-');
}

void lint_binary(Sema *s, const AstNode *node, const Type *left_type) {
    const AstNode *left = node->left, *right = node->right;
    if (left->kind != AST_BINARY && right->kind != AST_BINARY)
        return;
    bool is_bitwise = node->op == '&' || node->op == '|' || node->op == '^';
    bool is_shift = node->op == TOKEN_SHIFT_LEFT || node->op == TOKEN_SHIFT_RIGHT;
    const AstNode *other = is_comparison(left) ? right : left;
    if (is_bitwise && is_comparison(left) != is_comparison(right) && other->kind != AST_BINARY &&
        is_plain_text(s, node->loc))
        diag_warning(s->c, WARN_PARENTHESES, node->loc,
                     "the comparison is evaluated before '%c'; add parentheses", node->op);
    const AstNode *sum = is_sum(left) ? left : is_sum(right) ? right : NULL;
    if (is_shift && sum && left_type->kind == TYPE_SCALAR && is_plain_text(s, node->loc))
        diag_warning(s->c, WARN_SHIFT_PARENTHESES, node->loc,
                     "'%c' is evaluated before the shift; add parentheses", sum->op);
}

void lint_condition(Sema *s, const AstNode *node) {
    if (node->kind == AST_ASSIGN && node->op == '=' && is_plain_text(s, node->loc))
        diag_warning(s->c, WARN_PARENTHESES, node->loc,
                     "an assignment is used as a condition; use '==', or add parentheses");
}

void lint_equality(Sema *s, const AstNode *node, const Expr *value) {
    if (node->kind != AST_PARENTHESES || !is_operation(node->left, TOKEN_EQUAL) ||
        value->kind != EXPR_BINARY)
        return;
    AstKind written = node->left->left->kind;
    const Expr *left = value->operands[0];
    left = left->kind == EXPR_CONVERT ? left->operands[0] : left;
    if ((written == AST_NAME || written == AST_MEMBER || written == AST_INDEX) &&
        left->is_writable && root_variable(left) && is_plain_text(s, node->loc))
        diag_warning(s->c, WARN_PARENTHESES_EQUALITY, node->left->loc,
                     "this comparison has the extra parentheses that mark an assignment");
}

void lint_hexadecimal(Sema *s, const AstNode *node, ScalarKind scalar) {
    /* Before HLSL 202x, DXC takes every value below this for one of 32 bits. */
    bool is_narrow = s->options->language < HLSL_202X && node->integer < UINT32_MAX;
    uint32_t bits = is_narrow ? 32 : scalar_info[scalar].bits;
    if (node->integer >> (bits - 1) == 1 && !s->at.trial)
        diag_warning(s->c, WARN_LEGACY_LITERAL, node->loc,
                     "the top bit of this literal is set, and HLSL 202x takes it for unsigned");
}

void lint_statement_expression(Sema *s, const AstNode *node, const Expr *expr) {
    if (expr->kind != EXPR_BINARY || !is_plain_text(s, node->loc))
        return;
    diag_warning(s->c, is_comparison(node) ? WARN_UNUSED_COMPARISON : WARN_UNUSED_VALUE, node->loc,
                 "the result of this %s is not used",
                 is_comparison(node) ? "comparison" : "expression");
}

static void lint_large_integer(Sema *s, const Expr *constant, const Type *to) {
    int64_t value = constant->constant.integer;
    if (scalar_info[to->numeric.scalar].bits == 32 && value > UINT32_MAX &&
        is_plain_text(s, constant->loc))
        diag_warning(s->c, WARN_CONSTANT_CONVERSION, constant->loc,
                     "%" PRId64 " does not fit in '%s'", value, type_name(s->c, to));
}

void lint_constant_conversion(Sema *s, const Expr *constant, const Type *to) {
    if (to->kind != TYPE_SCALAR || type_family(to) == FAMILY_FLOAT ||
        to->numeric.scalar == SCALAR_BOOL || !constant->is_written_out)
        return;
    if (type_family(constant->type) != FAMILY_FLOAT) {
        lint_large_integer(s, constant, to);
        return;
    }
    double value = constant->constant.real;
    if (value != trunc(value) && is_plain_text(s, constant->loc))
        diag_warning(s->c, WARN_LITERAL_CONVERSION, constant->loc,
                     "the conversion to '%s' changes %g to %.0f", type_name(s->c, to), value,
                     trunc(value));
}

void lint_coherence(Sema *s, const Expr *value, const Type *to) {
    const Type *had = type_without_arrays(value->type), *wanted = type_without_arrays(to);
    if (had->object.globally_coherent != wanted->object.globally_coherent &&
        had->plain == wanted->plain && (value->kind == EXPR_VAR || value->kind == EXPR_INDEX) &&
        is_plain_text(s, value->loc))
        diag_warning(s->c, WARN_CONVERSION, value->loc,
                     "the conversion of this '%s' %s 'globallycoherent'",
                     type_name(s->c, had->plain), had->object.globally_coherent ? "loses" : "adds");
}

void lint_promotion(Sema *s, SourceLoc loc, ScalarKind written, ScalarKind meant) {
    if (is_plain_text(s, loc))
        diag_warning(s->c, WARN_PROMOTION, loc, "'%s' is promoted to '%s'",
                     scalar_info[written].spelling, scalar_info[meant].spelling);
}

/* The first enumerator that has no label, or NULL. */
static const Symbol *unhandled_enumerator(Sema *s, const Type *type, BytesMap *labels) {
    const Symbol *first = NULL;
    for (const Symbol *at = type->record->scope->symbols; at; at = at->sibling)
        if (at->kind == SYMBOL_CONSTANT &&
            !*bytes_map_slot(s->arena, labels, &at->value, sizeof(Constant)))
            first = at;
    return first;
}

void lint_label(Sema *s, const Expr *label, const Type *selector) {
    if (selector->kind == TYPE_ENUM && label->kind == EXPR_CONSTANT && label->type == selector &&
        !enumerator_with_value(s, selector, label->constant) && is_plain_text(s, label->loc))
        diag_warning(s->c, WARN_SWITCH, label->loc, "no enumerator of '%s' has this value",
                     type_name(s->c, selector));
}

void lint_switch(Sema *s, SourceLoc loc, const Expr *selector, BytesMap *labels) {
    const Type *type = selector->type;
    if (!is_plain_text(s, loc))
        return;
    if (type->kind == TYPE_SCALAR && type->numeric.scalar == SCALAR_BOOL)
        diag_warning(s->c, WARN_SWITCH_BOOL, loc, "the value of this switch is a bool");
    const Symbol *missing = type->kind == TYPE_ENUM && labels && selector->is_lvalue &&
                                    !constant_scalar(s, selector, 0, &(Constant){0})
                                ? unhandled_enumerator(s, type, labels)
                                : NULL;
    if (missing)
        diag_warning(s->c, WARN_SWITCH, loc, "the switch has no case for '%s', and no default",
                     missing->name->text);
}
