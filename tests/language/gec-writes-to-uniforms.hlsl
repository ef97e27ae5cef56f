// Under -Gec a uniform may be written, and starts with the value in its cbuffer.
// ARGS: -T cs_6_0 -Gec
// OUT: 1 11 2 4 70
RWStructuredBuffer<uint> Out : register(u0);
cbuffer Constants : register(b0) {
    uint first, changed, kept;
    uint table[2];
};

uint current() { return changed; }

[numthreads(1, 1, 1)]
void main() {
    Out[0] = current();
    changed += 10;
    table[kept - 1] = 70;
    Out[1] = current();
    Out[2] = kept;
    Out[3] = table[0];
    Out[4] = table[1];
}
