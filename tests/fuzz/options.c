/* Fuzzes the command line, one argument to a line of the input. Nothing is compiled. */
#include "tests/fuzz/fuzz.h"

#include "driver/task.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Strings words = {0};
    char *rest = arena_string(&arena, (const char *)data, size);
    while (rest)
        VEC_PUSH(&arena, words, strsep(&rest, "\n"));

    Report report = report_new(&arena, PROGRAM_NAME);
    Arguments arguments = {0};
    Line line = {PROGRAM_NAME};
    if (arguments_parse(&report, words, &arguments)) {
        Invocation pattern = invocation_of(&arena, &arguments);
        if (invocation_settle(&report, &pattern) &&
            find_permutations(&report, &arena, arguments, &pattern.options, &line.permutations))
            task_invocation(&arena, &(Task){&line, line.permutations.count - 1});
    }
    arena_free(&arena);
    return 0;
}
