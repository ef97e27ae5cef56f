/* HLSL's types. They are interned, so two types are the same when their `plain` pointers are. */
#pragma once

#include "dxil/resources.h"
#include "dxil/semantics.h"
#include "support/compiler.h"
#include "support/vec.h"

typedef enum {
#define SCALAR(id, ...) SCALAR_##id,
#include "model/scalars.def"
#undef SCALAR
    SCALAR_COUNT
} ScalarKind;

typedef enum { FAMILY_BOOL, FAMILY_SIGNED, FAMILY_UNSIGNED, FAMILY_FLOAT } ScalarFamily;

typedef struct ScalarInfo {
    const char *spelling;
    ScalarFamily family;
    uint8_t bits;
    bool min_precision;
} ScalarInfo;

extern const ScalarInfo scalar_info[SCALAR_COUNT];

typedef enum {
#define OBJECT(id, ...) OBJECT_##id,
#include "model/objects.def"
#undef OBJECT
    OBJECT_COUNT
} ObjectKind;

/* What an object type takes between angle brackets. */
typedef enum {
    ARGUMENTS_NONE,
    ARGUMENTS_TEXEL,         /* a scalar or vector; float4 if left out */
    ARGUMENTS_TEXEL_SAMPLES, /* the same, and a sample count */
    ARGUMENTS_ELEMENT,
    ARGUMENTS_STRUCT,
    ARGUMENTS_FEEDBACK,
    ARGUMENTS_FLAGS, /* ray flags, and ray query flags */
} ObjectArguments;

typedef struct ObjectInfo {
    const char *spelling;
    ResourceClass resource_class;
    ResourceKind kind;
    ObjectArguments arguments;
    bool ordered;
} ObjectInfo;

extern const ObjectInfo object_info[OBJECT_COUNT];

typedef enum {
    TYPE_ERROR,
    TYPE_VOID,
    TYPE_SCALAR,
    TYPE_VECTOR,
    TYPE_MATRIX,
    TYPE_ENUM,
    TYPE_ARRAY,
    TYPE_STRUCT,
    TYPE_OBJECT,
    TYPE_STRING,
} TypeKind;

typedef enum { NORM_NONE, NORM_UNORM, NORM_SNORM } Norm;

typedef struct Type Type;

typedef struct Field {
    Name *name; /* NULL for a base struct and for an unnamed bit-field */
    SourceLoc loc;
    const Type *type;
    Name *semantic;
    Interpolation interpolation;
    bool is_base;
    bool is_precise, is_const;
    /* A bit-field with a bit offset above 0 shares the storage of the field before it. */
    bool is_bitfield;
    uint8_t bit_offset, bit_width;
    uint32_t first_scalar; /* its place in an initialiser list of the struct */
                           /* From the start of the struct; see model/layout.h. */
    uint32_t cbuffer_offset, buffer_offset;
} Field;

/* A struct or class, or the members of a cbuffer or tbuffer block. */
typedef struct Record {
    Name *name; /* as reflection shows it: with namespaces and template arguments */
    SourceLoc loc;
    VEC(Field) fields; /* a base comes first */
    bool is_class;
    bool is_stored_unsigned; /* an unscoped enum with no type of its own and no negative value */
    bool is_complete, is_unnamed;
    uint32_t cbuffer_size, buffer_size, buffer_alignment;
    struct Scope *scope;      /* sema's own */
    VEC(Type *) early_arrays; /* of this struct, made before their counts could be known */
} Record;

/* The most rows or columns of a matrix, and the most lanes of a vector that is not long. */
enum { SHORT_SIDE = 4 };

/* A part that the kind has no use for is zero. */
struct Type {
    TypeKind kind;
    uint32_t id; /* dense, for side tables */
    /* This type without orientation, norm, coherence or promotion, at any depth. */
    const Type *plain;

    /* Of a scalar, vector, matrix or enum. A scalar or an enum is 1x1, a vector 1xN. */
    struct {
        ScalarKind scalar;
        uint16_t rows, columns;
        Norm norm;
        /* With 16-bit types `min16float` means float16_t, yet overloads tell the two apart. */
        ScalarKind promoted_from;
    } numeric;

    struct {
        ObjectKind kind;
        uint32_t arguments[2]; /* its numbers: sample count, feedback type or flags */
        bool globally_coherent, reorder_coherent;
    } object;

    uint32_t length; /* of an array, or UNBOUNDED; of a string literal, with its zero */
    Record *record;  /* of a struct; an enum's has no fields */
    /* Of an array; an object's type argument; the enum of a vector or matrix. */
    const Type *element;

    /* Of a matrix in a buffer; values are always taken row by row. Of a structured buffer: its
     * matrices were written as row-major, which only `Load` heeds. */
    bool row_major;
    bool is_oriented; /* by a qualifier or a pragma, which a later pragma does not override */

    /* The rest follows from the above. A type holds itself, and its parts at any depth. */
    struct {
        bool objects, long_vectors, bitfields;
        bool foreign; /* see sema/decl/foreign.h */
        bool errors;  /* the error type, or a struct with a mistake in a field or its base */
    } holds;
    uint16_t depth;        /* of arrays, structs and objects within each other */
    uint32_t scalar_count; /* how many scalars and objects an initialiser list needs for it */
    uint32_t empty_count; /* of the empty structs in it, which cost time though they hold nothing */
    SourceLoc field_register; /* of a `register` on a field at any depth, which binds nothing */
};

const Type *type_error(Compiler *c);
const Type *type_void(Compiler *c);
const Type *type_string(Compiler *c);
const Type *type_scalar(Compiler *c, ScalarKind scalar);
const Type *type_vector(Compiler *c, ScalarKind scalar, uint32_t lanes);
const Type *type_matrix(Compiler *c, ScalarKind scalar, uint32_t rows, uint32_t columns);
const Type *type_array(Compiler *c, const Type *element, uint32_t length);
const Type *type_object(Compiler *c, ObjectKind object, const Type *element);
/* A changed copy of a type that is no struct or enum. `id`, `plain` and the counts are ignored. */
const Type *type_intern(Compiler *c, const Type *wanted);
/* A new struct or enum. A struct is empty until type_complete has seen its fields. */
Type *type_new_record(Compiler *c, TypeKind kind, Record *record);
void type_complete(Type *structure);
/* A scalar, vector or matrix of the same shape as `shape`. */
const Type *type_with_scalar(Compiler *c, const Type *shape, ScalarKind scalar);
/* What holds scalar or object `index` of a type, counting as an initialiser list does. */
const Type *type_leaf(const Type *type, uint32_t index);
/* As a message spells it. */
const char *type_name(Compiler *c, const Type *type);

/* Neither void nor the error type. */
static inline bool type_has_values(const Type *type) {
    return type->kind > TYPE_VOID;
}

/* A scalar, vector, matrix or enum. */
static inline bool type_is_numeric(const Type *type) {
    return type->kind >= TYPE_SCALAR && type->kind <= TYPE_ENUM;
}

static inline bool type_is_long_vector(const Type *type) {
    return type->kind == TYPE_VECTOR && type->holds.long_vectors;
}

static inline bool type_is_aggregate(const Type *type) {
    return type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT;
}

static inline bool field_shares_storage(const Field *field) {
    return field->is_bitfield && (field->bit_offset || !field->bit_width);
}

/* How many items of an initialiser list a field takes: none if it is an unnamed bit-field. */
static inline uint32_t field_scalar_count(const Field *field) {
    return field->name || field->is_base ? field->type->scalar_count : 0;
}

/* In memory and in signatures, a bool is a uint. */
static inline ScalarKind scalar_as_stored(ScalarKind scalar) {
    return scalar == SCALAR_BOOL ? SCALAR_UINT : scalar;
}

static inline ScalarFamily type_family(const Type *type) {
    return scalar_info[type->numeric.scalar].family;
}

static inline bool type_is_coherent(const Type *type) {
    return type->object.globally_coherent || type->object.reorder_coherent;
}

static inline const Type *type_without_arrays(const Type *type) {
    while (type->kind == TYPE_ARRAY)
        type = type->element;
    return type;
}

/* Of a numeric type or an array of one, before any promotion. */
static inline ScalarKind type_written_scalar(const Type *type) {
    type = type_without_arrays(type);
    return type->numeric.promoted_from ? type->numeric.promoted_from : type->numeric.scalar;
}

/* A ConstantBuffer<T> or TextureBuffer<T>. */
static inline bool type_has_contents(const Type *type) {
    return type->kind == TYPE_OBJECT &&
           object_info[type->object.kind].arguments == ARGUMENTS_STRUCT;
}

/* An object that is bound to a register, unlike a RayQuery. */
static inline bool type_is_resource(const Type *type) {
    return type->kind == TYPE_OBJECT && object_info[type->object.kind].resource_class != CLASS_NONE;
}
