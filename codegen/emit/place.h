/* Places (C's lvalues), and the steps from a place to its parts. A step only computes an address,
 * and nothing is read or written until place_load or place_store. With
 * `struct Light { float4 position, color; }; cbuffer C { Light lights[8]; };`
 *
 *     lights               a PLACE_UNIFORM of Light[8] at byte 0
 *     lights[i]            of Light, at byte 0 and row 2 * i
 *     lights[i].color      of float4, at byte 16 and row 2 * i
 *     lights[i].color.zx   the same, of float2, with the lanes 2 and 0
 *
 * so loading the last reads one row, however large the array is. */
#pragma once

#include "codegen/emit/value.h"

typedef enum {
    PLACE_VALUE,    /* a value that is already computed */
    PLACE_VARIABLE, /* local, static or group-shared */
    PLACE_UNIFORM,  /* in a cbuffer or tbuffer, and any resources declared with it */
    PLACE_BUFFER,   /* in a raw or structured buffer */
    PLACE_TEXEL,
    PLACE_CHOICE, /* one of several places, where an index cannot become an address */
    PLACE_BITFIELD,
    PLACE_LANE, /* of a long vector that is not in a buffer */
    PLACE_VIEW, /* a cast that is written: each of its scalars is a place of its own */
} PlaceKind;

typedef struct Offset {
    uint32_t constant;
    LLVMValueRef variable; /* or NULL */
} Offset;

struct Place {
    PlaceKind kind : 8;
    bool is_fixed : 1; /* nothing changes it, so it may be read later instead of now */
    bool is_precise : 1;
    bool is_packed : 1; /* a uniform array of scalars that lie four to an element */
    uint32_t
        extent; /* in a buffer: how many scalars from `at` on belong to this vector or matrix */
    const Type *type;
    /* A variable's index into its columns; a buffer's bytes; a uniform's bytes and variable rows.
     */
    Offset at;
    /* Where each scalar of a swizzle, row or component lies; NULL for a whole value. The unit is a
     * value's scalar, a local's column, a group-shared element, a buffer's byte or a component. */
    const uint32_t *lanes;
    const Block *copied_in; /* see late_reads.h */
    union {
        LLVMValueRef *scalars;
        struct {
            const Var *owner; /* NULL for a temporary */
            struct Column *columns;
        };
        struct {
            Value buffer;
            union {
                LLVMValueRef structure; /* the index in a structured buffer; NULL in a raw one */
                struct {
                    Resource *const *resources;
                    Offset element; /* in an array of resources */
                };
            };
        };
        const Texel *texel;
        const Place *cells;
        struct {
            LLVMValueRef selector;
            Place *options;
            uint32_t option_count;
        };
        struct {
            const Place *storage;
            union {
                const Field *field;
                LLVMValueRef lane;
            };
        };
    };
};

static inline Place place_of_value(Value value) {
    return (Place){PLACE_VALUE, .is_fixed = true, .type = value.type, .scalars = value.scalars};
}

static inline bool place_is_shared(const Place *place) {
    return place->kind == PLACE_VARIABLE && place->owner &&
           place->owner->storage == STORAGE_GROUPSHARED;
}

Place *place_copy(Emitter *e, Place place);
/* Completes a place that is new, or has just become a part of itself, as one of this type. */
Place place_as(Emitter *e, Place place, const Type *type);

Place place_field(Emitter *e, const Place *structure, const Field *field);
/* The field's whole storage, even if it is a bit-field. */
Place place_field_storage(Emitter *e, const Place *structure, const Field *field);
/* An element of an array, a row of a matrix or a component of a vector. */
Place place_index(Emitter *e, const Place *place, LLVMValueRef index, const Type *type);
/* What a cast makes of a place. `(float[8])rows` of a uniform `float4 rows[2]` is the usual way to
 * pack an array, so it stays in its cbuffer. */
Place place_cast(Emitter *e, const Place *place, const Type *type);
Place place_swizzle(Emitter *e, const Place *place, const uint8_t *lanes, const Type *type);
/* The first scalars of a place, or the top left of a matrix, seen as another type. */
Place place_view(Emitter *e, const Place *place, const Type *type);

/* Where one scalar of a numeric place lies, in the unit of Place.lanes. */
uint32_t place_lane(const Place *place, uint32_t index);
/* offset + extra, as an i32. */
LLVMValueRef offset_value(Builder *b, Offset offset, uint32_t extra);
