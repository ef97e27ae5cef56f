/* Tells the search for races what each instruction does to memory that threads share. */
#include "runner/machine/watch.h"

/* Bindings of one buffer share a shadow, which it has only if the shader may write it. */
static Shadow *resource_shadow(Watch *w, const Resource *resource, bool may_be_written) {
    if (!resource || !resource->size)
        return NULL;
    if (!may_be_written)
        return map_get(&w->shadows, resource->data);
    void **slot = map_slot(w->arena, &w->shadows, resource->data);
    if (!*slot)
        *slot = arena_copy(w->arena, &(Shadow){resource->data, resource->size}, sizeof(Shadow));
    return *slot;
}

static Shadow *view_shadow(const Machine *m, const View *view) {
    return resource_shadow(m->watch, view->resource,
                           view->binding.resource_class == CLASS_UAV && m->program->writes_any_uav);
}

bool watch_covers(const Machine *m, const Resource *resource) {
    return m->watch && resource_shadow(m->watch, resource, false);
}

/* Before the run, so that a read is seen even if it comes before the first write. */
static void shadow_bound_uavs(Machine *m) {
    const ResourceSource *source = &m->dispatch.resources;
    VEC_EACH (range, m->program->ranges[CLASS_UAV]) {
        const Resource *previous = NULL;
        for (uint32_t i = 0; i < range->count && range->is_written; i++) {
            Binding binding = {CLASS_UAV, range->space, range->first + i};
            const Resource *resource = source->find(source->context, binding, range->shape);
            /* One resource may stand for all the rest of an array. */
            if (resource == previous || !resource_shadow(m->watch, resource, true))
                break;
            previous = resource;
        }
    }
}

void watch_start(Machine *m) {
    const Program *program = m->program;
    Watch *w = m->watch = NEW(m->arena, Watch);
    w->arena = w->old_bytes.arena = m->arena;
    w->variables = NEW_ARRAY(w->arena, Shadow, program->variables.count);
    for (uint32_t i = 0; i < program->variables.count; i++) {
        const Variable *variable = &program->variables.items[i];
        if (variable->space == SPACE_GROUP)
            w->variables[i] = (Shadow){m->group_memory + variable->offset, variable->size,
                                       .is_group_shared = true};
    }
    ordering_prepare(m);
    shadow_bound_uavs(m);
}

void watch_end_group(Machine *m) {
    shadow_end_group(m, true);
    ordering_start_group(m);
}

/* A group that outlasts the clock starts afresh. */
void watch_active_lanes(Machine *m) {
    if (m->watch->now == (UINT32_C(1) << TIME_BITS) - 1) {
        shadow_end_group(m, false);
        ordering_start_group(m);
    }
    ordering_tick(m);
}

void watch_coherent(Machine *m, const View *view) {
    Shadow *shadow = resource_shadow(m->watch, view->resource, true);
    if (shadow)
        shadow->is_coherent = true;
}

void watch_barrier(Machine *m, const Instruction *in) {
    Lane lane = {m, in, m->active[0]};
    uint64_t memory = lane_operand(lane, 0), mode = lane_operand(lane, in->operand_count - 1);
    if (in->op == DX_BARRIER_BY_MEMORY_HANDLE) {
        const Shadow *only = resource_shadow(m->watch, lane_view(lane, 0)->resource, true);
        if (only)
            ordering_fence_uavs(m, only, mode & SCOPE_DEVICE);
        return;
    }
    bool is_by_type = in->op == DX_BARRIER_BY_MEMORY_TYPE;
    if (memory & (is_by_type ? MEMORY_GROUPSHARED : FENCE_GROUPSHARED))
        ordering_fence_group_memory(m);
    if (memory & (is_by_type ? MEMORY_UAV : FENCE_DEVICE | FENCE_GROUP_UAV))
        ordering_fence_uavs(m, NULL, mode & (is_by_type ? SCOPE_DEVICE : FENCE_DEVICE));
}

void watch_sync(Machine *m) {
    m->watch->last_sync = m->watch->now;
}

void watch_release(Machine *m) {
    ordering_release(m);
}

static Shadow *variable_shadow(const Machine *m, const Variable *variable) {
    return &m->watch->variables[variable - m->program->variables.items];
}

void watch_variable(Lane lane, const Variable *variable, uint32_t offset, uint64_t original) {
    AccessKind kind = lane.in->op == OP_LOAD    ? ACCESS_READ
                      : lane.in->op == OP_STORE ? ACCESS_WRITE
                                                : ACCESS_ATOMIC;
    Span span = {variable_shadow(lane.m, variable), offset, number_size(lane.in->type)};
    check_span(lane, kind, span, (const uint8_t *)&original);
}

void watch_words(Machine *m, const Instruction *in, const Variable *variable,
                 const uint32_t *originals) {
    Shadow *shadow = variable_shadow(m, variable);
    const uint32_t *offsets = operand_row(m, in, 0).low;
    EACH_LANE (lane, m) {
        Span span = {shadow, offsets[lane] + in->detail, WORD_SIZE};
        if (originals)
            check_span((Lane){m, in, lane}, ACCESS_WRITE, span, (const uint8_t *)&originals[lane]);
        else
            check_span((Lane){m, in, lane}, ACCESS_READ, span, NULL);
    }
}

/* The part of an access that lies inside the resource, which may be none. */
static Span span_inside(Shadow *shadow, uint64_t offset, uint32_t size) {
    uint64_t room = shadow && offset < shadow->size ? shadow->size - offset : 0;
    return (Span){shadow, room ? offset : 0, room < size ? room : size};
}

void watch_reads(Machine *m, const Instruction *in, const Places *places, uint32_t skipped,
                 uint32_t size) {
    Shadow *shadow = view_shadow(m, places->view);
    if (!shadow)
        return;
    EACH_LANE (lane, m) {
        Span span = span_inside(shadow, places->offsets[lane] + skipped, size);
        if (span.size && !m->wave->is_helper[lane])
            check_span((Lane){m, in, lane}, ACCESS_READ, span, NULL);
    }
}

void watch_texel_read(Lane lane, const Resource *texture, uint64_t offset) {
    Span span = span_inside(resource_shadow(lane.m->watch, texture, false), offset,
                            texel_size(texture->format));
    if (span.size && !lane.m->wave->is_helper[lane.index])
        check_span(lane, ACCESS_READ, span, NULL);
}

static Span written_span(Lane lane, Shadow *shadow, const Places *places, uint32_t size) {
    Span span = span_inside(shadow, places->offsets[lane.index], size);
    if (span.size < size)
        report_write_outside(lane, places->view);
    return span;
}

void watch_atomics(Machine *m, const Instruction *in, const Places *places) {
    Shadow *shadow = resource_shadow(m->watch, places->view->resource, true);
    EACH_LANE (index, m) {
        Lane lane = {m, in, index};
        Span span = written_span(lane, shadow, places, number_size(in->type));
        if (span.size)
            check_span(lane, ACCESS_ATOMIC, span, NULL);
    }
    ordering_release(m);
}

/* The lanes write one at a time, so that it shows whether each changes what it finds. */
void watch_writes(Machine *m, const Instruction *in, const Places *places, uint32_t size,
                  PlaceWriter *write) {
    Watch *w = m->watch;
    Shadow *shadow = resource_shadow(w, places->view->resource, true);
    buffer_clear(&w->old_bytes);
    uint8_t *old_bytes = buffer_extend(&w->old_bytes, size);
    const uint16_t *all = m->active;
    uint32_t count = m->active_count;
    for (m->active_count = 1; m->active < all + count; m->active++) {
        Lane lane = {m, in, m->active[0]};
        Span span = written_span(lane, shadow, places, size);
        if (!span.size)
            continue;
        memcpy(old_bytes, shadow->bytes + span.offset, span.size);
        write(m, in, places);
        check_span(lane, ACCESS_WRITE, span, old_bytes);
    }
    m->active = all;
    m->active_count = count;
}
