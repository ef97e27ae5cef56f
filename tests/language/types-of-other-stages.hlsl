// Work graphs and hit objects may be used in functions that the entry does not reach.
// ARGS: -T cs_6_9
// WARNING: none
// OUT: 3
RWStructuredBuffer<uint> Out : register(u0);
struct Work { uint count; };
template <typename Output> void emit(Output output) { output.GetThreadNodeOutputRecords(1).OutputComplete(); }
uint count(NodeOutput<Work> output) { return output.IsValid(); }
uint count(uint number) { return number; }

[Shader("node")] [NodeLaunch("broadcasting")] [NodeDispatchGrid(1, 1, 1)] [NumThreads(1, 1, 1)]
void node(globallycoherent RWDispatchNodeInputRecord<Work> input, [MaxRecords(1)] NodeOutput<Work> output,
          EmptyNodeOutput empty) {
  InterlockedAdd(input.Get().count, count(output));
  emit(output);
  empty.ThreadIncrementOutputCount(1);
}

using namespace dx;
HitObject nothing() { return HitObject::MakeNop(); }
bool hits() { return nothing().IsHit(); }

[shader("raygeneration")]
void generate() {
  dx::HitObject hit = nothing();
  MaybeReorderThread(hit);
  dx::MaybeReorderThread(hit.GetHitKind(), 2);
}

[numthreads(1, 1, 1)]
void main() {
  uint dx = 3;
  Out[0] = count(dx);
}
