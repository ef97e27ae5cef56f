/* The rows of intrinsics.def and methods.def, as sema and codegen read them. */
#pragma once

#include "dxil/operands.h"
#include "dxil/ops.h"
#include "model/types.h"

/* One row of the tables: an overload, not a name. */
typedef enum {
#define INTRINSIC(id, ...) BUILTIN_##id,
#define METHOD(id, ...) BUILTIN_##id,
#include "model/builtins/intrinsics.def"
    BUILTIN_FIRST_METHOD,
    BUILTIN_LAST_INTRINSIC = BUILTIN_FIRST_METHOD - 1,
#include "model/builtins/methods.def"
#undef INTRINSIC
#undef METHOD
    BUILTIN_COUNT
} Builtin;

/* Which part of codegen emits a call. */
typedef enum {
    FORM_OP,
    FORM_FORMULA,
    FORM_SELECT, /* none: sema makes an EXPR_SELECT */
    FORM_VECTOR,
    FORM_PACKED,
    FORM_BARRIER,
    FORM_ATOMIC,
    FORM_WAVE,
    FORM_PIXEL,
    FORM_BUFFER,
    FORM_LOAD,
    FORM_SAMPLE,
    FORM_GATHER,
    FORM_FEEDBACK,
    FORM_QUERY,
    FORM_RAY_QUERY,
    FORM_OTHER_STAGE,
    FORM_NO_DXIL,
} Form;

/* Whether a call of this form computes from its arguments alone. */
static inline bool form_only_computes(Form form) {
    return form == FORM_OP || form == FORM_FORMULA || form == FORM_VECTOR || form == FORM_PACKED;
}

typedef enum {
#define SCALAR_SET(id, ...) SET_##id,
#include "model/builtins/scalars.def"
#undef SCALAR_SET
} ScalarSet;

/* The objects that have a method. */
typedef enum {
    ON_NOTHING,
    ON_MIPPED,   /* the read-only textures that Load takes a mip level for */
    ON_FILTERED, /* those, and cubes */
    ON_COMPARED, /* those, but not 3D */
    ON_GATHERED, /* 2D textures, cubes and their arrays */
    ON_PLANAR,   /* 2D textures and their arrays */
    ON_MULTISAMPLED,
    ON_RW_MULTISAMPLED,
    ON_ANY_MULTISAMPLED,
    ON_RW_TEXTURE,
    ON_FEEDBACK,
    ON_TYPED,
    ON_STRUCTURED,
    ON_COUNTED,
    ON_APPEND,
    ON_CONSUME,
    ON_RAW,
    ON_RW_RAW,
    ON_SIZED,
    ON_RAY_QUERY,
} Receivers;

/* A parameter or a result; see model/builtins/table.h. */
typedef uint16_t Slot;

enum { BUILTIN_MAX_PARAMETERS = 8, BUILTIN_MAX_OPERANDS = BUILTIN_MAX_PARAMETERS + 1 };

typedef struct BuiltinInfo {
    char name[46];
    Receivers receivers : 8;
    ScalarSet set : 8;
    Form form : 8;
    uint8_t mode;
    DxOp op : 16;
    Slot result;
    Slot parameters[BUILTIN_MAX_PARAMETERS]; /* up to the first 0 */
} BuiltinInfo;

extern const BuiltinInfo builtin_info[BUILTIN_COUNT];

bool builtin_receives(Receivers receivers, const Type *object);

/* How a kind of buffer or texture is addressed. */
typedef struct Geometry {
    uint8_t axes;        /* a cube has 3, those of a direction */
    uint8_t coordinates; /* the axes, and an array's layer */
    uint8_t offsets;
    uint8_t sizes; /* how many numbers GetDimensions gives, mip levels aside */
    bool is_cube, is_multisampled;
} Geometry;

Geometry resource_geometry(ResourceKind kind);

static inline Geometry object_geometry(const Type *object) {
    return resource_geometry(object_info[object->object.kind].kind);
}
