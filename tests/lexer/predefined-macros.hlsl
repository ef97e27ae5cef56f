// The predefined macros describe the target and the language, as in DXC.
// ARGS: -T cs_6_4 -HV 2018 -enable-16bit-types -D BARE -D 'VALUE=a b' -D EMPTY= -D SQUARE(x)=x*x
__hlsl_dx_compiler __HLSL_VERSION __SHADER_TARGET_MAJOR __SHADER_TARGET_MINOR __HLSL_ENABLE_16_BIT
// PP: 1 2018 6 4 1
#if __SHADER_TARGET_STAGE == __SHADER_STAGE_COMPUTE && !defined(__cplusplus) && !defined(__spirv__)
compute __COUNTER__ __COUNTER__ __LINE__ __FILE__ __INCLUDE_LEVEL__
// PP: compute 0 1 [[@LINE-1]] "predefined-macros.hlsl" 0
#endif
BARE VALUE [EMPTY] SQUARE(3)
// PP: 1 a b [] 3*3
