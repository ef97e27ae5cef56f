/* One compile: by libhlslc if the job is ours, and otherwise by the fallback. */
#pragma once

#include "dxcompiler/dxc_interfaces.h"

typedef struct CompileCall {
    const DxcBuffer *source;
    WideWords words;
    uint32_t word_count;
    IDxcIncludeHandler *handler; /* may be NULL */
} CompileCall;

/* It succeeds whenever there is a result, whose status may be a failure. */
HResult compile_source(const CompileCall *call, IDxcResult **result);
