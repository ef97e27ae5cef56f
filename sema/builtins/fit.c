/* Fits one row of the tables to a call: works out T and the sizes, and from them each type. */
#include "sema/builtins/fit.h"

#define IS(scalar) (1u << SCALAR_##scalar)
enum {
    INTS_16 = IS(INT16) | IS(UINT16),
    INTS_32 = IS(INT) | IS(UINT),
    INTS_64 = IS(INT64) | IS(UINT64),
    UP_TO_FLOAT =
        IS(LITERAL_FLOAT) | IS(MIN10FLOAT) | IS(MIN16FLOAT) | IS(FLOAT16) | IS(HALF) | IS(FLOAT),
    ANY_NUMBER = UP_TO_FLOAT | IS(DOUBLE) | IS(LITERAL_INT) | IS(MIN12INT) | IS(MIN16INT) |
                 IS(MIN16UINT) | INTS_16 | INTS_32 | INTS_64,
};

typedef struct ScalarSetInfo {
    char description[36];
    ScalarKind fallback;
    bool is_strict;
    uint32_t members;
} ScalarSetInfo;

static const ScalarSetInfo scalar_sets[] = {
#define SCALAR_SET(id, description, fallback, is_strict, members) \
    {description, SCALAR_##fallback, is_strict, members},
#include "model/builtins/scalars.def"
#undef SCALAR_SET
};

/* A number of rows or columns: 1 to 4, or one of these unknowns. */
typedef enum { EXTENT_M = 5, EXTENT_N, EXTENT_K, EXTENT_LIMIT } Extent;

typedef struct Shape {
    TypeKind kind;
    Extent rows, columns;
} Shape;

typedef struct Fit {
    Sema *s;
    const BuiltinCall *call;
    const BuiltinInfo *row;
    const ScalarSetInfo *set;
    Geometry geometry;

    /* What the arguments so far have shown. */
    TypeKind any_kind;
    uint16_t extents[EXTENT_LIMIT]; /* 0 where unknown */
    ScalarKind t;
    bool has_t, is_t_fixed;
    const Expr *first_t;
} Fit;

static bool set_has(const ScalarSetInfo *set, ScalarKind scalar) {
    return set->members >> scalar & 1;
}

static bool is_number_slot(Slot slot) {
    return slot_base(slot) >= T && slot_base(slot) <= UINT8_PACKED;
}

static Shape vector_shape(Extent lanes) {
    return (Shape){TYPE_VECTOR, 1, lanes};
}

static Shape shape_of(const Fit *fit, Slot slot) {
    switch (slot_shape(slot)) {
    case SINGLE:
    case SIZES: break;
    case ANY: return (Shape){fit->any_kind, EXTENT_M, EXTENT_N};
    case X1: return vector_shape(1);
    case X2: return vector_shape(2);
    case X3: return vector_shape(3);
    case X4: return vector_shape(4);
    case M: return vector_shape(EXTENT_M);
    case N: return vector_shape(EXTENT_N);
    case K: return vector_shape(EXTENT_K);
    case MxN: return (Shape){TYPE_MATRIX, EXTENT_M, EXTENT_N};
    case MxK: return (Shape){TYPE_MATRIX, EXTENT_M, EXTENT_K};
    case NxM: return (Shape){TYPE_MATRIX, EXTENT_N, EXTENT_M};
    case NxN: return (Shape){TYPE_MATRIX, EXTENT_N, EXTENT_N};
    case NxK: return (Shape){TYPE_MATRIX, EXTENT_N, EXTENT_K};
    case X3x4: return (Shape){TYPE_MATRIX, 3, 4};
    case X4x3: return (Shape){TYPE_MATRIX, 4, 3};
    case AXES: return vector_shape(fit->geometry.axes);
    case COORDS: return vector_shape(fit->geometry.coordinates);
    case COORDS_MIP: return vector_shape(fit->geometry.coordinates + 1);
    case OFFSETS: return vector_shape(fit->geometry.offsets);
    }
    return (Shape){TYPE_SCALAR, 1, 1};
}

/* Gives each argument its slot. False if there are too many or too few. */
static bool assign_slots(const Fit *fit, BuiltinSignature *signature) {
    uint32_t given = fit->call->arguments.count, count = 0;
    for (uint32_t i = 0; i < BUILTIN_MAX_PARAMETERS && fit->row->parameters[i]; i++) {
        Slot slot = fit->row->parameters[i];
        if (slot_base(slot) == REST || (count == given && slot & OPTIONAL)) {
            signature->count = count;
            return true;
        }
        uint32_t copies = slot_shape(slot) == SIZES     ? fit->geometry.sizes
                          : slot_shape(slot) == OFFSETS ? fit->geometry.offsets > 0
                                                        : 1;
        if (count + copies > given)
            return false;
        while (copies-- > 0)
            signature->slots[count++] = slot;
    }
    signature->count = count;
    return count == given;
}

/* An argument may be cut down to its parameter, but not filled up. */
static bool take_extent(Fit *fit, Extent extent, uint16_t available) {
    if (extent < EXTENT_M)
        return available >= extent;
    if (!fit->extents[extent] || available < fit->extents[extent])
        fit->extents[extent] = available;
    return true;
}

/* A scalar spreads to any shape. Otherwise a vector must meet a vector, and a matrix a matrix. */
static bool take_shape(Fit *fit, Slot slot, const Type *type) {
    if (type->kind != TYPE_VECTOR && type->kind != TYPE_MATRIX)
        return true;
    if (slot_shape(slot) == ANY && fit->any_kind == TYPE_SCALAR)
        fit->any_kind = type->kind;
    Shape shape = shape_of(fit, slot);
    return shape.kind == type->kind && take_extent(fit, shape.rows, type->numeric.rows) &&
           take_extent(fit, shape.columns, type->numeric.columns);
}

static bool take_t(Fit *fit, Slot slot, const Expr *argument) {
    if (fit->is_t_fixed)
        return true;
    ScalarKind scalar = argument->type->numeric.scalar;
    if (fit->set->is_strict && !set_has(fit->set, scalar) && !scalar_is_literal(scalar))
        return false;
    if (!fit->has_t)
        fit->first_t = argument;
    fit->t = fit->has_t && fit->t != scalar ? common_scalar(fit->t, scalar) : scalar;
    fit->has_t = true;
    fit->is_t_fixed = slot & PLACE;
    return true;
}

/* Where only integers will do, a literal is unsigned unless it is negative. */
static ScalarKind scalar_for_integer_literal(const Fit *fit) {
    if (fit->row->form == FORM_ATOMIC) {
        ScalarKind scalar = literal_atomic_scalar(fit->first_t);
        return set_has(fit->set, scalar) ? scalar : fit->set->fallback;
    }
    int64_t value;
    if (!constant_integer(fit->s, fit->first_t, &value))
        value = -1;
    bool is_signed = value < 0 || (set_has(fit->set, SCALAR_LITERAL_INT) && value <= INT32_MAX);
    bool is_wide = value < INT32_MIN || value > UINT32_MAX;
    static const uint8_t choices[][2] = {
        {SCALAR_UINT64, SCALAR_INT64},
        {SCALAR_UINT, SCALAR_INT},
        {SCALAR_UINT16, SCALAR_INT16},
        {SCALAR_UINT64, SCALAR_INT64},
    };
    for (size_t i = is_wide ? 0 : 1; i < COUNT_OF(choices); i++) {
        ScalarKind scalar = choices[i][is_signed];
        if (set_has(fit->set, scalar))
            return scalar;
    }
    return fit->set->fallback;
}

/* `max(1, 2)` and `sqrt(2.0)` are literals themselves, and take the type of what they meet. */
static ScalarKind settle_t(const Fit *fit) {
    bool may_be_literal = slot_base(fit->row->result) == T;
    if (set_has(fit->set, fit->t) && (may_be_literal || !scalar_is_literal(fit->t)))
        return fit->t;
    return fit->t == SCALAR_LITERAL_INT ? scalar_for_integer_literal(fit) : fit->set->fallback;
}

static ScalarKind scalar_of(const Fit *fit, Slot slot) {
    static const uint8_t fixed[] = {
        [BOOL] = SCALAR_BOOL,
        [INT] = SCALAR_INT,
        [UINT] = SCALAR_UINT,
        [INT16] = SCALAR_INT16,
        [UINT16] = SCALAR_UINT16,
        [UINT64] = SCALAR_UINT64,
        [HALF] = SCALAR_FLOAT16,
        [FLOAT] = SCALAR_FLOAT,
        [DOUBLE] = SCALAR_DOUBLE,
        [INT8_PACKED] = SCALAR_INT8_PACKED,
        [UINT8_PACKED] = SCALAR_UINT8_PACKED,
    };
    SlotBase base = slot_base(slot);
    if (base == CHANNEL)
        return fit->call->object->element->numeric.scalar;
    if (!fit->s->options->native_16bit && (base == HALF || base == INT16 || base == UINT16))
        return base == HALF    ? SCALAR_MIN16FLOAT
               : base == INT16 ? SCALAR_MIN16INT
                               : SCALAR_MIN16UINT;
    return base == T ? fit->t : fixed[base];
}

static uint32_t size_of(const Fit *fit, Extent extent) {
    if (extent < EXTENT_M)
        return extent;
    return fit->extents[extent] ? fit->extents[extent] : 1;
}

static const Type *number_type(const Fit *fit, Slot slot) {
    Compiler *c = fit->s->c;
    ScalarKind scalar = scalar_of(fit, slot);
    Shape shape = shape_of(fit, slot);
    if (shape.kind == TYPE_SCALAR)
        return type_scalar(c, scalar);
    if (shape.kind == TYPE_VECTOR)
        return type_vector(c, scalar, size_of(fit, shape.columns));
    return type_matrix(c, scalar, size_of(fit, shape.rows), size_of(fit, shape.columns));
}

static const char *describe_shape(const Fit *fit, Slot slot) {
    Shape shape = shape_of(fit, slot);
    if (shape.kind == TYPE_SCALAR)
        return slot_shape(slot) == ANY ? "a number" : "a scalar";
    if (shape.kind == TYPE_MATRIX)
        return "a matrix";
    if (shape.columns >= EXTENT_M)
        return "a vector";
    return arena_format(fit->s->arena, "a vector of %d", shape.columns);
}

/* These return NULL if the argument fits, and otherwise say what was wanted. */

static const char *take_number(Fit *fit, Slot slot, const Expr *argument) {
    if (!type_is_numeric(argument->type) || !take_shape(fit, slot, argument->type))
        return describe_shape(fit, slot);
    if (slot_base(slot) == T && !take_t(fit, slot, argument))
        return fit->set->description;
    return NULL;
}

/* An element of a descriptor heap becomes the object that is wanted. */
static const char *take_object(const Fit *fit, ObjectKind object, const Expr *argument,
                               const Type **type) {
    if (argument->kind == EXPR_HEAP && object_info[object].arguments == ARGUMENTS_NONE)
        *type = type_object(fit->s->c, object, NULL);
    bool fits = (*type)->kind == TYPE_OBJECT && (*type)->object.kind == object;
    return fits ? NULL : object_info[object].spelling;
}

static const Type *with_orientation(const Fit *fit, const Type *type, bool row_major) {
    if (type->kind != TYPE_MATRIX)
        return type;
    Type oriented = *type;
    oriented.row_major = row_major;
    return type_intern(fit->s->c, &oriented);
}

/* A computed matrix has no orientation of its own, and is stored in the default one. */
static const Type *stored_type(const Fit *fit, const Type *argument) {
    if (fit->call->type_argument)
        return fit->call->type_argument;
    if (argument->kind == TYPE_MATRIX && !argument->is_oriented)
        return with_orientation(fit, argument, fit->s->options->row_major);
    if (!type_is_numeric(argument) || !scalar_is_literal(argument->numeric.scalar))
        return argument;
    bool is_float = argument->numeric.scalar == SCALAR_LITERAL_FLOAT;
    return type_with_scalar(fit->s->c, argument, is_float ? SCALAR_FLOAT : SCALAR_UINT);
}

static const char *take_other(const Fit *fit, Slot slot, const Expr *argument, const Type **type) {
    const Type *given = *type = argument->type;
    bool is_object = given->kind == TYPE_OBJECT;
    switch (slot_base(slot)) {
    case ELEMENT: *type = fit->call->object->element; return NULL;
    case TEMPLATE:
        *type = stored_type(fit, given);
        return builtin_is_storable(*type) ? NULL : "numbers";
    case SAMPLER: return take_object(fit, OBJECT_SAMPLER, argument, type);
    case COMPARER: return take_object(fit, OBJECT_COMPARISON_SAMPLER, argument, type);
    case ANY_SAMPLER:
        if (is_object && given->object.kind == OBJECT_COMPARISON_SAMPLER)
            return NULL;
        return take_object(fit, OBJECT_SAMPLER, argument, type);
    case SAMPLED: {
        bool is_array = fit->call->object->object.kind == OBJECT_FEEDBACK_TEXTURE_2D_ARRAY;
        return take_object(fit, is_array ? OBJECT_TEXTURE_2D_ARRAY : OBJECT_TEXTURE_2D, argument,
                           type);
    }
    case SCENE: return take_object(fit, OBJECT_ACCELERATION_STRUCTURE, argument, type);
    case RAY: return given->plain == builtin_ray_desc(fit->s) ? NULL : "RayDesc";
    case ANY_UAV:
        return is_object && object_info[given->object.kind].resource_class == CLASS_UAV ? NULL
                                                                                        : "a UAV";
    case ANY_STRUCT: return given->kind == TYPE_STRUCT ? NULL : "a struct";
    default: return given->kind == TYPE_STRING ? NULL : "a string";
    }
}

static const Type *result_type(const Fit *fit, const BuiltinSignature *signature) {
    const BuiltinCall *call = fit->call;
    switch (slot_base(fit->row->result)) {
    case VOID: return type_void(fit->s->c);
    case ELEMENT:
        return with_orientation(fit, call->object->element->plain, call->object->row_major);
    case TEMPLATE:
        /* DXC loads a matrix that is not in a struct row by row, and shaders rely on it. */
        return call->type_argument ? with_orientation(fit, call->type_argument, true)
                                   : type_scalar(fit->s->c, SCALAR_UINT);
    case ANY_SAMPLER: return signature->parameters[1];
    default: return number_type(fit, fit->row->result);
    }
}

bool builtin_fit(Sema *s, Builtin id, const BuiltinCall *call, BuiltinSignature *signature) {
    const BuiltinInfo *row = &builtin_info[id];
    Fit fit = {s, call, row, &scalar_sets[row->set], .any_kind = TYPE_SCALAR};
    if (call->object)
        fit.geometry = object_geometry(call->object);
    signature->id = id;
    signature->wanted = NULL;
    if (!assign_slots(&fit, signature))
        return false;

    for (uint32_t i = 0; i < signature->count; i++) {
        Slot slot = signature->slots[i];
        const Expr *argument = call->arguments.items[i];
        signature->wanted = is_number_slot(slot)
                                ? take_number(&fit, slot, argument)
                                : take_other(&fit, slot, argument, &signature->parameters[i]);
        signature->misfit = i;
        if (signature->wanted)
            return false;
    }

    if (fit.has_t)
        fit.t = settle_t(&fit);
    for (uint32_t i = 0; i < signature->count; i++)
        if (is_number_slot(signature->slots[i]))
            signature->parameters[i] = number_type(&fit, signature->slots[i]);
    signature->result = result_type(&fit, signature);
    return true;
}
