// A long vector in a structured buffer is moved whole, and one of its lanes alone.
// ARGS: -T cs_6_9
// OUT: 1  12 14 16 18 20  0 1 1 1 1  0  0 0 3 0 0  0 0 0 0 0  0  0 0 0 0 0  0 0 0 0 1
struct Item { uint head; vector<uint, 5> numbers; vector<bool, 5> truths; };
ByteAddressBuffer In : register(t0);
RWStructuredBuffer<Item> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint status;
  // CHECK: @dx.op.rawBufferVectorStore.v5i32
  Out[0].numbers = 2 * In.Load<vector<uint, 5> >(24, status);
  Out[0].head = CheckAccessFullyMapped(status);
  Out[0].truths = Out[0].numbers > 12;
  // CHECK: @dx.op.atomicBinOp.i32
  InterlockedAdd(Out[1].numbers[In.Load(8)], 3);
  Out[2].truths[4] = Out[0].truths[In.Load(4)];
}
