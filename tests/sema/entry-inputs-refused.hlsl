// An entry takes only thread numbers, at their own width or less, and returns nothing.
// ARGS: -T cs_6_0
// ERROR: 11 'plain' needs a semantic
// ERROR: 15 must return void
// ERROR: 16 is not an input of a compute shader
// ERROR: 17 cannot have the type 'uint2'
// ERROR: 18 'SV_GroupID1' is not an input
// ERROR: 19 only input parameters
struct Inputs {
  uint3 group : SV_GroupID;
  uint plain;
};

[numthreads(1, 1, 1)]
int main(Inputs inputs,
         float4 position : SV_Position,
         uint2 index : SV_GroupIndex,
         uint second : SV_GroupID1,
         out uint3 thread : SV_DispatchThreadID) {
  return thread = 0, 0;
}
