/* The descriptor heaps. Each is a struct with nothing in it, and its elements are `descriptor`s:
 * structs that hold an index until they are converted to a resource or sampler. Neither type has a
 * name in the source, but a template can deduce it. */
#include "sema/constructs.h"

#include <string.h>

static const Type *hidden_struct(Sema *s, const char *name, bool has_index) {
    Type *type = record_new(s, TYPE_STRUCT, s->globals, name_of(s->c, name), NO_LOC);
    if (has_index)
        VEC_PUSH(s->arena, type->record->fields,
                 (Field){.name = name_of(s->c, "index"), .type = type_scalar(s->c, SCALAR_UINT)});
    record_finish(s, type);
    return type;
}

Expr *heap_named(Sema *s, SourceLoc loc, const Name *name) {
    bool is_sampler = !strcmp(name->text, heap_name(true));
    if (!is_sampler && strcmp(name->text, heap_name(false)))
        return NULL;
    if (!s->heaps[is_sampler])
        s->heaps[is_sampler] = hidden_struct(s, name->text, false);
    return expr_new(s, EXPR_COMPOSE, loc, s->heaps[is_sampler], 0);
}

Expr *heap_subscript(Sema *s, SourceLoc loc, Expr *heap, Expr *index) {
    bool is_sampler = heap->type == s->heaps[true];
    if (!is_sampler && heap->type != s->heaps[false])
        return NULL;
    if (!s->heap_type)
        s->heap_type = hidden_struct(s, "descriptor", true);
    index = convert(s, index, type_scalar(s->c, SCALAR_UINT));
    if (expr_may_have_effects(heap))
        index = expr_with(s, EXPR_COMMA, loc, index->type, OPERANDS(heap, index));
    Expr *descriptor = expr_with(s, EXPR_HEAP, loc, s->heap_type, OPERANDS(index));
    descriptor->is_sampler_heap = is_sampler;
    return descriptor;
}

/* One that has been through a variable or a call. */
static Expr *convert_stored(Sema *s, Expr *descriptor, const Type *object) {
    const Field *field = descriptor->type->record->fields.items;
    Expr *index = expr_part(s, EXPR_FIELD, descriptor->loc, field->type, OPERANDS(descriptor));
    index->field = field;
    return expr_with(s, EXPR_HEAP, descriptor->loc, object, OPERANDS(index));
}

Expr *heap_convert(Sema *s, Expr *descriptor, const Type *object) {
    VEC_PUSH(s->arena, s->program->heap_types, object);
    ExprKind kind = descriptor->kind;
    if (kind != EXPR_HEAP && kind != EXPR_CONDITIONAL && kind != EXPR_SELECT && kind != EXPR_COMMA)
        return convert_stored(s, descriptor, object);
    descriptor->type = object;
    for (uint32_t i = 1; i < descriptor->operand_count; i++)
        descriptor->operands[i] = heap_convert(s, descriptor->operands[i], object);
    bool is_sampler = object_info[object->object.kind].resource_class == CLASS_SAMPLER;
    if (kind == EXPR_HEAP && is_sampler != descriptor->is_sampler_heap)
        return expr_error(s, descriptor->loc, "a '%s' must come from %s", type_name(s->c, object),
                          heap_name(is_sampler));
    return descriptor;
}
