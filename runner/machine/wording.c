/* Names threads, and what an instruction reaches, for messages. */
#include "reflection/reflection.h"
#include "runner/machine/machine.h"

#include <inttypes.h>

const char *thread_text(Arena *arena, const Program *program, const uint32_t group[3],
                        const uint32_t thread[3]) {
    if (program->stage != STAGE_COMPUTE)
        return point_name(arena, program->stage, thread_point(program, group, thread));
    return arena_format(arena, "thread (%u, %u, %u) of group (%u, %u, %u)", thread[0], thread[1],
                        thread[2], group[0], group[1], group[2]);
}

const char *variable_text(Arena *arena, const Variable *variable) {
    const char *kind = variable->space == SPACE_GROUP ? "group-shared" : "local";
    if (!*variable->name)
        return arena_format(arena, "a %s array", kind);
    return arena_format(arena, "%s '%s'", kind, variable->name);
}

/* None if the reflection is damaged, which is no reason to stop a run. */
static ReflectedResources named_resources(Machine *m) {
    if (!m->reflection) {
        m->reflection = NEW(m->arena, Reflection);
        if (reflection_read(m->arena, m->program->container, (Bytes){0}, m->reflection))
            m->reflection->resources.count = 0;
    }
    return m->reflection->resources;
}

const char *view_text(Machine *m, Arena *arena, const View *view) {
    ReflectedResources resources = named_resources(m);
    VEC_EACH (resource, resources) {
        ResourceSlot slot = resource->slot;
        if (!*slot.name || !slot_holds(slot, view->binding))
            continue;
        const char *name = one_line(arena, slot.name);
        if (!resource->dimensions)
            return arena_format(arena, "'%s'", name);
        return arena_format(arena, "'%s[%u]'", name, view->binding.index - slot.lower_bound);
    }
    return binding_name(arena, view->binding);
}

static const char *variable_target(Arena *arena, Lane lane) {
    int64_t offset;
    const Variable *variable = lane_variable(lane, &offset);
    if (!variable)
        return "an undefined address";
    return arena_format(arena, "element %" PRId64 " of %s", element_at(lane.in, offset),
                        variable_text(arena, variable));
}

static const char *texel_text(Arena *arena, Lane lane, TextureForm form) {
    Texel texel = lane_texel(lane, form);
    Buffer text = {arena};
    for (uint32_t axis = 0; axis < form.dimensions; axis++)
        buffer_print(&text, "%s%" PRId64, axis ? ", " : "texel (", texel.position[axis]);
    buffer_print(&text, ")");
    if (form.is_array)
        buffer_print(&text, " in layer %" PRId64, texel.position[2]);
    if (texel.level)
        buffer_print(&text, " at %s %u", form.is_multisampled ? "sample" : "level", texel.level);
    return buffer_text(&text);
}

static const char *sample_text(Arena *arena, Lane lane, TextureForm form) {
    enum { OPERAND_COORDINATES = 2 };
    Buffer text = {arena};
    for (int axis = 0; axis < form.dimensions + form.is_cube + form.is_array; axis++)
        buffer_print(&text, "%s%.9g", axis ? ", " : "the texels at (",
                     lane_float(lane, OPERAND_COORDINATES + axis));
    buffer_print(&text, ")");
    return buffer_text(&text);
}

static const char *buffer_part_text(Arena *arena, Lane lane, Shape shape) {
    uint32_t first = first_address_operand(lane.in), index = lane_operand(lane, first);
    uint32_t offset = optional_row(lane.m, lane.in, first + 1).low[lane.index];
    if (shape.kind == KIND_RAW_BUFFER || lane.in->op == DX_CBUFFER_LOAD)
        return arena_format(arena, "byte %u", index);
    if (shape.kind == KIND_CBUFFER || shape.kind == KIND_TBUFFER)
        return arena_format(arena, "row %u", index);
    if (shape.kind == KIND_STRUCTURED_BUFFER && offset)
        return arena_format(arena, "byte %u of element %u", offset, index);
    return arena_format(arena, "element %u", index);
}

static const char *part_text(Arena *arena, Lane lane, Shape shape) {
    TextureForm form = texture_form(shape.kind);
    if (lane.in->op == DX_BUFFER_UPDATE_COUNTER)
        return "the counter";
    if (lane.in->unit == UNIT_SAMPLER)
        return sample_text(arena, lane, form);
    if (form.dimensions && shape.kind != KIND_TYPED_BUFFER)
        return texel_text(arena, lane, form);
    return buffer_part_text(arena, lane, shape);
}

const char *target_text(Arena *arena, Lane lane) {
    if (lane.in->unit == UNIT_MEMORY)
        return variable_target(arena, lane);
    const View *view = lane_view(lane, 0);
    return arena_format(arena, "%s of %s", part_text(arena, lane, view->shape),
                        view_text(lane.m, arena, view));
}
