/* Disturbs what Direct3D and fast arithmetic leave open. An output that changes under noise is one
 * on which two right compilers may differ. */
#include "runner/machine/machine.h"

/* Enough to stand for a reordered sum, or for a division done as a multiplication. */
enum { NOISE_ULPS = 3 };
#define LARGE_FLOAT 0x1p18

static uint64_t random_bits(Machine *m) {
    return scramble(m->dispatch.noise_seed, m->noise_count++);
}

/* Most are of an everyday size, so that they survive a clamp, a cast or a bounds check. */
uint64_t undefined_bits(Machine *m, Noise kind, NumberType type) {
    if (!(m->dispatch.noise & kind))
        return 0;
    uint64_t bits = random_bits(m);
    if (bits >> 62 == 1 && !number_is_float(type))
        bits = (uint8_t)bits >> (bits >> 8) % 8;
    else if (bits >> 62)
        bits = number_from_double(number_is_float(type) ? type : NUMBER_F32,
                                  ldexp(unit_fraction(random_bits(m)) - 0.25, bits % 10));
    return bits & number_mask(type);
}

/* Those of one run are of one size, so that from run to run a sample reaches every level. */
double undefined_difference(Machine *m) {
    enum { LEAST_EXPONENT = -8, EXPONENTS = 13 };
    return ldexp(unit_fraction(random_bits(m)) - 0.5,
                 LEAST_EXPONENT + (int)(m->dispatch.noise_seed % EXPONENTS));
}

uint32_t unwritten_word(Machine *m, const Variable *variable) {
    if (variable_may_be_registers(variable))
        return undefined_bits(m, NOISE_UNDEFINED, NUMBER_I32);
    return m->dispatch.noise & NOISE_UNWRITTEN ? undefined_bits(m, NOISE_UNWRITTEN, NUMBER_I32)
                                               : m->dispatch.unwritten_word;
}

bool assumes_finite(Machine *m) {
    return m->dispatch.noise & NOISE_ARITHMETIC && random_bits(m) % 2;
}

bool choose_flushing(Machine *m) {
    if (m->program->denormals != DENORMALS_ANY)
        return m->program->denormals == DENORMALS_FLUSHED;
    return !(m->dispatch.noise & NOISE_ARITHMETIC) || random_bits(m) % 2;
}

static uint64_t instead_of_not_finite(Machine *m, NumberType type) {
    static const double others[] = {NAN, INFINITY, -INFINITY};
    uint64_t choice = random_bits(m) % (COUNT_OF(others) + 1);
    return choice < COUNT_OF(others) ? number_from_double(type, others[choice])
                                     : undefined_bits(m, NOISE_NOT_FINITE, type);
}

/* An exact result stays exact, so that whole numbers that are kept in floats stay reliable. But a
 * large sum's terms move by whole numbers, which its fraction would never feel. */
uint64_t round_with_noise(Machine *m, NumberType type, double exact) {
    uint64_t bits = number_from_double(type, exact), sign = number_sign_bit(type);
    double rounded = number_to_double(type, bits);
    if (!isfinite(rounded) && m->dispatch.noise & NOISE_NOT_FINITE)
        return instead_of_not_finite(m, type);
    /* A NaN may have any sign and payload. */
    if (isnan(rounded))
        return number_from_double(type, NAN) | (random_bits(m) & number_mask(type));
    if (isinf(rounded))
        return isfinite(exact) && assumes_finite(m) ? undefined_bits(m, NOISE_ARITHMETIC, type)
                                                    : bits;
    if (rounded == 0)
        return random_bits(m) & sign;
    bool is_exact = type == NUMBER_F64 ? (float)exact == exact : rounded == exact;
    if ((is_exact && fabs(rounded) < LARGE_FLOAT) || (bits & ~sign) <= NOISE_ULPS)
        return bits;
    uint64_t ulps = type == NUMBER_F16 ? 1 : NOISE_ULPS;
    return bits + random_bits(m) % (2 * ulps + 1) - ulps;
}
