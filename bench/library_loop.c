/* usage: library-loop COUNT ARGUMENT...
 * Compiles the same job that many times through libhlslc, for modes.py to time. */
#include "include/hlslc.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc < 2)
        return EXIT_FAILURE;
    HlslcRequest request = {(const char *const *)argv + 2, (size_t)argc - 2};
    bool succeeded = true;
    for (long count = strtol(argv[1], NULL, 10); count > 0 && succeeded; count--) {
        HlslcResult *result = hlslc_compile(&request);
        fputs(hlslc_output(result, HLSLC_MESSAGES).data, stderr);
        succeeded = hlslc_succeeded(result);
        hlslc_free(result);
    }
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
