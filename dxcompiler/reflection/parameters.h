/* D3D12_SIGNATURE_PARAMETER_DESC: one for each row of a signature's elements. */
#pragma once

#include "dxcompiler/reflection/d3d12_interfaces.h"
#include "reflection/program.h"

typedef VEC(ParameterDesc) Parameters;

Parameters parameters_new(Arena *arena, const ReflectedProgram *program, SignatureKind signature);
