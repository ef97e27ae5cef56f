// An assignment or a prefix increment may itself be written to, and its target is found once.
// ARGS: -T cs_6_0
// OUT: 1 15 8 1 12
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

void twice(inout uint value) { value *= 2; }

[numthreads(1, 1, 1)]
void main() {
    uint slot = 0;
    for (uint i = 0; i < In[7]; i++)
        ++slot %= 3;
    Out[0] = slot;

    uint sum = In[3];
    (sum += 2) *= 3;
    Out[1] = sum;

    uint items[2] = {6, 6}, next = 0;
    ++(++items[next++]);
    Out[2] = items[0];
    Out[3] = next;

    twice(sum = 6);
    Out[4] = sum;
}
