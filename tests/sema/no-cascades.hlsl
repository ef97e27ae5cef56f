// A mistake is reported once; what is built on it passes in silence.
// ARGS: -T cs_6_0
// ERROR: 6 undeclared identifier 'missing'
// ERROR: 7 undeclared identifier 'absent'
// ERROR: 12 undeclared identifier 'unknown'
struct Holder { float values[missing]; float other; };
static const uint Count = absent;
float twice(float x) { return 2 * x; }

float f(Holder holder) {
  float list[Count];
  float2 pair = { unknown.x, list[0] };
  return twice(-holder.values[1] + pair.x) ? holder.other : list[1];
}

[numthreads(1, 1, 1)]
void main() {}
