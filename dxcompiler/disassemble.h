/* The listing of a container. */
#pragma once

#include "dxcompiler/dxc_interfaces.h"

HResult disassemble(const DxcBuffer *container, IDxcResult **result);
