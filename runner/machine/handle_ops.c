/* Makes handles. A handle is the index of a View, and equal views share one. */
#include "runner/machine/machine.h"

void fail_unbound(Lane lane, uint64_t handle) {
    Machine *m = lane.m;
    if (handle >= m->views.count)
        MACHINE_FAIL(m, lane.in, "an undefined handle is used");
    MACHINE_FAIL(m, lane.in, "the shader uses %s, where nothing is bound",
                 binding_name(m->arena, m->views.items[handle].binding));
}

static uint64_t intern_view(Machine *m, Binding binding, Shape shape) {
    View view = {binding, shape};
    void **slot = bytes_map_slot(m->arena, &m->handles, &view, sizeof view);
    if (!*slot) {
        const ResourceSource *source = &m->dispatch.resources;
        if (shape.kind != KIND_NONE)
            view.resource = source->find(source->context, binding, shape);
        VEC_PUSH(m->arena, m->views, view);
        *slot = (void *)(uintptr_t)m->views.count;
    }
    return (uintptr_t)*slot - 1;
}

static uint64_t note_coherence(Machine *m, uint64_t handle, bool is_coherent) {
    if (is_coherent && m->watch)
        watch_coherent(m, &m->views.items[handle]);
    return handle;
}

static uint64_t handle_in_range(Lane lane) {
    uint64_t resource_class = lane_operand(lane, RANGE_CLASS), id = lane_operand(lane, RANGE_ID);
    const Program *program = lane.m->program;
    if (resource_class >= CLASS_NONE || id >= program->ranges[resource_class].count)
        MACHINE_FAIL(lane.m, lane.in, "a handle names a resource that the container does not list");
    ResourceRange range = program->ranges[resource_class].items[id];
    Binding binding = {resource_class, range.space, lane_operand(lane, RANGE_REGISTER)};
    return note_coherence(lane.m, intern_view(lane.m, binding, range.shape), range.is_coherent);
}

static ResourceClass annotated_class(ResourceKind kind, bool is_uav) {
    if (kind == KIND_CBUFFER || kind == KIND_SAMPLER)
        return kind == KIND_CBUFFER ? CLASS_CBUFFER : CLASS_SAMPLER;
    return is_uav ? CLASS_UAV : CLASS_SRV;
}

static uint64_t annotated_handle(Lane lane) {
    uint64_t handle = lane_operand(lane, 0), basics = lane_operand(lane, 1);
    uint32_t element = lane_operand(lane, 2);
    if (handle >= lane.m->views.count)
        return handle;
    Shape shape = {.kind = basics & PROPERTY_KIND_MASK};
    if (shape.kind == KIND_STRUCTURED_BUFFER)
        shape.stride = element;
    else if (texture_form(shape.kind).dimensions)
        shape.has_floats = component_type_is_float((uint8_t)element);
    Binding binding = lane.m->views.items[handle].binding;
    binding.resource_class = annotated_class(shape.kind, basics & PROPERTY_UAV);
    return note_coherence(lane.m, intern_view(lane.m, binding, shape),
                          basics & PROPERTY_GLOBALLY_COHERENT);
}

static uint64_t make_handle(Lane lane) {
    switch (lane.in->op) {
    case DX_CREATE_HANDLE: return handle_in_range(lane);
    case DX_CREATE_HANDLE_FROM_BINDING:
        return intern_view(lane.m,
                           (Binding){CLASS_NONE, lane_operand(lane, BINDING_SPACE),
                                     lane_operand(lane, BINDING_REGISTER)},
                           (Shape){0});
    case DX_CREATE_HANDLE_FROM_HEAP:
        return intern_view(lane.m, (Binding){CLASS_NONE, HEAP_SPACE, lane_operand(lane, 0)},
                           (Shape){0});
    default: return annotated_handle(lane);
    }
}

/* The one operand that need not be a constant. */
static uint32_t varying_operand(const Instruction *in) {
    if (in->op == DX_CREATE_HANDLE)
        return RANGE_REGISTER;
    return in->op == DX_CREATE_HANDLE_FROM_BINDING ? BINDING_REGISTER : 0;
}

void run_handle_op(Machine *m, const Instruction *in) {
    if (operand_is_uniform(m, in, varying_operand(in))) {
        register_fill(m, in->results[0], make_handle((Lane){m, in, m->active[0]}));
        return;
    }
    Row keys = operand_row(m, in, varying_operand(in)), handles = result_row(m, in, 0);
    uint64_t key = ~row_get(keys, m->active[0]), handle = 0;
    EACH_LANE (lane, m) {
        if (row_get(keys, lane) != key)
            handle = make_handle((Lane){m, in, lane});
        key = row_get(keys, lane);
        row_set(handles, lane, handle);
    }
}

void run_by_view(Machine *m, const Instruction *in, ViewRunner *run) {
    const uint32_t *handles = operand_row(m, in, 0).low;
    if (words_are_uniform(m, handles)) {
        run(m, in, lane_view((Lane){m, in, *m->active}, 0));
        return;
    }
    const uint16_t *all = m->active, *end = all + m->active_count;
    for (; m->active < end; m->active += m->active_count) {
        const uint16_t *next = m->active + 1;
        while (next < end && handles[*next] == handles[*m->active])
            next++;
        m->active_count = next - m->active;
        run(m, in, lane_view((Lane){m, in, *m->active}, 0));
    }
    m->active = all;
    m->active_count = end - all;
}
