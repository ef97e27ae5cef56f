/* Compiles a shader that exists only in memory, and prints its reflection.
 *
 *     cc client.c $(pkg-config --cflags --libs hlslc) -o client && ./client
 */
#include <hlslc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char SHADER[] = "#include \"scale.hlsli\"\n"
                             "RWStructuredBuffer<float> Values;\n"
                             "[numthreads(WIDTH, 1, 1)]\n"
                             "void main(uint i : SV_DispatchThreadID) { Values[i] *= SCALE; }\n";
static const char SCALE_HLSLI[] = "static const float SCALE = 0.5;\n";

static bool find_include(void *user, const char *path, HlslcBytes *contents) {
    (void)user;
    *contents = (HlslcBytes){SCALE_HLSLI, strlen(SCALE_HLSLI)};
    return strcmp(path, "scale.hlsli") == 0;
}

int main(void) {
    const char *arguments[] = {"-T", "cs_6_0", "-D", "WIDTH=64", "scale.hlsl"};
    HlslcResult *result = hlslc_compile(&(HlslcRequest){
        .arguments = arguments,
        .argument_count = sizeof arguments / sizeof *arguments,
        .source = {SHADER, strlen(SHADER)},
        .include = find_include,
        .outputs = 1 << HLSLC_REFLECTION_JSON,
    });
    fputs(hlslc_output(result, HLSLC_MESSAGES).data, stderr);
    bool succeeded = hlslc_succeeded(result);
    if (succeeded) {
        printf("a container of %zu bytes\n", hlslc_output(result, HLSLC_CONTAINER).size);
        fputs(hlslc_output(result, HLSLC_REFLECTION_JSON).data, stdout);
    }
    hlslc_free(result);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
