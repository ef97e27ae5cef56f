/* IDxcVersionInfo, which the compiler and the validator both have. */
#pragma once

#include "dxcompiler/dxc_interfaces.h"

extern const IDxcVersionInfoMethods version_methods;
extern const IDxcVersionInfo3Methods version_string_methods;

/* Whether the library that has this function is hlslc's, of any version. */
bool version_is_ours(DxcCreate *create);
