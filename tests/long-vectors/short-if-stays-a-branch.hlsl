// An operation on a long vector is too dear to run on a path that did not ask for it.
// ARGS: -T cs_6_9
// CHECK: br i1
// CHECK: fmul fast <64 x float>
// CHECK: phi <64 x float>
RWByteAddressBuffer Data;

[numthreads(64, 1, 1)]
void main(uint id : SV_GroupIndex) {
  vector<float, 64> v = Data.Load<vector<float, 64> >(256 * id);
  if (id == 3)
    v *= v;
  Data.Store(256 * id, v);
}
