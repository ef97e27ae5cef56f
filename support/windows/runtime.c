/* What MinGW-w64's C library lacks, or does otherwise than glibc. */
#include "support/memory.h"
#include "support/windows/unused_imports.h"

#include <llvm-c/Core.h>
#include <locale.h>
#include <math.h>
#include <string.h>

/* To link ntdll for it would put that library's MD5Init in the place of libmd's. */
UNUSED_IMPORT(RtlGetLastNtStatus);

/* free takes no block of a wider alignment than malloc's. */
__attribute__((used)) void *aligned_alloc(size_t alignment, size_t size) {
    return alignment <= _Alignof(max_align_t) ? memory_allocate(size, false) : NULL;
}

void *memmem(const void *bytes, size_t size, const void *wanted, size_t wanted_size) {
    for (size_t at = 0; at + wanted_size <= size; at++)
        if (memcmp((const char *)bytes + at, wanted, wanted_size) == 0)
            return (char *)bytes + at;
    return NULL;
}

char *stpcpy(char *to, const char *from) {
    size_t length = strlen(from);
    return (char *)memcpy(to, from, length + 1) + length;
}

/* MinGW's rounds more than once. In 128 bits the product is exact, and so is `error`, which is what
 * the sum has lost. A sum that was not exact is moved towards the true one, off any tie. */
__attribute__((used)) double fma(double x, double y, double z) {
    __float128 product = (__float128)x * y, sum = product + z;
    __float128 share = sum - product, error = (product - (sum - share)) + (z - share);
    if (error == 0 || !isfinite((double)error))
        return (double)sum;
    unsigned __int128 bits;
    memcpy(&bits, &sum, sizeof bits);
    if (!(bits & 1))
        bits += (error > 0) == (sum > 0) ? 1 : -1;
    memcpy(&sum, &bits, sizeof bits);
    return (double)sum;
}

/* A program that holds the library may write decimal commas, and msvcrt has one locale for all
 * threads. The linker's --wrap sends here the questions of the printf and strtod that we link. */
struct lconv *plain_conventions(void) __asm__("__wrap_localeconv");
__attribute__((used)) struct lconv *plain_conventions(void) {
    static const struct lconv PLAIN = {.decimal_point = ".", .thousands_sep = "", .grouping = ""};
    return (struct lconv *)&PLAIN;
}

/* LLVM and the C++ library take memory when a DLL is loaded, and return it only if asked. */
void free_exception_reserve(void) __asm__("_ZN9__gnu_cxx9__freeresEv");
__attribute__((destructor)) static void return_static_memory(void) {
    LLVMShutdown();
    free_exception_reserve();
}
