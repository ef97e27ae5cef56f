/* The classes that DxcCreateInstance makes itself. */
#pragma once

#include "dxcompiler/object.h"

extern const Class compiler_class, compiler_args_class, utils_class, validator_class,
    container_reflection_class;
