// LLVM folds the address of a first element to the array's, and 3.7 needs the element's type back.
// ARGS: -T cs_6_0
// OUT: 5 6 7 8

ByteAddressBuffer In : register(t0);
RWByteAddressBuffer Out : register(u0);
groupshared uint common[4];
groupshared uint64_t wide[4];

[numthreads(1, 1, 1)]
void main() {
    uint zero = In.Load(0), local[3] = {0, 0, 0};
    local[zero] = 5;
    common[zero] = 6;
    common[zero + 3] = 7;
    wide[zero + 2] = 8;
    Out.Store4(0, uint4(local[0], common[0], common[3], (uint)wide[2]));
}
