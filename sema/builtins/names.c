/* The built-in constants, structs and type aliases. */
#include "sema/builtins/fit.h"

#include <string.h>

/* The built-in structs, each made when it is first named. */
typedef struct BuiltinState {
    const Type *ray_desc, *triangle_attributes;
} BuiltinState;

/* Their fields are all floats. */
typedef struct FloatField {
    char name[16];
    uint32_t lanes;
} FloatField;

static const struct {
    char name[52];
    uint32_t value;
} constants[] = {
#define CONSTANT(name, value) {#name, value},
#include "sema/builtins/constants.def"
#undef CONSTANT
};

static const char uint_aliases[][24] = {
    "RAY_FLAG",       "RAYQUERY_FLAG",    "COMMITTED_STATUS",
    "CANDIDATE_TYPE", "MEMORY_TYPE_FLAG", "BARRIER_SEMANTIC_FLAG",
};
static const char ray_desc_name[] = "RayDesc";
static const char triangle_attributes_name[] = "BuiltInTriangleIntersectionAttributes";

Expr *builtin_constant(Sema *s, SourceLoc loc, Name *name) {
    for (size_t i = 0; i < COUNT_OF(constants); i++)
        if (strcmp(constants[i].name, name->text) == 0)
            return expr_integer(s, loc, SCALAR_UINT, constants[i].value);
    return NULL;
}

void builtin_offer_names(Suggestion *suggestion) {
    for (Builtin id = 0; id < BUILTIN_FIRST_METHOD; id++)
        suggestion_offer(suggestion, builtin_info[id].name);
    for (size_t i = 0; i < COUNT_OF(constants); i++)
        suggestion_offer(suggestion, constants[i].name);
    suggestion_offer(suggestion, heap_name(false));
    suggestion_offer(suggestion, heap_name(true));
}

static BuiltinState *state_of(Sema *s) {
    if (!s->builtins)
        s->builtins = NEW(s->arena, BuiltinState);
    return s->builtins;
}

static const Type *make_struct(Sema *s, const char *name, const FloatField *fields, size_t count) {
    Record *record = NEW(s->arena, Record);
    record->name = name_of(s->c, name);
    for (const FloatField *field = fields; field < fields + count; field++) {
        const Type *type = field->lanes > 1 ? type_vector(s->c, SCALAR_FLOAT, field->lanes)
                                            : type_scalar(s->c, SCALAR_FLOAT);
        VEC_PUSH(s->arena, record->fields,
                 (Field){.name = name_of(s->c, field->name), .type = type});
    }
    return sema_builtin_struct(s, record);
}

const Type *builtin_ray_desc(Sema *s) {
    static const FloatField fields[] = {{"Origin", 3}, {"TMin", 1}, {"Direction", 3}, {"TMax", 1}};
    BuiltinState *state = state_of(s);
    if (!state->ray_desc)
        state->ray_desc = make_struct(s, ray_desc_name, fields, COUNT_OF(fields));
    return state->ray_desc;
}

static const Type *triangle_attributes(Sema *s) {
    static const FloatField field = {"barycentrics", 2};
    BuiltinState *state = state_of(s);
    if (!state->triangle_attributes)
        state->triangle_attributes = make_struct(s, triangle_attributes_name, &field, 1);
    return state->triangle_attributes;
}

const Type *builtin_type(Sema *s, Name *name) {
    if (strcmp(name->text, ray_desc_name) == 0)
        return builtin_ray_desc(s);
    if (strcmp(name->text, triangle_attributes_name) == 0)
        return triangle_attributes(s);
    for (size_t i = 0; i < COUNT_OF(uint_aliases); i++)
        if (strcmp(uint_aliases[i], name->text) == 0)
            return type_scalar(s->c, SCALAR_UINT);
    return NULL;
}
