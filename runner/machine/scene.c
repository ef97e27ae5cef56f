/* The geometry of rays, triangles and boxes. */
#include "runner/machine/scene.h"

#include <math.h>

static Vector difference(Vector a, Vector b) {
    return (Vector){{a.at[0] - b.at[0], a.at[1] - b.at[1], a.at[2] - b.at[2]}};
}

static double dot(Vector a, Vector b) {
    return a.at[0] * b.at[0] + a.at[1] * b.at[1] + a.at[2] * b.at[2];
}

static Vector cross(Vector a, Vector b) {
    return (Vector){{a.at[1] * b.at[2] - a.at[2] * b.at[1], a.at[2] * b.at[0] - a.at[0] * b.at[2],
                     a.at[0] * b.at[1] - a.at[1] * b.at[0]}};
}

static Vector column(const Transform *transform, uint32_t index) {
    return (Vector){{transform->at[0][index], transform->at[1][index], transform->at[2][index]}};
}

/* `weight` is 1 for a point and 0 for a direction. */
static Vector apply(const Transform *transform, Vector vector, double weight) {
    Vector result;
    for (uint32_t i = 0; i < 3; i++) {
        const double *row = transform->at[i];
        result.at[i] = dot((Vector){{row[0], row[1], row[2]}}, vector) + row[3] * weight;
    }
    return result;
}

Vector transform_point(const Transform *transform, Vector point) {
    return apply(transform, point, 1);
}

Ray transform_ray(const Transform *transform, Ray ray) {
    ray.origin = apply(transform, ray.origin, 1);
    ray.direction = apply(transform, ray.direction, 0);
    return ray;
}

Transform transform_inverse(const Transform *transform) {
    Transform inverse;
    for (uint32_t i = 0; i < 3; i++) {
        Vector row = cross(column(transform, (i + 1) % 3), column(transform, (i + 2) % 3));
        double determinant = dot(row, column(transform, i));
        for (uint32_t k = 0; k < 3; k++)
            inverse.at[i][k] = row.at[k] / determinant;
        inverse.at[i][3] = 0 - dot(row, column(transform, 3)) / determinant;
    }
    return inverse;
}

/* The method of Möller and Trumbore. */
static bool intersect_triangle(const Vector *corners, const Ray *ray, Intersection *where) {
    Vector first = difference(corners[1], corners[0]), second = difference(corners[2], corners[0]);
    Vector from_corner = difference(ray->origin, corners[0]);
    Vector p = cross(ray->direction, second), q = cross(from_corner, first);
    double determinant = dot(first, p);
    double u = dot(from_corner, p) / determinant, v = dot(ray->direction, q) / determinant;
    *where = (Intersection){dot(second, q) / determinant, {u, v}, determinant > 0};
    return u >= 0 && v >= 0 && u + v <= 1 && where->t > ray->t_min && where->t < ray->t_max;
}

static bool intersect_box(const Vector *corners, const Ray *ray) {
    double enters = ray->t_min, leaves = ray->t_max;
    for (uint32_t axis = 0; axis < 3; axis++) {
        double low = (corners[0].at[axis] - ray->origin.at[axis]) / ray->direction.at[axis];
        double high = (corners[1].at[axis] - ray->origin.at[axis]) / ray->direction.at[axis];
        enters = fmax(enters, fmin(low, high));
        leaves = fmin(leaves, fmax(low, high));
    }
    return enters <= leaves;
}

bool intersect(const Primitive *primitive, const Ray *ray, Intersection *where) {
    return primitive->is_box ? intersect_box(primitive->corners, ray)
                             : intersect_triangle(primitive->corners, ray, where);
}
