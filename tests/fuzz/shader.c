/* Fuzzes a whole compile. The text chooses its options by mentioning them, as a test's ARGS do. */
#include "tests/fuzz/fuzz.h"

#include <string.h>

static const char *const profiles[] = {"cs_6_0",  "cs_6_2",  "cs_6_6", "cs_6_8",
                                       "lib_6_3", "lib_6_9", "cs_6_9"};
static const char *const languages[] = {"2016", "2018", "202x", "2021"};
static const char *const flags[] = {"-enable-16bit-types", "-Od", "-Zi", "-Zpr", "-Gis"};

static bool mentions(Bytes text, const char *word) {
    return memmem(text.data, text.size, word, strlen(word));
}

/* The first that is mentioned, or else the last. */
static const char *choose(Bytes text, const char *const *choices, size_t count) {
    size_t i = 0;
    while (i < count - 1 && !mentions(text, choices[i]))
        i++;
    return choices[i];
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes text = {data, size};
    const char *arguments[4 + COUNT_OF(flags) + 2] = {
        "-T",
        choose(text, profiles, COUNT_OF(profiles)),
        "-HV",
        choose(text, languages, COUNT_OF(languages)),
    };
    size_t count = 4;
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        if (mentions(text, flags[i]))
            arguments[count++] = flags[i];
    /* Reflection reads the container back. */
    if (mentions(text, "JSON")) {
        arguments[count++] = "--reflect";
        arguments[count++] = "-";
    }
    fuzz_compile(text, arguments, count);
    return 0;
}
