/* The sections of a library's RDAT part. */
#pragma once

#include <stdint.h>

typedef enum {
    RDAT_STRINGS = 1,
    RDAT_INDEX_ARRAYS,
    RDAT_RESOURCE_TABLE,
    RDAT_FUNCTION_TABLE
} SectionKind;

/* Stands for an empty array. */
#define RDAT_NO_REFERENCE UINT32_MAX
