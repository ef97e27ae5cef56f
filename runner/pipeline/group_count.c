/* Reads how many groups a compute pass has. */
#include "runner/pipeline/pipeline.h"

enum { MAX_GROUP_COUNT = 65535, INDIRECT_SIZE = 3 * WORD_SIZE };

static void read_parameters(Document *d, Node parameters, uint32_t count[3]) {
    node_allow_keys(d, parameters, "DispatchGroupCount");
    Node list = node_optional(d, parameters, "DispatchGroupCount");
    node_use_items(d, list, 3);
    for (uint32_t axis = 0; axis < 3; axis++)
        count[axis] = list ? node_integer(d, node_item(d, list, axis), 0, MAX_GROUP_COUNT) : 1;
}

static void read_axes(Document *d, Node values, uint32_t greatest, uint32_t count[3]) {
    uint32_t length = node_value_count(d, values);
    if (length < 1 || length > 3)
        NODE_FAIL(d, values, "found %u items, expected 1 to 3", length);
    for (uint32_t axis = 0; axis < length; axis++)
        count[axis] = node_integer(d, node_value(d, values, axis), 0, greatest);
}

/* A buffer's name asks for a thread for each of its texels or items. */
static void read_threads(Pass *pass, Node threads, uint32_t count[3]) {
    Document *d = pass->pipeline->document;
    const DataBuffer *buffer =
        node_is_name(d, threads) ? find_buffer(pass->pipeline, threads) : NULL;
    if (!buffer)
        read_axes(d, threads, UINT32_MAX, count);
    else if (buffer->levels)
        memcpy(count, buffer->extent, sizeof buffer->extent);
    else
        count[0] = buffer_item_count(buffer);
    for (uint32_t axis = 0; axis < 3; axis++) {
        uint64_t size = pass->shader->program->group_size[axis];
        count[axis] = (count[axis] + size - 1) / size;
        if (count[axis] > MAX_GROUP_COUNT)
            NODE_FAIL(d, threads, "this needs %u groups along %c, and Direct3D allows %d",
                      count[axis], "xyz"[axis], MAX_GROUP_COUNT);
    }
}

static const uint8_t *read_indirect(Pipeline *p, Node node) {
    Document *d = p->document;
    Node options = node_is_scalar(node) ? NULL : node;
    node_allow_keys(d, options, "Name Offset");
    const DataBuffer *buffer = find_buffer(p, options ? node_required(d, options, "Name") : node);
    uint64_t offset = node_unsigned(d, node_optional(d, options, "Offset"), 0);
    if (offset % WORD_SIZE || offset + INDIRECT_SIZE > buffer->element_size)
        NODE_FAIL(d, node, "'%s' has no three whole words at byte %u", buffer->name,
                  (uint32_t)offset);
    return buffer->data + offset;
}

void read_group_count(Pass *pass) {
    Document *d = pass->pipeline->document;
    uint32_t *count = pass->dispatch.group_count;
    node_allow_one_of(d, pass->node, DISPATCH_KEYS);
    read_parameters(d, node_optional(d, pass->node, "DispatchParameters"), count);
    Node groups = node_optional(d, pass->node, "Groups");
    Node threads = node_optional(d, pass->node, "Threads");
    Node indirect = node_optional(d, pass->node, "Indirect");
    if (groups)
        read_axes(d, groups, MAX_GROUP_COUNT, count);
    if (threads)
        read_threads(pass, threads, count);
    if (indirect)
        pass->indirect_counts = read_indirect(pass->pipeline, indirect);
}

void update_group_count(Pass *pass) {
    Document *d = pass->pipeline->document;
    uint32_t *count = pass->dispatch.group_count;
    if (!pass->indirect_counts)
        return;
    memcpy(count, pass->indirect_counts, INDIRECT_SIZE);
    for (uint32_t axis = 0; axis < 3; axis++)
        if (count[axis] > MAX_GROUP_COUNT)
            NODE_FAIL(d, node_required(d, pass->node, "Indirect"),
                      "the buffer asks for %u groups along %c, and Direct3D allows %d", count[axis],
                      "xyz"[axis], MAX_GROUP_COUNT);
}
