/* IDxcResult: a status, and a blob for each output. */
#pragma once

#include "dxcompiler/blob.h"

typedef struct ResultOutput {
    Bytes bytes;      /* `data` is NULL if there is no such output */
    const char *name; /* of the file that it is meant for, or NULL */
} ResultOutput;

typedef struct ResultContents {
    HResult status;
    DxcOutKind primary;
    bool has_wide_text;
    ResultOutput outputs[DXC_OUT_COUNT];
} ResultContents;

/* Copies the contents. Both ids of a result give the same pointer. */
HResult result_of_contents(const ResultContents *contents, IDxcResult **interface);
/* A failure with nothing but messages: an error, and then its notes. */
HResult result_of_error(HResult status, const char *error, const char *notes, IDxcResult **result);
