// One shader may not move a counter both up and down.
// ARGS: -T cs_6_5
// ERROR: 9 incremented or decremented, but not both
RWStructuredBuffer<uint> Items;

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Items.IncrementCounter();
  Items.DecrementCounter();
}
