/* The state of a dispatch, as the units that run instructions see it. A unit runs one instruction
 * for all the active lanes of one wave. */
#pragma once

#include "runner/machine/dispatch.h"
#include "support/map.h"

#include <math.h>

/* A lane at a barrier has this bit in its position, and so comes after all that can run. */
#define WAITING (UINT32_C(1) << 31)
#define ENDED UINT32_MAX

typedef struct Wave {
    uint32_t first_thread, lane_count;
    uint32_t *registers; /* two rows of Dispatch.wave_size for each register */
    uint32_t *positions; /* of each lane's next instruction */
    uint8_t *thread_memory;
    struct RayQuery *ray_queries; /* made when the first is allocated */
    struct HeldOutput *outputs;
    bool is_helper[MAX_WAVE_SIZE]; /* from the start, or since a discard */
} Wave;

typedef unsigned __int128 LaneSet;

static inline LaneSet only_lane(uint32_t lane) {
    return (LaneSet)1 << lane;
}

enum { FLAT_AXIS = 3, MAX_VECTORS = MAX_WAVE_SIZE / LANES_IN_VECTOR };
#define NO_GROUP UINT64_MAX

typedef struct ThreadPlace {
    uint32_t id[FLAT_AXIS + 1]; /* in its group: x, y, z, and SV_GroupIndex */
} ThreadPlace;

typedef struct Machine {
    Session *session;
    Arena *arena;
    const Program *program;
    Dispatch dispatch;
    DispatchResult result;
    uint8_t *reported_kinds; /* sets of HazardKind, by position */
    BytesMap reported_lines;
    struct Reflection *reflection; /* read when a name is first needed */
    struct Watch *watch;           /* NULL unless races are looked for */
    uint64_t followed_group;       /* or NO_GROUP */
    uint32_t followed_thread;
    uint64_t noise_count;
    bool flushes_denormals;
    uint32_t kernel_units; /* the set of Unit whose kernels may be used */

    uint8_t *initial_memory[SPACE_COUNT];
    uint8_t *group_memory;
    bool *group_memory_written;
    bool *is_filled; /* by variable: all of it had been written when the group last met */
    VEC(View) views; /* by handle */
    BytesMap handles;

    ThreadPlace *threads; /* in the order of their waves and lanes */
    uint32_t group[3];
    uint64_t group_number; /* in the order in which they run */
    uint64_t steps_left;
    Wave *wave;
    uint32_t active_position; /* the lanes whose position is this are active */
    uint32_t active_count;
    const uint16_t *active;          /* a unit may narrow these for a while */
    uint16_t running[MAX_WAVE_SIZE]; /* what `active` points to at first */
    uint32_t next_position;          /* the earliest of the other lanes */
    /* All ones for each running lane. There are no vectors where a wave is smaller than one. */
    Integers mask[MAX_VECTORS];
    uint32_t vector_count, running_count;
} Machine;

static inline uint32_t waves_in_group(const Machine *m) {
    return (m->program->group_threads + m->dispatch.wave_size - 1) / m->dispatch.wave_size;
}

static inline uint64_t group_total(const Dispatch *dispatch) {
    const uint32_t *count = dispatch->group_count;
    return (uint64_t)count[0] * count[1] * count[2];
}

/* From a Machine.group_number. */
void group_at(const Dispatch *dispatch, uint64_t number, uint32_t group[3]);

#define EACH_LANE(lane, m)                                              \
    for (uint32_t lane, lane##_n = 0, lane##_count = (m)->active_count; \
         lane##_n < lane##_count && (lane = (m)->active[lane##_n], true); lane##_n++)

/* The lower and upper words of a register, by lane. */
typedef struct Row {
    uint32_t *low, *high;
} Row;

static inline uint64_t row_get(Row row, uint32_t lane) {
    return row.low[lane] | (uint64_t)row.high[lane] << 32;
}

static inline void row_set(Row row, uint32_t lane, uint64_t bits) {
    row.low[lane] = bits;
    row.high[lane] = bits >> 32;
}

static inline Row register_row(const Machine *m, Register r) {
    uint32_t *low = m->wave->registers + (size_t)r * 2 * m->dispatch.wave_size;
    return (Row){low, low + m->dispatch.wave_size};
}

static inline Row operand_row(const Machine *m, const Instruction *in, uint32_t index) {
    return register_row(m, in->operands[index]);
}

/* For operands that some of a unit's operations lack. */
static inline Row optional_row(const Machine *m, const Instruction *in, uint32_t index) {
    return register_row(m, index < in->operand_count ? in->operands[index] : REGISTER_UNDEFINED);
}

static inline Row result_row(const Machine *m, const Instruction *in, uint32_t index) {
    return register_row(m, index < in->result_count ? in->results[index] : REGISTER_UNUSED);
}

static inline bool result_is_used(const Instruction *in, uint32_t index) {
    return index < in->result_count && in->results[index] != REGISTER_UNUSED;
}

static inline bool lane_is_active(const Machine *m, uint64_t lane) {
    return lane < m->wave->lane_count && m->wave->positions[lane] == m->active_position;
}

/* One lane's part in an instruction, for operations that are too slow to gain from whole rows. */
typedef struct Lane {
    Machine *m;
    const Instruction *in;
    uint32_t index;
} Lane;

static inline uint64_t lane_operand(Lane lane, uint32_t index) {
    return row_get(operand_row(lane.m, lane.in, index), lane.index);
}

static inline double lane_float(Lane lane, uint32_t index) {
    return number_to_double(NUMBER_F32, lane_operand(lane, index));
}

static inline void lane_set(Lane lane, uint32_t index, uint64_t bits) {
    row_set(result_row(lane.m, lane.in, index), lane.index, bits);
}

static inline void run_each_lane(Machine *m, const Instruction *in, void run(Lane)) {
    EACH_LANE (lane, m)
        run((Lane){m, in, lane});
}

#define MACHINE_FAIL(m, in, ...) \
    session_fail((m)->session, program_place((m)->arena, (m)->program, (in)->source), __VA_ARGS__)

/* rows.c: these mind only the active lanes. */

/* Whether Machine.mask shows the active lanes. */
static inline bool runs_whole_rows(const Machine *m) {
    return m->vector_count && m->active_count == m->running_count;
}

/* Whether every lane of the vectors is active. */
static inline bool runs_all_lanes(const Machine *m) {
    return m->active_count == m->vector_count * LANES_IN_VECTOR;
}

bool words_are_uniform(const Machine *m, const uint32_t *words);
void words_fill(const Machine *m, uint32_t *words, uint32_t word);
bool register_is_uniform(const Machine *m, Register r);

/* So is an operand that the instruction lacks. */
static inline bool operand_is_uniform(const Machine *m, const Instruction *in, uint32_t index) {
    return index >= in->operand_count || constant_operand(m->program, in, index) ||
           register_is_uniform(m, in->operands[index]);
}

void register_fill(const Machine *m, Register r, uint64_t bits);
/* Gives the results of the first active lane to the others. */
void spread_results(const Machine *m, const Instruction *in);

/* Runs the statement for only the first active lane, whose results then serve for all. */
#define RUN_ONCE(m, in, statement)               \
    do {                                         \
        uint32_t all_count_ = (m)->active_count; \
        (m)->active_count = 1;                   \
        statement;                               \
        (m)->active_count = all_count_;          \
        spread_results(m, in);                   \
    } while (0)

/* Where in one resource each active lane reads or writes. */
typedef struct Places {
    const View *view;
    uint64_t offsets[MAX_WAVE_SIZE];
} Places;

typedef void PlaceWriter(Machine *m, const Instruction *in, const Places *places);

/* hazards.c */

typedef enum { ACCESS_NONE, ACCESS_READ, ACCESS_ATOMIC, ACCESS_WRITE } AccessKind;
typedef enum {
    RACE_IN_WAVE,
    RACE_WITHOUT_BARRIER,
    RACE_WITHOUT_FENCE,
    RACE_BETWEEN_GROUPS
} RaceCause;

/* Between a lane's access and another that ran before it. */
typedef struct Race {
    AccessKind kind, other_kind;
    const Instruction *other;
    uint64_t other_group;
    uint32_t other_thread;
    RaceCause cause;
} Race;

void report_hazard(Lane lane, Hazard hazard);
void report_race(Lane lane, Race race);
void report_write_outside(Lane lane, const View *view);

/* wording.c */
#define HOW_TO_GET_LINES "compile with -Zi -Qembed_debug for source lines"
const char *thread_text(Arena *arena, const Program *program, const uint32_t group[3],
                        const uint32_t thread[3]);
const char *variable_text(Arena *arena, const Variable *variable);
const char *view_text(Machine *m, Arena *arena, const View *view);
/* "element 3 of 'Out'", of a load, a store, a sample or an atomic operation. */
const char *target_text(Arena *arena, Lane lane);

/* watch.c: the search for races. All but the first need Machine.watch. */
void watch_start(Machine *m);
void watch_end_group(Machine *m);
/* Before the active lanes start on a straight run of code. */
void watch_active_lanes(Machine *m);
void watch_barrier(Machine *m, const Instruction *in);
/* The group has met at a barrier. */
void watch_sync(Machine *m);
/* After an atomic operation. */
void watch_release(Machine *m);
void watch_coherent(Machine *m, const View *view);
/* After a load or store of a word by each lane, in a group-shared variable. */
void watch_words(Machine *m, const Instruction *in, const Variable *variable,
                 const uint32_t *originals);
/* After any access to group-shared memory. */
void watch_variable(Lane lane, const Variable *variable, uint32_t offset, uint64_t original);
/* Of `size` bytes, which lie `skipped` bytes after each place. */
void watch_reads(Machine *m, const Instruction *in, const Places *places, uint32_t skipped,
                 uint32_t size);
bool watch_covers(const Machine *m, const Resource *resource);
void watch_texel_read(Lane lane, const Resource *texture, uint64_t offset);
void watch_atomics(Machine *m, const Instruction *in, const Places *places);
/* It calls `write` itself. */
void watch_writes(Machine *m, const Instruction *in, const Places *places, uint32_t size,
                  PlaceWriter *write);

/* follow.c */
void follow_prepare(Machine *m);
/* After the active lanes have run it, in the group of the thread that is followed. */
void follow_instruction(Machine *m, const Instruction *in);

/* progress.c */
enum { STEPS_BETWEEN_PROGRESS = 1 << 18 };
void progress_start(Observer *observer);
void progress_show(Machine *m);

/* stage_ops.c: these come before and after each wave of vertices or pixels. */
void start_points(Machine *m);
void finish_points(Machine *m);

/* noise.c */

/* Zero, or under that kind of noise anything. */
uint64_t undefined_bits(Machine *m, Noise kind, NumberType type);
/* What NOISE_IDLE_LANES gives. */
double undefined_difference(Machine *m);
/* Of a variable that has no initial value. */
uint32_t unwritten_word(Machine *m, const Variable *variable);
/* Which of `count` lanes or waves has the turn. */
static inline uint32_t whose_turn(const Machine *m, uint32_t turn, uint32_t count) {
    if (!(m->dispatch.noise & NOISE_ORDER))
        return turn;
    uint64_t seed = m->dispatch.noise_seed;
    return ((seed & 1 ? count - 1 - turn : turn) + (seed & 2 ? seed >> 2 : 0)) % count;
}
/* Whether, under noise, fast arithmetic's freedom to assume finite operands is taken here. */
bool assumes_finite(Machine *m);
/* Where the shader allows either, denormals are flushed as on a GPU, or under noise may be kept. */
bool choose_flushing(Machine *m);
uint64_t round_with_noise(Machine *m, NumberType type, double exact);

static inline uint64_t round_float(Machine *m, NumberType type, double exact) {
    return m->dispatch.noise & NOISE_ARITHMETIC ? round_with_noise(m, type, exact)
                                                : number_from_double(type, exact);
}

/* The units */

void run_integer_op(Machine *m, const Instruction *in);
void run_float_op(Machine *m, const Instruction *in);
void run_memory_op(Machine *m, const Instruction *in);
/* Brings Machine.is_filled up to date. */
void note_filled_variables(Machine *m);
void run_stage_op(Machine *m, const Instruction *in);
/* The lanes have their next positions already. */
void run_discard(Machine *m, const Instruction *in);
void run_wave_op(Machine *m, const Instruction *in);
void run_handle_op(Machine *m, const Instruction *in);
void run_buffer_op(Machine *m, const Instruction *in);
void run_texture_op(Machine *m, const Instruction *in);
void run_sampler_op(Machine *m, const Instruction *in);
void run_ray_query_op(Lane lane);

/* What an atomic operation leaves in memory. */
uint64_t atomic_result(AtomicKind op, NumberType type, uint64_t original, uint64_t value);

_Noreturn void fail_unbound(Lane lane, uint64_t handle);

/* Of the handle that is this operand. Fails unless a resource is bound to it. */
static inline const View *lane_view(Lane lane, uint32_t operand) {
    uint64_t handle = lane_operand(lane, operand);
    if (handle >= lane.m->views.count || !lane.m->views.items[handle].resource)
        fail_unbound(lane, handle);
    return &lane.m->views.items[handle];
}

typedef void ViewRunner(Machine *m, const Instruction *in, const View *view);
/* Calls `run` for each stretch of active lanes whose first operand is the same handle. */
void run_by_view(Machine *m, const Instruction *in, ViewRunner *run);

/* NULL if the lane's pointer points into none. The offset may lie outside the variable. */
const Variable *lane_variable(Lane lane, int64_t *offset);

static inline int64_t element_at(const Instruction *in, int64_t offset) {
    return offset >> __builtin_ctz(number_size(in->type));
}

/* Of a load, a store or an atomic operation on a resource: its index or first coordinate. */
static inline uint32_t first_address_operand(const Instruction *in) {
    return in->op == DX_ATOMIC_BIN_OP || in->op == DX_TEXTURE_LOAD ? 2 : 1;
}

static inline uint32_t first_stored_operand(const Instruction *in) {
    return in->unit == UNIT_TEXTURE ? 4 : 3;
}

/* A status follows them, except from a cbuffer. */
static inline uint32_t loaded_components(const Instruction *in) {
    return in->result_count - (in->op != DX_CBUFFER_LOAD && in->op != DX_CBUFFER_LOAD_LEGACY);
}

/* Of a store to an untyped buffer. */
uint32_t stored_components(Lane lane);

/* The texel that a load, a store or an atomic operation names. */
Texel lane_texel(Lane lane, TextureForm form);
void locate_texels(Machine *m, const Instruction *in, Places *places);
/* gather.c: each returns false, having done nothing, for a load that is not of a common kind. */
bool gather_words(Machine *m, const Instruction *in, const Places *places);
bool gather_texels(Machine *m, const Instruction *in, const Places *places);
/* A texel that lies inside a pipeline's texture, as a shader's floats. */
Floats texel_floats(Resource *texture, uint64_t offset);

/* These serve typed buffers too. */
ViewRunner load_texels, store_texels;
/* Direct3D honours only the lowest bits of a texel offset, as a signed number. */
enum { OFFSET_BITS = 4, GATHER_OFFSET_BITS = 6 };
int32_t lane_texel_offset(Lane lane, uint32_t operand, uint32_t bits);
/* The four results and the status, from the texel at `offset`. */
void lane_load_texel(Lane lane, Resource *resource, uint64_t offset);

/* In a quad, lanes 0 and 1 are the upper row. */
enum { QUAD_SIZE = 4, ALONG_X = 1, ALONG_Y = 2 };
/* The change of a float operand along ALONG_X or ALONG_Y, in the row or column of lane `from`. */
double quad_difference(Lane from, uint32_t operand, NumberType type, uint32_t axis);
