/* A kernel gives just what integer_ops.c or float_ops.c would, which stay the definition. It leaves
 * every hard case to them: it gives up if any lane makes a NaN, meets a denormal, divides by zero
 * or converts too large a number. */
#include "runner/kernels.h"

enum { USUAL_VECTORS = DEFAULT_WAVE_SIZE / LANES_IN_VECTOR, EXPONENT_BITS = 0x7f800000 };

#define FLOAT_BITS(number) ((FloatBits){.f32 = (number)}.u32)

/* `gives_up` may use `result`, and says so with any bit. The usual wave has a loop of its own,
 * which is unrolled. */
#define EACH_VECTOR(count, expression, gives_up)                                 \
    for (uint32_t i = 0; i < (count); i++) {                                     \
        __attribute__((unused)) Words a = first[i], b = second[i], c = third[i], \
                                      result = out[i] = (Words)(expression);     \
        trouble |= (Words)(gives_up);                                            \
    }
#define KERNEL_UNLESS(name, expression, gives_up)                                             \
    static bool name(Words *out, const Words *first, const Words *second, const Words *third, \
                     uint32_t count) {                                                        \
        Words trouble = {0};                                                                  \
        if (count == USUAL_VECTORS)                                                           \
            _Pragma("GCC unroll 8")                                                           \
                EACH_VECTOR(USUAL_VECTORS, expression, gives_up) else EACH_VECTOR(            \
                    count, expression, gives_up) return !words_any(trouble);                  \
    }
#define KERNEL(name, expression) KERNEL_UNLESS(name, expression, (Words){0})
#define SIGNED(words) ((Integers)(words))
#define FLOAT(words) ((Floats)(words))
/* An undefined bool may have more bits than one. */
#define BIT(words) ((Words)(words)&1)

KERNEL(copy, a)
KERNEL(copy_bit, BIT(a))
KERNEL(choose, words_choose(BIT(a) == 0, c, b))
KERNEL(choose_bit, BIT(words_choose(BIT(a) == 0, c, b)))
KERNEL(add, a + b)
KERNEL(subtract, a - b)
KERNEL(multiply, (a * b))
KERNEL(multiply_add, (a * b) + c)
KERNEL_UNLESS(divide, a / (b | BIT(b == 0)), b == 0)
KERNEL_UNLESS(modulo, a % (b | BIT(b == 0)), b == 0)
KERNEL(shift_left, a << b % 32)
KERNEL(shift_right, a >> b % 32)
KERNEL(shift_signed, SIGNED(a) >> SIGNED(b % 32))
KERNEL(shift_all_left, a << second[0][0] % 32)
KERNEL(shift_all_right, a >> second[0][0] % 32)
KERNEL(shift_all_signed, SIGNED(a) >> (int32_t)(second[0][0] % 32))
KERNEL(and_words, (a & b))
KERNEL(or_words, a | b)
KERNEL(xor_words, a ^ b)
KERNEL(and_bits, BIT(a &b))
KERNEL(or_bits, BIT(a | b))
KERNEL(xor_bits, BIT(a ^ b))
KERNEL(signed_maximum, words_choose(SIGNED(a) > SIGNED(b), a, b))
KERNEL(signed_minimum, words_choose(SIGNED(a) < SIGNED(b), a, b))
KERNEL(maximum, words_choose(a > b, a, b))
KERNEL(minimum, words_choose(a < b, a, b))
KERNEL(equal, BIT(a == b))
KERNEL(unequal, BIT(a != b))
KERNEL(above, BIT(a > b))
KERNEL(not_below, BIT(a >= b))
KERNEL(below, BIT(a < b))
KERNEL(not_above, BIT(a <= b))
KERNEL(greater, BIT(SIGNED(a) > SIGNED(b)))
KERNEL(not_less, BIT(SIGNED(a) >= SIGNED(b)))
KERNEL(less, BIT(SIGNED(a) < SIGNED(b)))
KERNEL(not_greater, BIT(SIGNED(a) <= SIGNED(b)))

/* Has bits for a NaN, and for a number other than zero that is no larger than `most`. */
static inline Words is_tiny_or_nan(Words bits, float most) {
    Words magnitude = bits & INT32_MAX;
    return magnitude & ~(Words)(FLOAT(magnitude) > most);
}

/* The least normal number may be a denormal that was rounded up. */
static inline Words is_odd(Words bits) {
    return is_tiny_or_nan(bits, FLT_MIN);
}

static inline Words are_odd(Words a, Words b) {
    return is_odd(a) | is_odd(b);
}

/* A denormal operand changes no sum that is larger than this. */
static inline Words is_odd_sum(Words sum) {
    return is_tiny_or_nan(sum, 0x1p-96f);
}

/* A product of zero is right, and any other if that of the exponents alone is not tiny. */
static inline Words is_odd_product(Words product, Words a, Words b) {
    return product << 1 & ~(Words)(FLOAT(a & EXPONENT_BITS) * FLOAT(b & EXPONENT_BITS) > FLT_MIN);
}

static inline Floats fused(Words a, Words b, Words c) {
    return __builtin_convertvector(__builtin_convertvector(FLOAT(a), Doubles) *
                                           __builtin_convertvector(FLOAT(b), Doubles) +
                                       __builtin_convertvector(FLOAT(c), Doubles),
                                   Floats);
}

static inline Words saturated(Words a) {
    return words_choose(FLOAT(a) < 1, a & (Words)(FLOAT(a) > 0), (Words){0} + FLOAT_BITS(1));
}

static inline Integers fits_integer(Words a) {
    return FLOAT(a & INT32_MAX) < 0x1p31f;
}

static inline Integers truncated(Words a) {
    return __builtin_convertvector(FLOAT(a & (Words)fits_integer(a)), Integers);
}

/* -0 stays -0. */
static inline Words floored(Words a) {
    Floats whole = __builtin_convertvector(truncated(a), Floats);
    return (Words)(whole + __builtin_convertvector(whole > FLOAT(a), Floats)) | (a & ~INT32_MAX);
}

KERNEL_UNLESS(float_add, FLOAT(a) + FLOAT(b), is_odd_sum(result))
KERNEL_UNLESS(float_subtract, FLOAT(a) - FLOAT(b), is_odd_sum(result))
KERNEL_UNLESS(float_multiply, FLOAT(a) * FLOAT(b), is_odd_product(result, a, b))
KERNEL_UNLESS(float_divide, FLOAT(a) / FLOAT(b), is_odd(result) | are_odd(a, b))
KERNEL_UNLESS(float_fused, fused(a, b, c), are_odd(a, b) | are_odd(c, result))
KERNEL_UNLESS(float_maximum, words_choose(FLOAT(a) > FLOAT(b), a, b), are_odd(a, b))
KERNEL_UNLESS(float_minimum, words_choose(FLOAT(a) < FLOAT(b), a, b), are_odd(a, b))
KERNEL_UNLESS(float_magnitude, (a & INT32_MAX), is_odd(a))
KERNEL_UNLESS(float_saturate, saturated(a), is_odd(a))
KERNEL_UNLESS(float_floor, floored(a), is_odd(a) | ~(Words)fits_integer(a))
KERNEL_UNLESS(float_equal, BIT(FLOAT(a) == FLOAT(b)), are_odd(a, b))
KERNEL_UNLESS(float_unequal, BIT(FLOAT(a) != FLOAT(b)), are_odd(a, b))
KERNEL_UNLESS(float_greater, BIT(FLOAT(a) > FLOAT(b)), are_odd(a, b))
KERNEL_UNLESS(float_not_less, BIT(FLOAT(a) >= FLOAT(b)), are_odd(a, b))
KERNEL_UNLESS(float_less, BIT(FLOAT(a) < FLOAT(b)), are_odd(a, b))
KERNEL_UNLESS(float_not_greater, BIT(FLOAT(a) <= FLOAT(b)), are_odd(a, b))
KERNEL_UNLESS(float_to_signed, truncated(a), ~fits_integer(a))
KERNEL_UNLESS(float_to_unsigned, truncated(a) & (FLOAT(a) > 0), ~fits_integer(a))
KERNEL(signed_to_float, __builtin_convertvector(SIGNED(a), Floats))
KERNEL_UNLESS(unsigned_to_float, __builtin_convertvector(SIGNED(a), Floats), SIGNED(a) < 0)

static Kernel *integer_comparison(LLVMIntPredicate predicate) {
    switch (predicate) {
    case LLVMIntEQ: return equal;
    case LLVMIntNE: return unequal;
    case LLVMIntUGT: return above;
    case LLVMIntUGE: return not_below;
    case LLVMIntULT: return below;
    case LLVMIntULE: return not_above;
    case LLVMIntSGT: return greater;
    case LLVMIntSGE: return not_less;
    case LLVMIntSLT: return less;
    case LLVMIntSLE: return not_greater;
    }
    return NULL;
}

/* With no NaNs, it does not matter whether they would pass. */
static Kernel *float_comparison(LLVMRealPredicate predicate) {
    switch (predicate & ~LLVMRealUNO) {
    case LLVMRealOEQ: return float_equal;
    case LLVMRealONE: return float_unequal;
    case LLVMRealOGT: return float_greater;
    case LLVMRealOGE: return float_not_less;
    case LLVMRealOLT: return float_less;
    case LLVMRealOLE: return float_not_greater;
    default: return NULL;
    }
}

static Kernel *kernel_on_bits(const Instruction *in) {
    switch (in->op) {
    case OP_ZEXT: return copy_bit;
    case OP_SELECT:
        return in->result_type == NUMBER_I1          ? choose_bit
               : number_width(in->result_type) == 32 ? choose
                                                     : NULL;
    case OP_AND: return and_bits;
    case OP_OR: return or_bits;
    case OP_XOR: return xor_bits;
    default: return NULL;
    }
}

static Kernel *kernel_on_integers(const Program *program, const Instruction *in) {
    bool is_by_constant = constant_operand(program, in, 1);
    switch (in->op) {
    case OP_COPY: return copy;
    case OP_ADD: return add;
    case OP_SUB: return subtract;
    case OP_MUL: return multiply;
    case DX_IMAD:
    case DX_UMAD: return multiply_add;
    case OP_UDIV: return divide;
    case OP_UREM: return modulo;
    case OP_SHL: return is_by_constant ? shift_all_left : shift_left;
    case OP_LSHR: return is_by_constant ? shift_all_right : shift_right;
    case OP_ASHR: return is_by_constant ? shift_all_signed : shift_signed;
    case OP_AND: return and_words;
    case OP_OR: return or_words;
    case OP_XOR: return xor_words;
    case DX_IMAX: return signed_maximum;
    case DX_IMIN: return signed_minimum;
    case DX_UMAX: return maximum;
    case DX_UMIN: return minimum;
    case OP_ICMP: return integer_comparison(in->detail);
    case OP_SINT_TO_FLOAT: return signed_to_float;
    case OP_UINT_TO_FLOAT: return unsigned_to_float;
    default: return NULL;
    }
}

static Kernel *kernel_on_floats(const Instruction *in) {
    switch (in->op) {
    case OP_FADD: return float_add;
    case OP_FSUB: return float_subtract;
    case OP_FMUL: return float_multiply;
    case OP_FDIV: return float_divide;
    case DX_FMAD: return in->detail ? NULL : float_fused;
    case DX_FMAX: return float_maximum;
    case DX_FMIN: return float_minimum;
    case DX_FABS: return float_magnitude;
    case DX_SATURATE: return float_saturate;
    case DX_ROUND_NI: return float_floor;
    case OP_FCMP: return float_comparison(in->detail);
    case OP_FLOAT_TO_SINT: return float_to_signed;
    case OP_FLOAT_TO_UINT: return float_to_unsigned;
    default: return NULL;
    }
}

Kernel *choose_kernel(const Program *program, const Instruction *in) {
    if (in->result_count != 1 ||
        (number_width(in->result_type) != 32 && in->result_type != NUMBER_I1))
        return NULL;
    if (in->type == NUMBER_I1)
        return kernel_on_bits(in);
    if (in->result_type == NUMBER_I1 && in->op != OP_ICMP && in->op != OP_FCMP)
        return NULL;
    if (in->type == NUMBER_I32)
        return kernel_on_integers(program, in);
    return in->type == NUMBER_F32 ? kernel_on_floats(in) : NULL;
}
