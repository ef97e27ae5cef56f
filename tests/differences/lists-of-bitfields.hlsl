// Lists from which DXC fills bit-fields wrongly are warned of.
// ARGS: -T cs_6_0 -WX -Wno-ignored-initializer
// OUT: 2 2 2 5
// WARNING: 11 other values than the list has
// WARNING: 17 other values than the list has
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
struct Packed { uint low : 4; uint high : 4; };
struct Padded { uint low : 4; uint : 4; uint high : 4; };

static Packed constant = {1, 2};
static Packed computed = {In[1], 2};

[numthreads(1, 1, 1)]
void main() {
    Packed local = {1, 2};
    Padded nested[2] = {1, 2, 3, 4, 5, 6};
    Out[0] = constant.high;
    Out[1] = computed.high;
    Out[2] = local.high;
    Out[3] = nested[1].high;
}
