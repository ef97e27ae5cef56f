// As in DXC, the handle of a bound coherent buffer does not state its element's alignment.
// ARGS: -T cs_6_6
// CHECK: { i32 20492, i32 4 }
struct Tally { uint count; };
globallycoherent RWStructuredBuffer<Tally> Tallies;

[numthreads(1, 1, 1)]
void main() {
    Tallies[0].count = 1;
}
