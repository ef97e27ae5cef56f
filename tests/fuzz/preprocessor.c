/* Fuzzes the preprocessor, with both kinds of macro expansion. */
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const arguments[] = {"-P", "-Fi", "-", "-flegacy-macro-expansion"};
    fuzz_compile((Bytes){data, size}, arguments, COUNT_OF(arguments) - 1);
    fuzz_compile((Bytes){data, size}, arguments, COUNT_OF(arguments));
    return 0;
}
