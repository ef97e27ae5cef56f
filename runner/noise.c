/* Disturbs what Direct3D and fast arithmetic leave open. An output that changes under noise is one
 * on which two right compilers may differ. */
#include "runner/machine.h"

/* Enough to stand for a reordered sum, or for a division done as a multiplication. */
enum { NOISE_ULPS = 3 };

static uint64_t random_bits(Machine *m) {
    return scramble(m->dispatch.noise, m->noise_count++);
}

uint64_t undefined_bits(Machine *m, NumberType type) {
    if (!m->dispatch.noise)
        return 0;
    /* Most are of an everyday size when read as a float, so that they survive a clamp or a cast. */
    uint64_t bits = random_bits(m);
    if (bits >> 62)
        bits = number_from_double(number_is_float(type) ? type : NUMBER_F32,
                                  ldexp(unit_fraction(random_bits(m)) - 0.25, bits % 10));
    return bits & number_mask(type);
}

uint64_t undefined_memory(Machine *m, NumberType type) {
    return m->dispatch.noise_reaches_memory ? undefined_bits(m, type) : 0;
}

bool assumes_finite(Machine *m) {
    return m->dispatch.noise && random_bits(m) % 2;
}

bool choose_flushing(Machine *m) {
    if (m->program->denormals != DENORMALS_ANY)
        return m->program->denormals == DENORMALS_FLUSHED;
    return !m->dispatch.noise || random_bits(m) % 2;
}

/* An exact result stays exact, so that whole numbers that are kept in floats stay reliable. */
uint64_t round_with_noise(Machine *m, NumberType type, double exact) {
    uint64_t bits = number_from_double(type, exact), sign = number_sign_bit(type);
    double rounded = number_to_double(type, bits);
    if (!isfinite(rounded))
        return isfinite(exact) && assumes_finite(m) ? undefined_bits(m, type) : bits;
    if (rounded == 0)
        return random_bits(m) & sign;
    bool is_exact = type == NUMBER_F64 ? (float)exact == exact : rounded == exact;
    if (is_exact || (bits & ~sign) <= NOISE_ULPS)
        return bits;
    uint64_t ulps = type == NUMBER_F16 ? 1 : NOISE_ULPS;
    return bits + random_bits(m) % (2 * ulps + 1) - ulps;
}
