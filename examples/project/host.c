/* What an application would hand to Direct3D 12: a container, and the contents of its cbuffer. */
#include "blur_64.h"
#include "blur_64.structs.h"

#include <stdio.h>

int main(void) {
    blur_64_Settings settings = {.tint = {1, 0.9F, 0.7F}, .radius = 4};
    printf("%u bytes of code, %u bytes of constants\n", (unsigned)sizeof g_blur_64,
           (unsigned)sizeof settings);
    return 0;
}
