// A system value has one type, one row and the index 0, and only floats are interpolated.
// ARGS: -T ps_6_4
// ERROR: 12 'SV_Position' must be a 'float4'
// ERROR: 13 'SV_PrimitiveID' must be a 'uint'
// ERROR: 14 'SV_IsFrontFace' must be a 'bool' or a 'uint'
// ERROR: 15 'SV_ClipDistance' must be made of floats
// ERROR: 16 'SV_ShadingRate' must fit in one row, but has 2
// ERROR: 17 the index of 'SV_SampleIndex' is 1, but may be at most 0
// ERROR: 18 'SV_Barycentrics' cannot be 'nointerpolation'
// ERROR: 19 'COUNT' cannot be interpolated, since it is not a float
// ERROR: 20 the name of a semantic may have at most 64 characters
void main(float3 position : SV_Position,
          int primitive : SV_PrimitiveID,
          float face : SV_IsFrontFace,
          uint distance : SV_ClipDistance,
          uint rates[2] : SV_ShadingRate,
          uint index : SV_SampleIndex1,
          nointerpolation float3 weights : SV_Barycentrics,
          linear uint count : COUNT,
          float a : A_NAME_THAT_IS_ONE_CHARACTER_LONGER_THAN_THE_VALIDATOR_WILL_ALLOW) {}
