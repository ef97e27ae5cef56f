/* Ray queries. Candidates come in the order of their instances and primitives. */
#include "runner/machine/machine.h"
#include "runner/machine/scene.h"

enum {
    RAY_OPAQUE = 0x1,
    RAY_NOT_OPAQUE = 0x2,
    RAY_ENDS_AT_FIRST_HIT = 0x4,
    RAY_CULLS_BACK = 0x10,
    RAY_CULLS_FRONT = 0x20,
    RAY_CULLS_OPAQUE = 0x40,
    RAY_CULLS_NOT_OPAQUE = 0x80,
    RAY_SKIPS_TRIANGLES = 0x100,
    RAY_SKIPS_BOXES = 0x200,
};

enum { COMMITTED_NOTHING, COMMITTED_TRIANGLE, COMMITTED_BOX };

typedef struct Hit {
    const Instance *instance; /* NULL if there is no hit */
    const Primitive *primitive;
    Intersection where;
    bool is_opaque, is_front;
} Hit;

typedef struct RayQuery {
    uint32_t declared_flags, flags, mask;
    const Scene *scene; /* NULL once the search has ended */
    uint32_t next_instance, next_primitive;
    Ray ray; /* ends at the committed hit */
    Hit candidate, committed;
} RayQuery;

static RayQuery *lane_query(Lane lane, uint64_t index) {
    Machine *m = lane.m;
    uint32_t count = m->program->ray_query_count;
    if (index >= count)
        MACHINE_FAIL(m, lane.in, "a ray query is used that was never allocated");
    if (!m->wave->ray_queries)
        m->wave->ray_queries = NEW_ARRAY(m->arena, RayQuery, (size_t)m->dispatch.wave_size * count);
    return &m->wave->ray_queries[lane.index * count + index];
}

static Vector operand_vector(Lane lane, uint32_t first) {
    return (Vector){
        {lane_float(lane, first), lane_float(lane, first + 1), lane_float(lane, first + 2)}};
}

static void trace(Lane lane, RayQuery *query) {
    enum { SCENE = 1, FLAGS, MASK, ORIGIN, T_MIN = ORIGIN + 3, DIRECTION, T_MAX = DIRECTION + 3 };
    *query = (RayQuery){
        .declared_flags = query->declared_flags,
        .flags = query->declared_flags | lane_operand(lane, FLAGS),
        .mask = lane_operand(lane, MASK),
        .scene = lane_view(lane, SCENE)->resource->scene,
        .ray = {operand_vector(lane, ORIGIN), operand_vector(lane, DIRECTION),
                lane_float(lane, T_MIN), lane_float(lane, T_MAX)},
    };
}

static bool is_opaque(const RayQuery *query, const Hit *hit) {
    if (query->flags & (RAY_OPAQUE | RAY_NOT_OPAQUE))
        return query->flags & RAY_OPAQUE;
    if (hit->instance->flags & (INSTANCE_OPAQUE | INSTANCE_NOT_OPAQUE))
        return hit->instance->flags & INSTANCE_OPAQUE;
    return hit->primitive->is_opaque;
}

static bool is_culled(const RayQuery *query, const Hit *hit) {
    uint32_t culling = hit->is_opaque ? RAY_CULLS_OPAQUE : RAY_CULLS_NOT_OPAQUE;
    culling |= hit->primitive->is_box ? RAY_SKIPS_BOXES : RAY_SKIPS_TRIANGLES;
    if (!hit->primitive->is_box && !(hit->instance->flags & INSTANCE_NEVER_CULLED))
        culling |= hit->is_front ? RAY_CULLS_FRONT : RAY_CULLS_BACK;
    return query->flags & culling;
}

static bool find_candidate_in(RayQuery *query, const Instance *instance) {
    Ray ray = transform_ray(&instance->to_object, query->ray);
    while (query->next_primitive < instance->primitives.count) {
        Hit hit = {instance, &instance->primitives.items[query->next_primitive++]};
        if (!intersect(hit.primitive, &ray, &hit.where))
            continue;
        hit.is_opaque = is_opaque(query, &hit);
        hit.is_front =
            hit.where.is_clockwise == !(instance->flags & INSTANCE_FRONT_IS_ANTICLOCKWISE);
        if (!is_culled(query, &hit)) {
            query->candidate = hit;
            return true;
        }
    }
    return false;
}

static bool find_candidate(RayQuery *query) {
    while (query->scene && query->next_instance < query->scene->instances.count) {
        const Instance *instance = &query->scene->instances.items[query->next_instance];
        if (instance->mask & query->mask && find_candidate_in(query, instance))
            return true;
        query->next_instance++;
        query->next_primitive = 0;
    }
    return false;
}

static void commit(RayQuery *query, double t) {
    query->committed = query->candidate;
    query->ray.t_max = t;
    if (query->flags & RAY_ENDS_AT_FIRST_HIT)
        query->scene = NULL;
}

/* Only an opaque triangle needs no word from the shader. */
static bool proceed(RayQuery *query) {
    while (find_candidate(query)) {
        if (query->candidate.primitive->is_box || !query->candidate.is_opaque)
            return true;
        commit(query, query->candidate.where.t);
    }
    return false;
}

static uint64_t float_result(Lane lane, double value) {
    return round_float(lane.m, NUMBER_F32, value);
}

static uint32_t index_operand(Lane lane, uint32_t operand, uint32_t count) {
    return lane_operand(lane, operand) % count;
}

/* Each property of a hit has one operation for the candidate and one for the committed hit. */
#define HIT_PROPERTY(name, expression)                                                         \
    case DX_RAY_QUERY_COMMITTED_##name: hit = &query->committed; __attribute__((fallthrough)); \
    case DX_RAY_QUERY_CANDIDATE_##name: return hit->instance ? (expression) : 0

static double matrix_element(Lane lane, const Transform *transform) {
    return transform->at[index_operand(lane, 1, 3)][index_operand(lane, 2, 4)];
}

static uint64_t vector_element(Lane lane, Vector vector) {
    return float_result(lane, vector.at[index_operand(lane, 1, 3)]);
}

static Ray object_ray(const RayQuery *query, const Hit *hit) {
    return transform_ray(&hit->instance->to_object, query->ray);
}

static uint64_t read_state(Lane lane, const RayQuery *query) {
    const Hit *hit = &query->candidate;
    switch (lane.in->op) {
        HIT_PROPERTY(OBJECT_TO_WORLD,
                     float_result(lane, matrix_element(lane, &hit->instance->to_world)));
        HIT_PROPERTY(WORLD_TO_OBJECT,
                     float_result(lane, matrix_element(lane, &hit->instance->to_object)));
        HIT_PROPERTY(TRIANGLE_FRONT_FACE, hit->is_front);
        HIT_PROPERTY(TRIANGLE_BARYCENTRICS,
                     float_result(lane, hit->where.barycentrics[index_operand(lane, 1, 2)]));
        HIT_PROPERTY(INSTANCE_INDEX, hit->instance->index);
        HIT_PROPERTY(INSTANCE_ID, hit->instance->id);
        HIT_PROPERTY(INSTANCE_CONTRIBUTION_TO_HIT_GROUP_INDEX, hit->instance->hit_group);
        HIT_PROPERTY(GEOMETRY_INDEX, hit->primitive->geometry);
        HIT_PROPERTY(PRIMITIVE_INDEX, hit->primitive->index);
        HIT_PROPERTY(OBJECT_RAY_ORIGIN, vector_element(lane, object_ray(query, hit).origin));
        HIT_PROPERTY(OBJECT_RAY_DIRECTION, vector_element(lane, object_ray(query, hit).direction));
    case DX_RAY_QUERY_COMMITTED_STATUS:
        if (!query->committed.instance)
            return COMMITTED_NOTHING;
        return query->committed.primitive->is_box ? COMMITTED_BOX : COMMITTED_TRIANGLE;
    case DX_RAY_QUERY_CANDIDATE_TYPE: return hit->instance && hit->primitive->is_box;
    case DX_RAY_QUERY_CANDIDATE_PROCEDURAL_PRIMITIVE_NON_OPAQUE: return !hit->is_opaque;
    case DX_RAY_QUERY_CANDIDATE_TRIANGLE_RAY_T: return float_result(lane, hit->where.t);
    case DX_RAY_QUERY_RAY_FLAGS: return query->flags;
    case DX_RAY_QUERY_WORLD_RAY_ORIGIN: return vector_element(lane, query->ray.origin);
    case DX_RAY_QUERY_WORLD_RAY_DIRECTION: return vector_element(lane, query->ray.direction);
    case DX_RAY_QUERY_RAY_T_MIN: return float_result(lane, query->ray.t_min);
    default: return float_result(lane, query->ray.t_max);
    }
}

void run_ray_query_op(Lane lane) {
    const Instruction *in = lane.in;
    if (in->op == DX_ALLOCATE_RAY_QUERY || in->op == DX_ALLOCATE_RAY_QUERY2) {
        *lane_query(lane, in->detail) = (RayQuery){.declared_flags = lane_operand(lane, 0)};
        lane_set(lane, 0, in->detail);
        return;
    }
    RayQuery *query = lane_query(lane, lane_operand(lane, 0));
    switch (in->op) {
    case DX_RAY_QUERY_TRACE_RAY_INLINE: trace(lane, query); break;
    case DX_RAY_QUERY_PROCEED: lane_set(lane, 0, proceed(query)); break;
    case DX_RAY_QUERY_ABORT: query->scene = NULL; break;
    case DX_RAY_QUERY_COMMIT_NON_OPAQUE_TRIANGLE_HIT:
        commit(query, query->candidate.where.t);
        break;
    case DX_RAY_QUERY_COMMIT_PROCEDURAL_PRIMITIVE_HIT: commit(query, lane_float(lane, 1)); break;
    default: lane_set(lane, 0, read_state(lane, query)); break;
    }
}
