/* Runs the compiler's library on a fuzzer's input. */
#include "tests/fuzz/fuzz.h"

#include "include/hlslc.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char header[] = "#pragma once\n#define TWICE(x) ((x) + (x))\n";

/* Every header is the same short one, and a shader that includes itself gets itself. */
static bool include(void *source, const char *path, HlslcBytes *contents) {
    *contents =
        strstr(path, ".hlsli") ? (HlslcBytes){header, strlen(header)} : *(const HlslcBytes *)source;
    return strstr(path, ".hlsl");
}

void fuzz_compile(Bytes source, const char *const *arguments, size_t argument_count) {
    HlslcRequest request = {arguments, argument_count, {source.data, source.size}, include};
    request.user = &request.source;
    HlslcResult *result = hlslc_compile(&request);
    const char *messages = hlslc_output(result, HLSLC_MESSAGES).data;
    /* A message may quote the source, which may hold these words itself. */
    static const char words[] = "internal error";
    bool is_internal =
        strstr(messages, words) && !memmem(source.data, source.size, words, strlen(words));
    if (is_internal || (!hlslc_succeeded(result) && !*messages)) {
        fprintf(stderr, "the compile failed without a proper message:\n%s", messages);
        abort();
    }
    hlslc_free(result);
}
