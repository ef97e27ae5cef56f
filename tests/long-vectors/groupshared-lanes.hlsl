// Threads may each write their own lane of a groupshared long vector.
// ARGS: -T cs_6_9
// OUT: 0 10 20 30 40 50  7 7 7 13 7 22  0 1 0 1 0 1  40 22
RWByteAddressBuffer Out : register(u0);
typedef vector<uint, 6> uint6;
groupshared uint6 own, rows[3];
groupshared vector<bool, 6> odd;

[numthreads(6, 1, 1)]
void main(uint id : SV_GroupIndex) {
  // CHECK: store <6 x i32> {{.*}} addrspace(3)
  if (id < 3)
    rows[id] = 7;
  own[id] = 10 * id;
  odd[id] = id & 1;
  GroupMemoryBarrierWithGroupSync();
  InterlockedAdd(rows[2][3], 1);
  InterlockedAdd(rows[2][odd[1] ? 5 : 0], id);
  GroupMemoryBarrierWithGroupSync();
  if (id == 0) {
    Out.Store(0, own);
    Out.Store(24, rows[2]);
    Out.Store(48, odd);
    Out.Store2(72, uint2(own[4], rows[2][5]));
  }
}
