/* The operations on integers and plain bits. */
#include "runner/machine/machine.h"

#define NO_BIT_FOUND UINT32_MAX

/* Direct3D defines an unsigned division by zero as all ones. */
static uint64_t unsigned_divide(uint64_t a, uint64_t b, bool wants_remainder) {
    return !b ? UINT64_MAX : wants_remainder ? a % b : a / b;
}

static uint64_t signed_divide(Machine *m, int64_t a, int64_t b, bool wants_remainder) {
    if (!b)
        return ~undefined_bits(m, NOISE_UNDEFINED, NUMBER_I64);
    if (b == -1)
        return wants_remainder ? 0 : -(uint64_t)a;
    return wants_remainder ? a % b : a / b;
}

static uint64_t reverse_bits(uint64_t bits, uint32_t width) {
    uint64_t reversed = 0;
    for (uint32_t i = 0; i < width; i++)
        reversed = reversed << 1 | (bits >> i & 1);
    return reversed;
}

/* Counted from the top. */
static uint32_t highest_bit(uint64_t bits, uint32_t width) {
    return bits ? __builtin_clzll(bits) - (64 - width) : NO_BIT_FOUND;
}

static uint32_t extract_field(uint32_t width, uint32_t offset, uint32_t bits, bool is_signed) {
    width %= 32;
    offset %= 32;
    if (!width)
        return 0;
    uint32_t above = width + offset < 32 ? 32 - width - offset : 0;
    bits <<= above;
    return is_signed ? (uint32_t)((int32_t)bits >> (above + offset)) : bits >> (above + offset);
}

static uint32_t insert_field(uint32_t width, uint32_t offset, uint32_t field, uint32_t bits) {
    uint32_t mask = ((UINT32_C(1) << width % 32) - 1) << offset % 32;
    return (field << offset % 32 & mask) | (bits & ~mask);
}

static int32_t byte_at(uint32_t packed, uint32_t index, bool is_signed) {
    uint8_t byte = packed >> 8 * index;
    return is_signed ? (int8_t)byte : byte;
}

/* A zero byte of the reference is masked out. */
static uint32_t masked_differences(uint32_t reference, uint32_t source, uint32_t sum) {
    for (uint32_t i = 0; i < 4; i++)
        if (byte_at(reference, i, false))
            sum += __builtin_abs(byte_at(reference, i, false) - byte_at(source, i, false));
    return sum;
}

static uint32_t packed_dot(uint32_t sum, uint32_t a, uint32_t b, bool is_signed) {
    for (uint32_t i = 0; i < 4; i++)
        sum += byte_at(a, i, is_signed) * byte_at(b, i, is_signed);
    return sum;
}

static uint32_t pack_bytes(Lane lane) {
    uint64_t mode = lane_operand(lane, 0);
    int64_t low = mode == PACK_CLAMP_SIGNED ? INT8_MIN : 0, high = low + UINT8_MAX;
    uint32_t packed = 0;
    for (uint32_t i = 0; i < 4; i++) {
        int64_t value = number_signed(lane.in->type, lane_operand(lane, 1 + i));
        if (mode != PACK_TRUNCATE)
            value = value < low ? low : value > high ? high : value;
        packed |= (uint32_t)(uint8_t)value << 8 * i;
    }
    return packed;
}

static void set_words(Lane lane, uint32_t first, uint32_t second) {
    lane_set(lane, 0, first);
    lane_set(lane, 1, second);
}

/* The operations that have many operands or results. */
static void run_wide_op(Lane lane) {
    uint64_t a = lane_operand(lane, 0), b = row_get(optional_row(lane.m, lane.in, 1), lane.index);
    uint64_t product =
        lane.in->op == DX_IMUL ? (uint64_t)((int64_t)(int32_t)a * (int32_t)b) : a * b;
    switch (lane.in->op) {
    case DX_IMUL:
    case DX_UMUL: set_words(lane, product >> 32, product); break;
    case DX_UDIV: set_words(lane, unsigned_divide(a, b, false), unsigned_divide(a, b, true)); break;
    case DX_UADDC: set_words(lane, a + b, a + b > UINT32_MAX); break;
    case DX_USUBB: set_words(lane, a - b, a < b); break;
    case DX_SPLIT_DOUBLE: set_words(lane, a, a >> 32); break;
    case DX_BFI:
        lane_set(lane, 0, insert_field(a, b, lane_operand(lane, 2), lane_operand(lane, 3)));
        break;
    case DX_PACK_4X8: lane_set(lane, 0, pack_bytes(lane)); break;
    case DX_UNPACK_4X8:
        for (uint32_t i = 0; i < 4; i++)
            lane_set(lane, i,
                     byte_at(b, i, a == UNPACK_SIGNED) & number_mask(lane.in->result_type));
        break;
    default: MACHINE_FAIL(lane.m, lane.in, "operation %u does not take integers", lane.in->op);
    }
}

static inline bool compare(LLVMIntPredicate predicate, uint64_t a, uint64_t b, uint64_t sign) {
    switch (predicate) {
    case LLVMIntEQ: return a == b;
    case LLVMIntNE: return a != b;
    case LLVMIntUGT: return a > b;
    case LLVMIntUGE: return a >= b;
    case LLVMIntULT: return a < b;
    case LLVMIntULE: return a <= b;
    case LLVMIntSGT: return (a ^ sign) > (b ^ sign);
    case LLVMIntSGE: return (a ^ sign) >= (b ^ sign);
    case LLVMIntSLT: return (a ^ sign) < (b ^ sign);
    case LLVMIntSLE: return (a ^ sign) <= (b ^ sign);
    }
    return false;
}

/* Adds to the lower words alone. Returns false if that is not enough for some lane. */
static bool index_by_words(const Machine *m, const Instruction *in) {
    enum { MOST_INDEX_BITS = 16, MOST_STRIDE = 1 << 14 };
    uint32_t stride = in->detail, count = m->vector_count;
    const uint64_t *constant = constant_operand(m->program, in, 0);
    if (!runs_whole_rows(m) || in->type != NUMBER_I32 || stride > MOST_STRIDE || !constant ||
        (int32_t)*constant < 0)
        return false;
    const Words *indices = (const Words *)operand_row(m, in, 1).low;
    Row out = result_row(m, in, 0);
    Words *low = (Words *)out.low, all = {0};
    uint32_t start = *constant;
    for (uint32_t i = 0; i < count; i++) {
        Words offsets = stride == WORD_SIZE ? indices[i] * WORD_SIZE : indices[i] * stride;
        low[i] = words_choose(m->mask[i], start + offsets, low[i]);
        all |= indices[i] & (Words)m->mask[i];
    }
    words_fill(m, out.high, *constant >> 32);
    return !words_any(all >> MOST_INDEX_BITS);
}

/* An undefined operand may have more bits than its type, so operands are masked too. */
#define A (row_get(first, lane) & mask)
#define B (row_get(second, lane) & mask)
#define C (row_get(third, lane) & mask)
#define SIGNED(bits) ((int64_t)(((bits) ^ sign) - sign))
#define SHIFT (row_get(second, lane) & (width - 1))
#define GIVES(expression)                             \
    EACH_LANE (lane, m)                               \
        row_set(out, lane, (expression)&result_mask); \
    break

static void run_on_lanes(Machine *m, const Instruction *in) {
    Row first = operand_row(m, in, 0), second = optional_row(m, in, 1);
    Row third = optional_row(m, in, 2);
    Row out = result_row(m, in, 0);
    const uint64_t mask = number_mask(in->type), result_mask = number_mask(in->result_type);
    const uint64_t sign = number_sign_bit(in->type);
    const uint32_t width = number_width(in->type);
    switch (in->op) {
    case OP_COPY:
    case OP_ZEXT: GIVES(A);
    case OP_SEXT: GIVES(SIGNED(A));
    case OP_SELECT: GIVES(row_get(first, lane) & 1 ? row_get(second, lane) : row_get(third, lane));
    case OP_INDEX: GIVES(row_get(first, lane) + (uint64_t)SIGNED(B) * in->detail);
    case OP_ADD: GIVES(A + B);
    case OP_SUB: GIVES(A - B);
    case OP_MUL: GIVES(A * B);
    case OP_UDIV: GIVES(unsigned_divide(A, B, false));
    case OP_UREM: GIVES(unsigned_divide(A, B, true));
    case OP_SDIV: GIVES(signed_divide(m, SIGNED(A), SIGNED(B), false));
    case OP_SREM: GIVES(signed_divide(m, SIGNED(A), SIGNED(B), true));
    case OP_SHL: GIVES(A << SHIFT);
    case OP_LSHR: GIVES(A >> SHIFT);
    case OP_ASHR: GIVES(SIGNED(A) >> SHIFT);
    case OP_AND: GIVES(A & B);
    case OP_OR: GIVES(A | B);
    case OP_XOR: GIVES(A ^ B);
    case OP_ICMP: GIVES(compare(in->detail, A, B, sign));
    case DX_IMAX: GIVES(SIGNED(A) > SIGNED(B) ? A : B);
    case DX_IMIN: GIVES(SIGNED(A) < SIGNED(B) ? A : B);
    case DX_UMAX: GIVES(A > B ? A : B);
    case DX_UMIN: GIVES(A < B ? A : B);
    case DX_IMAD:
    case DX_UMAD: GIVES(A * B + C);
    case DX_BFREV: GIVES(reverse_bits(A, width));
    case DX_COUNTBITS: GIVES(__builtin_popcountll(A));
    case DX_FIRSTBIT_LO: GIVES(A ? (uint32_t)__builtin_ctzll(A) : NO_BIT_FOUND);
    case DX_FIRSTBIT_HI: GIVES(highest_bit(A, width));
    case DX_FIRSTBIT_SHI: GIVES(highest_bit(A & sign ? A ^ mask : A, width));
    case DX_MSAD: GIVES(masked_differences(A, B, C));
    case DX_IBFE: GIVES(extract_field(A, B, C, true));
    case DX_UBFE: GIVES(extract_field(A, B, C, false));
    case DX_DOT4_ADD_I8_PACKED: GIVES(packed_dot(A, B, C, true));
    case DX_DOT4_ADD_U8_PACKED: GIVES(packed_dot(A, B, C, false));
    case DX_MAKE_DOUBLE: GIVES((uint32_t)A | B << 32);
    default: EACH_LANE (lane, m) run_wide_op((Lane){m, in, lane});
    }
}

void run_integer_op(Machine *m, const Instruction *in) {
    if (in->op != OP_INDEX || !index_by_words(m, in))
        run_on_lanes(m, in);
}

uint64_t atomic_result(AtomicKind op, NumberType type, uint64_t original, uint64_t value) {
    bool is_less = number_signed(type, value) < number_signed(type, original);
    switch (op) {
    case ATOMIC_ADD: return original + value;
    case ATOMIC_AND: return original & value;
    case ATOMIC_OR: return original | value;
    case ATOMIC_XOR: return original ^ value;
    case ATOMIC_IMIN: return is_less ? value : original;
    case ATOMIC_IMAX: return is_less ? original : value;
    case ATOMIC_UMIN: return value < original ? value : original;
    case ATOMIC_UMAX: return value < original ? original : value;
    case ATOMIC_EXCHANGE: break;
    }
    return value;
}
