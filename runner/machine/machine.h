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
    uint64_t *registers; /* a row of Dispatch.wave_size for each register */
    uint32_t *positions; /* of each lane's next instruction */
    uint8_t *thread_memory;
    struct RayQuery *ray_queries; /* made when the first is allocated */
    struct HeldOutput *outputs;
    bool is_helper[MAX_WAVE_SIZE]; /* from the start, or since a discard */
} Wave;

enum { FLAT_AXIS = 3 };

typedef struct ThreadPlace {
    uint32_t id[FLAT_AXIS + 1]; /* in its group: x, y, z, and SV_GroupIndex */
} ThreadPlace;

typedef struct Machine {
    Session *session;
    Arena *arena;
    const Program *program;
    Dispatch dispatch;
    DispatchResult result;
    bool *has_hazard; /* by position */
    uint64_t noise_count;
    bool flushes_denormals;

    uint8_t *initial_memory[SPACE_COUNT];
    uint8_t *group_memory;
    bool *group_memory_written;
    VEC(View) views; /* by handle */
    BytesMap handles;

    ThreadPlace *threads; /* in the order of their waves and lanes */
    uint32_t group[3];
    uint64_t steps_left;
    Wave *wave;
    uint32_t active_position; /* the lanes whose position is this are active */
    uint32_t active_count;
    uint16_t active[MAX_WAVE_SIZE];
} Machine;

#define EACH_LANE(lane, m)                                              \
    for (uint32_t lane, lane##_n = 0, lane##_count = (m)->active_count; \
         lane##_n < lane##_count && (lane = (m)->active[lane##_n], true); lane##_n++)

static inline uint64_t *register_row(const Machine *m, Register r) {
    return m->wave->registers + (size_t)r * m->dispatch.wave_size;
}

static inline const uint64_t *operand_row(const Machine *m, const Instruction *in, uint32_t index) {
    return register_row(m, in->operands[index]);
}

/* For operands that some of a unit's operations lack. */
static inline const uint64_t *optional_row(const Machine *m, const Instruction *in,
                                           uint32_t index) {
    return register_row(m, index < in->operand_count ? in->operands[index] : REGISTER_UNDEFINED);
}

static inline uint64_t *result_row(const Machine *m, const Instruction *in, uint32_t index) {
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
    return operand_row(lane.m, lane.in, index)[lane.index];
}

static inline double lane_float(Lane lane, uint32_t index) {
    return number_to_double(NUMBER_F32, lane_operand(lane, index));
}

static inline void lane_set(Lane lane, uint32_t index, uint64_t bits) {
    result_row(lane.m, lane.in, index)[lane.index] = bits;
}

static inline void run_each_lane(Machine *m, const Instruction *in, void run(Lane)) {
    EACH_LANE (lane, m)
        run((Lane){m, in, lane});
}

#define MACHINE_FAIL(m, in, ...) \
    session_fail((m)->session, program_place((m)->arena, (m)->program, (in)->source), __VA_ARGS__)

/* hazards.c */
void report_hazard(Lane lane, Hazard hazard);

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
void run_stage_op(Machine *m, const Instruction *in);
/* The lanes have their next positions already. */
void run_discard(Machine *m, const Instruction *in);
void run_wave_op(Machine *m, const Instruction *in);
void run_handle_op(Machine *m, const Instruction *in);
void run_buffer_op(Machine *m, const Instruction *in);
void run_texture_op(Lane lane);
void run_sampler_op(Lane lane);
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

/* The texel whose coordinates are the operands from `first` on. */
Texel lane_texel(Lane lane, TextureForm form, uint32_t first);
/* Direct3D honours only the lowest bits of a texel offset, as a signed number. */
enum { OFFSET_BITS = 4, GATHER_OFFSET_BITS = 6 };
int32_t lane_texel_offset(Lane lane, uint32_t operand, uint32_t bits);
/* The four results and the status, from the texel at `offset`. */
void lane_load_texel(Lane lane, Resource *resource, uint64_t offset);
/* The four operands from `first` on, to the texel at `offset`. */
void lane_store_texel(Lane lane, Resource *resource, uint64_t offset, uint32_t first);

/* In a quad, lanes 0 and 1 are the upper row. */
enum { QUAD_SIZE = 4, ALONG_X = 1, ALONG_Y = 2 };
/* The change of a float operand along ALONG_X or ALONG_Y, in the row or column of lane `from`. */
double quad_difference(Lane from, uint32_t operand, NumberType type, uint32_t axis);
