// An entry takes only thread numbers, at their own width or less, and returns nothing.
// ARGS: -T cs_6_0
// ERROR: 10 'plain' needs a semantic
// ERROR: 14 must return void
// ERROR: 15 is not an input of a compute shader
// ERROR: 16 cannot have the type 'uint2'
// ERROR: 17 only input parameters
struct Inputs {
  uint3 group : SV_GroupID;
  uint plain;
};

[numthreads(1, 1, 1)]
int main(Inputs inputs,
         float4 position : SV_Position,
         uint2 index : SV_GroupIndex,
         out uint3 thread : SV_DispatchThreadID) {
  return thread = 0, 0;
}
