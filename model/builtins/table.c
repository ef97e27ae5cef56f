/* Holds the tables of intrinsics and methods, and finds their rows. */
#include "model/builtins/table.h"

#include <string.h>

#define INTRINSIC(id, name, ...) METHOD(id, name, NOTHING, __VA_ARGS__)

const BuiltinInfo builtin_info[BUILTIN_COUNT] = {
#define METHOD(id, name, receivers, set, form, op, mode, result, ...) \
    {name, ON_##receivers, SET_##set, FORM_##form, mode, DX_##op, result, {__VA_ARGS__}},
#include "model/builtins/intrinsics.def"

#include "model/builtins/methods.def"
#undef METHOD
};

/* A search reads these few bytes, and then only the rows whose name has the right length. */
static const uint8_t name_lengths[BUILTIN_COUNT] = {
#define METHOD(id, name, ...) sizeof(name) - 1,
#include "model/builtins/intrinsics.def"

#include "model/builtins/methods.def"
#undef METHOD
};

static Builtin search(const Name *name, Builtin from) {
    if (name->length >= sizeof builtin_info[0].name)
        return BUILTIN_COUNT;
    const uint8_t *end = name_lengths + BUILTIN_COUNT;
    for (const uint8_t *at = name_lengths + from; (at = memchr(at, (int)name->length, end - at));
         at++) {
        Builtin id = at - name_lengths;
        if (memcmp(builtin_info[id].name, name->text, name->length) == 0)
            return id;
    }
    return BUILTIN_COUNT;
}

static Builtin first_row(Name *name) {
    if (!name->builtin)
        name->builtin = search(name, 0) + 1;
    return name->builtin - 1;
}

Builtin builtin_find_intrinsic(Name *name) {
    Builtin id = first_row(name);
    return id < BUILTIN_FIRST_METHOD ? id : BUILTIN_COUNT;
}

Builtin builtin_find_method(Name *name) {
    Builtin id = first_row(name);
    return id < BUILTIN_FIRST_METHOD ? search(name, BUILTIN_FIRST_METHOD) : id;
}

Builtin builtin_next_overload(Builtin id) {
    Builtin next = id + 1;
    if (next < BUILTIN_COUNT && strcmp(builtin_info[id].name, builtin_info[next].name) == 0)
        return next;
    return BUILTIN_COUNT;
}

Geometry resource_geometry(ResourceKind kind) {
    switch (kind) {
    case KIND_TYPED_BUFFER:
    case KIND_RAW_BUFFER: return (Geometry){1, 1, 0, 1};
    case KIND_STRUCTURED_BUFFER: return (Geometry){1, 1, 0, 2};
    case KIND_TEXTURE_1D: return (Geometry){1, 1, 1, 1};
    case KIND_TEXTURE_1D_ARRAY: return (Geometry){1, 2, 1, 2};
    case KIND_TEXTURE_2D:
    case KIND_FEEDBACK_TEXTURE_2D: return (Geometry){2, 2, 2, 2};
    case KIND_TEXTURE_2D_ARRAY:
    case KIND_FEEDBACK_TEXTURE_2D_ARRAY: return (Geometry){2, 3, 2, 3};
    case KIND_TEXTURE_2D_MS: return (Geometry){2, 2, 2, 3, .is_multisampled = true};
    case KIND_TEXTURE_2D_MS_ARRAY: return (Geometry){2, 3, 2, 4, .is_multisampled = true};
    case KIND_TEXTURE_3D: return (Geometry){3, 3, 3, 3};
    case KIND_TEXTURE_CUBE: return (Geometry){3, 3, 0, 2, .is_cube = true};
    case KIND_TEXTURE_CUBE_ARRAY: return (Geometry){3, 4, 0, 3, .is_cube = true};
    case KIND_NONE:
    case KIND_CBUFFER:
    case KIND_SAMPLER:
    case KIND_TBUFFER:
    case KIND_ACCELERATION_STRUCTURE: break;
    }
    return (Geometry){0};
}

bool builtin_receives(Receivers receivers, const Type *object) {
    const ObjectInfo *info = &object_info[object->object.kind];
    ResourceKind kind = info->kind;
    Geometry geometry = resource_geometry(kind);
    bool is_uav = info->resource_class == CLASS_UAV;
    bool is_texture = kind >= KIND_TEXTURE_1D && kind <= KIND_TEXTURE_CUBE_ARRAY;
    bool is_filtered = is_texture && !is_uav && !geometry.is_multisampled;
    bool is_feedback = info->arguments == ARGUMENTS_FEEDBACK;
    bool is_queue =
        object->object.kind == OBJECT_APPEND_BUFFER || object->object.kind == OBJECT_CONSUME_BUFFER;

    switch (receivers) {
    case ON_NOTHING: return false;
    case ON_MIPPED: return is_filtered && !geometry.is_cube;
    case ON_FILTERED: return is_filtered;
    case ON_COMPARED: return is_filtered && kind != KIND_TEXTURE_3D;
    case ON_GATHERED: return is_filtered && (geometry.axes == 2 || geometry.is_cube);
    case ON_PLANAR: return is_filtered && geometry.axes == 2;
    case ON_MULTISAMPLED: return geometry.is_multisampled && !is_uav;
    case ON_RW_MULTISAMPLED: return geometry.is_multisampled && is_uav;
    case ON_ANY_MULTISAMPLED: return geometry.is_multisampled;
    case ON_RW_TEXTURE: return is_texture && is_uav && !geometry.is_multisampled;
    case ON_FEEDBACK: return is_feedback;
    case ON_TYPED: return kind == KIND_TYPED_BUFFER;
    case ON_STRUCTURED: return kind == KIND_STRUCTURED_BUFFER && !is_queue;
    case ON_COUNTED: return kind == KIND_STRUCTURED_BUFFER && !is_queue && is_uav;
    case ON_APPEND: return object->object.kind == OBJECT_APPEND_BUFFER;
    case ON_CONSUME: return object->object.kind == OBJECT_CONSUME_BUFFER;
    case ON_RAW: return kind == KIND_RAW_BUFFER;
    case ON_RW_RAW: return kind == KIND_RAW_BUFFER && is_uav;
    case ON_SIZED: return geometry.sizes > 0 && !is_feedback;
    case ON_RAY_QUERY: return object->object.kind == OBJECT_RAY_QUERY;
    }
    return false;
}
