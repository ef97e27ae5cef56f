/* Checks calls of intrinsics and of the methods and subscripts of built-in objects. */
#include "sema/builtins/fit.h"
#include "sema/differences/differences.h"

#include <string.h>

static bool has_error(Operands arguments) {
    for (uint32_t i = 0; i < arguments.count; i++)
        if (expr_is_error(arguments.items[i]))
            return true;
    return false;
}

static bool is_candidate(Builtin id, const Type *object) {
    return !object || builtin_receives(builtin_info[id].receivers, object);
}

static Builtin first_candidate(Builtin id, const Type *object) {
    while (id < BUILTIN_COUNT && !is_candidate(id, object))
        id = builtin_next_overload(id);
    return id;
}

static Builtin next_candidate(Builtin id, const Type *object) {
    return first_candidate(builtin_next_overload(id), object);
}

static bool resolve(Sema *s, Builtin id, const BuiltinCall *call, BuiltinSignature *signature) {
    for (; id < BUILTIN_COUNT; id = next_candidate(id, call->object))
        if (builtin_fit(s, id, call, signature))
            return true;
    return false;
}

/* Explains by the overload that took the most arguments before it failed. */
static Expr *report_misfit(Sema *s, SourceLoc loc, Builtin first, const BuiltinCall *call) {
    BuiltinSignature best = {0}, signature;
    for (Builtin id = first; id < BUILTIN_COUNT; id = next_candidate(id, call->object)) {
        builtin_fit(s, id, call, &signature);
        if (signature.wanted && (!best.wanted || signature.misfit > best.misfit))
            best = signature;
    }
    const char *start =
        arena_format(s->arena, "no matching %s for call to '%s'",
                     call->object ? "member function" : "function", builtin_info[first].name);
    uint32_t count = call->arguments.count;
    if (!best.wanted)
        return expr_error(s, loc, "%s: no overload takes %u argument%s", start, count,
                          count == 1 ? "" : "s");
    return expr_error(s, loc, "%s: argument %u is '%s', but should be %s", start, best.misfit + 1,
                      type_name(s->c, call->arguments.items[best.misfit]->type), best.wanted);
}

static Expr *pass_argument(Sema *s, Slot slot, Expr *argument, const Type *parameter) {
    if (slot & PLACE)
        return require_writable(s, argument) ? argument : expr_failed(s, argument->loc);
    if (slot & OUT)
        return convert_output(s, argument, parameter, PASS_OUT);
    Expr *value = convert(s, argument, parameter);
    /* The orientation decides how a matrix is stored, though it is no reason to convert one. */
    if (slot_base(slot) == TEMPLATE && value->type->row_major != parameter->row_major &&
        !expr_is_error(value))
        return expr_with(s, EXPR_CONVERT, value->loc, parameter, OPERANDS(value));
    return value;
}

static Expr *make_call(Sema *s, SourceLoc loc, const BuiltinSignature *signature, Expr *object,
                       Operands arguments) {
    bool is_select = builtin_info[signature->id].form == FORM_SELECT;
    uint32_t first = object != NULL;
    Expr *call = expr_new(s, is_select ? EXPR_SELECT : EXPR_BUILTIN, loc, signature->result,
                          first + signature->count);
    call->builtin.id = signature->id;
    if (object)
        call->operands[0] = object;
    for (uint32_t i = 0; i < signature->count; i++) {
        Slot slot = signature->slots[i];
        call->operands[first + i] =
            pass_argument(s, slot, arguments.items[i], signature->parameters[i]);
        if (slot & (OUT | PLACE))
            call->builtin.written |= 1 << (first + i);
    }
    return has_error((Operands){call->operands, call->operand_count}) ? expr_failed(s, loc) : call;
}

bool builtin_is_intrinsic(Name *name) {
    return builtin_find_intrinsic(name) < BUILTIN_COUNT;
}

Expr *builtin_try_call(Sema *s, SourceLoc loc, Name *name, Operands arguments) {
    BuiltinSignature signature;
    BuiltinCall call = {.arguments = arguments};
    if (!resolve(s, builtin_find_intrinsic(name), &call, &signature))
        return NULL;
    note_builtin_call(s, loc, signature.id, &call);
    return make_call(s, loc, &signature, NULL, arguments);
}

Expr *builtin_call(Sema *s, SourceLoc loc, Name *name, Operands arguments) {
    Expr *call = builtin_try_call(s, loc, name, arguments);
    if (call)
        return call;
    return report_misfit(s, loc, builtin_find_intrinsic(name),
                         &(BuiltinCall){.arguments = arguments});
}

static bool check_type_argument(Sema *s, SourceLoc loc, Builtin id, const Type *type) {
    const char *name = builtin_info[id].name;
    if (id != BUILTIN_LOAD_RAW && id != BUILTIN_STORE)
        sema_error(s, loc, "'%s' of this object takes no template arguments", name);
    else if (s->options->language < HLSL_2018)
        sema_error(s, loc, "a template argument of '%s' needs HLSL 2018 or later", name);
    else if (!builtin_is_storable(type))
        sema_error(s, loc, "the template argument of '%s' is '%s', but should hold only numbers",
                   name, type_name(s->c, type));
    else
        return true;
    return false;
}

static Expr *no_member(Sema *s, SourceLoc loc, const Name *name, const Type *object) {
    Suggestion nearest = {.word = name->text};
    for (Builtin id = BUILTIN_FIRST_METHOD; id < BUILTIN_COUNT; id++)
        if (is_candidate(id, object))
            suggestion_offer(&nearest, builtin_info[id].name);
    return expr_error(s, loc, "no member named '%s' in '%s'%s", name->text, type_name(s->c, object),
                      did_you_mean(s, nearest.best));
}

Expr *builtin_method_call(Sema *s, SourceLoc loc, Expr *object, Name *name,
                          const Type *type_argument, Operands arguments) {
    Builtin first = first_candidate(builtin_find_method(name), object->type);
    if (first == BUILTIN_COUNT)
        return no_member(s, loc, name, object->type);
    if (type_argument && !check_type_argument(s, loc, first, type_argument))
        return expr_failed(s, loc);

    BuiltinCall call = {object->type, type_argument, arguments};
    BuiltinSignature signature;
    if (!resolve(s, first, &call, &signature))
        return report_misfit(s, loc, first, &call);
    note_builtin_call(s, loc, signature.id, &call);
    return make_call(s, loc, &signature, object, arguments);
}

static bool has_subscript(const Type *object) {
    static const uint8_t subscripted[] = {ON_MIPPED, ON_ANY_MULTISAMPLED, ON_RW_TEXTURE, ON_TYPED,
                                          ON_STRUCTURED};
    for (size_t i = 0; i < COUNT_OF(subscripted); i++)
        if (builtin_receives(subscripted[i], object))
            return true;
    return false;
}

/* An index is converted like an argument, but is never spread or cut. */
static Expr *convert_index(Sema *s, Expr *index, uint32_t lanes) {
    const Type *wanted =
        lanes > 1 ? type_vector(s->c, SCALAR_UINT, lanes) : type_scalar(s->c, SCALAR_UINT);
    if (type_is_numeric(index->type) && index->type->scalar_count != lanes)
        return expr_error(s, index->loc, "the subscript is '%s', but should be '%s'",
                          type_name(s->c, index->type), type_name(s->c, wanted));
    return convert(s, index, wanted);
}

/* `level` is NULL, or a mip level or sample. */
static Expr *make_element(Sema *s, SourceLoc loc, Expr *object, Expr *index, Expr *level) {
    Expr *operands[] = {
        object,
        convert_index(s, index, object_geometry(object->type).coordinates),
        level ? convert_index(s, level, 1) : NULL,
    };
    Operands used = {operands, level ? 3 : 2};
    if (has_error(used))
        return expr_failed(s, loc);
    Expr *element = expr_with(s, EXPR_ELEMENT, loc, object->type->element, used);
    element->is_lvalue = true;
    element->is_writable = object_info[object->type->object.kind].resource_class == CLASS_UAV;
    return element;
}

Expr *builtin_subscript(Sema *s, SourceLoc loc, Expr *object, Expr *index) {
    if (!has_subscript(object->type))
        return expr_error(s, loc, "'%s' has no subscript operator", type_name(s->c, object->type));
    return make_element(s, loc, object, index, NULL);
}

Expr *builtin_level_subscript(Sema *s, SourceLoc loc, Expr *object, Name *member, Expr *level,
                              Expr *index) {
    Receivers receivers = strcmp(member->text, "mips") == 0     ? ON_MIPPED
                          : strcmp(member->text, "sample") == 0 ? ON_ANY_MULTISAMPLED
                                                                : ON_NOTHING;
    if (!builtin_receives(receivers, object->type))
        return no_member(s, loc, member, object->type);
    return make_element(s, loc, object, index, level);
}
