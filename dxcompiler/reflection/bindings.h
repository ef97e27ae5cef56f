/* D3D12_SHADER_INPUT_BIND_DESC. */
#pragma once

#include "dxcompiler/reflection/d3d12_interfaces.h"
#include "reflection/program.h"

HResult binding_at(const ReflectedProgram *program, uint32_t index, BindDesc *desc);
HResult binding_named(const ReflectedProgram *program, const char *name, BindDesc *desc);
