// What the validator lets pass though its result is undefined is a warning, even under -WX.
// ARGS: -T cs_6_6 -WX
// WARNING: 10 incremented or decremented, but not both
// WARNING: 11 no lane 4
RWStructuredBuffer<uint> Items;

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Items.DecrementCounter();
  Items.IncrementCounter();
  Items[0] = QuadReadLaneAt(id.x, 4);
}
// PINS: COUNTER_STEP QUAD_READ_LANE
