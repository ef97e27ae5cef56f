/* exhaustion LIBRARY: does what an engine does, with each allocation failing in turn. */
#include "client.h"

#include "tests/library/failing_malloc.h"

static const char HEADER[] = "cbuffer C { float x; }; RWBuffer<float> Out;";
static const char SOURCE[] =
    "#include \"a.h\"\n[numthreads(1, 1, 1)] void main() { Out[0] = x * N; }";

static bool went_well(HResult result) {
    assert(result == S_OK || result == E_OUTOFMEMORY);
    has_said_why |= result == E_OUTOFMEMORY;
    return result == S_OK;
}

static HResult load_source(void *self, const wchar_t *path, IDxcBlob **source) {
    (void)self, (void)path;
    return CALL(utils, CreateBlob, HEADER, sizeof HEADER, DXC_CP_ACP, source);
}

static bool use(IDxcResult *result) {
    DxcBuffer container = buffer_of(output_of(result, DXC_OUT_OBJECT));
    DxcBuffer debug_file = buffer_of(output_of(result, DXC_OUT_PDB));
    void *reflection = NULL, *listing = NULL;
    bool succeeded =
        went_well(CALL(utils, CreateReflection, &debug_file, &IID_IUnknown, &reflection)) &&
        went_well(CALL(compiler, Disassemble, &container, &IID_IDxcResult, &listing));
    com_release(reflection);
    com_release(listing);
    return succeeded;
}

static bool work(void) {
    static const IDxcIncludeHandlerMethods methods = {COUNTED_METHODS, .LoadSource = load_source};
    IDxcCompilerArgs *arguments = NULL;
    if (!went_well(CALL(utils, BuildArguments, L"a.hlsl", L"main", L"cs_6_0", WORDS(L"-Zi"),
                        &(DxcDefine){L"N", L"2"}, 1, &arguments)))
        return false;
    WideWords words = CALL(arguments, GetArguments);
    uint32_t count = CALL(arguments, GetCount);
    DxcBuffer source = {SOURCE, sizeof SOURCE};
    IDxcIncludeHandler *handler = (IDxcIncludeHandler *)&(Counted){&methods};
    IDxcResult *result;
    bool succeeded = went_well(CALL(compiler, Compile, &source, words, count, handler,
                                    &IID_IDxcResult, (void **)&result)) &&
                     use(result);
    com_release(arguments);
    com_release(result);
    return succeeded;
}

int main(int argc, char **argv) {
    assert(argc == 2);
    client_start(argv[1]);
    return fail_each_allocation(work);
}
