/* The scalars of a running shader. Each is held as its bits, zero-extended to 64. */
#pragma once

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>

/* Pointers and handles are NUMBER_I64. */
typedef enum {
    NUMBER_I1,
    NUMBER_I8,
    NUMBER_I16,
    NUMBER_I32,
    NUMBER_I64,
    NUMBER_F16,
    NUMBER_F32,
    NUMBER_F64,
} NumberType;

typedef union FloatBits {
    uint16_t u16;
    uint32_t u32;
    uint64_t u64;
    _Float16 f16;
    float f32;
    double f64;
} FloatBits;

static inline bool number_is_float(NumberType type) {
    return type >= NUMBER_F16;
}

static inline uint32_t number_width(NumberType type) {
    static const uint8_t widths[] = {1, 8, 16, 32, 64, 16, 32, 64};
    return widths[type];
}

/* In bytes. */
static inline uint32_t number_size(NumberType type) {
    return (number_width(type) + 7) / 8;
}

static inline uint64_t number_mask(NumberType type) {
    return UINT64_MAX >> (64 - number_width(type));
}

static inline uint64_t number_sign_bit(NumberType type) {
    return UINT64_C(1) << (number_width(type) - 1);
}

static inline int64_t number_signed(NumberType type, uint64_t bits) {
    uint64_t sign = number_sign_bit(type);
    return (int64_t)((bits ^ sign) - sign);
}

/* Without an instruction for it, C's own conversion is a slow call. */
static inline float half_to_float(uint16_t half) {
    enum { MAGNITUDE = 0x7fff, LEAST_NORMAL = 0x400, INFINITE = 0x7c00, BIAS = (127 - 15) << 23 };
    uint32_t magnitude = half & MAGNITUDE;
    if (magnitude >= INFINITE)
        return (FloatBits){.u16 = half}.f16;
    FloatBits result = {.u32 = (magnitude << 13) + BIAS};
    if (magnitude < LEAST_NORMAL)
        result.f32 = magnitude * 0x1p-24f;
    result.u32 |= (uint32_t)(half & ~MAGNITUDE) << 16;
    return result.f32;
}

static inline double number_to_double(NumberType type, uint64_t bits) {
    if (type == NUMBER_F32)
        return (FloatBits){.u32 = bits}.f32;
    return type == NUMBER_F16 ? half_to_float(bits) : (FloatBits){.u64 = bits}.f64;
}

static inline double number_least_normal(NumberType type) {
    return type == NUMBER_F16 ? 0x1p-14 : type == NUMBER_F32 ? FLT_MIN : DBL_MIN;
}

/* Rounds to the nearest. */
static inline uint64_t number_from_double(NumberType type, double value) {
    if (type == NUMBER_F32)
        return (FloatBits){.f32 = value}.u32;
    return type == NUMBER_F16 ? (FloatBits){.f16 = value}.u16 : (FloatBits){.f64 = value}.u64;
}

/* Direct3D's conversion to a narrower float format rounds to zero, so it never overflows. It may
 * give any NaN for a NaN; always giving the same one keeps a payload from telling. */
static inline uint64_t number_truncated(NumberType type, double value) {
    uint64_t bits = number_from_double(type, isnan(value) ? NAN : value);
    return bits - (fabs(number_to_double(type, bits)) > fabs(value));
}

/* Between the type of a register and the type in which memory holds it. A float and an integer
 * share their bits. */
static inline uint64_t number_resize(NumberType from, NumberType to, bool is_signed,
                                     uint64_t bits) {
    if (from == to)
        return bits;
    if (number_is_float(from) && number_is_float(to))
        return number_from_double(to, number_to_double(from, bits));
    return (is_signed ? (uint64_t)number_signed(from, bits) : bits) & number_mask(to);
}

/* SplitMix64's step: well-spread bits from two words, the same on every machine. */
static inline uint64_t scramble(uint64_t seed, uint64_t word) {
    uint64_t bits = seed + (word + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/* From scrambled bits to the range [0, 1). */
static inline double unit_fraction(uint64_t bits) {
    return (int64_t)(bits >> 11) * 0x1p-53;
}
