// A function with a type of work graphs or a hit object may not be reached.
// ARGS: -T cs_6_9
// ERROR: 6 'dx::HitObject' cannot be used in a compute shader
// ERROR: 9 'EmptyNodeOutput' cannot be used in a compute shader
RWStructuredBuffer<uint> Out;
bool missed() { return dx::HitObject::MakeNop().IsMiss(); }

bool valid() {
  EmptyNodeOutput output;
  return output.IsValid();
}

[numthreads(1, 1, 1)]
void main() { Out[0] = missed() + valid(); }
