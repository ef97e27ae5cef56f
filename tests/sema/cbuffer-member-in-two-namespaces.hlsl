// A name that cbuffers in two namespaces have needs its qualifier.
// ARGS: -T cs_6_0
// ERROR: 8 cbuffers in several namespaces have a member 'count'
namespace a { cbuffer A { uint count; } }
namespace b { cbuffer B { uint count; } }
RWStructuredBuffer<uint> Out;
[numthreads(1, 1, 1)] void main() {
  Out[0] = count;
}
