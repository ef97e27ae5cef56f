/* A compile's messages, with their places as SARIF 2.1.0 gives them. */
#pragma once

#include "support/compiler.h"

typedef struct SarifLocation {
    const char *uri;
    bool is_relative;                  /* to the working folder */
    uint32_t line, column, end_column; /* 0 for the whole file */
    const char *text;                  /* of the message about it */
} SarifLocation;

/* An error or a warning. */
typedef struct SarifResult {
    const char *rule, *level;
    VEC(SarifLocation) locations; /* its own, and then the related ones */
} SarifResult;

typedef VEC(SarifResult) SarifResults;

/* They lie in `arena`, and so may outlast the compile. */
SarifResults sarif_results(Compiler *c, Arena *arena);
/* The absolute URI of the working folder. */
const char *sarif_working_folder(Arena *arena);
