/* Schedules groups, waves and lanes. Groups run in turn, and so do a group's waves, each up to its
 * next barrier. Within a wave, the lanes that are least far along run together. So the order of
 * events never depends on how many instructions lie between them. */
#include "runner/machine/machine.h"

uint32_t dispatch_wave_size(const Program *program, uint32_t wanted) {
    uint32_t size = wanted ? wanted : program->preferred_wave_size;
    size = size ? size : DEFAULT_WAVE_SIZE;
    if (size < program->min_wave_size)
        size = program->min_wave_size;
    if (program->max_wave_size && size > program->max_wave_size)
        size = program->max_wave_size;
    return size < MIN_WAVE_SIZE ? MIN_WAVE_SIZE : size > MAX_WAVE_SIZE ? MAX_WAVE_SIZE : size;
}

static ThreadPlace place_at(const Program *program, uint32_t x, uint32_t y, uint32_t z) {
    return (ThreadPlace){{x, y, z, (z * program->group_size[1] + y) * program->group_size[0] + x}};
}

/* Threads fill lanes row by row, unless quads have to be squares of 2 by 2. */
static ThreadPlace thread_place(const Program *program, uint32_t index) {
    uint32_t width = program->group_size[0], height = program->group_size[1];
    uint32_t z = index / (width * height), rest = index % (width * height);
    bool has_squares =
        program->stage == STAGE_PIXEL ||
        (program->uses_quads && program->shader_model >= FIRST_MODEL_WITH_SQUARE_QUADS);
    if (!has_squares || width % 2 || height % 2)
        return place_at(program, rest % width, rest / width, z);
    uint32_t quad = rest / QUAD_SIZE, quads_in_row = width / 2;
    return place_at(program, quad % quads_in_row * 2 + !!(rest & ALONG_X),
                    quad / quads_in_row * 2 + !!(rest & ALONG_Y), z);
}

static void run_thread_op(Machine *m, const Instruction *in) {
    const ThreadPlace *threads = m->threads + m->wave->first_thread;
    uint32_t axis = optional_row(m, in, 0).low[m->active[0]] % 3, base = 0;
    if (in->op == DX_THREAD_ID)
        base = m->group[axis] * m->program->group_size[axis];
    else if (in->op == DX_GROUP_ID)
        base = m->group[axis];
    else if (in->op == DX_FLATTENED_THREAD_ID_IN_GROUP)
        axis = FLAT_AXIS;
    uint32_t *out = result_row(m, in, 0).low;
    EACH_LANE (lane, m)
        out[lane] = in->op == DX_IS_HELPER_LANE ? m->wave->is_helper[lane]
                    : in->op == DX_GROUP_ID     ? base
                                                : base + threads[lane].id[axis];
}

static void run_instruction(Machine *m, const Instruction *in) {
    switch (in->unit) {
    case UNIT_INTEGER: run_integer_op(m, in); break;
    case UNIT_FLOAT: run_float_op(m, in); break;
    case UNIT_MEMORY: run_memory_op(m, in); break;
    case UNIT_THREAD: run_thread_op(m, in); break;
    case UNIT_STAGE: run_stage_op(m, in); break;
    case UNIT_WAVE: run_wave_op(m, in); break;
    case UNIT_HANDLE: run_handle_op(m, in); break;
    case UNIT_BUFFER: run_buffer_op(m, in); break;
    case UNIT_TEXTURE: run_texture_op(m, in); break;
    case UNIT_SAMPLER: run_sampler_op(m, in); break;
    case UNIT_RAY_QUERY: run_each_lane(m, in, run_ray_query_op); break;
    case UNIT_CONTROL: break;
    }
    if (m->group_number == m->followed_group)
        follow_instruction(m, in);
}

/* A helper writes nothing, and what an atomic operation gives it is undefined. */
static void run_without_helpers(Machine *m, const Instruction *in) {
    uint16_t writers[MAX_WAVE_SIZE];
    uint32_t count = m->active_count, writer_count = 0;
    EACH_LANE (lane, m) {
        if (m->wave->is_helper[lane])
            row_set(result_row(m, in, 0), lane,
                    undefined_bits(m, NOISE_UNDEFINED, in->result_type));
        else
            writers[writer_count++] = lane;
    }
    m->active = writers;
    m->active_count = writer_count;
    if (writer_count)
        run_instruction(m, in);
    m->active = m->running;
    m->active_count = count;
}

/* Returns the first instruction that is left to its unit. */
static const Instruction *run_kernels(const Machine *m, const Instruction *in) {
    uint32_t *registers = m->wave->registers;
    size_t stride = 2 * m->dispatch.wave_size;
    uint32_t units = m->kernel_units, count = m->vector_count;
    bool is_masked = m->active_count < m->wave->lane_count;
    Words results[MAX_VECTORS];
#define WORDS(r) ((Words *)(registers + (r)*stride))
    for (; in->kernel && units >> in->unit & 1; in++) {
        Words *out = WORDS(in->results[0]);
        if (!in->kernel(is_masked ? results : out, WORDS(in->operands[0]), WORDS(in->operands[1]),
                        WORDS(in->operands[2]), count))
            break;
        for (uint32_t i = 0; is_masked && i < count; i++)
            out[i] = words_choose(m->mask[i], results[i], out[i]);
    }
#undef WORDS
    return in;
}

/* Returns the instruction that ends the run. */
static const Instruction *run_straight(Machine *m, const Instruction *in) {
    bool has_helpers = m->program->stage == STAGE_PIXEL;
    for (; (in = run_kernels(m, in))->unit != UNIT_CONTROL; in++) {
        if (has_helpers && writes_resource(in->unit, in->op))
            run_without_helpers(m, in);
        else
            run_instruction(m, in);
    }
    return in;
}

static uint32_t branch_target(const Machine *m, const Instruction *in, uint32_t lane) {
    uint64_t selector = row_get(operand_row(m, in, 0), lane);
    uint32_t i = in->operand_count - 1;
    while (i > 0 && row_get(operand_row(m, in, i), lane) != selector)
        i--;
    return in->targets[i];
}

static void take_branch(Machine *m, const Instruction *in) {
    EACH_LANE (lane, m)
        m->wave->positions[lane] = branch_target(m, in, lane);
}

/* Memory is always coherent here, so any other barrier does nothing. */
static bool synchronises_group(const Machine *m, const Instruction *barrier) {
    uint64_t sync = barrier->op == DX_BARRIER ? FENCE_SYNC : SCOPE_SYNC;
    return operand_row(m, barrier, barrier->operand_count - 1).low[m->active[0]] & sync;
}

static void transfer_control(Machine *m, const Instruction *in) {
    if (in->op == OP_BRANCH) {
        take_branch(m, in);
        return;
    }
    uint32_t next = in - m->program->code.items + 1;
    if (in->op == OP_RETURN)
        next = ENDED;
    else if (in->op != DX_DISCARD && synchronises_group(m, in))
        next |= WAITING;
    words_fill(m, m->wave->positions, next);
    if (in->op == DX_DISCARD)
        run_discard(m, in);
    else if (in->op != OP_RETURN && m->watch)
        watch_barrier(m, in);
}

static void mask_running_lanes(Machine *m) {
    const Words *positions = (const Words *)m->wave->positions;
    uint32_t lanes = m->dispatch.wave_size < LANES_IN_VECTOR ? 0 : m->wave->lane_count;
    m->vector_count = (lanes + LANES_IN_VECTOR - 1) / LANES_IN_VECTOR;
    for (uint32_t i = 0; i < m->vector_count; i++)
        m->mask[i] = positions[i] == m->active_position;
}

/* Returns false if no lane can run. */
static bool activate_earliest_lanes(Machine *m) {
    const uint32_t *positions = m->wave->positions, lanes = m->wave->lane_count;
    uint32_t earliest = ENDED, next = ENDED, count = 0;
    for (uint32_t lane = 0; lane < lanes; lane++)
        earliest = positions[lane] < earliest ? positions[lane] : earliest;
    if (earliest & WAITING)
        return false;
    for (uint32_t i = 0; i < lanes; i++) {
        uint32_t lane = whose_turn(m, i, lanes), position = positions[lane];
        m->running[count] = lane;
        count += position == earliest;
        next = position != earliest && position < next ? position : next;
    }
    m->active_position = earliest;
    m->next_position = next;
    m->active_count = m->running_count = count;
    mask_running_lanes(m);
    return true;
}

static void count_steps(Machine *m, const Instruction *first, uint64_t steps) {
    Observer *observer = m->dispatch.observer;
    if (observer && (observer->steps_unseen += steps) >= STEPS_BETWEEN_PROGRESS)
        progress_show(m);
    m->result.steps += steps;
    if (steps > m->steps_left)
        m->result.stopped_at = first;
    m->steps_left -= steps;
}

/* ENDED unless the active lanes all go there, and are still the earliest. */
static uint32_t common_target(const Machine *m, const Instruction *in) {
    if (in->op != OP_BRANCH || m->group_number == m->followed_group ||
        (in->operand_count > 1 && !operand_is_uniform(m, in, 0)))
        return ENDED;
    uint32_t target = branch_target(m, in, m->active[0]);
    return target < m->next_position ? target : ENDED;
}

/* For as long as the active lanes stay together, their positions are left as they were. */
static void run_active_lanes(Machine *m) {
    const Instruction *in;
    uint32_t position = m->active_position;
    do {
        const Instruction *first = m->program->code.items + position;
        if (m->dispatch.visited)
            m->dispatch.visited[position] = true;
        if (m->watch)
            watch_active_lanes(m);
        in = run_straight(m, first);
        count_steps(m, first, in - first + 1);
        position = common_target(m, in);
    } while (position != ENDED && !m->result.stopped_at);
    transfer_control(m, in);
    if (m->group_number == m->followed_group)
        follow_instruction(m, in);
}

/* Until each lane has ended or waits at a barrier. */
static void run_wave(Machine *m, Wave *wave) {
    m->wave = wave;
    while (!m->result.stopped_at && activate_earliest_lanes(m))
        run_active_lanes(m);
}

static void draw_wave(Machine *m, Wave *wave) {
    m->wave = wave;
    start_points(m);
    run_wave(m, wave);
    finish_points(m);
}

static void fill_row(Machine *m, Register r, uint64_t bits) {
    for (uint32_t lane = 0; lane < m->dispatch.wave_size; lane++)
        row_set(register_row(m, r), lane, bits);
}

static void prepare_wave(Machine *m, Wave *wave) {
    const Program *program = m->program;
    size_t lanes = m->dispatch.wave_size;
    wave->registers = NEW_ARRAY(m->arena, uint32_t, 2 * lanes * program->is_wide.count);
    wave->positions = NEW_ARRAY(m->arena, uint32_t, lanes);
    wave->thread_memory = arena_alloc(m->arena, lanes * program->memory_size[SPACE_THREAD]);
    m->wave = wave;
    for (uint32_t lane = 0; lane < lanes; lane++)
        register_row(m, REGISTER_UNDEFINED).low[lane] =
            undefined_bits(m, NOISE_UNDEFINED, NUMBER_I32);
    for (uint32_t i = 0; i < program->constants.count; i++)
        fill_row(m, FIRST_CONSTANT_REGISTER + i, program->constants.items[i]);
}

static void start_wave(Machine *m, Wave *wave, uint32_t first_thread) {
    uint32_t rest = m->program->group_threads - first_thread;
    size_t memory_size = m->program->memory_size[SPACE_THREAD];
    wave->first_thread = first_thread;
    wave->lane_count = rest < m->dispatch.wave_size ? rest : m->dispatch.wave_size;
    for (uint32_t lane = 0; lane < m->dispatch.wave_size; lane++)
        wave->positions[lane] = lane < wave->lane_count ? 0 : ENDED;
    for (uint32_t lane = 0; memory_size && lane < wave->lane_count; lane++)
        memcpy(wave->thread_memory + lane * memory_size, m->initial_memory[SPACE_THREAD],
               memory_size);
}

/* Returns whether any lane was waiting. */
static bool release_barrier(Machine *m, Wave *waves, uint32_t count) {
    uint32_t expected = waves[0].positions[0];
    bool is_partial = false;
    Lane waiting = {m};
    for (Wave *wave = waves; wave < waves + count; wave++) {
        for (uint32_t lane = 0; lane < wave->lane_count; lane++) {
            is_partial |= wave->positions[lane] != expected;
            if (wave->positions[lane] == ENDED)
                continue;
            wave->positions[lane] &= ~WAITING;
            if (!waiting.in) {
                m->wave = wave;
                waiting = (Lane){m, &m->program->code.items[wave->positions[lane] - 1], lane};
            }
        }
    }
    if (is_partial)
        report_hazard(waiting, (Hazard){HAZARD_PARTIAL_BARRIER});
    note_filled_variables(m);
    if (m->watch)
        watch_sync(m);
    return waiting.in != NULL;
}

/* Without barriers each wave ends before the next starts, and one Wave serves for all. */
static uint32_t live_waves(const Machine *m) {
    return m->program->has_barriers ? waves_in_group(m) : 1;
}

static void run_group(Machine *m, Wave *waves) {
    uint32_t size = m->program->memory_size[SPACE_GROUP], count = waves_in_group(m);
    memcpy(m->group_memory, m->initial_memory[SPACE_GROUP], size);
    memset(m->group_memory_written, false, size);
    memset(m->is_filled, false, m->program->variables.count);
    m->steps_left = m->dispatch.step_limit;
    for (uint32_t i = 0; i < count; i++) {
        Wave *wave = &waves[i % live_waves(m)];
        start_wave(m, wave, whose_turn(m, i, count) * m->dispatch.wave_size);
        if (m->program->stage == STAGE_COMPUTE)
            run_wave(m, wave);
        else
            draw_wave(m, wave);
    }
    while (m->program->has_barriers && !m->result.stopped_at && release_barrier(m, waves, count))
        for (uint32_t i = 0; i < count; i++)
            run_wave(m, &waves[i]);
}

static void prepare_memory(Machine *m) {
    const Program *program = m->program;
    for (MemorySpace space = 0; space < SPACE_COUNT; space++)
        m->initial_memory[space] =
            arena_alloc(m->arena, program->memory_size[space] + sizeof(uint32_t));
    VEC_EACH (variable, program->variables) {
        uint8_t *bytes = m->initial_memory[variable->space] + variable->offset;
        if (variable->initial)
            memcpy(bytes, variable->initial, variable->size);
        for (uint32_t i = 0; !variable->initial && i < variable->size; i += sizeof(uint32_t))
            bytes_store(bytes + i, sizeof(uint32_t), unwritten_word(m, variable));
    }
    m->group_memory = arena_alloc(m->arena, program->memory_size[SPACE_GROUP]);
    m->is_filled = NEW_ARRAY(m->arena, bool, program->variables.count);
    m->group_memory_written = NEW_ARRAY(m->arena, bool, program->memory_size[SPACE_GROUP]);
}

void group_at(const Dispatch *dispatch, uint64_t number, uint32_t group[3]) {
    for (uint32_t axis = 0; axis < 3; axis++) {
        group[axis] = dispatch->first_group[axis] + number % dispatch->group_count[axis];
        number /= dispatch->group_count[axis];
    }
}

static void run_groups(Machine *m) {
    Wave *waves = NEW_ARRAY(m->arena, Wave, live_waves(m));
    for (uint32_t i = 0; i < live_waves(m); i++)
        prepare_wave(m, &waves[i]);
    for (; m->group_number < group_total(&m->dispatch) && !m->result.stopped_at;
         m->group_number++) {
        group_at(&m->dispatch, m->group_number, m->group);
        if (m->dispatch.resources.start_group)
            m->dispatch.resources.start_group(m->dispatch.resources.context);
        run_group(m, waves);
        if (m->watch)
            watch_end_group(m);
    }
}

static void prepare_observers(Machine *m) {
    Observer *observer = m->dispatch.observer;
    m->followed_group = NO_GROUP;
    if (m->dispatch.finds_races)
        watch_start(m);
    if (observer)
        progress_start(observer);
    if (observer && observer->follows)
        follow_prepare(m);
}

DispatchResult dispatch_run(Session *session, Arena *arena, const Program *program,
                            const Dispatch *dispatch) {
    Machine m = {.session = session, .arena = arena, .program = program, .dispatch = *dispatch};
    m.flushes_denormals = choose_flushing(&m);
    m.reported_kinds = NEW_ARRAY(arena, uint8_t, program->code.count);
    m.active = m.running;
    if (dispatch->wave_size >= LANES_IN_VECTOR)
        m.kernel_units =
            1 << UNIT_INTEGER | (dispatch->noise & NOISE_ARITHMETIC ? 0 : 1 << UNIT_FLOAT);
    m.threads = NEW_ARRAY(arena, ThreadPlace, program->group_threads);
    for (uint32_t i = 0; i < program->group_threads; i++)
        m.threads[i] = thread_place(program, i);
    prepare_memory(&m);
    prepare_observers(&m);
    run_groups(&m);
    return m.result;
}
