// A library's entries, exports, imports and resources.
// ARGS: -T lib_6_5 -validator-version 1.6 -auto-binding-space 7
// ARGS: -T lib_6_6 -validator-version 1.6 -auto-binding-space 7
// ARGS: -T lib_6_6 -validator-version 1.7
// ARGS: -T lib_6_8 -validator-version 1.8
// ARGS: -T lib_6_9
// PINS: DX_CREATE_HANDLE_FOR_LIB DX_IS_HELPER_LANE CREATE_HANDLE_CLASS CREATE_HANDLE_ID
// PINS: TAG_SHADER_KIND TAG_AUTO_BINDING_SPACE PROPERTY_ORDERED UNBOUND
// PINS: FLAG_ORDERED_VIEWS FLAG_UAVS_AT_EVERY_STAGE FLAG_USES_DERIVATIVES FLAG_REQUIRES_GROUP
// PINS: FIRST_MODEL_WITH_HANDLE_GLOBALS FIRST_VALIDATOR_THAT_LINKS_ANNOTATIONS
// PINS: FIRST_VALIDATOR_WITH_FUNCTION_FLAGS FIRST_VALIDATOR_WITH_NODES FIRST_VALIDATOR_WITH_WAVE_SIZES
cbuffer Block : register(b1, space2) { uint4 first, unused; };
Buffer<float> Weights : register(t0);
SamplerState Filter : register(s3);
Texture2D<float> Images[4] : register(t4);
globallycoherent RWBuffer<float> Coherent : register(u1);
RWStructuredBuffer<uint> Counted : register(u2);
RasterizerOrderedBuffer<float> Ordered : register(u3);
RWByteAddressBuffer Unplaced;
RWBuffer<float2> Pair : register(u6), Pairs[2] : register(u7);
groupshared uint shared_words[4];

float imported(float x);

export float a_sample(float x) {
  float sum = Images[1].SampleLevel(Filter, x, 0) + Weights[0] + Images[2][(uint2)1];
  return imported(imported(sum));
}
export void b_order(float x) { Ordered[0] = x; }
export float b_pair() { return Pair[0].x; }
export float b_pairs(uint i) { return Pairs[i][0].x; }
export uint d_share(uint x) { return shared_words[x]; }

[shader("compute")] [numthreads(2, 3, 4)]
void e_count() { Unplaced.Store(first.x, Counted.IncrementCounter()); }

#if __SHADER_TARGET_MINOR >= 6
RWBuffer<uint64_t> Atomics : register(u4);

export float c_slope(float x) { return ddx(x); }
export bool c_helps() { return IsHelperLane(); }

[shader("compute")] [numthreads(4, 4, 1)] [WaveSize(32)]
void f_add() { InterlockedAdd(Atomics[0], 1); }
#endif

#if __SHADER_TARGET_MINOR >= 8
[shader("compute")] [numthreads(4, 4, 1)] [WaveSize(8, 32)]
void g_range() { Coherent[0] = 1; }

[shader("compute")] [numthreads(4, 4, 1)]
void h_slope() { Coherent[0] = ddx(Coherent[1]); }
#endif

#if __SHADER_TARGET_MINOR >= 9
reordercoherent RWBuffer<int> Reordered : register(u5);

export void i_reorder() { Reordered[0] = 1; }
#endif
