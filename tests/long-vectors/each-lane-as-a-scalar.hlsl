// An operator or intrinsic gives in each lane of a long vector what it gives for scalars.
// ARGS: -T cs_6_9 -enable-16bit-types
// ARGS: -T cs_6_9 -enable-16bit-types -DFOLDED
// ARGS: -T cs_6_9 -enable-16bit-types -DSPLATS
// ARGS: -T cs_6_9 -enable-16bit-types -DSPLATS -DFOLDED
// OUT: 0 29
#include "../builtins/expect.hlsli"

#ifdef SPLATS
#define LANES(T, first, ...) (vector<T, 6>)T(first * one)
#else
#define LANES(T, ...) vector<T, 6>(vector<int, 6>(__VA_ARGS__) * one)
#endif

#define LANEWISE(T, expression)                                                   \
  {                                                                               \
    vector<T, 6> a = LANES(T, 7, -3, 0, 12, -8, 1), b = LANES(T, 2, 5, 1, 9, 3, 6), \
                 c = LANES(T, 11, 6, 4, 33, 7, 8), x = a, y = b, z = c;           \
    vector<float, 6> whole = (expression);                                        \
    bool agrees = true;                                                           \
    [unroll] for (uint i = 0; i < 6; i++) {                                       \
      T a = x[i], b = y[i], c = z[i];                                             \
      float single = (expression);                                                \
      agrees &= abs(whole[i] - single) <= 0.0001f * abs(single);                  \
    }                                                                             \
    record(agrees, __LINE__);                                                     \
  }

[numthreads(1, 1, 1)]
void main() {
  LANEWISE(int, a + b * c - 1)
  LANEWISE(int, a / b + a % c + a / 2 + a / -1)
  LANEWISE(uint, a / b + a % 4 + 100 / c)
  LANEWISE(int, (a << c) ^ (a >> b) | ~c & b)
  LANEWISE(uint, (a >> c) + -b + (a + 0) * 1 + (a & ~0u) + (0 | c))
  LANEWISE(int64_t, (a << c) / b)
  LANEWISE(int16_t, a * c / b)
  LANEWISE(int, (a < b) + 2 * (a == a) + 4 * (b >= 3) + 8 * !a + 16 * (a != a))
  LANEWISE(int, select(and(a > 0, or(b > 5, c == 11)), a, c))
  LANEWISE(int, (a++, --b, c += a * b))
  LANEWISE(int, abs(a) + sign(a) + clamp(a, b, c) + mad(a, b, c))
  LANEWISE(uint, countbits(a) + firstbitlow(c) + (reversebits(b) >> 28) + sign(a) + min(a, b))
  LANEWISE(int, firstbithigh(a) + firstbithigh(c))
  LANEWISE(uint64_t, firstbithigh(c << 32))
  LANEWISE(float, a / b - c % b + -a * 1 + 0)
  LANEWISE(half, a * b + max(a, c))
  LANEWISE(double, fma(a, b, c) / b + abs(a) + rcp(b))
  LANEWISE(float, (a < b) + 2 * isnan(a) + 4 * isfinite(b) + 8 * isinf(c) + 16 * isnormal(a))
  LANEWISE(float, sin(b) + exp(b) + log(c) + log10(c) + sqrt(c) + floor(a / 2))
  LANEWISE(float, pow(a, 2) + pow(b, 1.5))
  LANEWISE(float, atan2(a, b) + fmod(c, b) + ldexp(a, b) + degrees(b))
  LANEWISE(float, lerp(a, b, c) + step(a, b) + smoothstep(b, c, a) + saturate(a) + sign(a))
  LANEWISE(float, (a = frexp(c, b), a + b))
  LANEWISE(float, (a = modf(c / 4, b), a - b))
  LANEWISE(float, (sincos(c, a, b), a * b))
  LANEWISE(float, asfloat(asuint(a) ^ 0x80000000) + f16tof32(f32tof16(b)))
  LANEWISE(uint, (asuint(asdouble(b, c), c, a), c * 100 + a))
  LANEWISE(uint, NonUniformResourceIndex(b))
  LANEWISE(float, mul(a, 3.0f) + mul(2.0f, b))
}
