/* Fuzzes the runner's reader of pipeline files. */
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    fuzz_run((Bytes){data, size}, fuzz_copy_shader(&arena));
    arena_free(&arena);
    return 0;
}
