/* The notation of the tables of built-ins, and the search for their rows.
 * Its names are short, so only this folder and sema/builtins/ include it. */
#pragma once

#include "model/builtins/info.h"

/* A Slot is a base, a shape and flags, joined with `|`: `OUT|UINT|X4` is `out uint4`. */
typedef enum {
    VOID,
    /* Numbers, which have a shape. */
    T,       /* the scalar that the arguments in T slots combine to */
    CHANNEL, /* the scalar of the object's element */
    BOOL,
    INT,
    UINT,
    INT16,
    UINT16,
    UINT64,
    HALF,
    FLOAT,
    DOUBLE,
    INT8_PACKED,
    UINT8_PACKED,
    /* The rest. */
    ELEMENT,  /* of the object */
    TEMPLATE, /* the method's type argument; else the argument's type, or uint */
    SAMPLER,
    COMPARER,
    ANY_SAMPLER,
    SAMPLED, /* the texture that a feedback texture describes */
    SCENE,
    RAY,
    ANY_UAV,
    ANY_STRUCT,
    STRING,
    REST, /* any number of arguments */
} SlotBase;

enum { SHAPE_SHIFT = 5, FLAG_SHIFT = 10 };

/* M, N and K are each the least that an argument has in that place. */
typedef enum {
    SINGLE = 0,
    ANY = 1 << SHAPE_SHIFT, /* the scalar, vector or matrix that these arguments combine to */
    X1 = 2 << SHAPE_SHIFT,
    X2 = 3 << SHAPE_SHIFT,
    X3 = 4 << SHAPE_SHIFT,
    X4 = 5 << SHAPE_SHIFT,
    M = 6 << SHAPE_SHIFT,
    N = 7 << SHAPE_SHIFT,
    K = 8 << SHAPE_SHIFT,
    MxN = 9 << SHAPE_SHIFT,
    MxK = 10 << SHAPE_SHIFT,
    NxM = 11 << SHAPE_SHIFT,
    NxN = 12 << SHAPE_SHIFT,
    NxK = 13 << SHAPE_SHIFT,
    X3x4 = 14 << SHAPE_SHIFT,
    X4x3 = 15 << SHAPE_SHIFT,
    /* From the object's Geometry. */
    AXES = 16 << SHAPE_SHIFT,
    COORDS = 17 << SHAPE_SHIFT,
    COORDS_MIP = 18 << SHAPE_SHIFT,
    OFFSETS = 19 << SHAPE_SHIFT,
    SIZES = 20 << SHAPE_SHIFT,
} SlotShape;

enum {
    OUT = 1 << FLAG_SHIFT,
    PLACE = 2 << FLAG_SHIFT,    /* changed where it lies; its scalar is T */
    OPTIONAL = 4 << FLAG_SHIFT, /* the arguments may end before it */
};

static inline SlotBase slot_base(Slot slot) {
    return slot & ((1 << SHAPE_SHIFT) - 1);
}

static inline SlotShape slot_shape(Slot slot) {
    return slot & ((1 << FLAG_SHIFT) - (1 << SHAPE_SHIFT));
}

/* The first row of this name among the intrinsics or the methods, or BUILTIN_COUNT. */
Builtin builtin_find_intrinsic(Name *name);
Builtin builtin_find_method(Name *name);
/* The next row of the same name, or BUILTIN_COUNT. */
Builtin builtin_next_overload(Builtin id);
