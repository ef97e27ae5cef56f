/* A job's outputs in one block, which outlasts the job. */
#pragma once

#include "include/hlslc.h"
#include "support/buffer.h"

struct HlslcResult {
    HlslcStatus status;
    size_t size; /* of the block */
    Bytes outputs[HLSLC_OUTPUT_COUNT];
};

/* NULL if there is no room. */
HlslcResult *result_create(HlslcStatus status, const Bytes outputs[HLSLC_OUTPUT_COUNT]);
/* A failure that takes no memory, and that hlslc_free takes like any other. */
HlslcResult *result_out_of_memory(void);
