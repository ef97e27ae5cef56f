/* Reads a pipeline's AccelerationStructures. */
#include "runner/machine/scene.h"
#include "runner/pipeline/pipeline.h"

enum { POINT_SIZE = 3 * sizeof(float), ALL_INSTANCES = 0xff };

static uint64_t load_from(Pipeline *p, Node name, uint64_t offset, uint32_t size) {
    const DataBuffer *buffer = find_buffer(p, name);
    if (offset + size > buffer->element_size)
        NODE_FAIL(p->document, name, "'%s' is too short for its geometry", buffer->name);
    return bytes_load(buffer->data + offset, size);
}

static Vector load_point(Pipeline *p, Node name, uint64_t offset) {
    Vector point;
    for (uint32_t axis = 0; axis < 3; axis++)
        point.at[axis] = number_to_double(
            NUMBER_F32, load_from(p, name, offset + axis * sizeof(float), sizeof(float)));
    return point;
}

static Transform read_transform(Document *d, Node mapping) {
    Node list = node_optional(d, mapping, "Transform");
    node_use_items(d, list, 3 * 4);
    Transform transform = IDENTITY_TRANSFORM;
    for (uint32_t i = 0; list && i < 3 * 4; i++)
        transform.at[i / 4][i % 4] = (float)node_real(d, node_item(d, list, i), 0);
    return transform;
}

static void read_triangles(Pipeline *p, Node node, uint32_t geometry, Primitives *primitives) {
    Document *d = p->document;
    node_allow_keys(d, node,
                    "VertexBuffer VertexFormat VertexStride VertexCount IndexBuffer IndexFormat "
                    "IndexCount Opaque Transform");
    node_choice(d, node_optional(d, node, "VertexFormat"), "RGB32Float", 0);
    Node vertices = node_required(d, node, "VertexBuffer"),
         indices = node_optional(d, node, "IndexBuffer");
    Node stride = node_optional(d, node, "VertexStride");
    uint64_t step = stride ? node_integer(d, stride, POINT_SIZE, UINT16_MAX) : POINT_SIZE;
    uint32_t index_size = sizeof(uint16_t) << node_choice(d, node_optional(d, node, "IndexFormat"),
                                                          "Uint16 Uint32", 1);
    uint32_t count =
        node_unsigned(d, node_required(d, node, indices ? "IndexCount" : "VertexCount"), 0);
    Transform transform = read_transform(d, node);
    Primitive triangle = {.is_opaque = node_flag(d, node_optional(d, node, "Opaque"), true),
                          .geometry = geometry};
    for (uint64_t i = 0; i < count; i++) {
        uint64_t vertex = indices ? load_from(p, indices, i * index_size, index_size) : i;
        triangle.corners[i % 3] =
            transform_point(&transform, load_point(p, vertices, vertex * step));
        triangle.index = i / 3;
        if (i % 3 == 2)
            VEC_PUSH(p->arena, *primitives, triangle);
    }
}

static void read_boxes(Pipeline *p, Node node, uint32_t geometry, Primitives *primitives) {
    Document *d = p->document;
    node_allow_keys(d, node, "AABBBuffer AABBCount AABBStride Opaque");
    Node boxes = node_required(d, node, "AABBBuffer"),
         stride = node_optional(d, node, "AABBStride");
    uint64_t step = stride ? node_integer(d, stride, 2 * POINT_SIZE, UINT16_MAX) : 2 * POINT_SIZE;
    Primitive box = {.is_box = true,
                     .is_opaque = node_flag(d, node_optional(d, node, "Opaque"), true),
                     .geometry = geometry};
    for (; box.index < node_unsigned(d, node_required(d, node, "AABBCount"), 0); box.index++) {
        box.corners[0] = load_point(p, boxes, box.index * step);
        box.corners[1] = load_point(p, boxes, box.index * step + POINT_SIZE);
        VEC_PUSH(p->arena, *primitives, box);
    }
}

static Node find_structure(Pipeline *p, const char *level, Node name) {
    Document *d = p->document;
    Node structures = node_optional(d, p->root, "AccelerationStructures");
    Node list = node_optional(d, structures, level);
    return node_item(d, list, node_find_name(d, list, name, level));
}

static Primitives *read_primitives(Pipeline *p, Node node) {
    Document *d = p->document;
    node_allow_keys(d, node, "Name Triangles AABBs");
    Node triangles = node_optional(d, node, "Triangles"), boxes = node_optional(d, node, "AABBs");
    Primitives *primitives = NEW(p->arena, Primitives);
    for (uint32_t i = 0; i < node_count(d, triangles); i++)
        read_triangles(p, node_item(d, triangles, i), i, primitives);
    for (uint32_t i = 0; i < node_count(d, boxes); i++)
        read_boxes(p, node_item(d, boxes, i), i, primitives);
    return primitives;
}

/* The instances of a BLAS share them. */
static Primitives find_primitives(Pipeline *p, Node name) {
    Node node = find_structure(p, "BLAS", name);
    void **slot = map_slot(p->arena, &p->primitives, node);
    if (!*slot)
        *slot = read_primitives(p, node);
    return *(Primitives *)*slot;
}

static Instance read_instance(Pipeline *p, Node node, uint32_t index) {
    Document *d = p->document;
    node_allow_keys(
        d, node,
        "BLAS Transform InstanceID InstanceMask InstanceFlags InstanceContributionToHitGroupIndex");
    Instance instance = {
        .primitives = find_primitives(p, node_required(d, node, "BLAS")),
        .to_world = read_transform(d, node),
        .index = index,
        .id = node_unsigned(d, node_optional(d, node, "InstanceID"), 0),
        .mask = node_unsigned(d, node_optional(d, node, "InstanceMask"), ALL_INSTANCES),
        .hit_group =
            node_unsigned(d, node_optional(d, node, "InstanceContributionToHitGroupIndex"), 0),
    };
    instance.to_object = transform_inverse(&instance.to_world);
    Node flags = node_optional(d, node, "InstanceFlags");
    for (uint32_t i = 0; i < node_count(d, flags); i++)
        instance.flags |=
            1 << node_choice(
                d, node_item(d, flags, i),
                "TriangleCullDisable TriangleFrontCounterclockwise ForceOpaque ForceNonOpaque", 0);
    return instance;
}

Resource *read_scenes(Pipeline *p, Node name, uint32_t *count) {
    Document *d = p->document;
    Node node = find_structure(p, "TLAS", name), lists = node_required(d, node, "Instances");
    node_allow_keys(d, node, "Name ArraySize Instances");
    uint32_t size = node_unsigned(d, node_optional(d, node, "ArraySize"), 1);
    bool is_array = size > 1;
    *count = is_array ? node_count(d, lists) : 1;
    if (is_array && *count != size)
        NODE_WARN(d, lists, "found %u lists, so the ArraySize of %u is ignored", *count, size);
    Resource *resources = NEW_ARRAY(p->arena, Resource, *count);
    for (uint32_t element = 0; element < *count; element++) {
        Node list = is_array ? node_item(d, lists, element) : lists;
        Scene *scene = NEW(p->arena, Scene);
        for (uint32_t i = 0; i < node_count(d, list); i++)
            VEC_PUSH(p->arena, scene->instances, read_instance(p, node_item(d, list, i), i));
        resources[element] = (Resource){.scene = scene, .levels = 1};
    }
    return resources;
}
