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

/* NULL if the pointer has left its variable. */
static uint8_t *locate(Lane lane, uint64_t pointer, uint32_t size) {
    Machine *m = lane.m;
    uint64_t index = (pointer + (UINT64_C(1) << (POINTER_OFFSET_BITS - 1))) >> POINTER_OFFSET_BITS;
    if (index >= m->program->variables.count)
        return NULL;
    const Variable *variable = &m->program->variables.items[index];
    int64_t offset = pointer - (index << POINTER_OFFSET_BITS);
    Hazard access = {.variable = variable, .element = offset >> __builtin_ctz(size)};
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

void run_memory_op(Machine *m, const Instruction *in) {
    const uint64_t *pointers = operand_row(m, in, 0);
    const uint64_t *values = operand_row(m, in, in->operand_count - 1);
    uint64_t *originals = result_row(m, in, 0);
    uint32_t size = number_size(in->type), offset = in->op == OP_ATOMIC ? 0 : in->detail;
    if (in->op == OP_ATOMIC || in->op == OP_COMPARE_EXCHANGE)
        m->result.atomics += m->active_count;
    EACH_LANE (lane, m) {
        uint8_t *bytes = locate((Lane){m, in, lane}, pointers[lane] + offset, size);
        uint64_t original =
            bytes ? bytes_load(bytes, size) : undefined_bits(m, NOISE_OUTSIDE, in->type);
        originals[lane] = original;
        if (!bytes || in->op == OP_LOAD)
            continue;
        if (in->op == OP_ATOMIC)
            bytes_store(bytes, size, atomic_result(in->detail, in->type, original, values[lane]));
        else if (in->op == OP_STORE || original == operand_row(m, in, 1)[lane])
            bytes_store(bytes, size, values[lane]);
    }
}
