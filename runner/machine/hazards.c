/* Records and describes what a GPU would let pass in silence. */
#include "runner/machine/machine.h"

#include <inttypes.h>

static uint8_t *reported_kinds(Lane lane) {
    return &lane.m->reported_kinds[lane.in - lane.m->program->code.items];
}

/* Of variables and barriers, an instruction has only its first hazard of any kind. */
static bool is_first_at_instruction(Lane lane, HazardKind kind) {
    uint8_t bit = 1 << (kind < HAZARD_RACE ? 0 : kind), *kinds = reported_kinds(lane);
    bool is_first = !(*kinds & bit);
    *kinds |= bit;
    return is_first;
}

/* One line may be many instructions: the parts of a vector, or the rounds of an unrolled loop. */
static bool is_first_at_lines(Machine *m, const char *key) {
    bool *is_seen = bytes_map_record(m->arena, &m->reported_lines, key, strlen(key), sizeof(bool));
    bool is_first = !*is_seen;
    *is_seen = true;
    return is_first;
}

static void add_hazard(Lane lane, Hazard hazard) {
    Machine *m = lane.m;
    hazard.instruction = lane.in;
    memcpy(hazard.group, m->group, sizeof hazard.group);
    memcpy(hazard.thread, m->threads[m->wave->first_thread + lane.index].id, sizeof hazard.thread);
    VEC_PUSH(m->arena, m->result.hazards, hazard);
}

void report_hazard(Lane lane, Hazard hazard) {
    if (is_first_at_instruction(lane, hazard.kind))
        add_hazard(lane, hazard);
}

static const char *place_of(const Machine *m, const Instruction *in) {
    return program_place(m->arena, m->program, in->source);
}

static const char *memory_text(Lane lane) {
    Machine *m = lane.m;
    return lane.in->unit == UNIT_MEMORY
               ? variable_text(m->arena, lane_variable(lane, &(int64_t){0}))
               : view_text(m, m->arena, lane_view(lane, 0));
}

static const char *size_text(Arena *arena, const View *view) {
    const Resource *resource = view->resource;
    const uint32_t *extent = resource->extent;
    TextureForm form = texture_form(view->shape.kind);
    if (view->shape.stride)
        return arena_format(arena, "%" PRIu64 " elements", resource->size / view->shape.stride);
    if (!form.dimensions)
        return arena_format(arena, "%" PRIu64 " bytes", resource->size);
    if (view->shape.kind == KIND_TYPED_BUFFER)
        return arena_format(arena, "%u elements", extent[0]);
    if (form.dimensions == 3 || form.is_array)
        return arena_format(arena, "%u by %u by %u texels", extent[0], extent[1], extent[2]);
    return arena_format(arena, "%u by %u texels", extent[0], extent[1]);
}

void report_write_outside(Lane lane, const View *view) {
    Machine *m = lane.m;
    if (!is_first_at_instruction(lane, HAZARD_WRITE_OUTSIDE_RESOURCE) ||
        !is_first_at_lines(
            m, arena_format(m->arena, "%s %s", place_of(m, lane.in), memory_text(lane))))
        return;
    const char *deed = arena_format(m->arena, "writes outside a resource: %s, which has %s",
                                    target_text(m->arena, lane), size_text(m->arena, view));
    add_hazard(lane, (Hazard){HAZARD_WRITE_OUTSIDE_RESOURCE, .deed = deed});
}

static const char *cause_text(Lane lane, RaceCause cause) {
    switch (cause) {
    case RACE_IN_WAVE: return "these lanes of one wave do so at once, or in different branches";
    case RACE_WITHOUT_BARRIER: return "no barrier lies between";
    case RACE_WITHOUT_FENCE:
        return lane.in->unit == UNIT_MEMORY
                   ? "the barrier between does not order group-shared memory, as "
                     "GroupMemoryBarrierWithGroupSync would"
                   : "the barrier between does not order this UAV, as "
                     "DeviceMemoryBarrierWithGroupSync would";
    case RACE_BETWEEN_GROUPS: break;
    }
    return "groups run in any order";
}

static const char *race_text(Lane lane, Race race) {
    static const char *const verbs[] = {[ACCESS_READ] = "reads it",
                                        [ACCESS_ATOMIC] = "changes it atomically",
                                        [ACCESS_WRITE] = "writes it"};
    Machine *m = lane.m;
    uint32_t group[3];
    group_at(&m->dispatch, race.other_group, group);
    const char *other = thread_text(m->arena, m->program, group, m->threads[race.other_thread].id);
    const char *place = place_of(m, race.other);
    bool has_line = place != m->program->path;
    return arena_format(m->arena, "%s, and %s %s%s%s; %s", verbs[race.kind], other,
                        verbs[race.other_kind], has_line ? " at " : "", has_line ? place : "",
                        cause_text(lane, race.cause));
}

void report_race(Lane lane, Race race) {
    Machine *m = lane.m;
    if (!is_first_at_instruction(lane, HAZARD_RACE))
        return;
    const char *here = place_of(m, lane.in), *there = place_of(m, race.other);
    bool is_sorted = strcmp(here, there) < 0;
    if (is_first_at_lines(m, arena_format(m->arena, "%s %s %s", is_sorted ? here : there,
                                          is_sorted ? there : here, memory_text(lane))))
        add_hazard(lane, (Hazard){HAZARD_RACE, .target = target_text(m->arena, lane),
                                  .deed = race_text(lane, race)});
}

static const char *deed_text(Arena *arena, const Hazard *hazard) {
    if (hazard->deed)
        return hazard->deed;
    if (hazard->kind == HAZARD_PARTIAL_BARRIER)
        return "waits at a barrier that only part of its group reaches";
    const char *access = arena_format(arena, "%s element %" PRId64 " of %s",
                                      hazard->kind == HAZARD_WRITE_OUTSIDE ? "writes" : "reads",
                                      hazard->element, variable_text(arena, hazard->variable));
    if (hazard->kind == HAZARD_UNWRITTEN_READ)
        return arena_format(arena, "%s, which was never written", access);
    return arena_format(arena, "%s, which has only %u", access,
                        hazard->variable->size / number_size(hazard->instruction->type));
}

const char *hazard_text(Arena *arena, const Program *program, const Hazard *hazard) {
    Buffer text = {arena};
    if (hazard->kind == HAZARD_RACE)
        buffer_print(&text, "race on %s: ", hazard->target);
    buffer_print(&text, "%s %s", thread_text(arena, program, hazard->group, hazard->thread),
                 deed_text(arena, hazard));
    if (!program->has_lines)
        buffer_print(&text, " (" HOW_TO_GET_LINES ")");
    return buffer_text(&text);
}
