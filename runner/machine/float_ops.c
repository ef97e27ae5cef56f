/* The operations on floats. Each is done in double precision and then rounded, which for the four
 * basic operations and the square root gives just what the narrower type would. */
#include "runner/machine/machine.h"

#include <float.h>

enum { MAX_FLOAT_OPERANDS = 3 };

/* A value for each active lane, without gaps. */
typedef double Column[MAX_WAVE_SIZE];

static void flush_denormals(const Machine *m, NumberType type, Column values) {
    if (!m->flushes_denormals || type != NUMBER_F32)
        return;
    for (uint32_t i = 0; i < m->active_count; i++)
        if (fabs(values[i]) < FLT_MIN)
            values[i] = copysign(0, values[i]);
}

static void read_floats(const Machine *m, Row row, NumberType type, Column values) {
    double *next = values;
    if (type == NUMBER_F32)
        EACH_LANE (lane, m)
            *next++ = number_to_double(NUMBER_F32, row.low[lane]);
    else
        EACH_LANE (lane, m)
            *next++ = number_to_double(type, row_get(row, lane));
    flush_denormals(m, type, values);
}

static void write_floats(Machine *m, Row row, NumberType type, Column values) {
    const double *next = values;
    flush_denormals(m, type, values);
    if (type == NUMBER_F32 && !m->dispatch.noise)
        EACH_LANE (lane, m)
            row.low[lane] = number_from_double(NUMBER_F32, *next++);
    else
        EACH_LANE (lane, m)
            row_set(row, lane, round_float(m, type, *next++));
}

/* Direct3D turns NaN into 0 and clamps the rest. */
static uint64_t to_unsigned(double value, NumberType type) {
    if (!(value > 0))
        return 0;
    return value >= 2.0 * number_sign_bit(type) ? number_mask(type) : (uint64_t)value;
}

static uint64_t to_signed(double value, NumberType type) {
    uint64_t sign = number_sign_bit(type);
    if (fabs(value) < sign)
        return (int64_t)value & number_mask(type);
    return isnan(value) ? 0 : value < 0 ? sign : sign - 1;
}

/* A predicate is the set of the outcomes that pass it. Fast arithmetic may invert one without
 * minding NaNs. */
static bool compare(Machine *m, LLVMRealPredicate predicate, double a, double b) {
    if (isunordered(a, b))
        return ((predicate & LLVMRealUNO) != 0) != assumes_finite(m);
    return predicate & (a < b ? LLVMRealOLT : a > b ? LLVMRealOGT : LLVMRealOEQ);
}

/* Fast arithmetic may turn `x - x`, `x / x` or `x * 0` into a constant, and so lose a NaN. */
static inline double foldable(Machine *m, double result, double a, double b) {
    if (!isnan(result) || (isunordered(a, b) && a != 0 && b != 0))
        return result;
    m->result.new_nans += !isunordered(a, b);
    if (!assumes_finite(m))
        return result;
    return number_to_double(NUMBER_F32, undefined_bits(m, NOISE_ARITHMETIC, NUMBER_F32));
}

/* Only a precise mad rounds it. */
static double mad_product(Machine *m, const Instruction *in, double a, double b) {
    double product = foldable(m, a * b, a, b);
    return in->detail ? number_to_double(in->type, round_float(m, in->type, product)) : product;
}

/* These give the other operand for a NaN, as C's do, but without a call. */
static double minimum(double a, double b) {
    return a < b || isnan(b) ? a : b;
}

static double maximum(double a, double b) {
    return a > b || isnan(b) ? a : b;
}

/* The fraction of a tiny negative number must not round up to 1. */
static double fraction(double value, NumberType type) {
    double below_one = number_to_double(type, number_from_double(type, 1) - 1);
    double result = value - floor(value);
    return result > below_one ? below_one : result;
}

#define A (a[i])
#define B (b[i])
#define C (c[i])
#define GIVES(expression)                          \
    for (uint32_t i = 0; i < m->active_count; i++) \
        a[i] = (expression);                       \
    break
#define GIVES_BITS(expression)                     \
    for (uint32_t i = 0; i < m->active_count; i++) \
        row_set(out, m->active[i], expression);    \
    return

static void run_on_floats(Machine *m, const Instruction *in, Column a, Column b, Column c) {
    Row out = result_row(m, in, 0);
    switch (in->op) {
    case OP_FCMP: GIVES_BITS(compare(m, in->detail, A, B));
    case DX_IS_NAN: GIVES_BITS(isnan(A) != 0);
    case DX_IS_INF: GIVES_BITS(isinf(A) != 0);
    case DX_IS_FINITE: GIVES_BITS(isfinite(A) != 0);
    case DX_IS_NORMAL: GIVES_BITS(isfinite(A) && fabs(A) >= number_least_normal(in->type));
    case DX_LEGACY_DOUBLE_TO_SINT32:
    case OP_FLOAT_TO_SINT: GIVES_BITS(to_signed(A, in->result_type));
    case DX_LEGACY_DOUBLE_TO_UINT32:
    case OP_FLOAT_TO_UINT: GIVES_BITS(to_unsigned(A, in->result_type));
    case DX_LEGACY_F32_TO_F16: GIVES_BITS(number_truncated(NUMBER_F16, A));
    case DX_LEGACY_DOUBLE_TO_FLOAT:
    case OP_FLOAT_TO_FLOAT: break;
    case OP_FADD: GIVES(foldable(m, A + B, A, B));
    case OP_FSUB: GIVES(foldable(m, A - B, A, B));
    case OP_FMUL: GIVES(foldable(m, A * B, A, B));
    case OP_FDIV: GIVES(foldable(m, A / B, A, B));
    case OP_FREM: GIVES(fmod(A, B));
    case DX_FMAD: GIVES(mad_product(m, in, A, B) + C);
    case DX_FMA: GIVES(fma(A, B, C));
    case DX_FMAX: GIVES(maximum(A, B));
    case DX_FMIN: GIVES(minimum(A, B));
    case DX_FABS: GIVES(fabs(A));
    case DX_SATURATE: GIVES(minimum(maximum(A, 0), 1));
    case DX_COS: GIVES(cos(A));
    case DX_SIN: GIVES(sin(A));
    case DX_TAN: GIVES(tan(A));
    case DX_ACOS: GIVES(acos(A));
    case DX_ASIN: GIVES(asin(A));
    case DX_ATAN: GIVES(atan(A));
    case DX_HCOS: GIVES(cosh(A));
    case DX_HSIN: GIVES(sinh(A));
    case DX_HTAN: GIVES(tanh(A));
    case DX_EXP: GIVES(exp2(A));
    case DX_LOG: GIVES(log2(A));
    case DX_SQRT: GIVES(sqrt(A));
    case DX_RSQRT: GIVES(1 / sqrt(A));
    case DX_FRC: GIVES(fraction(A, in->type));
    case DX_ROUND_NE: GIVES(rint(A));
    case DX_ROUND_NI: GIVES(floor(A));
    case DX_ROUND_PI: GIVES(ceil(A));
    case DX_ROUND_Z: GIVES(trunc(A));
    default: MACHINE_FAIL(m, in, "operation %u does not take floats", in->op);
    }
    write_floats(m, out, in->result_type, a);
}

/* Straight to the narrow type: by way of a double, 64 bits would be rounded twice. */
static uint64_t integer_to_float(NumberType to, uint64_t magnitude, bool is_negative) {
    uint64_t bits = number_from_double(to, to == NUMBER_F32 ? (float)magnitude : (double)magnitude);
    return is_negative ? bits | number_sign_bit(to) : bits;
}

static void run_on_integers(Machine *m, const Instruction *in) {
    Row row = operand_row(m, in, 0);
    Row out = result_row(m, in, 0);
    EACH_LANE (lane, m) {
        uint64_t bits = row_get(row, lane) & number_mask(in->type);
        bool is_negative = in->op == OP_SINT_TO_FLOAT && bits & number_sign_bit(in->type);
        uint64_t magnitude = is_negative ? -bits & number_mask(in->type) : bits;
        row_set(out, lane, integer_to_float(in->result_type, magnitude, is_negative));
    }
}

static void run_on_lanes(Machine *m, const Instruction *in) {
    if (in->op == OP_SINT_TO_FLOAT || in->op == OP_UINT_TO_FLOAT) {
        run_on_integers(m, in);
        return;
    }
    if (in->op == DX_LEGACY_F16_TO_F32) {
        EACH_LANE (lane, m)
            result_row(m, in, 0).low[lane] =
                number_resize(NUMBER_F16, NUMBER_F32, false, operand_row(m, in, 0).low[lane]);
        return;
    }
    Column operands[MAX_FLOAT_OPERANDS];
    for (uint32_t i = 0; i < in->operand_count && i < MAX_FLOAT_OPERANDS; i++)
        read_floats(m, operand_row(m, in, i), in->type, operands[i]);
    run_on_floats(m, in, operands[0], operands[1], operands[2]);
}

/* A function such as exp is slow, and often of a loop's counter. */
void run_float_op(Machine *m, const Instruction *in) {
    if (in->operand_count == 1 && !m->dispatch.noise && operand_is_uniform(m, in, 0))
        RUN_ONCE(m, in, run_on_lanes(m, in));
    else
        run_on_lanes(m, in);
}
