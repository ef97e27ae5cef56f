/* Loads, stores and atomics on local, static and group-shared variables. */
#include "runner/machine/machine.h"

static bool reads_original(const Instruction *in) {
    return in->op != OP_STORE && !(in->op == OP_ATOMIC && in->detail == ATOMIC_EXCHANGE);
}

static uint8_t *group_bytes(Lane lane, Hazard access, uint32_t offset, uint32_t size) {
    bool *written = lane.m->group_memory_written + offset;
    if (!*written && reads_original(lane.in) && !access.variable->initial) {
        access.kind = HAZARD_UNWRITTEN_READ;
        report_hazard(lane, access);
    }
    if (lane.in->op != OP_LOAD)
        memset(written, true, size);
    return lane.m->group_memory + offset;
}

const Variable *lane_variable(Lane lane, int64_t *offset) {
    const Program *program = lane.m->program;
    uint64_t pointer = lane_operand(lane, 0) + (lane.in->op == OP_ATOMIC ? 0 : lane.in->detail);
    uint64_t index = (pointer + (UINT64_C(1) << (POINTER_OFFSET_BITS - 1))) >> POINTER_OFFSET_BITS;
    *offset = pointer - (index << POINTER_OFFSET_BITS);
    return index < program->variables.count ? &program->variables.items[index] : NULL;
}

/* NULL if the offset lies outside the variable. */
static uint8_t *locate(Lane lane, const Variable *variable, int64_t offset) {
    Machine *m = lane.m;
    uint32_t size = number_size(lane.in->type);
    Hazard access = {.variable = variable, .element = element_at(lane.in, offset)};
    if (offset < 0 || offset + size > variable->size) {
        access.kind = lane.in->op == OP_LOAD ? HAZARD_READ_OUTSIDE : HAZARD_WRITE_OUTSIDE;
        report_hazard(lane, access);
        return NULL;
    }
    offset += variable->offset;
    if (variable->space == SPACE_GROUP)
        return group_bytes(lane, access, offset, size);
    if (variable->space == SPACE_CONSTANT)
        return m->initial_memory[SPACE_CONSTANT] + offset;
    return m->wave->thread_memory + (size_t)lane.index * m->program->memory_size[SPACE_THREAD] +
           offset;
}

static void run_lane(Lane lane) {
    const Instruction *in = lane.in;
    int64_t offset;
    const Variable *variable = lane_variable(lane, &offset);
    uint8_t *bytes = variable ? locate(lane, variable, offset) : NULL;
    if (!bytes) {
        lane_set(lane, 0, undefined_bits(lane.m, NOISE_OUTSIDE, in->type));
        return;
    }
    uint32_t size = number_size(in->type);
    uint64_t original = bytes_load(bytes, size), value = lane_operand(lane, in->operand_count - 1);
    lane_set(lane, 0, original);
    if (in->op == OP_ATOMIC)
        bytes_store(bytes, size, atomic_result(in->detail, in->type, original, value));
    else if (in->op == OP_STORE || (in->op != OP_LOAD && original == lane_operand(lane, 1)))
        bytes_store(bytes, size, value);
    if (lane.m->watch && variable->space == SPACE_GROUP)
        watch_variable(lane, variable, offset, original);
}

void run_memory_op(Machine *m, const Instruction *in) {
    run_each_lane(m, in, run_lane);
    if (in->op != OP_ATOMIC && in->op != OP_COMPARE_EXCHANGE)
        return;
    m->result.atomics += m->active_count;
    if (m->watch)
        watch_release(m);
}
