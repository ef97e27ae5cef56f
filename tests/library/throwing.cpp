// A client of libhlslc whose include callback throws.
#undef NDEBUG
#include "include/hlslc.h"
#include "tests/harness/client_system.h"

#include <cassert>
#include <cstring>
#include <stdexcept>

static bool throws(const char *source, const char *option) {
    const char *arguments[] = {"-T", "cs_6_0", option};
    HlslcRequest request = {arguments, 3, {source, strlen(source)}, nullptr, nullptr, 0};
    request.include = [](void *, const char *path, HlslcBytes *) -> bool {
        throw std::runtime_error(path);
    };
    try {
        hlslc_free(hlslc_compile(&request));
    } catch (const std::runtime_error &error) {
        return strcmp(error.what(), "wanted") == 0;
    }
    return false;
}

// The second asks for its file when LLVM holds the whole module.
static size_t heap_after(int count) {
    for (int i = 0; i < count; i++) {
        assert(throws("#include \"wanted\"", "-O3"));
        assert(throws("[numthreads(1, 1, 1)] void main() {}", "-setprivate=wanted"));
    }
    return heap_in_use();
}

int main() {
    size_t before = heap_after(100);
    assert(heap_after(1000) < before + 32 * 1024);
}
