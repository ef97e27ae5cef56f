/* A client of libhlslc. test_library.py names the scenario to run. */
#undef NDEBUG
#include "include/hlslc.h"
#include "tests/harness/client_system.h"

#include <assert.h>
#include <fenv.h>
#include <locale.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { THREAD_COUNT = 8, SMALL_STACK_SIZE = 128 * 1024, NESTING = 1000 };

static const char STORE[] = "#include \"value.hlsli\"\n"
                            "RWStructuredBuffer<uint> Out;\n"
                            "[numthreads(8, 1, 1)] void main(uint i : SV_GroupIndex) {\n"
                            "    for (uint j = 0; j < Out[0]; j++) Out[i] += VALUE;\n"
                            "}\n";

/* Each stops in another stage, or in none. */
static const char *const SOURCES[] = {
    STORE,
    "#include \"absent.hlsli\"\n",
    "void main( {",
    "[numthreads(1, 1, 1)] void main() { missing(); }",
    "RWBuffer<int> B; [RootSignature(\"\")] [numthreads(1, 1, 1)] void main() { B[1]++; }",
};

static bool find_include(void *user, const char *path, HlslcBytes *contents) {
    *contents = (HlslcBytes){user, strlen(user)};
    return strcmp(path, "value.hlsli") == 0;
}

static HlslcResult *compile(const char *source, const char *option, unsigned outputs) {
    const char *arguments[] = {"-T", "cs_6_0", option};
    return hlslc_compile(&(HlslcRequest){
        .arguments = arguments,
        .argument_count = COUNT_OF(arguments),
        .source = {source, strlen(source)},
        .include = find_include,
        .user = "#define VALUE 7\n",
        .outputs = outputs,
    });
}

static bool contains(const HlslcResult *result, HlslcOutput output, const char *text) {
    return strstr(hlslc_output(result, output).data, text);
}

static bool are_equal(const HlslcResult *left, const HlslcResult *right, HlslcOutput output) {
    HlslcBytes a = hlslc_output(left, output), b = hlslc_output(right, output);
    return a.size == b.size && (!a.size || memcmp(a.data, b.data, a.size) == 0);
}

static void check_outputs(void) {
    HlslcResult *result = compile(STORE, "-M", 1 << HLSLC_REFLECTION_JSON);
    assert(hlslc_succeeded(result));
    assert(memcmp(hlslc_output(result, HLSLC_CONTAINER).data, "DXBC", 4) == 0);
    assert(contains(result, HLSLC_REFLECTION_JSON, "\"Out\""));
    assert(contains(result, HLSLC_DEPENDENCIES, "value.hlsli"));
    assert(hlslc_output(result, HLSLC_MESSAGES).size == 0);
    assert(hlslc_output(result, HLSLC_LISTING).data == NULL);
    hlslc_free(result);

    result = compile(STORE, "-Fonever-written", 0);
    assert(hlslc_succeeded(result) && fopen("never-written", "r") == NULL);
    hlslc_free(result);

    result = compile(STORE, "-fdiagnostics-format=sarif", 1 << HLSLC_STRUCTS);
    assert(contains(result, HLSLC_STRUCTS, "<stdint.h>"));
    assert(contains(result, HLSLC_MESSAGES, "\"results\": []"));
    hlslc_free(result);

    result = compile(STORE, "-P", 0);
    assert(contains(result, HLSLC_PREPROCESSED, "+= 7"));
    hlslc_free(result);
}

static void check_failure(const char *source, const char *option, const char *message) {
    HlslcResult *result = compile(source, option, 0);
    assert(!hlslc_succeeded(result) && hlslc_output(result, HLSLC_CONTAINER).data == NULL);
    assert(contains(result, HLSLC_MESSAGES, message));
    hlslc_free(result);
}

static void check_failures(void) {
    check_failure(STORE, "-bad", "unknown option '-bad'");
    check_failure("\nint x = ;", "-fdiagnostics-format=sarif", "\"startLine\": 2");
    check_failure(STORE, "--help", "need hlslc_run");
    check_failure("\nint x = ;", "named.hlsl", "named.hlsl:2:9: error: ");
    for (size_t i = 1; i < COUNT_OF(SOURCES); i++)
        check_failure(SOURCES[i], "-O3", "shader.hlsl:1:");
}

static void check_statuses(void) {
    static const char RAYS[] = "[shader(\"raygeneration\")] void rays() {}";
    static const struct {
        const char *source, *option;
        HlslcStatus status;
    } CASES[] = {
        {STORE, "-O3", HLSLC_SUCCEEDED},
        {"int x = ;", "-O3", HLSLC_BAD_SHADER},
        {"int x = ;", "-Tlib_6_5", HLSLC_BAD_SHADER},
        {"[numthreads(1, 1, 1)] void main() { discard; }", "-O3", HLSLC_BAD_SHADER},
        {STORE, "-bad", HLSLC_BAD_ARGUMENTS},
        {STORE, "-Tcompute", HLSLC_BAD_ARGUMENTS},
        {STORE, "-Ths_6_0", HLSLC_NEEDS_DXC},
        {STORE, "-Tcs_6_10", HLSLC_NEEDS_DXC},
        {STORE, "-Tlib_6_x", HLSLC_NEEDS_DXC},
        {STORE, "-spirv", HLSLC_NEEDS_DXC},
        {STORE, "-validator-version=1.4", HLSLC_NEEDS_DXC},
        {RAYS, "-Tlib_6_5", HLSLC_NEEDS_DXC},
        {"export float f() { return RayTMin(); }", "-Tlib_6_5", HLSLC_NEEDS_DXC},
        {"StateObjectConfig config = {0};", "-Tlib_6_5", HLSLC_NEEDS_DXC},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        HlslcResult *result = compile(CASES[i].source, CASES[i].option, 0);
        assert(hlslc_status(result) == CASES[i].status);
        hlslc_free(result);
    }
}

static void *compile_all_again(void *expected) {
    for (size_t i = 0; i < 10 * COUNT_OF(SOURCES); i++) {
        size_t source = i % COUNT_OF(SOURCES);
        HlslcResult *result = compile(SOURCES[source], "-O3", 1 << HLSLC_LISTING);
        for (HlslcOutput output = 0; output < HLSLC_OUTPUT_COUNT; output++)
            assert(are_equal(result, ((HlslcResult **)expected)[source], output));
        hlslc_free(result);
    }
    return NULL;
}

static void check_threads(void) {
    HlslcResult *expected[COUNT_OF(SOURCES)];
    for (size_t i = 0; i < COUNT_OF(SOURCES); i++)
        expected[i] = compile(SOURCES[i], "-O3", 1 << HLSLC_LISTING);
    pthread_t threads[THREAD_COUNT];
    for (size_t i = 0; i < THREAD_COUNT; i++)
        assert(pthread_create(&threads[i], NULL, compile_all_again, expected) == 0);
    for (size_t i = 0; i < THREAD_COUNT; i++)
        pthread_join(threads[i], NULL);
    for (size_t i = 0; i < COUNT_OF(SOURCES); i++)
        hlslc_free(expected[i]);
}

static void *compile_source(void *source) {
    return compile(source, "-O3", 0);
}

static void check_small_stack(void) {
    char source[4 * NESTING] = "RWBuffer<int> B; [numthreads(1, 1, 1)] void main() { B[0] = ";
    memset(source + strlen(source), '~', NESTING);
    strcat(source, "B[1]; }");
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, SMALL_STACK_SIZE);
    pthread_t thread;
    assert(pthread_create(&thread, &attributes, compile_source, source) == 0);
    void *result;
    pthread_join(thread, &result);
    pthread_attr_destroy(&attributes);
    assert(hlslc_succeeded(result));
    hlslc_free(result);
}

typedef struct Caller {
    pthread_t thread;
    const char *frame;
    int calls;
} Caller;

/* It finds all as its caller left it, and may itself compile. */
static bool include_as_the_caller(void *user, const char *path, HlslcBytes *contents) {
    Caller *caller = user;
    const char *frame = __builtin_frame_address(0);
    assert(pthread_equal(pthread_self(), caller->thread));
    assert(frame < caller->frame && frame > caller->frame - SMALL_STACK_SIZE);
    assert(fegetround() == FE_UPWARD && has_global_locale());
    HlslcResult *inner = compile(STORE, "-O3", 0);
    assert(hlslc_succeeded(inner));
    hlslc_free(inner);
    caller->calls++;
    return find_include("#define VALUE 7", path, contents);
}

static void check_callback(void) {
    const char *arguments[] = {"-T", "cs_6_0"};
    Caller caller = {pthread_self(), __builtin_frame_address(0)};
    fesetround(FE_UPWARD);
    HlslcResult *result = hlslc_compile(&(HlslcRequest){
        arguments, COUNT_OF(arguments), {STORE, strlen(STORE)}, include_as_the_caller, &caller});
    assert(hlslc_succeeded(result) && caller.calls == 1);
    hlslc_free(result);
}

static void check_rounding(void) {
    const char *source = "RWBuffer<float> B; [numthreads(1, 1, 1)] void main() { B[0] = 0.7f; }";
    HlslcResult *expected = compile(source, "-O3", 0);
    fesetround(FE_UPWARD);
    HlslcResult *result = compile(source, "-O3", 0);
    assert(fegetround() == FE_UPWARD);
    assert(hlslc_succeeded(result) && are_equal(result, expected, HLSLC_CONTAINER));
    hlslc_free(result);
    hlslc_free(expected);
}

/* The environment names a locale that writes a decimal comma. */
static void check_locale(void) {
    const char *source = "RWStructuredBuffer<float> B;"
                         "[RootSignature(\"UAV(u0), StaticSampler(s0, mipLODBias = 1.5)\")]"
                         "[numthreads(1, 1, 1)] void main() { B[0] = 0.7; }";
    HlslcResult *expected = compile(source, "-O3", 1 << HLSLC_LISTING);
    assert(setlocale(LC_NUMERIC, getenv("COMMA_LOCALE")) && *localeconv()->decimal_point == ',');
    HlslcResult *result = compile(source, "-O3", 1 << HLSLC_LISTING);
    assert(*localeconv()->decimal_point == ',');
    assert(hlslc_succeeded(result) && are_equal(result, expected, HLSLC_LISTING));
    hlslc_free(result);
    hlslc_free(expected);
}

static size_t heap_after(size_t compile_count) {
    for (size_t i = 0; i < compile_count; i++)
        hlslc_free(compile(SOURCES[i % COUNT_OF(SOURCES)], "-O3", 1 << HLSLC_REFLECTION_JSON));
    return heap_in_use();
}

/* The allowance is for malloc's caches. One small block lost by one source would exceed it. */
static void check_leaks(void) {
    enum { WARM_UP = 1000, MEASURED = 10000, ALLOWANCE = 32 * 1024 };
    size_t before = heap_after(WARM_UP);
    assert(heap_after(MEASURED) < before + ALLOWANCE);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } SCENARIOS[] = {
        {"outputs", check_outputs},   {"failures", check_failures},
        {"threads", check_threads},   {"small-stack", check_small_stack},
        {"rounding", check_rounding}, {"locale", check_locale},
        {"leaks", check_leaks},       {"callback", check_callback},
        {"statuses", check_statuses},
    };
    for (size_t i = 0; argc == 2 && i < COUNT_OF(SCENARIOS); i++) {
        if (strcmp(argv[1], SCENARIOS[i].name) == 0) {
            SCENARIOS[i].run();
            return EXIT_SUCCESS;
        }
    }
    return EXIT_FAILURE;
}
