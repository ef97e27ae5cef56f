/* The differences that come from how DXC types literals, enums and halves. */
#include "sema/differences/differences.h"

typedef struct Difference {
    Warning warning;
    SourceLoc loc;
    const char *text;
    const Routine *routine; /* or NULL */
} Difference;

static void note(Sema *s, Warning warning, SourceLoc loc, const char *text) {
    if (!s->at.trial)
        VEC_PUSH(s->arena, s->differences,
                 arena_copy(s->arena, &(Difference){warning, loc, text, s->at.routine},
                            sizeof(Difference)));
}

void warn_of_noted_differences(Sema *s) {
    VEC_EACH (item, s->differences) {
        const Difference *difference = *item;
        if (!difference->routine || difference->routine->reached)
            diag_warning(s->c, difference->warning, difference->loc, "%s", difference->text);
    }
}

/* ---- Literals ---- */

static bool divides(Operator op) {
    return op == OP_DIVIDE || op == OP_REMAINDER || op == OP_SHIFT_RIGHT;
}

void note_literal_operation(Sema *s, const Expr *operation) {
    if (operation->type->numeric.scalar == SCALAR_UINT && divides(operation->op))
        note(s, WARN_DXC_LITERAL_TYPE, operation->loc,
             "DXC takes a literal above 0x7fffffff as negative here; give it the suffix 'u'");
}

/* Each scalar of it. */
static bool is_zero(Sema *s, const Expr *expr) {
    Constant value;
    for (uint32_t i = 0; i < expr->type->scalar_count; i++)
        if (!constant_scalar(s, expr, i, &value) || value.bits)
            return false;
    return true;
}

/* Only the plain Store takes floats as they are. */
static bool stores_wide_literals(Builtin id, const BuiltinCall *call) {
    const Type *type = call->arguments.items[1]->type;
    return type->kind == TYPE_VECTOR && !call->type_argument &&
           (id == BUILTIN_STORE ? type_is_literal(type)
                                : type->numeric.scalar == SCALAR_LITERAL_INT);
}

static bool asks_for_columns(const Type *type) {
    return type && type->is_oriented && !type->row_major && type->numeric.rows > 1 &&
           type->numeric.columns > 1;
}

void note_builtin_call(Sema *s, SourceLoc loc, Builtin id, const BuiltinCall *call) {
    Expr *const *arguments = call->arguments.items;
    if (id >= BUILTIN_STORE && id <= BUILTIN_STORE4 && stores_wide_literals(id, call))
        note(s, WARN_DXC_LITERAL_TYPE, arguments[1]->loc,
             "DXC stores each of these literals in 64 bits, over the words that follow; give the "
             "literal a suffix such as 'u'");
    if (id == BUILTIN_LOAD_RAW && asks_for_columns(call->type_argument))
        note(s, WARN_IGNORED_ORIENTATION, loc,
             "a matrix is loaded from a raw buffer row by row, as in DXC; put it in a struct to "
             "choose its orientation");
    if (id == BUILTIN_REVERSEBITS && type_is_literal(arguments[0]->type) &&
        !is_zero(s, arguments[0]))
        note(s, WARN_DXC_LITERAL_TYPE, loc,
             "DXC reverses a literal in 64 bits; give it the suffix 'u'");
    if (id == BUILTIN_ATAN2 && is_zero(s, arguments[0]) && is_zero(s, arguments[1]))
        note(s, WARN_DXC_CONSTANT_FOLDING, loc,
             "DXC folds atan2(0, 0) to 0, though it is pi / 2 at run time and here");
}

/* ---- Enums ---- */

static bool may_exceed_int(Sema *s, const Expr *expr) {
    if (expr->type->kind != TYPE_ENUM || expr->type->numeric.scalar != SCALAR_UINT)
        return false;
    int64_t value;
    if (constant_integer(s, expr, &value))
        return value > INT32_MAX;
    for (const Symbol *at = expr->type->record->scope->symbols; at; at = at->sibling)
        if (at->kind == SYMBOL_CONSTANT && at->value.integer > INT32_MAX)
            return true;
    return false;
}

static bool is_int(const Expr *expr) {
    return expr->type->kind != TYPE_ENUM && (expr->type->numeric.scalar == SCALAR_INT ||
                                             expr->type->numeric.scalar == SCALAR_LITERAL_INT);
}

void note_enum_operation(Sema *s, SourceLoc loc, Operator op, const Expr *left, const Expr *right) {
    bool heeds_sign = divides(op) || (op >= OP_LESS && op <= OP_GREATER_EQUAL);
    if (heeds_sign &&
        ((is_int(right) && may_exceed_int(s, left)) || (is_int(left) && may_exceed_int(s, right))))
        note(s, WARN_DXC_ENUM_SIGN, loc,
             "DXC takes an enumerator above 0x7fffffff as negative beside an int; cast it to "
             "'uint'");
}

static bool may_be_negative(Sema *s, const Expr *value) {
    int64_t known;
    if (constant_integer(s, value, &known))
        return known < 0;
    const Expr *computed = value->kind == EXPR_CONVERT ? value->operands[0] : value;
    return computed->kind == EXPR_UNARY ||
           (computed->kind == EXPR_BINARY && computed->op == OP_SUBTRACT);
}

void note_enum_conversion(Sema *s, const Expr *value, const Type *to) {
    bool widens = type_is_numeric(to) &&
                  (type_family(to) == FAMILY_FLOAT || scalar_info[to->numeric.scalar].bits == 64);
    if (widens && value->type->record->is_stored_unsigned && may_be_negative(s, value))
        note(
            s, WARN_DXC_ENUM_SIGN, value->loc,
            "DXC converts a negative value of this enum as a large unsigned one; cast it to 'int'");
}

/* ---- Halves and minimum precision ---- */

void note_sizeof(Sema *s, SourceLoc loc, const Type *type) {
    type = type_without_arrays(type);
    if (type->kind == TYPE_SCALAR && scalar_info[type->numeric.scalar].min_precision)
        note(s, WARN_DXC_SIZEOF, loc,
             "DXC's sizeof counts 2 bytes for a scalar of minimum precision, though it takes 4 in "
             "a buffer");
}

/* Whether DXC may prefer a 32-bit parameter to this one, which the argument matches exactly. */
static bool dxc_widens(const Expr *argument, const Type *parameter) {
    const Type *type = argument->type;
    if (parameter->numeric.promoted_from)
        return type->plain == parameter->plain && written_scalar(argument) == type->numeric.scalar;
    return type->numeric.scalar == SCALAR_HALF && type->kind == TYPE_VECTOR &&
           type->plain == parameter->plain &&
           (argument->kind == EXPR_CONDITIONAL || argument->kind == EXPR_SELECT);
}

/* Whether `other` is `chosen` with 32 bits in one parameter. */
static bool is_wider_overload(const Routine *chosen, const Routine *other, uint32_t index) {
    if (!other || other->function.parameters.count != chosen->function.parameters.count)
        return false;
    const Type *narrow = chosen->function.parameters.items[index]->type;
    const Type *wide = other->function.parameters.items[index]->type;
    return wide->kind == narrow->kind && wide->scalar_count == narrow->scalar_count &&
           wide->numeric.scalar != narrow->numeric.scalar &&
           type_family(wide) == type_family(narrow) && scalar_info[wide->numeric.scalar].bits == 32;
}

static bool has_wider_overload(const Call *call, const Routine *chosen, uint32_t index) {
    VEC_EACH (set, call->sets)
        for (const Overload *at = set->symbol->overloads; at; at = at->next)
            if (is_wider_overload(chosen, at->routine, index))
                return true;
    return false;
}

void note_overload(Sema *s, const Call *call, const Routine *chosen) {
    for (uint32_t i = 0, index = chosen->has_this; i < call->arguments.count; i++, index++) {
        const Expr *argument = call->arguments.items[i];
        if (dxc_widens(argument, chosen->function.parameters.items[index]->type) &&
            has_wider_overload(call, chosen, index))
            note(s, WARN_DXC_OVERLOAD, argument->loc,
                 "DXC calls the 32-bit overload for this argument; cast it to the type that is "
                 "meant");
    }
}

void note_promoted_argument(Sema *s, SourceLoc loc) {
    note(s, WARN_DXC_OVERLOAD, loc,
         "DXC tells a minimum-precision argument from the 16-bit type that it stands for, and may "
         "take another specialisation");
}
