/* Makes up a scene that rays of any length may hit or miss: a few large primitives around the
 * origin, at several scales. */
#include "runner/compare/inventor.h"
#include "runner/machine/scene.h"

enum { INSTANCES = 3, PRIMITIVES = 8, SCALE_STEP = 12 };

static double next_coordinate(uint64_t *random) {
    *random = scramble(*random, 0);
    return 2 * unit_fraction(*random) - 1;
}

static Primitive invent_primitive(uint32_t index, uint64_t *random) {
    Primitive primitive = {.is_box = index == PRIMITIVES - 1,
                           .is_opaque = index % 3,
                           .geometry = index % 2,
                           .index = index};
    for (uint32_t i = 0; i < 3 * 3; i++)
        primitive.corners[i / 3].at[i % 3] = 2 * next_coordinate(random);
    return primitive;
}

const Scene *invent_scene(Arena *arena, uint64_t seed) {
    Scene *scene = NEW(arena, Scene);
    double scale = 1;
    for (uint32_t index = 0; index < INSTANCES; index++, scale *= SCALE_STEP) {
        Instance instance = {.to_world = IDENTITY_TRANSFORM,
                             .index = index,
                             .id = INSTANCES - index,
                             .mask = UINT8_MAX,
                             .hit_group = 2 * index};
        for (uint32_t i = 0; i < 3 * 4; i++) {
            double *element = &instance.to_world.at[i / 4][i % 4];
            *element = scale * (*element + next_coordinate(&seed) / 4);
        }
        instance.to_object = transform_inverse(&instance.to_world);
        for (uint32_t i = 0; i < PRIMITIVES; i++)
            VEC_PUSH(arena, instance.primitives, invent_primitive(i, &seed));
        VEC_PUSH(arena, scene->instances, instance);
    }
    return scene;
}
