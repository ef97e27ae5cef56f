// Arguments that DXC copies where hlslc does not, or the reverse, are warned of.
// ARGS: -T cs_6_2 -WX
// OUT: 1 2 1 5
// WARNING: 20 does not copy this argument
// WARNING: 23 copies this whole groupshared array back
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
struct Pair {
    uint x, y;
    uint first(inout uint other) { other = 9; return x; }
    uint second(inout uint other) { other = 9; return y; }
};
static Pair global = {1, 2};
groupshared uint shared_words[2];
void set(inout uint words[2]) { words[0] = 5; }

[numthreads(1, 1, 1)]
void main() {
    Pair pair = {In[1], In[2]};
    Out[0] = pair.first(pair.x);
    Out[1] = pair.second(pair.x);
    Out[2] = global.first(global.x);
    set(shared_words);
    Out[3] = shared_words[0];
}
