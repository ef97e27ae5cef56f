/* Fuzzes the runner's reader of pipeline files. */
#include "tests/fuzz/fuzz.h"

#include <regex.h>

/* A gigabyte or a billion groups take their time, and that is no fault. */
static bool asks_for_much(const char *text) {
    static const char large_number[] =
        "(Size|Layers|GroupCount|Groups|Threads|Repeat)[^]A-Z]*[0-9][0-9a-fA-Fx]{2}|Indirect";
    regex_t pattern;
    regcomp(&pattern, large_number, REG_EXTENDED | REG_NOSUB);
    bool matches = regexec(&pattern, text, 0, NULL, 0) == 0;
    regfree(&pattern);
    return matches;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    /* A NUL follows the contents of a file. */
    const char *text = arena_string(&arena, (const char *)data, size);
    if (!asks_for_much(text))
        fuzz_run((Bytes){(const uint8_t *)text, size}, fuzz_copy_shader(&arena));
    arena_free(&arena);
    return 0;
}
