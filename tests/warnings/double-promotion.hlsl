// A scalar float that ends up wider with no cast is reported, but not within a comparison.
// ARGS: -T cs_6_2 -enable-16bit-types -HV 202x -Wdouble-promotion
// WARNING: 16 increases its precision
// WARNING: 18 'float16_t' to 'float'
// WARNING: 22 increases its precision
// WARNING: 23 increases its precision
// WARNING: 24 increases its precision
// WARNING: 25 increases its precision
// WARNING: 26 increases its precision
// WARNING: 27 increases its precision
// WARNING: 28 'float' to 'double'
RWStructuredBuffer<float4> Out : register(u0);
half h;
float f;
bool c;
static float start = h;
float twice(float x) { return 2 * x; }
template <typename T> float widened(T x) { return x; }

[numthreads(1, 1, 1)]
void main() {
    float sum = start + h;
    sum += twice(h) + widened(h);
    sum += 0.5h;
    sum += float(h);
    sum += c ? h : f;
    Out[0] = float4(h, f, f, sum);
    Out[1].x = (float)((double)f * f);
    Out[2] = (float)h + (h + f < f ? 1.0 : 0.0);
    Out[3] = half4(h, h, h, h) * f;
    Out[4] = h;
}
