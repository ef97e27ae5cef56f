/* String literals. Where one is subscripted or passed to a function, it is a constant array of
 * uint: its characters and a zero. */
#include "sema/constructs.h"

Expr *check_string(Sema *s, const AstNode *node) {
    Name *text = ast_string_text(s->c, node);
    const Type *type = type_intern(s->c, &(Type){TYPE_STRING, .length = text->length + 1});
    Expr *expr = expr_new(s, EXPR_STRING, node->loc, type, 0);
    expr->string = text;
    return expr;
}

static Var *table_of(Sema *s, const Expr *literal, const Type *type) {
    void **slot = map_slot(s->arena, &s->strings, literal->string);
    if (*slot)
        return *slot;
    Var *table = *slot = var_new(s, name_of(s->c, "string"), literal->loc, type, STORAGE_STATIC);
    table->is_const = true;
    table->init = expr_new(s, EXPR_COMPOSE, literal->loc, type, type->length);
    for (uint32_t i = 0; i < type->length; i++)
        table->init->operands[i] =
            expr_integer(s, literal->loc, SCALAR_UINT, character_value(literal->string->text[i]));
    VEC_PUSH(s->arena, s->program->statics, table);
    return table;
}

Expr *convert_to_characters(Sema *s, Expr *expr) {
    if (expr->type->kind != TYPE_STRING || !expr->type->length)
        return expr;
    const Type *type = type_array(s->c, type_scalar(s->c, SCALAR_UINT), expr->type->length);
    if (expr->kind == EXPR_STRING)
        return expr_var(s, expr->loc, table_of(s, expr, type));
    return s->at.is_unevaluated ? expr_unevaluated(s, expr->loc, type) : expr;
}
