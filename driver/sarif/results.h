/* A compile's messages as the results of SARIF 2.1.0. */
#pragma once

#include "support/compiler.h"

#include <jansson.h>

/* An array, with a result for each error and warning. */
json_t *sarif_results(Compiler *c);
/* An object for the property "message". `text` may have any bytes. */
json_t *sarif_message(Arena *arena, const char *text);
/* The absolute URI of the folder against which those of the results are resolved. */
const char *sarif_working_folder(Arena *arena);

#define SARIF_WORKING_FOLDER_ID "PWD"
