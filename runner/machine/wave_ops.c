/* The operations that look across the active lanes of a wave or a quad. */
#include "runner/machine/machine.h"

/* waveActiveOp's operations, and then waveActiveBit's. */
typedef enum { FOLD_SUM, FOLD_PRODUCT, FOLD_MIN, FOLD_MAX, FOLD_AND, FOLD_OR, FOLD_XOR } FoldOp;

typedef struct Fold {
    FoldOp op;
    bool is_unsigned;
} Fold;

static LaneSet lanes_before(uint32_t lane) {
    return only_lane(lane) - 1;
}

/* Of a set that is not empty. */
static uint32_t first_lane(LaneSet lanes) {
    return (uint64_t)lanes ? __builtin_ctzll(lanes) : 64 + __builtin_ctzll(lanes >> 64);
}

static uint32_t count_lanes(LaneSet lanes) {
    return __builtin_popcountll(lanes) + __builtin_popcountll(lanes >> 64);
}

/* Helpers have no say in a wave's operation. Where only they are left, its result is undefined, and
 * they are heard so that a loop which serves one lane at a time comes to an end. */
static LaneSet voting_lanes(const Machine *m, const Instruction *in) {
    LaneSet all = 0, helpers = 0;
    EACH_LANE (lane, m) {
        all |= only_lane(lane);
        helpers |= m->wave->is_helper[lane] ? only_lane(lane) : 0;
    }
    bool counts_helpers = m->program->waves_include_helpers || works_in_quads(in->op);
    return counts_helpers || helpers == all ? all : all & ~helpers;
}

static LaneSet lanes_holding(const Machine *m, Row row, uint64_t bits) {
    LaneSet lanes = 0;
    EACH_LANE (lane, m)
        if (row_get(row, lane) == bits)
            lanes |= only_lane(lane);
    return lanes;
}

/* The operands are the elements of one value. */
static LaneSet lanes_matching(Lane lane) {
    LaneSet lanes = ~(LaneSet)0;
    for (uint32_t i = 0; i < lane.in->operand_count; i++)
        lanes &= lanes_holding(lane.m, operand_row(lane.m, lane.in, i), lane_operand(lane, i));
    return lanes;
}

static LaneSet operand_lanes(Lane lane, uint32_t first) {
    LaneSet lanes = 0;
    for (uint32_t i = 0; i < 4; i++)
        lanes |= (LaneSet)(uint32_t)lane_operand(lane, first + i) << 32 * i;
    return lanes;
}

static void set_result_lanes(Lane lane, LaneSet lanes) {
    for (uint32_t i = 0; i < 4; i++)
        lane_set(lane, i, (uint32_t)(lanes >> 32 * i));
}

static uint64_t fold_floats(Machine *m, FoldOp op, NumberType type, double a, double b) {
    switch (op) {
    case FOLD_SUM: return round_float(m, type, a + b);
    case FOLD_PRODUCT: return round_float(m, type, a * b);
    case FOLD_MIN: return number_from_double(type, fmin(a, b));
    default: return number_from_double(type, fmax(a, b));
    }
}

static uint64_t fold_pair(Machine *m, Fold fold, NumberType type, uint64_t a, uint64_t b) {
    if (number_is_float(type))
        return fold_floats(m, fold.op, type, number_to_double(type, a), number_to_double(type, b));
    switch (fold.op) {
    case FOLD_SUM: return (a + b) & number_mask(type);
    case FOLD_PRODUCT: return a * b & number_mask(type);
    case FOLD_MIN: return atomic_result(fold.is_unsigned ? ATOMIC_UMIN : ATOMIC_IMIN, type, a, b);
    case FOLD_MAX: return atomic_result(fold.is_unsigned ? ATOMIC_UMAX : ATOMIC_IMAX, type, a, b);
    case FOLD_AND: return a & b;
    case FOLD_OR: return a | b;
    case FOLD_XOR: break;
    }
    return a ^ b;
}

/* Of the first operand. */
static uint64_t fold_lanes(Machine *m, const Instruction *in, Fold fold, LaneSet lanes) {
    if (!lanes && fold.op == FOLD_AND)
        return number_mask(in->type);
    if (!lanes) {
        bool is_one = fold.op == FOLD_PRODUCT;
        return number_is_float(in->type) ? number_from_double(in->type, is_one) : is_one;
    }
    Row values = operand_row(m, in, 0);
    uint64_t result = row_get(values, first_lane(lanes));
    while (lanes &= lanes - 1)
        result = fold_pair(m, fold, in->type, result, row_get(values, first_lane(lanes)));
    return result;
}

static Fold operand_fold(Lane lane) {
    return (Fold){lane_operand(lane, 1), lane_operand(lane, 2)};
}

static Fold multi_prefix_fold(Lane lane) {
    static const FoldOp ops[] = {[MULTI_SUM] = FOLD_SUM,
                                 [MULTI_AND] = FOLD_AND,
                                 [MULTI_OR] = FOLD_OR,
                                 [MULTI_XOR] = FOLD_XOR,
                                 [MULTI_PRODUCT] = FOLD_PRODUCT};
    return (Fold){ops[lane_operand(lane, 5) % COUNT_OF(ops)]};
}

static uint64_t read_lane(Lane reader, uint32_t operand, NumberType type, uint64_t lane) {
    if (!lane_is_active(reader.m, lane))
        return undefined_bits(reader.m, NOISE_UNDEFINED, type);
    return row_get(operand_row(reader.m, reader.in, operand), lane);
}

/* As on a GPU, a lane that is not active still has what it computed before the branch. */
double quad_difference(Lane from, uint32_t operand, NumberType type, uint32_t axis) {
    uint32_t first = from.index & ~axis, second = from.index | axis;
    from.m->result.derivatives++;
    if (from.m->dispatch.noise & NOISE_IDLE_LANES &&
        !(lane_is_active(from.m, first) && lane_is_active(from.m, second)))
        return undefined_difference(from.m);
    Row values = operand_row(from.m, from.in, operand);
    return number_to_double(type, row_get(values, second)) -
           number_to_double(type, row_get(values, first));
}

static uint64_t derivative(Lane lane, bool is_fine, uint32_t axis) {
    if (!is_fine)
        lane.index -= lane.index % QUAD_SIZE;
    return round_float(lane.m, lane.in->type, quad_difference(lane, 0, lane.in->type, axis));
}

static bool all_equal(Machine *m, const Instruction *in, LaneSet voters) {
    Row values = operand_row(m, in, 0);
    uint64_t first = row_get(values, first_lane(voters));
    EACH_LANE (lane, m) {
        bool is_equal = number_is_float(in->type)
                            ? number_to_double(in->type, row_get(values, lane)) ==
                                  number_to_double(in->type, first)
                            : row_get(values, lane) == first;
        if (!is_equal && voters & only_lane(lane))
            return false;
    }
    return true;
}

typedef struct Votes {
    LaneSet active, in_favour; /* by the first operand */
} Votes;

/* Returns false for an operation whose result may differ from lane to lane. */
static bool find_shared_result(Lane any, Votes votes, uint64_t *result) {
    Machine *m = any.m;
    const Instruction *in = any.in;
    switch (in->op) {
    case DX_WAVE_GET_LANE_COUNT: *result = m->dispatch.wave_size; break;
    case DX_WAVE_ANY_TRUE: *result = votes.in_favour != 0; break;
    case DX_WAVE_ALL_TRUE: *result = votes.in_favour == votes.active; break;
    case DX_WAVE_ALL_BIT_COUNT: *result = count_lanes(votes.in_favour); break;
    case DX_WAVE_ACTIVE_ALL_EQUAL: *result = all_equal(m, in, votes.active); break;
    case DX_WAVE_READ_LANE_FIRST:
        *result = row_get(operand_row(m, in, 0), first_lane(votes.active));
        break;
    case DX_WAVE_ACTIVE_OP: *result = fold_lanes(m, in, operand_fold(any), votes.active); break;
    case DX_WAVE_ACTIVE_BIT:
        *result = fold_lanes(m, in, (Fold){FOLD_AND + lane_operand(any, 1)}, votes.active);
        break;
    default: return false;
    }
    return true;
}

static bool quad_vote(Lane lane, Votes votes) {
    LaneSet quad = lanes_before(QUAD_SIZE) << (lane.index - lane.index % QUAD_SIZE);
    bool wants_all = lane_operand(lane, 1) == VOTE_ALL;
    return wants_all ? !(quad & votes.active & ~votes.in_favour) : (quad & votes.in_favour) != 0;
}

static uint64_t lane_result(Lane lane, Votes votes) {
    const Instruction *in = lane.in;
    LaneSet before = votes.active & lanes_before(lane.index);
    uint32_t quad = lane.index - lane.index % QUAD_SIZE;
    switch (in->op) {
    case DX_WAVE_IS_FIRST_LANE: return lane.index == first_lane(votes.active);
    case DX_WAVE_GET_LANE_INDEX: return lane.index;
    case DX_WAVE_READ_LANE_AT: return read_lane(lane, 0, in->type, lane_operand(lane, 1));
    case DX_WAVE_PREFIX_OP: return fold_lanes(lane.m, in, operand_fold(lane), before);
    case DX_WAVE_PREFIX_BIT_COUNT: return count_lanes(before & votes.in_favour);
    case DX_WAVE_MULTI_PREFIX_OP:
        return fold_lanes(lane.m, in, multi_prefix_fold(lane), before & operand_lanes(lane, 1));
    case DX_WAVE_MULTI_PREFIX_BIT_COUNT:
        return count_lanes(before & votes.in_favour & operand_lanes(lane, 1));
    case DX_QUAD_READ_LANE_AT:
        return read_lane(lane, 0, in->type, quad + lane_operand(lane, 1) % QUAD_SIZE);
    /* Across x, across y, or across both. */
    case DX_QUAD_OP: return read_lane(lane, 0, in->type, lane.index ^ (lane_operand(lane, 1) + 1));
    case DX_QUAD_VOTE: return quad_vote(lane, votes);
    case DX_DERIV_COARSE_X: return derivative(lane, false, ALONG_X);
    case DX_DERIV_COARSE_Y: return derivative(lane, false, ALONG_Y);
    case DX_DERIV_FINE_X: return derivative(lane, true, ALONG_X);
    default: return derivative(lane, true, ALONG_Y);
    }
}

void run_wave_op(Machine *m, const Instruction *in) {
    LaneSet voters = voting_lanes(m, in);
    Votes votes = {voters, voters & lanes_holding(m, optional_row(m, in, 0), true)};
    uint64_t shared;
    bool is_shared = find_shared_result((Lane){m, in, m->active[0]}, votes, &shared);
    EACH_LANE (index, m) {
        Lane lane = {m, in, index};
        if (in->op == DX_WAVE_ACTIVE_BALLOT)
            set_result_lanes(lane, votes.in_favour);
        else if (in->op == DX_WAVE_MATCH)
            set_result_lanes(lane, voters & lanes_matching(lane));
        else
            lane_set(lane, 0, is_shared ? shared : lane_result(lane, votes));
    }
}
