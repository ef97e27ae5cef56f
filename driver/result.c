#include "driver/result.h"

#include "driver/report.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static const uint8_t MESSAGE[] = PROGRAM_NAME OUT_OF_MEMORY_ERROR;
static const HlslcResult OUT_OF_MEMORY = {HLSLC_OUT_OF_MEMORY,
                                          .outputs[HLSLC_MESSAGES] = {MESSAGE, sizeof MESSAGE - 1}};

HlslcResult *result_out_of_memory(void) {
    return (HlslcResult *)&OUT_OF_MEMORY;
}

HlslcResult *result_create(HlslcStatus status, const Bytes outputs[HLSLC_OUTPUT_COUNT]) {
    size_t size = sizeof(HlslcResult);
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++)
        size += outputs[output].size + 1;
    HlslcResult *result = memory_allocate(size, true);
    if (!result)
        return NULL;
    *result = (HlslcResult){status, size};
    uint8_t *next = (uint8_t *)(result + 1);
    for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++) {
        Bytes bytes = outputs[output];
        if (bytes.data)
            result->outputs[output] = (Bytes){memcpy(next, bytes.data, bytes.size), bytes.size};
        next += bytes.size + 1;
    }
    return result;
}

HlslcStatus hlslc_status(const HlslcResult *result) {
    return result->status;
}

bool hlslc_succeeded(const HlslcResult *result) {
    return result->status == HLSLC_SUCCEEDED;
}

HlslcBytes hlslc_output(const HlslcResult *result, HlslcOutput output) {
    if ((unsigned)output >= HLSLC_OUTPUT_COUNT)
        return (HlslcBytes){0};
    return (HlslcBytes){result->outputs[output].data, result->outputs[output].size};
}

void hlslc_free(HlslcResult *result) {
    if (result != &OUT_OF_MEMORY)
        free(result);
}
