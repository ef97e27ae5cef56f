// A long vector that nothing has written may not be stored to a UAV.
// ARGS: -T cs_6_9
// ERROR: 9 a value stored to a UAV is undefined
RWByteAddressBuffer Out;

[numthreads(1, 1, 1)]
void main() {
  vector<float, 8> unset;
  Out.Store(0, unset);
}
