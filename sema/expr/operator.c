/* Unary and binary operators, assignments and `?:`. */
#include "sema/analysis/requested.h"
#include "sema/constructs.h"
#include "sema/differences/differences.h"

typedef struct {
    uint8_t token, assignment_token;
    Operator op : 8;
    char spelling[3];
} BinaryOperator;

static const BinaryOperator binary_operators[] = {
    {'*', TOKEN_MULTIPLY_ASSIGN, OP_MULTIPLY, "*"},
    {'+', TOKEN_ADD_ASSIGN, OP_ADD, "+"},
    {'-', TOKEN_SUBTRACT_ASSIGN, OP_SUBTRACT, "-"},
    {'/', TOKEN_DIVIDE_ASSIGN, OP_DIVIDE, "/"},
    {'<', 0, OP_LESS, "<"},
    {'>', 0, OP_GREATER, ">"},
    {TOKEN_EQUAL, 0, OP_EQUAL, "=="},
    {'&', TOKEN_AND_ASSIGN, OP_AND, "&"},
    {'|', TOKEN_OR_ASSIGN, OP_OR, "|"},
    {TOKEN_SHIFT_LEFT, TOKEN_SHIFT_LEFT_ASSIGN, OP_SHIFT_LEFT, "<<"},
    {TOKEN_SHIFT_RIGHT, TOKEN_SHIFT_RIGHT_ASSIGN, OP_SHIFT_RIGHT, ">>"},
    {TOKEN_AND, 0, OP_AND, "&&"},
    {TOKEN_OR, 0, OP_OR, "||"},
    {TOKEN_NOT_EQUAL, 0, OP_NOT_EQUAL, "!="},
    {TOKEN_LESS_EQUAL, 0, OP_LESS_EQUAL, "<="},
    {TOKEN_GREATER_EQUAL, 0, OP_GREATER_EQUAL, ">="},
    {'^', TOKEN_XOR_ASSIGN, OP_XOR, "^"},
    {'%', TOKEN_REMAINDER_ASSIGN, OP_REMAINDER, "%"},
};

static const BinaryOperator *binary_operator(uint8_t token) {
    const BinaryOperator *row = binary_operators;
    while (row->token != token && row->assignment_token != token)
        row++;
    return row;
}

static bool is_shift(Operator op) {
    return op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT;
}

static bool is_bitwise(Operator op) {
    return op == OP_AND || op == OP_OR || op == OP_XOR;
}

static bool is_comparison(Operator op) {
    return op >= OP_LESS;
}

static bool is_scoped_enum(const Type *type) {
    return type->kind == TYPE_ENUM && type->record->is_class;
}

static bool is_vector_or_matrix(const Type *type) {
    return type->kind == TYPE_VECTOR || type->kind == TYPE_MATRIX;
}

static Expr *with_scalar(Sema *s, Expr *expr, ScalarKind scalar) {
    return convert_explicitly(s, expr, type_with_scalar(s->c, expr->type, scalar));
}

static Expr *operation(Sema *s, ExprKind kind, Operator op, SourceLoc loc, const Type *type,
                       Operands operands) {
    Expr *expr = expr_with(s, kind, loc, type, operands);
    expr->op = op;
    return expr;
}

/* ---- Unary operators ---- */

static Expr *update(Sema *s, SourceLoc loc, Operator op, Expr *target, Expr *right) {
    Expr *expr = operation(s, EXPR_UPDATE, op, loc, target->type, OPERANDS(target, right));
    expr->is_writable = true;
    return expr;
}

static Expr *check_increment(Sema *s, const AstNode *node, Expr *target) {
    const Type *type = target->type;
    if (!type_is_numeric(type) || type->kind == TYPE_ENUM || type->numeric.scalar == SCALAR_BOOL)
        return expr_error(s, node->loc, "a value of type '%s' cannot be %s", type_name(s->c, type),
                          node->op == TOKEN_INCREMENT ? "incremented" : "decremented");
    if (!require_writable(s, target))
        return expr_failed(s, node->loc);
    Expr *one = convert(s, expr_integer(s, node->loc, type->numeric.scalar, 1), type->plain);
    Expr *expr =
        update(s, node->loc, node->op == TOKEN_INCREMENT ? OP_ADD : OP_SUBTRACT, target, one);
    expr->is_postfix = node->kind == AST_POSTFIX;
    expr->is_writable = !expr->is_postfix;
    return expr;
}

Expr *check_unary(Sema *s, const AstNode *node) {
    Expr *operand = check_expression(s, node->left);
    if (expr_is_error(operand))
        return operand;
    if (node->op == TOKEN_INCREMENT || node->op == TOKEN_DECREMENT)
        return check_increment(s, node, operand);
    const Type *type = operand->type;
    if (!type_is_numeric(type) || is_scoped_enum(type) ||
        (node->op == '~' && type_family(type) == FAMILY_FLOAT)) {
        const char spelling[] = {(char)node->op, 0};
        Expr *call = try_operator_call(s, node->loc, spelling, operand, (Operands){0});
        return call ? call
                    : expr_error(s, node->loc, "'%s' cannot be applied to a value of type '%s'",
                                 spelling, type_name(s->c, type));
    }
    ScalarKind scalar = node->op == '!'                       ? SCALAR_BOOL
                        : type->numeric.scalar == SCALAR_BOOL ? SCALAR_INT
                                                              : type->numeric.scalar;
    operand = with_scalar(s, operand, scalar);
    if (node->op == '+')
        return operand;
    Operator op = node->op == '!' ? OP_NOT : node->op == '-' ? OP_NEGATE : OP_COMPLEMENT;
    if (operand->kind == EXPR_CONSTANT) {
        operand->constant = constant_unary(op, scalar, operand->constant);
        operand->is_negated |= op == OP_NEGATE;
        operand->loc = node->loc;
    } else {
        operand = operation(s, EXPR_UNARY, op, node->loc, operand->type->plain, OPERANDS(operand));
    }
    return type->kind == TYPE_ENUM && op != OP_NOT ? convert_explicitly(s, operand, type) : operand;
}

/* ---- Binary operators ---- */

static Expr *invalid_operands(Sema *s, const AstNode *node, const Expr *left, const Expr *right) {
    return expr_error(s, node->loc, "'%s%s' cannot be applied to operands of types '%s' and '%s'",
                      binary_operator(node->op)->spelling, node->kind == AST_ASSIGN ? "=" : "",
                      type_name(s->c, left->type), type_name(s->c, right->type));
}

/* The left side alone decides, unless it is a literal, which has no width to shift in. */
static ScalarKind shift_scalar(Sema *s, SourceLoc loc, ScalarKind left, ScalarKind right) {
    if (left != SCALAR_LITERAL_INT || right == SCALAR_LITERAL_INT)
        return left == SCALAR_BOOL ? SCALAR_INT : left;
    if (!s->at.trial)
        diag_warning(s->c, WARN_AMBIGUOUS_SHIFT, loc,
                     "the type of this shift is ambiguous; give the literal a suffix such as 'u'");
    return right == SCALAR_UINT ? SCALAR_UINT : SCALAR_INT;
}

/* The scalar that the operator computes in, or SCALAR_COUNT if it does not take these operands. */
static ScalarKind working_scalar(Sema *s, SourceLoc loc, Operator op, const Type *left,
                                 const Type *right) {
    if (!type_is_numeric(left) || !type_is_numeric(right))
        return SCALAR_COUNT;
    if ((is_scoped_enum(left) || is_scoped_enum(right)) && (left != right || !is_comparison(op)))
        return SCALAR_COUNT;
    if ((is_shift(op) || is_bitwise(op)) &&
        (type_family(left) == FAMILY_FLOAT || type_family(right) == FAMILY_FLOAT))
        return SCALAR_COUNT;
    if (is_shift(op))
        return shift_scalar(s, loc, left->numeric.scalar, right->numeric.scalar);
    ScalarKind scalar = common_scalar(left->numeric.scalar, right->numeric.scalar);
    bool keeps_bools = is_bitwise(op) || op == OP_EQUAL || op == OP_NOT_EQUAL;
    return scalar == SCALAR_BOOL && !keeps_bools ? SCALAR_INT : scalar;
}

/* False if it reported a division or remainder that this scalar does not have. */
static bool check_division(Sema *s, SourceLoc loc, Operator op, ScalarKind scalar) {
    if (op == OP_REMAINDER && scalar == SCALAR_DOUBLE)
        sema_error(s, loc, "'%%' cannot be applied to doubles");
    else if ((op == OP_DIVIDE || op == OP_REMAINDER) &&
             (scalar == SCALAR_MIN16INT || scalar == SCALAR_MIN12INT))
        sema_error(s, loc, "signed minimum-precision integers cannot be divided; cast to 'int'");
    else
        return true;
    return false;
}

static Expr *convert_operand(Sema *s, Operator op, Expr *operand, const Type *type) {
    if (is_shift(op) || operand->type->kind == TYPE_ENUM)
        return convert_watched(s, convert_explicitly, operand, type, CONVERSION_IMPLICIT);
    return convert(s, operand, type);
}

/* Literals that are compared at run time need a real type, since the result has none to pass on. */
static void settle_comparison(Sema *s, Expr **left, Expr **right) {
    Expr *a = convert_literal(s, *left), *b = convert_literal(s, *right);
    ScalarKind scalar =
        a->type->numeric.scalar == b->type->numeric.scalar ? a->type->numeric.scalar : SCALAR_INT64;
    *left = with_scalar(s, a, scalar);
    *right = with_scalar(s, b, scalar);
}

static Expr *binary(Sema *s, SourceLoc loc, Operator op, Expr *left, Expr *right) {
    const Type *type = left->type->plain;
    const Type *result = is_comparison(op) ? type_with_scalar(s->c, type, SCALAR_BOOL) : type;
    Constant value;
    if (type_is_literal(type) && left->kind == EXPR_CONSTANT && right->kind == EXPR_CONSTANT &&
        constant_binary(op, type->numeric.scalar, left->constant, right->constant, &value)) {
        Expr *folded = expr_constant(s, loc, result, value);
        folded->is_negated = left->is_negated && right->is_negated;
        return folded;
    }
    if (type_is_literal(type) && is_comparison(op))
        settle_comparison(s, &left, &right);
    return operation(s, EXPR_BINARY, op, loc, result, OPERANDS(left, right));
}

static Expr *check_logical(Sema *s, const AstNode *node, Expr *left, Expr *right) {
    const Type *type = common_type(s, left->type, right->type);
    if (!type)
        return invalid_operands(s, node, left, right);
    Operator op = binary_operator(node->op)->op;
    bool short_circuits = s->options->language >= HLSL_2021;
    if (short_circuits && (is_vector_or_matrix(left->type) || is_vector_or_matrix(right->type)))
        return expr_error(s, node->loc,
                          "the operands of '%s' must be scalars; for vectors and matrices use '%s'",
                          binary_operator(node->op)->spelling, op == OP_AND ? "and" : "or");
    type = type_with_scalar(s->c, type, SCALAR_BOOL);
    left = convert(s, left, type);
    right = convert(s, right, type);
    return operation(s, short_circuits ? EXPR_LOGICAL : EXPR_BINARY, op, node->loc, type,
                     OPERANDS(left, right));
}

static Expr *apply_binary(Sema *s, const AstNode *node, Expr *left, Expr *right) {
    if (expr_is_error(left) || expr_is_error(right))
        return expr_failed(s, node->loc);
    const BinaryOperator *row = binary_operator(node->op);
    if (left->type->kind == TYPE_STRUCT) {
        Expr *call = try_operator_call(s, node->loc, row->spelling, left, OPERANDS(right));
        if (call)
            return call;
    }
    if (node->op == TOKEN_AND || node->op == TOKEN_OR)
        return check_logical(s, node, left, right);
    const Type *enumeration =
        left->type->kind == TYPE_ENUM && left->type == right->type ? left->type : NULL;
    const Type *shape = common_type(s, left->type, right->type);
    ScalarKind scalar = working_scalar(s, node->loc, row->op, left->type, right->type);
    if (!shape || scalar == SCALAR_COUNT)
        return invalid_operands(s, node, left, right);
    if (!check_division(s, node->loc, row->op, scalar))
        return expr_failed(s, node->loc);
    if (left->type->kind == TYPE_ENUM || right->type->kind == TYPE_ENUM)
        note_enum_operation(s, node->loc, row->op, left, right);
    const Type *type = type_with_scalar(s->c, shape, scalar);
    left = convert_operand(s, row->op, left, type);
    Expr *expr = binary(s, node->loc, row->op, left, convert_operand(s, row->op, right, type));
    if (is_comparison(row->op))
        return expr;
    if (enumeration)
        return convert_explicitly(s, expr, enumeration);
    return scalar == SCALAR_BOOL ? with_scalar(s, expr, SCALAR_INT) : expr;
}

Expr *check_binary(Sema *s, const AstNode *node) {
    Expr *left = check_expression(s, node->left);
    lint_binary(s, node, left->type);
    return apply_binary(s, node, left, check_expression(s, node->right));
}

/* ---- Assignments ---- */

static Expr *check_update(Sema *s, const AstNode *node, Expr *target, Expr *right) {
    Operator op = binary_operator(node->op)->op;
    ScalarKind scalar = working_scalar(s, node->loc, op, target->type, right->type);
    if (scalar == SCALAR_COUNT || (target->type->numeric.scalar == SCALAR_BOOL && !is_bitwise(op)))
        return invalid_operands(s, node, target, right);
    if (!check_division(s, node->loc, op, scalar))
        return expr_failed(s, node->loc);
    const Type *type = type_with_scalar(s->c, target->type, scalar);
    if (!is_castable(s, right->type, type))
        return invalid_operands(s, node, target, right);
    right = convert_operand(s, op, right, type);
    warn_of_loss(s, right, target->type);
    return update(s, node->loc, op, target, right);
}

Expr *check_assignment(Sema *s, const AstNode *node) {
    Expr *target = check_expression(s, node->left), *value = check_expression(s, node->right);
    /* Assigning to a bound resource is a mistake only in code that is used; see reach.c. */
    if (!require_output(s, target) || expr_is_error(target) || expr_is_error(value))
        return expr_failed(s, node->loc);
    if (node->op != '=')
        return check_update(s, node, target, value);
    lint_coherence(s, value, target->type);
    value = convert(s, value, target->type);
    Expr *expr = expr_with(s, EXPR_ASSIGN, node->loc, target->type, OPERANDS(target, value));
    expr->is_writable = target->is_writable;
    return expr;
}

/* ---- ?: ---- */

/* In HLSL 202x, `?:` alone combines two different integers as C does. */
static bool combines_as_in_c(const Sema *s, const Type *a, const Type *b) {
    return s->options->language >= HLSL_202X && a->kind == TYPE_SCALAR && b->kind == TYPE_SCALAR &&
           a->numeric.scalar != b->numeric.scalar && type_family(a) != FAMILY_FLOAT &&
           type_family(b) != FAMILY_FLOAT;
}

static ScalarKind c_integer(ScalarKind a, ScalarKind b) {
    ScalarKind stronger = a > b ? a : b;
    return stronger < SCALAR_INT ? SCALAR_INT : stronger;
}

/* NULL if the sides, and a condition that is not one value, have no shape in common. */
static const Type *conditional_type(Sema *s, const Type *condition, const Type *then,
                                    const Type *otherwise) {
    if (then->plain == otherwise->plain && !type_is_numeric(then))
        return (then->kind == TYPE_OBJECT || then == s->heap_type) && condition->scalar_count == 1
                   ? then
                   : NULL;
    if (then == otherwise && then->kind == TYPE_ENUM && condition->scalar_count == 1)
        return then;
    if (combines_as_in_c(s, then, otherwise))
        return type_scalar(s->c, c_integer(then->numeric.scalar, otherwise->numeric.scalar));
    const Type *type = common_type(s, then, otherwise);
    if (!type)
        return NULL;
    const Type *shape = type->scalar_count == 1 ? condition : type;
    if (condition->scalar_count > 1 && (condition->numeric.rows != shape->numeric.rows ||
                                        condition->numeric.columns != shape->numeric.columns))
        return NULL;
    if (shape->numeric.rows > 1)
        return type_matrix(s->c, type->numeric.scalar, shape->numeric.rows, shape->numeric.columns);
    return shape->numeric.columns > 1
               ? type_vector(s->c, type->numeric.scalar, shape->numeric.columns)
               : type_scalar(s->c, type->numeric.scalar);
}

Expr *check_conditional(Sema *s, const AstNode *node) {
    Expr *condition = check_expression(s, node->condition);
    Expr *then = check_expression(s, node->then), *otherwise = check_expression(s, node->otherwise);
    if (expr_is_error(condition) || expr_is_error(then) || expr_is_error(otherwise))
        return expr_failed(s, node->loc);
    /* Between two scalars, HLSL 202x converts the condition as an `if` would. */
    if (s->options->language >= HLSL_202X && then->type->kind == TYPE_SCALAR &&
        otherwise->type->kind == TYPE_SCALAR && is_vector_or_matrix(condition->type))
        condition = convert(s, condition, type_scalar(s->c, SCALAR_BOOL));
    const Type *tested = condition->type;
    bool short_circuits = s->options->language >= HLSL_2021;
    if (!type_is_numeric(tested))
        return convert(s, condition, type_scalar(s->c, SCALAR_BOOL));
    if (short_circuits && is_vector_or_matrix(tested))
        return expr_error(s, node->loc,
                          "the condition of '?:' must be a scalar; for '%s' use 'select'",
                          type_name(s->c, tested));
    const Type *type = conditional_type(s, tested, then->type, otherwise->type);
    if (!type)
        return expr_error(s, node->loc, "'?:' cannot choose between '%s' and '%s' by a '%s'",
                          type_name(s->c, then->type), type_name(s->c, otherwise->type),
                          type_name(s->c, tested));
    condition = convert(s, condition,
                        tested->scalar_count == 1 ? type_scalar(s->c, SCALAR_BOOL)
                                                  : type_with_scalar(s->c, type, SCALAR_BOOL));
    then = convert(s, then, type);
    otherwise = convert(s, otherwise, type);
    if (condition->kind == EXPR_CONSTANT && then->kind == EXPR_CONSTANT &&
        otherwise->kind == EXPR_CONSTANT)
        return condition->constant.bits ? then : otherwise;
    return expr_with(s, short_circuits || !type_is_numeric(type) ? EXPR_CONDITIONAL : EXPR_SELECT,
                     node->loc, type, OPERANDS(condition, then, otherwise));
}
