// Where hundreds of paths meet, hundreds of variables keep their values, also around a loop.
// ARGS: -T cs_6_0
// OUT: 20100 5050 2 400
// CHECK: alloca
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

struct Record { uint first[400], last; bool is_full; };

void fill(inout Record record, uint stop) {
  [unroll] for (uint i = 0; i < 400; i++) {
    if (i > stop) return;
    record.first[i] += i;
  }
  record.is_full = true;
  record.last = 400;
}

uint total(Record record) {
  uint sum = 0;
  [unroll] for (uint i = 0; i < 400; i++) sum += record.first[i];
  return sum;
}

[numthreads(1, 1, 1)]
void main() {
  Record record = (Record)0;
  uint before = 0, full = 0;
  for (uint round = 0; round < In[4]; round++) {
    fill(record, round < 2 ? In[200] >> round : 500);
    if (round < 2) Out[round] = total(record) - before;
    before = total(record);
    full += record.is_full;
  }
  Out[2] = full;
  Out[3] = record.last;
}
