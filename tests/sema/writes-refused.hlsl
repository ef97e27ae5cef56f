// Constants, uniforms, read-only elements and plain values cannot be written.
// ARGS: -T cs_6_0
// ERROR: 19 cannot modify 'given', which is const
// ERROR: 20 cannot modify 'fixed', which is const
// ERROR: 21 'global', which is a uniform global
// ERROR: 22 the contents of a constant buffer
// ERROR: 23 an element of a read-only resource
// ERROR: 24 not an lvalue
struct Params { uint count; };
ConstantBuffer<Params> params;
StructuredBuffer<uint> source;
uint global;
typedef const uint Fixed;
void set(out uint x) { x = 1; }
uint get() { return 1; }

void f(const uint given) {
  Fixed fixed = 1;
  given = 1;
  fixed++;
  global += 1;
  params.count = 1;
  source[0] = 1;
  set(get());
}

[numthreads(1, 1, 1)]
void main() {}
