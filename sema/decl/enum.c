/* Enums and their enumerators. */
#include "sema/constructs.h"

static ScalarKind underlying_scalar(Sema *s, const AstNode *base) {
    const Type *type = resolve_type(s, base);
    if (type->kind == TYPE_SCALAR && type_family(type) != FAMILY_FLOAT)
        return type->numeric.scalar;
    if (type->kind != TYPE_ERROR)
        sema_error(s, base->loc, "an enum must be based on an integer type, not on '%s'",
                   type_name(s->c, type));
    return SCALAR_INT;
}

static void add_enumerator(Sema *s, Scope *scope, const AstNode *name, const Type *type,
                           Constant value) {
    Symbol *symbol = scope_declare(s, scope, SYMBOL_CONSTANT, name->name, name->loc);
    symbol->type = type;
    symbol->value = value;
}

static void **enumerator_slot(Sema *s, const Type *enumeration, Constant value) {
    return bytes_map_slot(s->arena, &scope_of_type(enumeration)->enumerators, &value, sizeof value);
}

/* Until the closing brace the enumerators are integers, so that `B = A | 2` works in any enum. As
 * in C++, an enum that may grow takes the first integer type that holds all of its values. */
static void define_enumerators(Sema *s, Type *type, const AstNode *list, bool may_grow) {
    Scope *outer = s->at.scope, *members = type->record->scope;
    s->at.scope = members;
    int64_t next = 0;
    IntegerRange range = {0};
    AST_EACH (node, list) {
        if (node->variable.initializer)
            check_integer_constant(s, node->variable.initializer, "an enumerator's value", &next);
        range_include(&range, next);
        if (may_grow)
            type->numeric.scalar = range_scalar(range);
        Constant value =
            constant_convert((Constant){.integer = next}, SCALAR_INT64, type->numeric.scalar);
        if (!node->variable.initializer && value.integer != next)
            sema_error(s, node->loc, "the value of '%s' does not fit in '%s'",
                       node->variable.name->name->text,
                       type_name(s->c, type_scalar(s->c, type->numeric.scalar)));
        add_enumerator(s, members, node->variable.name, type_scalar(s->c, type->numeric.scalar),
                       value);
        if (!type->record->is_class && !members->symbols->hidden)
            add_enumerator(s, members->parent, node->variable.name, type, value);
        void **first = enumerator_slot(s, type, value);
        *first = *first ? *first : node->variable.name->name;
        next = (int64_t)(value.bits + 1);
    }
    for (Symbol *symbol = members->symbols; symbol; symbol = symbol->sibling)
        if (symbol->kind == SYMBOL_CONSTANT)
            symbol->type = type;
    type->record->is_stored_unsigned = may_grow && range.least >= 0;
    s->at.scope = outer;
}

const Type *check_enum(Sema *s, const AstNode *node) {
    if (s->options->language < HLSL_2017)
        sema_error(s, node->loc, "enums need HLSL 2017");
    if (!node->has_body && node->record.name) {
        Lookup lookup = lookup_name(s, node->record.name, FIND_TYPE);
        if (lookup.symbol)
            return type_of_symbol(s, node->record.name, lookup.symbol).type;
    }
    Type *type = record_declare(s, TYPE_ENUM, node);
    if (!type->record->is_complete && node->record.bases)
        type->numeric.scalar = underlying_scalar(s, node->record.bases);
    type->record->is_class = node->is_class;
    type->record->is_complete = true;
    scope_of_type(type)->is_defined = node->has_body;
    define_enumerators(s, type, node->record.members, !node->is_class && !node->record.bases);
    return type;
}

const Name *enumerator_with_value(Sema *s, const Type *enumeration, Constant value) {
    return *enumerator_slot(s, enumeration, value);
}
