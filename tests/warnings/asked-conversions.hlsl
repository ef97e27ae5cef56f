// -Wconversion by name adds the conversions that lose a fraction or precision.
// ARGS: -T cs_6_2 -enable-16bit-types -Wconversion
// WARNING: 14 drops the fraction
// WARNING: 15 drops the fraction
// WARNING: 17 may round it
// WARNING: 18 may round it
// WARNING: 19 may drop bits
RWStructuredBuffer<float> Out : register(u0);
float f;
uint u;

[numthreads(1, 1, 1)]
void main() {
    int whole = f;
    if (f)
        whole++;
    half tenth = 0.1f;
    half2 pair = half2(f, tenth);
    uint16_t low = uint16_t(u);
    half exact = 0.5f, literal = 0.1;
    low += uint16_t(u & 255);
    Out[0] = (float)(whole + (int)f) + (float)(pair.x + exact + literal) + (float)low;
}
