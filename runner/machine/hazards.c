/* Records and describes what a GPU would let pass in silence. */
#include "runner/machine/machine.h"

#include <inttypes.h>

void report_hazard(Lane lane, Hazard hazard) {
    Machine *m = lane.m;
    bool *is_reported = &m->has_hazard[lane.in - m->program->code.items];
    if (*is_reported)
        return;
    *is_reported = true;
    hazard.instruction = lane.in;
    memcpy(hazard.group, m->group, sizeof hazard.group);
    memcpy(hazard.thread, m->threads[m->wave->first_thread + lane.index].id, sizeof hazard.thread);
    VEC_PUSH(m->arena, m->result.hazards, hazard);
}

static const char *variable_text(Arena *arena, const Variable *variable) {
    const char *kind = variable->space == SPACE_GROUP ? "group-shared" : "local";
    if (!*variable->name)
        return arena_format(arena, "a %s array", kind);
    return arena_format(arena, "%s '%s'", kind, variable->name);
}

static const char *deed_text(Arena *arena, const Hazard *hazard) {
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
    const uint32_t *thread = hazard->thread, *group = hazard->group;
    if (program->stage != STAGE_COMPUTE)
        return arena_format(arena, "%s %s",
                            point_name(arena, program->stage, thread_point(program, group, thread)),
                            deed_text(arena, hazard));
    return arena_format(arena, "thread (%u, %u, %u) of group (%u, %u, %u) %s", thread[0], thread[1],
                        thread[2], group[0], group[1], group[2], deed_text(arena, hazard));
}
