// DXC's short dot products, and the descriptors that it loses, are warned of.
// ARGS: -T cs_6_9 -WX
// WARNING: 13 leaves lanes of a long vector out
// WARNING: 15 loses a heap's descriptor
RWStructuredBuffer<float> Out : register(u0);

template <typename T> T same(T value) { return value; }

[numthreads(1, 1, 1)]
void main() {
    vector<float, 8> values = Out[0];
    Out[1] = dot(values, values) + normalize(float3(Out[0], 1, 2)).x;
    Out[2] = mul(values, values);

    StructuredBuffer<float> lost = same(ResourceDescriptorHeap[1]);
    StructuredBuffer<float> kept = same((StructuredBuffer<float>)ResourceDescriptorHeap[2]);
    Out[3] = lost[0] + kept[0];
}
