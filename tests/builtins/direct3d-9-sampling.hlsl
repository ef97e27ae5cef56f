// tex2D and its kin are checked everywhere, and are an error only where the entry reaches them.
// ARGS: -T cs_6_0
// ERROR: 15 'tex2Dlod' cannot be expressed in DXIL
RWStructuredBuffer<float4> Out;
sampler Old;

float4 unused(float4 at) {
  return tex1D(Old, at.x) + tex1Dgrad(Old, at.x, 0, 1) + tex2D(Old, at.xy) +
         tex2D(Old, at.xy, at.zw, at.zw) + tex2Dbias(Old, at) + tex3Dproj(Old, at) +
         texCUBE(Old, at.xyz) + texCUBElod(Old, at);
}

[numthreads(1, 1, 1)]
void main() {
  Out[0] = tex2Dlod(Old, Out[1]);
}
