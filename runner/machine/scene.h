/* An acceleration structure, without the acceleration: a ray is tried against every primitive. */
#pragma once

#include "support/vec.h"

#include <stdbool.h>

typedef struct Vector {
    double at[3];
} Vector;

/* Three rows of an affine matrix. */
typedef struct Transform {
    double at[3][4];
} Transform;

#define IDENTITY_TRANSFORM ((Transform){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}})

Vector transform_point(const Transform *transform, Vector point);
Transform transform_inverse(const Transform *transform);

typedef struct Primitive {
    Vector corners[3]; /* of a triangle, or the least and the greatest of a box */
    bool is_box, is_opaque;
    uint32_t geometry, index;
} Primitive;

typedef VEC(Primitive) Primitives;

enum {
    INSTANCE_NEVER_CULLED = 1,
    INSTANCE_FRONT_IS_ANTICLOCKWISE = 2,
    INSTANCE_OPAQUE = 4,
    INSTANCE_NOT_OPAQUE = 8,
};

typedef struct Instance {
    Primitives primitives;
    Transform to_world, to_object;
    uint32_t index, id, mask, hit_group, flags;
} Instance;

typedef struct Scene {
    VEC(Instance) instances;
} Scene;

typedef struct Ray {
    Vector origin, direction;
    double t_min, t_max;
} Ray;

Ray transform_ray(const Transform *transform, Ray ray);

typedef struct Intersection {
    double t, barycentrics[2];
    bool is_clockwise;
} Intersection;

/* Returns whether they meet. Only a triangle fills in `where`. */
bool intersect(const Primitive *primitive, const Ray *ray, Intersection *where);
