#include "model/arithmetic.h"

#include "model/real_math.h"

#include <math.h>

static Constant wrap_integer(uint64_t bits, ScalarKind scalar) {
    uint32_t unused = 64 - scalar_info[scalar].bits;
    if (scalar_info[scalar].family == FAMILY_SIGNED)
        return (Constant){.integer = (int64_t)(bits << unused) >> unused};
    return (Constant){.bits = bits << unused >> unused};
}

static Constant round_real(double real, ScalarKind scalar) {
    switch (scalar_info[scalar].bits) {
    case 16: return (Constant){.real = (_Float16)real};
    case 32: return (Constant){.real = (float)real};
    default: return (Constant){.real = real};
    }
}

/* As Direct3D converts: towards zero, clamped to the range, and NaN to 0. */
static Constant real_to_integer(double real, ScalarKind scalar) {
    bool is_signed = scalar_info[scalar].family == FAMILY_SIGNED;
    uint32_t magnitude_bits = scalar_info[scalar].bits - is_signed;
    uint64_t largest = UINT64_MAX >> (64 - magnitude_bits);
    double bound = ldexp(1, (int)magnitude_bits);
    if (real >= bound)
        return (Constant){.bits = largest};
    if (real >= 0)
        return (Constant){.bits = (uint64_t)real};
    if (!is_signed || isnan(real))
        return (Constant){0};
    return real <= -bound ? (Constant){.bits = ~largest} : (Constant){.integer = (int64_t)real};
}

/* A 64-bit integer that became a float by way of a double would be rounded twice. */
static Constant integer_to_real(Constant value, bool is_signed, ScalarKind scalar) {
    if (scalar_info[scalar].bits == 32)
        return (Constant){.real = is_signed ? (float)value.integer : (float)value.bits};
    return round_real(is_signed ? (double)value.integer : (double)value.bits, scalar);
}

Constant constant_convert(Constant value, ScalarKind from, ScalarKind to) {
    ScalarFamily source = scalar_info[from].family;
    switch (scalar_info[to].family) {
    case FAMILY_BOOL:
        return (Constant){.bits = source == FAMILY_FLOAT ? value.real != 0 : value.bits != 0};
    case FAMILY_FLOAT:
        if (source == FAMILY_FLOAT)
            return round_real(value.real, to);
        return integer_to_real(value, source == FAMILY_SIGNED, to);
    case FAMILY_SIGNED:
    case FAMILY_UNSIGNED: break;
    }
    return source == FAMILY_FLOAT ? real_to_integer(value.real, to) : wrap_integer(value.bits, to);
}

Constant constant_unary(Operator op, ScalarKind scalar, Constant operand) {
    if (op == OP_NOT)
        return (Constant){.bits = !operand.bits};
    if (scalar_info[scalar].family == FAMILY_FLOAT)
        return (Constant){.real = -operand.real};
    return wrap_integer(op == OP_NEGATE ? -operand.bits : ~operand.bits, scalar);
}

static bool compare(Operator op, ScalarFamily family, Constant left, Constant right) {
    bool equal = family == FAMILY_FLOAT ? left.real == right.real : left.bits == right.bits;
    bool less = family == FAMILY_FLOAT    ? left.real < right.real
                : family == FAMILY_SIGNED ? left.integer < right.integer
                                          : left.bits < right.bits;
    switch (op) {
    case OP_LESS: return less;
    case OP_LESS_EQUAL: return less || equal;
    case OP_GREATER: return compare(OP_LESS, family, right, left);
    case OP_GREATER_EQUAL: return compare(OP_LESS_EQUAL, family, right, left);
    default: return equal == (op == OP_EQUAL);
    }
}

static double host_binary(Operator op, double left, double right) {
    switch (op) {
    case OP_ADD: return left + right;
    case OP_SUBTRACT: return left - right;
    case OP_MULTIPLY: return left * right;
    case OP_DIVIDE: return left / right;
    default: return fmod(left, right);
    }
}

static double real_binary(Operator op, double left, double right) {
    return real_settle_nan(host_binary(op, left, right), left, right);
}

static uint64_t divide(Operator op, bool is_signed, Constant left, Constant right) {
    if (!is_signed)
        return op == OP_DIVIDE ? left.bits / right.bits : left.bits % right.bits;
    if (right.integer == -1) /* the least integer would overflow */
        return op == OP_DIVIDE ? -left.bits : 0;
    return (uint64_t)(op == OP_DIVIDE ? left.integer / right.integer
                                      : left.integer % right.integer);
}

static uint64_t integer_binary(Operator op, ScalarKind scalar, Constant left, Constant right) {
    bool is_signed = scalar_info[scalar].family == FAMILY_SIGNED;
    uint32_t shift = right.bits & (scalar_info[scalar].bits - 1);
    switch (op) {
    case OP_ADD: return left.bits + right.bits;
    case OP_SUBTRACT: return left.bits - right.bits;
    case OP_MULTIPLY: return left.bits * right.bits;
    case OP_SHIFT_LEFT: return left.bits << shift;
    case OP_SHIFT_RIGHT: return is_signed ? (uint64_t)(left.integer >> shift) : left.bits >> shift;
    case OP_AND: return left.bits & right.bits;
    case OP_OR: return left.bits | right.bits;
    case OP_XOR: return left.bits ^ right.bits;
    default: return divide(op, is_signed, left, right);
    }
}

bool constant_binary(Operator op, ScalarKind scalar, Constant left, Constant right,
                     Constant *value) {
    ScalarFamily family = scalar_info[scalar].family;
    if (op >= OP_LESS)
        value->bits = compare(op, family, left, right);
    else if (family == FAMILY_FLOAT)
        *value = round_real(real_binary(op, left.real, right.real), scalar);
    else if ((op == OP_DIVIDE || op == OP_REMAINDER) && !right.bits)
        return false;
    else
        *value = wrap_integer(integer_binary(op, scalar, left, right), scalar);
    return true;
}

Constant constant_extreme(Operator op, ScalarKind scalar, Constant left, Constant right) {
    ScalarFamily family = scalar_info[scalar].family;
    bool is_nan = family == FAMILY_FLOAT && isnan(left.real);
    return is_nan || compare(op, family, right, left) ? right : left;
}
