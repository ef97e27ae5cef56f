// usage: engine LIBRARY SCENARIO
//
// Uses dxcompiler.dll as an engine does: from C++, with Windows' own declarations of COM.
#undef NDEBUG
#include "tests/harness/client_system.h"

#include <windows.h>

#include <cassert>
#include <cstdio>
#include <cstring>
#include <string>
#include <thread>
#include <unknwn.h>
#include <vector>

// The first methods of each interface.
struct Blob : IUnknown {
    virtual void *GetBufferPointer() = 0;
    virtual SIZE_T GetBufferSize() = 0;
};

struct Result : IUnknown {
    virtual HRESULT GetStatus(HRESULT *status) = 0;
    virtual HRESULT GetResult(Blob **blob) = 0;
};

struct Source {
    const void *text;
    SIZE_T size;
    UINT code_page;
};

struct Compiler : IUnknown {
    virtual HRESULT Compile(const Source *source, LPCWSTR *arguments, UINT32 count,
                            IUnknown *includes, REFIID iid, void **result) = 0;
};

using Create = HRESULT(REFCLSID, REFIID, void **);

static GUID guid(const wchar_t *text) {
    GUID id;
    assert(SUCCEEDED(IIDFromString(text, &id)));
    return id;
}

static void compile(void *library) {
    static const char TEXT[] =
        "RWBuffer<float> B; [numthreads(1, 1, 1)] void main() { B[0] = 0.7; }";
    auto create = (Create *)find_function(library, "DxcCreateInstance");
    Compiler *compiler;
    assert(create(guid(L"{73e22d93-e6ce-47f3-b5bf-f0664f39c1b0}"),
                  guid(L"{228b4687-5a6a-4730-900c-9702b2203f54}"), (void **)&compiler) == S_OK);
    Source source = {TEXT, strlen(TEXT), CP_UTF8};
    LPCWSTR arguments[] = {L"/T", L"cs_6_0"};
    Result *result;
    assert(compiler->Compile(&source, arguments, ARRAYSIZE(arguments), nullptr,
                             guid(L"{58346cda-dde7-4497-9461-6f87af5e0659}"),
                             (void **)&result) == S_OK);
    Blob *container;
    assert(result->GetResult(&container) == S_OK);
    assert(memcmp(container->GetBufferPointer(), "DXBC", 4) == 0);
    container->Release();
    assert(result->Release() == 0 && compiler->Release() == 0);
}

static size_t heap_after_loading(const char *path, int count) {
    for (int i = 0; i < count; i++) {
        void *library = load_library(path);
        compile(library);
        std::thread(compile, library).join();
        assert(unload_library(library) && !GetModuleHandleA(path));
    }
    return heap_in_use();
}

static void check_unloading(const char *path) {
    enum { LOADS = 20, ALLOWANCE_FOR_EACH = 1024 };
    size_t before = heap_after_loading(path, 2);
    size_t after = heap_after_loading(path, LOADS);
    printf("%zu\n", (after - before) / LOADS);
    assert(after < before + LOADS * ALLOWANCE_FOR_EACH);
}

// Many engines run their jobs on fibers.
static void check_fibers(const char *path) {
    void *library = load_library(path);
    compile(library);
    assert(!IsThreadAFiber());
    void *fiber = ConvertThreadToFiber(nullptr);
    compile(library);
    assert(IsThreadAFiber() && GetCurrentFiber() == fiber);
}

static void print_version(const char *path) {
    std::vector<char> resource(GetFileVersionInfoSizeA(path, nullptr));
    assert(GetFileVersionInfoA(path, 0, resource.size(), resource.data()));
    VS_FIXEDFILEINFO *info;
    UINT size;
    assert(VerQueryValueA(resource.data(), "\\", (void **)&info, &size));
    printf("%u.%u.%u\n", HIWORD(info->dwFileVersionMS), LOWORD(info->dwFileVersionMS),
           HIWORD(info->dwFileVersionLS));
}

int main(int argc, char **argv) {
    assert(argc == 3);
    std::string scenario = argv[2];
    if (scenario == "unloading")
        check_unloading(argv[1]);
    else if (scenario == "fibers")
        check_fibers(argv[1]);
    else if (scenario == "version")
        print_version(argv[1]);
    else
        return EXIT_FAILURE;
}
