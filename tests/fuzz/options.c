/* Fuzzes the command line, one argument to a line of the input. Nothing is compiled. */
#include "tests/fuzz/fuzz.h"

#include "driver/permutations.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Strings arguments = {0};
    char *rest = arena_string(&arena, (const char *)data, size);
    while (rest)
        VEC_PUSH(&arena, arguments, strsep(&rest, "\n"));

    Report report = report_new(&arena, PROGRAM_NAME);
    Invocation pattern = {0};
    Invocations invocations = {0};
    if (invocation_parse(&report, arguments, &pattern) && invocation_settle(&report, &pattern))
        expand_permutations(&report, &pattern, &invocations);
    arena_free(&arena);
    return 0;
}
