/* Warns of implicit conversions between scalars that add precision, drop a fraction or may change a
 * sign. As in DXC, what counts is the type that a value has in the source and the one that it ends
 * up with, so the tree is searched once it is whole: in `half h = c ? a : x`, a half `a` is not
 * promoted, although `x` is a float. DXC looks into no comparison, and at no vector. */
#include "model/builtins/info.h"
#include "sema/analysis/requested.h"
#include "sema/analysis/walk.h"

#include <math.h>

/* What Sema.implicit_conversions has for the node that one has made. */
typedef struct Conversion {
    const Expr *source;
    ConversionForm form;
} Conversion;

/* The values that an integer expression can have. */
typedef struct Width {
    uint32_t bits; /* with the sign, if there is one */
    bool is_signed;
} Width;

typedef struct Search {
    Walker walker;
    Map seen_calls; /* default arguments are shared */
} Search;

void watch_conversions(Sema *s) {
    if (diag_is_ever_enabled(s->c, WARN_DOUBLE_PROMOTION) ||
        diag_is_ever_enabled(s->c, WARN_FLOAT_CONVERSION) ||
        diag_is_ever_enabled(s->c, WARN_SIGN_CONVERSION) ||
        diag_is_ever_enabled(s->c, WARN_LOST_PRECISION))
        s->implicit_conversions = NEW(s->arena, Map);
}

Expr *convert_and_note(Sema *s, Converter *how, Expr *expr, const Type *to, ConversionForm form) {
    /* A literal is converted in place. */
    const Expr *source = expr->kind == EXPR_CONSTANT && type_is_literal(expr->type)
                             ? arena_copy(s->arena, expr, sizeof *expr)
                             : expr;
    Expr *result = how(s, expr, to);
    if (result != source && (result->kind == EXPR_CONVERT || result->kind == EXPR_CONSTANT))
        *map_slot(s->arena, s->implicit_conversions, result) =
            arena_copy(s->arena, &(Conversion){source, form}, sizeof(Conversion));
    return result;
}

/* ---- The width of an integer, by Clang's rules ---- */

static uint32_t least(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static Width width_of_type(const Type *type) {
    return (Width){scalar_info[type->numeric.scalar].bits, type_family(type) == FAMILY_SIGNED};
}

static Width width_of_value(const Type *type, Constant value) {
    bool is_negative = type_family(type) == FAMILY_SIGNED && value.integer < 0;
    uint64_t magnitude = is_negative ? ~value.bits : value.bits;
    return (Width){(magnitude ? 64 - (uint32_t)__builtin_clzll(magnitude) : 0) + is_negative,
                   is_negative};
}

static Width either(Width a, Width b) {
    return (Width){a.bits > b.bits ? a.bits : b.bits, a.is_signed || b.is_signed};
}

static Width both(Width a, Width b) {
    return (Width){least(a.bits, b.bits), a.is_signed && b.is_signed};
}

static Width without_bits(Width width, uint64_t count) {
    width.bits = count < width.bits ? width.bits - (uint32_t)count : width.is_signed;
    return width;
}

static Width width_of(Sema *s, const Expr *expr);

static Width width_of_binary(Sema *s, const Expr *expr) {
    const Expr *left = expr->operands[0], *right = expr->operands[1];
    Width a = width_of(s, left), b = width_of(s, right);
    Constant value;
    switch (expr->op) {
    case OP_AND:
    case OP_REMAINDER: return both(a, b);
    case OP_SHIFT_LEFT:
        a = width_of_type(expr->type);
        a.is_signed &= left->kind != EXPR_CONSTANT || left->constant.bits != 1;
        return a;
    case OP_SHIFT_RIGHT:
        return constant_scalar(s, right, 0, &value) ? without_bits(a, value.bits) : a;
    case OP_DIVIDE:
        if (b.bits && constant_scalar(s, right, 0, &value))
            return without_bits(a, b.bits - 1);
        return (Width){a.bits, a.is_signed || b.is_signed};
    default: return either(a, b);
    }
}

static Width width_of_conversion(Sema *s, const Expr *expr) {
    const Expr *source = expr->operands[0];
    Width whole = width_of_type(expr->type);
    if (source->type->scalar_count != 1 || !type_is_numeric(source->type) ||
        type_family(source->type) == FAMILY_FLOAT)
        return whole;
    Width inner = width_of(s, source);
    return inner.bits >= whole.bits ? whole
                                    : (Width){inner.bits, inner.is_signed && whole.is_signed};
}

static Width width_of_choice(Sema *s, const Expr *expr) {
    Constant condition;
    if (constant_scalar(s, expr->operands[0], 0, &condition))
        return width_of(s, expr->operands[condition.bits ? 1 : 2]);
    return either(width_of(s, expr->operands[1]), width_of(s, expr->operands[2]));
}

/* `-n` is taken to be as wide as `n`, and `a - b` as the wider of the two. */
static Width width_of(Sema *s, const Expr *expr) {
    Constant value;
    if (expr->type->numeric.scalar == SCALAR_BOOL || expr->type->kind == TYPE_ENUM)
        return (Width){1};
    if (constant_scalar(s, expr, 0, &value))
        return width_of_value(expr->type, value);
    switch (expr->kind) {
    case EXPR_CONVERT: return width_of_conversion(s, expr);
    case EXPR_BINARY: return width_of_binary(s, expr);
    case EXPR_CONDITIONAL:
    case EXPR_SELECT: return width_of_choice(s, expr);
    case EXPR_BUILTIN:
        /* `WaveActiveMax(1)` has no type of its own in DXC. */
        return expr->operand_count && expr->operands[0]->is_written_out ? (Width){1}
                                                                        : width_of_type(expr->type);
    case EXPR_UNARY: return width_of(s, expr->operands[0]);
    case EXPR_ASSIGN:
    case EXPR_COMMA: return width_of(s, expr->operands[1]);
    case EXPR_UPDATE:
        return expr->op == OP_AND || expr->op == OP_SHIFT_RIGHT ? width_of_binary(s, expr)
                                                                : width_of_type(expr->type);
    case EXPR_FIELD:
        return expr->field->bit_width
                   ? (Width){expr->field->bit_width, width_of_type(expr->type).is_signed}
                   : width_of_type(expr->type);
    default: return width_of_type(expr->type);
    }
}

/* ---- One conversion ---- */

static void warn(Sema *s, Warning warning, const Expr *value, const Type *to, const char *effect) {
    diag_warning(s->c, warning, value->loc, "the implicit conversion of '%s' to '%s' %s",
                 type_name(s->c, value->type), type_name(s->c, to), effect);
}

static void check_integer(Sema *s, const Expr *value, const Type *to) {
    Width had = width_of(s, value), room = width_of_type(to);
    if (had.bits > room.bits) {
        /* DXC has other names for the warnings on constants, and on 64 bits. */
        if (had.bits <= 32 && !constant_scalar(s, value, 0, &(Constant){0}))
            warn(s, WARN_LOST_PRECISION, value, to, "may drop bits");
    } else if (room.is_signed ? !had.is_signed && had.bits == room.bits : had.is_signed) {
        warn(s, WARN_SIGN_CONVERSION, value, to, "may change its sign");
    }
}

static bool is_exact_constant(Sema *s, const Expr *value, const Type *to) {
    Constant had;
    return constant_scalar(s, value, 0, &had) &&
           (isnan(had.real) ||
            constant_convert(had, value->type->numeric.scalar, to->numeric.scalar).real ==
                had.real);
}

static void check_float(Sema *s, const Expr *value, const Type *to) {
    ScalarKind from = value->type->numeric.scalar;
    if (type_family(to) != FAMILY_FLOAT) {
        if (!value->is_written_out)
            warn(s, WARN_FLOAT_CONVERSION, value, to, "drops the fraction");
    } else if (from != SCALAR_LITERAL_FLOAT && to->numeric.scalar != SCALAR_LITERAL_FLOAT) {
        /* The floats of scalars.def are in order of precision. */
        if (from < to->numeric.scalar)
            warn(s, WARN_DOUBLE_PROMOTION, value, to, "increases its precision");
        else if (!is_exact_constant(s, value, to))
            warn(s, WARN_LOST_PRECISION, value, to, "may round it");
    }
}

static void check_conversion(Sema *s, const Expr *value, const Type *to) {
    const Type *from = value->type;
    if (from->kind != TYPE_SCALAR || to->kind != TYPE_SCALAR ||
        from->numeric.scalar == to->numeric.scalar)
        return;
    if (type_family(from) == FAMILY_FLOAT)
        check_float(s, value, to);
    else if (type_family(to) != FAMILY_FLOAT && to->numeric.scalar != SCALAR_BOOL)
        check_integer(s, value, to);
}

/* ---- The search ---- */

static void search_as(Search *search, const Expr *expr, const Type *to);

static void search_expr(Search *search, const Expr *expr) {
    if (expr)
        search_as(search, expr, expr->type);
}

static void search_items(Search *search, const Expr *list) {
    uint32_t start = 0;
    for (uint32_t i = 0; i < list->operand_count; i++) {
        const Expr *item = list->operands[i];
        bool fills_one = item->type->kind == TYPE_SCALAR && list->type->scalar_count > 1 &&
                         start < list->type->scalar_count;
        search_as(search, item,
                  fills_one ? type_scalar(search->walker.s->c,
                                          type_leaf(list->type, start)->numeric.scalar)
                            : item->type);
        start += item->type->scalar_count;
    }
}

static void search_operands(Search *search, const Expr *expr) {
    if (expr->kind == EXPR_COMPOSE) {
        search_items(search, expr);
    } else if (expr->kind == EXPR_INDEX && expr->operands[0]->type->kind != TYPE_ARRAY) {
        /* In DXC, a vector or a matrix has an `operator[]` that takes a uint. */
        search_expr(search, expr->operands[0]);
        search_as(search, expr->operands[1], type_scalar(search->walker.s->c, SCALAR_UINT));
    } else {
        /* DXC gives the operands of an atomic operation other types than we do. */
        bool is_atomic =
            expr->kind == EXPR_BUILTIN && builtin_info[expr->builtin.id].form == FORM_ATOMIC;
        for (uint32_t i = 0; i < expr->operand_count; i++)
            search_as(search, expr->operands[i],
                      is_atomic ? type_void(search->walker.s->c) : expr->operands[i]->type);
    }
}

static bool is_first_visit(Search *search, const Expr *call) {
    void **slot = map_slot(search->walker.s->arena, &search->seen_calls, call);
    bool is_first = !*slot;
    *slot = search;
    return is_first;
}

static void search_as(Search *search, const Expr *expr, const Type *to) {
    Sema *s = search->walker.s;
    const Conversion *conversion = map_get(s->implicit_conversions, expr);
    if (conversion) {
        if (conversion->form == CONVERSION_CONSTRUCTOR)
            check_conversion(s, expr, to);
        search_as(search, conversion->source,
                  conversion->form == CONVERSION_CONSTRUCTOR ? expr->type : to);
        return;
    }
    if (expr->kind == EXPR_CONDITIONAL || expr->kind == EXPR_SELECT) {
        search_expr(search, expr->operands[0]);
        search_as(search, expr->operands[1], to);
        search_as(search, expr->operands[2], to);
        return;
    }
    check_conversion(s, expr, to);
    if ((expr->kind == EXPR_BINARY && expr->op >= OP_LESS) ||
        (expr->kind == EXPR_CALL && !is_first_visit(search, expr)))
        return;
    search_operands(search, expr);
}

static void search_statement(Walker *walker, const Stmt *stmt) {
    Search *search = (Search *)walker;
    if (stmt->kind != STMT_CASE)
        search_expr(search, stmt->expr);
    if (stmt->kind == STMT_DECLARE)
        search_expr(search, stmt->var->init);
    if (stmt->kind == STMT_LOOP)
        search_expr(search, stmt->step);
}

void warn_of_conversions_in_body(Sema *s, const Stmt *body) {
    if (s->implicit_conversions)
        walk_statement(&(Search){{s, .on_statement = search_statement}}.walker, body);
}

void warn_of_conversions_in_initializer(Sema *s, const Expr *initializer) {
    if (s->implicit_conversions && !s->c->error_count && !s->at.trial)
        search_expr(&(Search){{s}}, initializer);
}
