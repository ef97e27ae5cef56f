/* Four lanes of 32 bits, which the C compiler keeps in one vector register. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { LANES_IN_VECTOR = 4 };

/* A row of a register is an array of these, with no more than a word's alignment. */
typedef uint32_t Words __attribute__((vector_size(16), aligned(4), may_alias));
/* A comparison gives these, as -1 or 0. */
typedef int32_t Integers __attribute__((vector_size(16)));
typedef float Floats __attribute__((vector_size(16)));
typedef double Doubles __attribute__((vector_size(32)));

static inline bool words_any(Words words) {
    typedef uint64_t Halves __attribute__((vector_size(16)));
    return ((Halves)words)[0] | ((Halves)words)[1];
}

/* Each lane of `mask` is all ones or all zeros. */
static inline Words words_choose(Integers mask, Words chosen, Words other) {
    return (chosen & (Words)mask) | (other & ~(Words)mask);
}

/* (a[0], b[0], a[1], b[1]) */
static inline Words words_zip_low(Words a, Words b) {
    return __builtin_shufflevector(a, b, 0, 4, 1, 5);
}

static inline Words words_zip_high(Words a, Words b) {
    return __builtin_shufflevector(a, b, 2, 6, 3, 7);
}

static inline void words_widen(Words low, Words high, uint64_t wide[LANES_IN_VECTOR]) {
    ((Words *)wide)[0] = words_zip_low(low, high);
    ((Words *)wide)[1] = words_zip_high(low, high);
}
