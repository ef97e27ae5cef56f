/* What every check needs: messages and new nodes. */
#include "sema/check.h"

#include "sema/decl/function.h"
#include "support/limits.h"

enum { INSTANTIATIONS_SHOWN = 8 };

static const char *format_text(Sema *s, const char *format, va_list arguments) {
    Buffer text = {.arena = s->arena};
    buffer_vprint(&text, format, arguments);
    return buffer_text(&text);
}

static bool is_passed_over(const Sema *s) {
    return s->at.routine && s->at.routine->foreign_type;
}

static void report_error(Sema *s, SourceLoc loc, const char *format, va_list arguments) {
    Trial *trial = s->at.trial;
    if (trial) {
        if (trial->wants_reason && !trial->has_failed)
            trial->reason = format_text(s, format, arguments);
        trial->has_failed = true;
        return;
    }
    if (is_passed_over(s))
        return;
    diag_error(s->c, loc, "%s", format_text(s, format, arguments));
    uint32_t shown = 0;
    for (const Instantiation *why = s->at.instantiation; why; why = why->outer)
        if (shown++ < INSTANTIATIONS_SHOWN || !why->outer)
            diag_note(s->c, why->loc, "in the instantiation of '%s', needed here", why->name->text);
}

void sema_error(Sema *s, SourceLoc loc, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_error(s, loc, format, arguments);
    va_end(arguments);
}

void sema_note(Sema *s, SourceLoc loc, const char *format, ...) {
    if (s->at.trial || loc == NO_LOC || is_passed_over(s))
        return;
    va_list arguments;
    va_start(arguments, format);
    diag_note(s->c, loc, "%s", format_text(s, format, arguments));
    va_end(arguments);
}

void sema_descend(Sema *s, SourceLoc loc) {
    if (++s->depth > LIMIT_CHECK_DEPTH)
        diag_fatal(s->c, loc, "the code is nested more than %d deep", LIMIT_CHECK_DEPTH);
}

Expr *expr_new(Sema *s, ExprKind kind, SourceLoc loc, const Type *type, uint32_t operand_count) {
    Expr *expr = arena_alloc(s->arena, sizeof(Expr) + operand_count * sizeof(Expr *));
    expr->kind = kind;
    expr->loc = loc;
    expr->type = type;
    expr->operand_count = operand_count;
    return expr;
}

Expr *expr_with(Sema *s, ExprKind kind, SourceLoc loc, const Type *type, Operands operands) {
    Expr *expr = expr_new(s, kind, loc, type, operands.count);
    for (uint32_t i = 0; i < operands.count; i++)
        expr->operands[i] = operands.items[i];
    return expr;
}

Expr *expr_part(Sema *s, ExprKind kind, SourceLoc loc, const Type *type, Operands operands) {
    Expr *part = expr_with(s, kind, loc, type, operands);
    part->is_lvalue = operands.items[0]->is_lvalue;
    part->is_writable = operands.items[0]->is_writable;
    return part;
}

Expr *expr_var(Sema *s, SourceLoc loc, Var *var) {
    var->is_named_again = var->is_named;
    var->is_named = true;
    Expr *expr = expr_new(s, EXPR_VAR, loc, var->type, 0);
    expr->var = var;
    expr->is_lvalue = true;
    expr->is_writable = !var->is_const && var->storage != STORAGE_UNIFORM;
    return expr;
}

Expr *expr_constant(Sema *s, SourceLoc loc, const Type *type, Constant value) {
    Expr *expr = expr_new(s, EXPR_CONSTANT, loc, type, 0);
    expr->constant = value;
    return expr;
}

Expr *expr_integer(Sema *s, SourceLoc loc, ScalarKind scalar, int64_t value) {
    return expr_constant(s, loc, type_scalar(s->c, scalar),
                         constant_convert((Constant){.integer = value}, SCALAR_INT64, scalar));
}

Expr *expr_failed(Sema *s, SourceLoc loc) {
    return expr_new(s, EXPR_ERROR, loc, type_error(s->c), 0);
}

Expr *expr_error(Sema *s, SourceLoc loc, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_error(s, loc, format, arguments);
    va_end(arguments);
    return expr_failed(s, loc);
}
