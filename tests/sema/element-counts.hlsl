// A list or constructor gives exactly as many scalars as its type has.
// ARGS: -T cs_6_0
// ERROR: 11 too few elements for 'float4': expected 4, but have 1
// ERROR: 12 too many elements for 'float2': expected 2, but have 3
// ERROR: 13 too few elements for 'float2[2]'
// ERROR: 14 cannot initialise this part of 'Bound'
// ERROR: 15 a variable without an initialiser
struct Bound { ByteAddressBuffer buffer; uint offset; };

void f(float3 three) {
  float4 few = float4(1);
  float2 many = { three };
  float2 ragged[] = { three };
  Bound bound = { 1, 2 };
  float unsized[];
}

[numthreads(1, 1, 1)]
void main() {}
