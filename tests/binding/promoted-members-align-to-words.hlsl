// With 16-bit types a min16 member of a constant buffer's struct still starts at a word.
// ARGS: -T cs_6_2 -enable-16bit-types
// OUT: 1
struct Narrow {
    uint16_t first;
    min16uint second;
};
ConstantBuffer<Narrow> Constants : register(b0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = Constants.second;
}
