/* Each function is worked out in 128-bit floats, which are done in software, and then rounded. With
 * 60 bits to spare, no library's error reaches a double. */
#include "model/real_math.h"

#include "support/system.h"

#include <math.h>

typedef float Quad __attribute__((mode(TF)));

#define QUAD_FUNCTION(name, ...) Quad quad_##name(__VA_ARGS__) __asm__(#name HOST_QUAD_SUFFIX)

#define DEFINE_REAL_FUNCTION(name)                            \
    QUAD_FUNCTION(name, Quad);                                \
    double real_##name(double x) {                            \
        return real_settle_nan((double)quad_##name(x), x, x); \
    }

DEFINE_REAL_FUNCTION(sin)
DEFINE_REAL_FUNCTION(cos)
DEFINE_REAL_FUNCTION(tan)
DEFINE_REAL_FUNCTION(asin)
DEFINE_REAL_FUNCTION(acos)
DEFINE_REAL_FUNCTION(atan)
DEFINE_REAL_FUNCTION(sinh)
DEFINE_REAL_FUNCTION(cosh)
DEFINE_REAL_FUNCTION(tanh)
DEFINE_REAL_FUNCTION(exp)
DEFINE_REAL_FUNCTION(exp2)
DEFINE_REAL_FUNCTION(log)
DEFINE_REAL_FUNCTION(log2)
DEFINE_REAL_FUNCTION(log10)

QUAD_FUNCTION(atan2, Quad, Quad);
QUAD_FUNCTION(pow, Quad, Quad);

double real_atan2(double y, double x) {
    return real_settle_nan((double)quad_atan2(y, x), y, x);
}

double real_pow(double base, double exponent) {
    return real_settle_nan((double)quad_pow(base, exponent), base, exponent);
}

double real_settle_nan(double result, double first, double second) {
    return !isnan(result) ? result : isnan(first) ? first : isnan(second) ? second : NAN;
}
