/* Loads, stores and atomics on local, static and group-shared variables. */
#include "runner/machine/machine.h"

static bool reads_original(const Instruction *in) {
    return in->op != OP_STORE && !(in->op == OP_ATOMIC && in->detail == ATOMIC_EXCHANGE);
}

static void note_written(Lane lane, Hazard access, uint32_t offset, uint32_t size) {
    bool *written = lane.m->group_memory_written + offset;
    if (!*written && reads_original(lane.in) && !access.variable->initial) {
        access.kind = HAZARD_UNWRITTEN_READ;
        report_hazard(lane, access);
    }
    if (lane.in->op != OP_LOAD)
        memset(written, true, size);
}

/* Those of the wave's first lane. */
static uint8_t *variable_bytes(const Machine *m, const Variable *variable) {
    uint8_t *spaces[] = {[SPACE_THREAD] = m->wave->thread_memory,
                         [SPACE_GROUP] = m->group_memory,
                         [SPACE_CONSTANT] = m->initial_memory[SPACE_CONSTANT]};
    return spaces[variable->space] + variable->offset;
}

static size_t lane_stride(const Machine *m, const Variable *variable) {
    return variable->space == SPACE_THREAD ? m->program->memory_size[SPACE_THREAD] : 0;
}

static bool is_watched(const Machine *m, const Instruction *in, const Variable *variable) {
    return m->watch && variable->space == SPACE_GROUP && !in->meets_no_write;
}

const Variable *lane_variable(Lane lane, int64_t *offset) {
    const Program *program = lane.m->program;
    uint64_t pointer = lane_operand(lane, 0) + (lane.in->op == OP_ATOMIC ? 0 : lane.in->detail);
    uint64_t index = pointer_variable(pointer);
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
    if (variable->space == SPACE_GROUP)
        note_written(lane, access, variable->offset + offset, size);
    return variable_bytes(m, variable) + lane.index * lane_stride(m, variable) + offset;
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
    if (is_watched(lane.m, in, variable))
        watch_variable(lane, variable, offset, original);
}

/* NULL unless all the lanes point at words inside one variable. */
static const Variable *common_variable(Machine *m, const Instruction *in) {
    Row pointers = operand_row(m, in, 0);
    uint32_t index = pointers.high[m->active[0]] >> (POINTER_OFFSET_BITS - 32);
    if (index >= m->program->variables.count || !runs_whole_rows(m) || number_width(in->type) != 32)
        return NULL;
    const Variable *variable = &m->program->variables.items[index];
    if (variable->size < in->detail + WORD_SIZE)
        return NULL;
    uint32_t high = index << (POINTER_OFFSET_BITS - 32);
    uint32_t last = variable->size - in->detail - WORD_SIZE;
    Integers astray = {0};
    for (uint32_t i = 0; i < m->vector_count; i++)
        astray |= ((((const Words *)pointers.low)[i] > last) |
                   (((const Words *)pointers.high)[i] != high)) &
                  m->mask[i];
    return words_any((Words)astray) ? NULL : variable;
}

static bool are_written(const Machine *m, const Instruction *in, const Variable *variable) {
    if (variable->space != SPACE_GROUP || m->is_filled[variable - m->program->variables.items])
        return true;
    const bool *written = m->group_memory_written + variable->offset + in->detail;
    const uint32_t *offsets = operand_row(m, in, 0).low;
    bool all = true;
    EACH_LANE (lane, m)
        all &= written[offsets[lane]];
    return all;
}

static void load_words(Machine *m, const Instruction *in, const Variable *variable) {
    const uint32_t *offsets = operand_row(m, in, 0).low;
    const uint8_t *bytes = variable_bytes(m, variable) + in->detail;
    uint32_t *out = result_row(m, in, 0).low;
    size_t stride = lane_stride(m, variable);
    if (!stride && runs_all_lanes(m))
#pragma GCC unroll 4
        for (uint32_t lane = 0, count = m->vector_count * LANES_IN_VECTOR; lane < count; lane++)
            out[lane] = bytes_load(bytes + offsets[lane], WORD_SIZE);
    else
        EACH_LANE (lane, m)
            out[lane] = bytes_load(bytes + lane * stride + offsets[lane], WORD_SIZE);
}

static void store_words(Machine *m, const Instruction *in, const Variable *variable,
                        uint32_t *originals) {
    const uint32_t *offsets = operand_row(m, in, 0).low, *values = operand_row(m, in, 1).low;
    uint8_t *bytes = variable_bytes(m, variable) + in->detail;
    size_t stride = lane_stride(m, variable);
    EACH_LANE (lane, m) {
        uint8_t *word = bytes + lane * stride + offsets[lane];
        originals[lane] = bytes_load(word, WORD_SIZE);
        bytes_store(word, WORD_SIZE, values[lane]);
    }
    if (variable->space != SPACE_GROUP)
        return;
    bool *written = m->group_memory_written + variable->offset + in->detail;
    EACH_LANE (lane, m)
        memset(written + offsets[lane], true, WORD_SIZE);
}

/* Returns false unless it is a plain access, with nothing to report but races. */
static bool run_on_words(Machine *m, const Instruction *in) {
    const Variable *variable = common_variable(m, in);
    if (!variable || (in->op == OP_LOAD && !are_written(m, in, variable)))
        return false;
    uint32_t originals[MAX_WAVE_SIZE];
    if (in->op == OP_LOAD)
        load_words(m, in, variable);
    else
        store_words(m, in, variable, originals);
    if (is_watched(m, in, variable))
        watch_words(m, in, variable, in->op == OP_LOAD ? NULL : originals);
    return true;
}

void note_filled_variables(Machine *m) {
    for (uint32_t i = 0; i < m->program->variables.count; i++) {
        const Variable *variable = &m->program->variables.items[i];
        if (variable->space == SPACE_GROUP && !m->is_filled[i])
            m->is_filled[i] =
                !memchr(m->group_memory_written + variable->offset, false, variable->size);
    }
}

void run_memory_op(Machine *m, const Instruction *in) {
    bool is_atomic = in->op == OP_ATOMIC || in->op == OP_COMPARE_EXCHANGE;
    if (is_atomic || !run_on_words(m, in))
        run_each_lane(m, in, run_lane);
    if (!is_atomic)
        return;
    m->result.atomics += m->active_count;
    if (m->watch)
        watch_release(m);
}
