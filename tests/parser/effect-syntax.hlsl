// FXC's annotations, state blocks and techniques are passed over with a warning.
// ARGS: -T cs_6_0
// WARNING: 9 annotation is ignored
// WARNING: 10 state block is ignored
// WARNING: 11 sampler state is ignored
// WARNING: 12 technique is ignored
// OUT: 4
RWStructuredBuffer<uint> Out : register(u0);
static uint gain < string label = "a > b"; int most = 9; > = 4;
SamplerState Clamped { AddressU = Clamp; };
sampler Old = sampler_state { Texture = <Diffuse>; };
technique11 Draw { pass First { SetComputeShader(CompileShader(cs_5_0, main())); } }

[numthreads(1, 1, 1)]
void main() {
    Out[0] = gain;
}
