/* A client of libhlslc whose malloc fails, at each of a compile's allocations in turn. */
#undef NDEBUG
#include "include/hlslc.h"
#include "tests/library/failing_malloc.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const char *const *arguments;
static size_t argument_count;

static void report(void *user, HlslcBytes text) {
    (void)user;
    has_said_why |= memmem(text.data, text.size, "out of memory", strlen("out of memory")) != NULL;
}

static bool compile(void) {
    HlslcResult *result = hlslc_compile(&(HlslcRequest){arguments, argument_count});
    bool succeeded = hlslc_succeeded(result);
    report(NULL, hlslc_output(result, HLSLC_MESSAGES));
    hlslc_free(result);
    return succeeded;
}

static bool run(void) {
    return hlslc_run(arguments, argument_count, &(HlslcConsole){.report = report}) == EXIT_SUCCESS;
}

/* usage: library-exhaustion compile|run once|for-good ARGUMENT... */
int main(int argc, char **argv) {
    assert(argc > 3);
    fails_for_good = strcmp(argv[2], "for-good") == 0;
    arguments = (const char *const *)argv + 3;
    argument_count = (size_t)argc - 3;
    return fail_each_allocation(strcmp(argv[1], "run") == 0 ? run : compile);
}
