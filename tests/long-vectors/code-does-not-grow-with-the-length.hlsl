// However long the chain of statements, each is one operation on the whole vector.
// ARGS: -T cs_6_9
RWByteAddressBuffer Data;
typedef vector<float, 1024> Long;

// CHECK-LABEL: define void @main
// CHECK-COUNT-2000: fmul fast <1024 x float>
// CHECK-NOT: fmul
[numthreads(1, 1, 1)]
void main() {
  Long v = Data.Load<Long>(0), w = Data.Load<Long>(4096);
  [unroll] for (uint i = 0; i < 2000; i++)
    v = v * w + w;
  Data.Store(0, v);
}
