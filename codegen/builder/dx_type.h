#pragma once

#include "codegen/builder/builder.h"

/* What ends the name of a function with this overload: "f32", or a struct's own name. */
const char *dx_overload_name(const Builder *b, LLVMTypeRef overload);
