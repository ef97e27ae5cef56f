/* Constructors and initialiser lists. Both are flat: only the order of the scalars matters. */
#include "sema/analysis/requested.h"
#include "sema/constructs.h"

#include <inttypes.h>

typedef struct {
    VEC(Expr *) items;
    bool has_failed;
} Items;

static void flatten_list(Sema *s, const AstNode *list, Items *items) {
    sema_descend(s, list->loc);
    AST_EACH (node, list->left) {
        if (node->kind == AST_INIT_LIST) {
            flatten_list(s, node, items);
            continue;
        }
        Expr *item = check_expression(s, node);
        items->has_failed |= item->type->holds.errors;
        VEC_PUSH(s->arena, items->items, item);
    }
    sema_ascend(s);
}

/* Goes through the items of a list, and keeps all but those for unnamed bit-fields. */
typedef struct {
    Operands items;
    uint32_t next, kept;
    int64_t unfilled; /* scalars that have been met, less those that the kept items have */
} Sieve;

static void keep_scalars(Sieve *sieve, uint32_t count) {
    for (sieve->unfilled += count; sieve->unfilled > 0 && sieve->next < sieve->items.count;) {
        Expr *item = sieve->items.items[sieve->kept++] = sieve->items.items[sieve->next++];
        sieve->unfilled -= item->type->scalar_count;
    }
}

static void drop_item(Sema *s, Sieve *sieve) {
    if (sieve->unfilled || sieve->next == sieve->items.count)
        return;
    const Expr *item = sieve->items.items[sieve->next];
    if (item->type->scalar_count != 1 || expr_may_have_effects(item))
        return;
    diag_warning(s->c, WARN_IGNORED_INITIALIZER, item->loc,
                 "this item is ignored: an unnamed bit-field takes none, so the named fields have "
                 "those before it");
    sieve->next++;
}

/* DXC wants an item for each unnamed bit-field, but gives a struct's first ones to its named
 * fields. */
static void sift(Sema *s, Sieve *sieve, const Type *type) {
    if (sieve->next == sieve->items.count)
        return;
    bool is_whole = !sieve->unfilled && sieve->items.items[sieve->next]->type->plain == type->plain;
    if (!type->holds.bitfields || is_whole) {
        keep_scalars(sieve, type->scalar_count);
    } else if (type->kind == TYPE_ARRAY) {
        for (uint32_t i = 0; i < type->length && sieve->next < sieve->items.count; i++)
            sift(s, sieve, type->element);
    } else {
        VEC_EACH (field, type->record->fields)
            if (field_scalar_count(field))
                sift(s, sieve, field->type);
        VEC_EACH (field, type->record->fields)
            if (field->is_bitfield && !field->name)
                drop_item(s, sieve);
    }
}

static Operands without_padding(Sema *s, const Type *type, Operands items) {
    uint64_t count = 0;
    for (uint32_t i = 0; type->holds.bitfields && i < items.count; i++)
        count += items.items[i]->type->scalar_count;
    if (count <= type->scalar_count || !type->scalar_count)
        return items;
    Sieve sieve = {items};
    sift(s, &sieve, type);
    keep_scalars(&sieve, UINT32_MAX);
    return (Operands){items.items, sieve.kept};
}

/* Readies an item to fill `type` from scalar `start` on. */
static Expr *place_item(Sema *s, Expr *item, const Type *type, uint32_t start) {
    const Type *leaf = type_leaf(type, start);
    if (item->type == s->heap_type)
        return convert(s, item, leaf);
    if (leaf->kind != TYPE_OBJECT)
        item = convert_to_contents(s, item);
    if (type_is_literal(item->type) && type_is_numeric(leaf))
        return item->type->scalar_count == 1 || type_without_arrays(type)->kind != TYPE_STRUCT
                   ? convert_literal_toward(s, item, leaf->numeric.scalar)
                   : convert_literal(s, item);
    if (item->type->kind == TYPE_VOID || item->type->kind == TYPE_STRING ||
        item->type->length == UNBOUNDED ||
        !leaves_convert(item->type, type, start, item->type->scalar_count))
        return expr_error(s, item->loc, "a '%s' cannot initialise this part of '%s'",
                          type_name(s->c, item->type), type_name(s->c, type));
    return item;
}

static Expr *compose(Sema *s, SourceLoc loc, const Type **type, Operands items) {
    uint64_t count = 0;
    for (uint32_t i = 0; i < items.count; i++) {
        items.items[i] = place_item(s, items.items[i], *type, (uint32_t)count);
        if (expr_is_error(items.items[i]))
            return items.items[i];
        count += items.items[i]->type->scalar_count;
    }
    if ((*type)->length == UNBOUNDED) {
        uint32_t each = (*type)->element->scalar_count;
        uint64_t length = each ? (count + each - 1) / each : items.count;
        *type = length ? checked_array(s, loc, (*type)->element, (int64_t)length)
                       : type_failed(s, loc, "an empty list gives the array no length");
        if ((*type)->kind == TYPE_ERROR)
            return expr_failed(s, loc);
    }
    if (count != (*type)->scalar_count)
        return expr_error(s, loc, "too %s elements for '%s': expected %u, but have %" PRIu64,
                          count < (*type)->scalar_count ? "few" : "many", type_name(s->c, *type),
                          (*type)->scalar_count, count);
    return expr_with(s, EXPR_COMPOSE, loc, *type, items);
}

/* Whether `to(x)` is no more than a cast. Otherwise the scalars must be counted. */
static bool is_conversion(const Type *from, const Type *to) {
    return from->plain == to->plain || to->kind == TYPE_OBJECT || to->kind == TYPE_VOID ||
           (from->scalar_count == 1 && to->scalar_count == 1);
}

Expr *check_construction(Sema *s, SourceLoc loc, const Type *type, const AstNode *list) {
    Operands arguments;
    if (!check_arguments(s, list, &arguments) || type->kind == TYPE_ERROR)
        return expr_failed(s, loc);
    if (arguments.count != 1 && !type_is_numeric(type))
        return expr_error(s, loc, "'%s' has no constructor; only numeric types have one",
                          type_name(s->c, type));
    if (arguments.count == 1 && is_conversion(arguments.items[0]->type, type))
        return convert_watched(s, convert_by_cast, arguments.items[0], type,
                               CONVERSION_CONSTRUCTOR);
    return compose(s, loc, &type, arguments);
}

static Expr *check_single_initializer(Sema *s, const AstNode *node, const Type **type) {
    Expr *value = check_expression(s, node);
    if (node->kind == AST_PARENTHESES && node->left->kind == AST_COMMA)
        diag_warning(s->c, WARN_COMMA_IN_INIT, node->left->loc,
                     "this comma expression gives only its last value; is a constructor missing?");
    if ((*type)->length == UNBOUNDED && value->type->kind == TYPE_ARRAY)
        *type = type_array(s->c, (*type)->element, value->type->length);
    lint_coherence(s, value, *type);
    return convert(s, value, *type);
}

Expr *check_initializer(Sema *s, const AstNode *node, const Type **type) {
    if (node->kind != AST_INIT_LIST)
        return check_single_initializer(s, node, type);
    Items items = {0};
    VEC_RESERVE(s->arena, items.items, ast_count(node->left));
    flatten_list(s, node, &items);
    if (items.has_failed || (*type)->holds.errors)
        return expr_failed(s, node->loc);
    return compose(s, node->loc, type,
                   without_padding(s, *type, (Operands){items.items.items, items.items.count}));
}
