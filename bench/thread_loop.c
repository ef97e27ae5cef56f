/* What the shader of runner.py does, as a loop in C. The argument is the number of passes. */
#include <stdint.h>
#include <stdlib.h>

enum { THREADS = 1 << 20, INPUT = 7 };

static __attribute__((noinline)) void run_threads(const uint32_t *in, uint32_t *out) {
    for (uint32_t id = 0; id < THREADS; id++)
        out[id] = in[id] * 3 + id;
}

int main(int argc, char **argv) {
    uint32_t *in = calloc(THREADS, sizeof *in), *out = calloc(THREADS, sizeof *out);
    if (argc != 2 || !in || !out)
        return EXIT_FAILURE;
    for (uint32_t id = 0; id < THREADS; id++)
        in[id] = INPUT;
    for (int pass = atoi(argv[1]); pass > 0; pass--)
        run_threads(in, out);
    return out[THREADS - 1] == INPUT * 3 + THREADS - 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
