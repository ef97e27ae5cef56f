/* Fuzzes root signatures: the input is taken as the text of one, and as the bytes of one. */
#include "tests/fuzz/fuzz.h"

#include "rootsig/part.h"

static void compile_text(Arena *arena, Bytes text, const char *profile) {
    Buffer source = {.arena = arena};
    buffer_print(&source, "#define main \"");
    buffer_append(&source, text.data, text.size);
    buffer_print(&source, "\"\n");
    const char *arguments[] = {"-T", profile, "-E", "main"};
    fuzz_compile(buffer_bytes(&source), arguments, COUNT_OF(arguments));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Bytes input = {data, size};
    compile_text(&arena, input, "rootsig_1_0");
    compile_text(&arena, input, "rootsig_1_1");
    const RootSignature *signature = root_signature_read(&arena, input);
    if (signature)
        root_signature_write(&arena, signature);
    arena_free(&arena);
    return 0;
}
