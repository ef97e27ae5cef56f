/* Fuzzes the runner's readers of images. */
#include "runner/images/image.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Image image;
    image_decode(&arena, IMAGE_PNG, (Bytes){data, size}, &image);
    image_decode(&arena, IMAGE_EXR, (Bytes){data, size}, &image);
    arena_free(&arena);
    return 0;
}
