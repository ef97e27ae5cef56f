/* What the libFuzzer targets share. None of them reads or writes a file that its input names. */
#pragma once

#include "support/buffer.h"

#include <stdbool.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* compiling.c: compiles in memory, and aborts unless a failure comes with a proper message. */
void fuzz_compile(Bytes source, const char *const *arguments, size_t argument_count);

/* running.c: the container of data/copy.hlsl, and a run of it or of a variant. */
Bytes fuzz_copy_shader(Arena *arena);
void fuzz_run(Bytes pipeline, Bytes container);
