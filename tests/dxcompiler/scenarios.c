/* scenarios LIBRARY NAME. test_dxcompiler.py says which of them hold for DXC's library too. */
#include "client.h"

#include "dxcompiler/reflection/d3d12_interfaces.h"

#include <pthread.h>
#include <uchar.h>

#define CS L"-T", L"cs_6_0"
#define STORE                         \
    "RWStructuredBuffer<uint> Out;\n" \
    "cbuffer Scale { uint gain; };\n" \
    "[numthreads(8, 2, 1)] void main() { Out[0] = gain * N; }\n"
#define WITH_SIGNATURE                                                                           \
    "RWBuffer<int> B; [RootSignature(\"DescriptorTable(UAV(u0))\")] [numthreads(1, 1, 1)] void " \
    "main() { B[0] = 1; }"
#define KIND(name) ((uint32_t)(name)[0] | (name)[1] << 8 | (name)[2] << 16 | (name)[3] << 24)

GUID(CLSID_DxcLinker, 0xef6a8087, 0xb0ea, 0x4d56, 0x9e45, 0xd07e1a8b7806);

static void check_objects(void) {
    DxcCreate *create_instance = (DxcCreate *)find_function(library, "DxcCreateInstance");
    void *object = &object;
    assert(create_instance(&CLSID_DxcUtils, &IID_IDxcUtils, NULL) == E_POINTER);
    assert(create_instance(&IID_IDxcBlob, &IID_IUnknown, &object) == REGDB_E_CLASSNOTREG &&
           !object);
    assert(create_instance(&CLSID_DxcUtils, &IID_IDxcBlob, &object) == E_NOINTERFACE && !object);
    assert(com_query(utils, &IID_IDxcUtils, NULL) == E_POINTER);

    IDxcCompiler *older = query(compiler, &IID_IDxcCompiler2);
    assert(CALL(older, AddRef) == 3 && CALL(compiler, Release) == 2);
    void *identity = query(older, &IID_IUnknown);
    assert(identity == query(compiler, &IID_IUnknown) &&
           has_interface(older, &IID_IDxcVersionInfo3));
    com_release(identity);
    com_release(identity);
    com_release(older);
    IDxcLibrary *same = query(utils, &IID_IDxcLibrary);
    assert(CALL(same, SetMalloc, NULL) == E_NOTIMPL);
    com_release(same);
}

static bool is_string(IDxcBlob *blob, const Guid *iid, const void *text, size_t size) {
    IDxcBlob *string = query(blob, iid);
    size_t unit = iid == &IID_IDxcBlobWide ? sizeof(wchar_t) : 1;
    bool is_same = CALL(string, GetStringLength) == size / unit - 1 &&
                   !memcmp(CALL(string, GetStringPointer), text, size);
    com_release(string);
    return is_same;
}
#define IS_UTF8(blob, text) is_string(blob, &IID_IDxcBlobUtf8, text, sizeof(text))
#define IS_WIDE(blob, text) is_string(blob, &IID_IDxcBlobWide, text, sizeof(text))

static void *freed_block;

static void free_block(void *self, void *block) {
    (void)self;
    freed_block = freed_block ? freed_block : block;
    free(block);
}

static void *allocate_block(void *self, size_t size) {
    (void)self;
    return malloc(size);
}

static void check_blobs(void) {
    static const char text[] = "abcdef";
    IDxcBlob *blob, *part;
    OK(CALL(utils, CreateBlob, text, 3, DXC_CP_UTF8, &blob));
    assert(IS_UTF8(blob, "abc") && buffer_of(blob).size == 4 &&
           !has_interface(blob, &IID_IDxcBlobWide));
    release(blob);
    OK(CALL(utils, CreateBlob, "\xef\xbb\xbfxy", 5, DXC_CP_UTF8, &blob));
    assert(IS_UTF8(blob, "xy"));
    release(blob);
    OK(CALL(utils, CreateBlob, NULL, 0, DXC_CP_UTF8, &blob));
    assert(IS_UTF8(blob, "") && buffer_of(blob).size == 0);
    release(blob);

    OK(CALL(utils, CreateBlobFromPinned, text, 6, DXC_CP_UTF8, &blob));
    assert(buffer_of(blob).data == text && !has_interface(blob, &IID_IDxcBlobUtf8));
    assert(CALL(utils, CreateBlobFromBlob, blob, 4, 3, &part) == E_INVALIDARG && !part);
    OK(CALL(utils, CreateBlobFromBlob, blob, 2, 3, &part));
    assert(CALL(blob, Release) == 1 && buffer_of(part).data == text + 2 &&
           buffer_of(part).size == 3);
    release(part);

    static const IMallocMethods methods = {COUNTED_METHODS, .Alloc = allocate_block,
                                           .Free = free_block};
    Counted allocator = {&methods};
    char *block = strdup(text);
    OK(CALL(utils, MoveToBlob, block, (IMalloc *)&allocator, 7, DXC_CP_UTF8, &blob));
    assert(IS_UTF8(blob, "abcdef") && allocator.references > 0 && !freed_block);
    release(blob);
    assert(freed_block == block && allocator.references == 0);
}

static void check_files(void) {
    FILE *file = fopen("a.txt", "w");
    assert(file && fputs("\xef\xbb\xbftext", file) >= 0 && fclose(file) == 0);
    IDxcBlob *blob, *text;
    Bool is_known;
    uint32_t code_page;
    OK(CALL(utils, LoadFile, L"a.txt", NULL, &blob));
    OK(CALL(blob, GetEncoding, &is_known, &code_page));
    assert(!is_known && buffer_of(blob).size == 7);
    OK(CALL(utils, GetBlobAsUtf8, blob, &text));
    assert(IS_UTF8(text, "text"));
    release(text);
    release(blob);
    OK(CALL(utils, LoadFile, L"a.txt", &(uint32_t){DXC_CP_UTF8}, &blob));
    OK(CALL(blob, GetEncoding, &is_known, &code_page));
    assert(is_known && code_page == DXC_CP_UTF8 && buffer_of(blob).size == 4);
    OK(CALL(utils, GetBlobAsWide, blob, &text));
    assert(IS_WIDE(text, L"text"));
    release(text);
    release(blob);
    assert(CALL(utils, LoadFile, L"absent", NULL, &blob) == (HResult)0x80070002 && !blob);
    assert(CALL(utils, LoadFile, NULL, NULL, &blob) == E_POINTER);
}

static void check_encodings(void) {
    static const char16_t utf16[] = u"\ufeff\u00e9\U0001F600";
    static const char32_t utf32[] = U"\u00e9\U0001F600";
    static const char swapped[] = "\xfe\xff\x00\xe9\xd8\x3d\xde\x00";
    const DxcBuffer forms[] = {{utf16, sizeof utf16 - 2},
                               {utf32, sizeof utf32, DXC_CP_UTF32},
                               {swapped, sizeof swapped - 1},
                               {"\u00e9\U0001F600", 6}};
    IDxcBlob *blob, *narrow, *wide;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        OK(CALL(utils, CreateBlob, forms[i].data, forms[i].size, forms[i].code_page, &blob));
        OK(CALL(utils, GetBlobAsUtf8, blob, &narrow));
        OK(CALL(utils, GetBlobAsWide, blob, &wide));
        assert(IS_UTF8(narrow, "\u00e9\U0001F600") && IS_WIDE(wide, L"\u00e9\U0001F600"));
        com_release(narrow);
        com_release(wide);
        release(blob);
    }
    OK(CALL(utils, CreateBlob, "\xff", 1, DXC_CP_UTF8, &blob));
    assert(CALL(utils, GetBlobAsWide, blob, &wide) == DXC_E_STRING_ENCODING_FAILED && !wide);
    release(blob);

    static const wchar_t source[] = L"#error \u00e9";
    IDxcResult *result;
    OK(CALL(compiler, Compile, &(DxcBuffer){source, sizeof source, DXC_CP_WIDE},
            WORDS(CS, L"\u00fc.hlsl", L"-encoding", L"wide"), NULL, &IID_IDxcResult,
            (void **)&result));
    wide = query(output_of(result, DXC_OUT_ERRORS), &IID_IDxcBlobWide);
    assert(wcsstr(CALL(wide, GetStringPointer), L"\u00fc.hlsl:1:2: error: \u00e9"));
    com_release(wide);
    release(result);
}

static void check_arguments(void) {
    static const wchar_t *const expected[] = {L"a.hlsl", L"-E",  L"f",  L"-Zi", L"-Tx",
                                              L"-D",     L"A=1", L"-D", L"B",   L"-O1"};
    IDxcCompilerArgs *arguments;
    OK(CALL(utils, BuildArguments, L"a.hlsl", L"f", L"", WORDS(L"-E", L"g", L"-Zi", L"/Eh", L"-Tx"),
            (DxcDefine[]){{L"A", L"1"}, {L"B"}}, 2, &arguments));
    OK(CALL(arguments, AddArgumentsUTF8, &(const char *){"-O1"}, 1));
    assert(CALL(arguments, GetCount) == COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert(wcscmp(CALL(arguments, GetArguments)[i], expected[i]) == 0);
    release(arguments);
}

static bool is_named(IDxcResult *result, DxcOutKind kind, const wchar_t *expected) {
    IDxcBlob *blob, *name;
    OK(CALL(result, GetOutput, kind, &IID_IDxcBlob, (void **)&blob, &name));
    bool is_so = name && expected ? wcsstr(CALL(name, GetStringPointer), expected) != NULL
                                  : !name && !expected;
    com_release(blob);
    com_release(name);
    return is_so;
}

static unsigned kinds_of(IDxcResult *result) {
    unsigned kinds = 0;
    for (DxcOutKind kind = 0; kind < 20; kind++)
        kinds |= (unsigned)!!CALL(result, HasOutput, kind) << kind;
    assert(CALL(result, GetNumOutputs) == (uint32_t)__builtin_popcount(kinds));
    return kinds & ~(1U << DXC_OUT_ERRORS | 1U << DXC_OUT_REMARKS);
}

enum { USUAL_KINDS = 1 << DXC_OUT_OBJECT | 1 << DXC_OUT_SHADER_HASH | 1 << DXC_OUT_REFLECTION };

static HResult find_part(IDxcBlob *container, const char *name) {
    DxcBuffer buffer = buffer_of(container);
    return CALL(utils, GetDxilContainerPart, &buffer, KIND(name), &(void *){0}, &(uint32_t){0});
}

static void check_outputs(void) {
    IDxcResult *result =
        compile(STORE, WORDS(CS, L"-DN=2", L"-Fre", L"a.refl", L"-Qstrip_reflect"), NULL);
    assert(status_of(result) == S_OK && kinds_of(result) == USUAL_KINDS &&
           !*text_of(result, DXC_OUT_ERRORS));
    assert(CALL(result, PrimaryOutput) == DXC_OUT_OBJECT &&
           CALL(result, GetOutputByIndex, 1) == DXC_OUT_ERRORS);
    assert(is_named(result, DXC_OUT_REFLECTION, L"a.refl") &&
           is_named(result, DXC_OUT_OBJECT, NULL));
    assert(buffer_of(output_of(result, DXC_OUT_SHADER_HASH)).size == 20);
    assert(find_part(output_of(result, DXC_OUT_OBJECT), "STAT") == DXC_E_MISSING_PART);
    assert(find_part(output_of(result, DXC_OUT_SHADER_HASH), "STAT") == DXC_E_CONTAINER_INVALID);
    assert(CALL(result, GetOutput, DXC_OUT_PDB, &IID_IDxcBlob, &(void *){0}, NULL) == E_INVALIDARG);
    release(result);

    result = compile(WITH_SIGNATURE, WORDS(CS, L"-Qstrip_rootsignature"), NULL);
    assert(kinds_of(result) == (USUAL_KINDS | 1 << DXC_OUT_ROOT_SIGNATURE));
    OK(find_part(output_of(result, DXC_OUT_ROOT_SIGNATURE), "RTS0"));
    release(result);

    result = compile(STORE, WORDS(L"-DN=12345", L"-P", L"-Fi", L"a.i"), NULL);
    assert(kinds_of(result) == 1 << DXC_OUT_HLSL && CALL(result, PrimaryOutput) == DXC_OUT_HLSL);
    assert(strstr(text_of(result, DXC_OUT_HLSL), "gain * 12345") &&
           is_named(result, DXC_OUT_HLSL, L"a.i"));
    release(result);

    result = compile("no shader", WORDS(CS, L"a.hlsl", L"-M", L"-Fo", L"a.dxil"), NULL);
    assert(status_of(result) == S_OK && kinds_of(result) == 1 << DXC_OUT_TEXT);
    assert(strcmp(text_of(result, DXC_OUT_TEXT), "a.dxil: a.hlsl\n") == 0);
    release(result);
}

static void check_failures(void) {
    IDxcResult *result = compile("\nint x = ;", WORDS(CS), NULL);
    assert(status_of(result) == E_FAIL &&
           strstr(text_of(result, DXC_OUT_ERRORS), "hlsl.hlsl:2:9: error: "));
    assert(kinds_of(result) == 1 << DXC_OUT_OBJECT &&
           !buffer_of(output_of(result, DXC_OUT_OBJECT)).size);
    release(result);

    result = compile(STORE, WORDS(CS, L"-bad"), NULL);
    IDxcBlob *blob;
    OK(CALL(result, GetResult, &blob));
    assert(status_of(result) == E_INVALIDARG && !blob &&
           strstr(text_of(result, DXC_OUT_ERRORS), "-bad"));
    release(result);

    DxcBuffer source = {"x", 1};
    void *made;
    assert(CALL(compiler, Compile, NULL, WORDS(CS), NULL, &IID_IDxcResult, &made) == E_INVALIDARG);
    assert(CALL(compiler, Compile, &source, NULL, 1, NULL, &IID_IDxcResult, &made) == E_INVALIDARG);
    assert(CALL(compiler, Compile, &source, WORDS(CS), NULL, &IID_IDxcBlob, &made) == E_INVALIDARG);
    assert(CALL(compiler, Compile, &source, WORDS(CS), NULL, &IID_IDxcResult, NULL) ==
           E_INVALIDARG);
    assert(FAILED(CALL(compiler, Disassemble, &source, &IID_IDxcResult, &made)) && !made);
    OK(CALL(compiler, Compile, &(DxcBuffer){0}, WORDS(CS), NULL, &IID_IDxcResult,
            (void **)&result));
    assert(status_of(result) == E_FAIL);
    release(result);
}

static uint32_t thread_count(DxcBuffer buffer) {
    IShaderReflection *shader;
    OK(CALL(utils, CreateReflection, &buffer, &IID_ID3D12ShaderReflection, (void **)&shader));
    uint32_t count = CALL(shader, GetThreadGroupSize, NULL, NULL, NULL);
    OK(CALL(shader, GetResourceBindingDescByName, "Scale", &(BindDesc){0}));
    release(shader);
    return count;
}

static void check_debug_files(void) {
    IDxcResult *result = compile(STORE, WORDS(CS, L"-DN=2", L"-Zi"), NULL);
    assert(find_part(output_of(result, DXC_OUT_OBJECT), "ILDB") == DXC_E_MISSING_PART);
    assert(is_named(result, DXC_OUT_PDB, L".pdb") &&
           thread_count(buffer_of(output_of(result, DXC_OUT_PDB))) == 16);
    IDxcBlob *hash, *container;
    OK(CALL(utils, GetPDBContents, output_of(result, DXC_OUT_PDB), &hash, &container));
    assert(!memcmp(buffer_of(hash).data,
                   (const char *)buffer_of(output_of(result, DXC_OUT_SHADER_HASH)).data + 4, 16));
    OK(find_part(container, "ILDB"));
    release(hash);
    release(container);
    release(result);

    result =
        compile(STORE, WORDS(CS, L"-DN=2", L"-Zi", L"-Fd", L"named.pdb", L"-Qembed_debug"), NULL);
    OK(find_part(output_of(result, DXC_OUT_OBJECT), "ILDB"));
    assert(is_named(result, DXC_OUT_PDB, L"named.pdb"));
    release(result);
    result = compile(STORE, WORDS(CS, L"-DN=2", L"-Fd", L"named.pdb"), NULL);
    assert(status_of(result) == S_OK && kinds_of(result) == USUAL_KINDS);
    release(result);
    result = compile(STORE, WORDS(CS, L"-DN=2", L"-Zs"), NULL);
    assert(find_part(output_of(result, DXC_OUT_OBJECT), "ILDB") == DXC_E_MISSING_PART);
    assert(is_named(result, DXC_OUT_PDB, L".pdb"));
    release(result);
}

static void check_older_compiler(void) {
    IDxcCompiler *older = create(&CLSID_DxcCompiler, &IID_IDxcCompiler2);
    IDxcBlob *source, *blob;
    IDxcResult *result, *expected = compile(STORE, WORDS(CS, L"-DN=7"), NULL);
    DxcDefine define = {L"N", L"7"};
    OK(CALL(utils, CreateBlob, STORE, sizeof STORE, DXC_CP_ACP, &source));
    assert(CALL(older, Compile, source, NULL, NULL, NULL, NULL, 0, NULL, 0, NULL, &result) ==
           E_INVALIDARG);
    OK(CALL(older, Compile, source, NULL, L"main", L"cs_6_0", NULL, 0, &define, 1, NULL, &result));
    assert(are_equal(output_of(result, DXC_OUT_OBJECT), output_of(expected, DXC_OUT_OBJECT)));
    OK(CALL(older, Disassemble, output_of(result, DXC_OUT_OBJECT), &blob));
    assert(strstr(buffer_of(blob).data, "NumThreads=(8,2,1)"));
    release(blob);
    release(result);
    release(expected);

    OK(CALL(older, Preprocess, source, L"a.hlsl", NULL, 0, &define, 1, NULL, &result));
    OK(CALL(result, GetResult, &blob));
    release(result);
    assert(strstr(buffer_of(blob).data, "gain * 7"));
    release(blob);

    OK(CALL(older, Compile, source, L"a.hlsl", L"main", L"cs_6_0", WORDS(L"/Zi"), &define, 1, NULL,
            &result));
    OK(find_part(output_of(result, DXC_OUT_OBJECT), "ILDB"));
    release(result);

    wchar_t *name;
    OK(CALL(older, CompileWithDebug, source, L"a.hlsl", L"main", L"cs_6_0", WORDS(L"-Zi"), &define,
            1, NULL, &result, &name, &blob));
    assert(wcslen(name) == 36 && are_equal(blob, output_of(result, DXC_OUT_PDB)));
    assert(find_part(output_of(result, DXC_OUT_OBJECT), "ILDB") == DXC_E_MISSING_PART);
    shared_free(name);
    release(result);
    release(blob);
    release(source);
    release(older);
}

typedef struct Handler {
    Counted counted;
    wchar_t asked[1024];
} Handler;

/* DXC asks with the system's slash. */
static const wchar_t *with_forward_slashes(const wchar_t *path, wchar_t *copy) {
    assert(!wcschr(path, PLATFORM_SLASH == '/' ? '\\' : '/'));
    for (wchar_t *at = wcscpy(copy, path); (at = wcschr(at, PLATFORM_SLASH));)
        *at++ = '/';
    return copy;
}

static HResult load_source(void *self, const wchar_t *path, IDxcBlob **source) {
    static const struct {
        const wchar_t *path;
        DxcBuffer text;
    } files[] = {
        {L"./src/sub/a.h", {"#include \"../b.h\"\n#include \"./c.h\"\0", 35}},
        {L"./src/sub/../b.h", {"#pragma once\n#include <d.h>", 27, DXC_CP_UTF8}},
        {L"./src/sub/./c.h", {L"#define N 3", 11 * sizeof(wchar_t), DXC_CP_WIDE}},
        {L"/sdk/d.h", {""}},
        {L"private.bin", {"\xff\xfe\0\0\0\0\0\0", 8}},
    };
    wchar_t copy[64];
    path = with_forward_slashes(path, copy);
    wcscat(wcscat(((Handler *)self)->asked, path), L" ");
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (wcscmp(path, files[i].path) == 0)
            return CALL(utils, CreateBlobFromPinned, files[i].text.data, files[i].text.size,
                        files[i].text.code_page, source);
    *source = NULL;
    return wcsstr(path, L"inc") ? S_OK : E_FAIL; /* both say that there is no such file */
}

static void check_includes(void) {
    static const IDxcIncludeHandlerMethods methods = {COUNTED_METHODS, .LoadSource = load_source};
    static const char source[] = "#include \"sub\\a.h\"\n" STORE;
    Handler handler = {{&methods}};
    IDxcResult *result = compile(source,
                                 WORDS(CS, L"src/main.hlsl", L"-I", L"inc//x", L"-I", L"../up",
                                       L"-I", L"/sdk", L"-setprivate", L"private.bin"),
                                 (IDxcIncludeHandler *)&handler);
    assert(wcscmp(handler.asked, L"./src/sub/a.h ./src/sub/../b.h ./inc/x/d.h ./../up/d.h /sdk/d.h "
                                 L"./src/sub/./c.h private.bin ") == 0);
    assert(status_of(result) == S_OK && handler.counted.references == 0);
    DxcBuffer container = buffer_of(output_of(result, DXC_OUT_OBJECT));
    uint32_t size;
    OK(CALL(utils, GetDxilContainerPart, &container, KIND("PRIV"), &(void *){0}, &size));
    assert(size == 8);
    release(result);

    FILE *file = fopen("n.h", "w");
    assert(file && fputs("#define N 3", file) >= 0 && fclose(file) == 0);
    IDxcIncludeHandler *disk;
    OK(CALL(utils, CreateDefaultIncludeHandler, &disk));
    IDxcResult *with = compile("#include \"n.h\"\n" STORE, WORDS(CS), disk);
    IDxcResult *without = compile("#include \"n.h\"\n" STORE, WORDS(CS), NULL);
    assert(status_of(with) == S_OK &&
           strstr(text_of(without, DXC_OUT_ERRORS), "'n.h' file not found"));
    release(with);
    release(without);
    release(disk);
}

static void check_container_reflection(void) {
    IDxcContainerReflection *parts =
        create(&CLSID_DxcContainerReflection, &IID_IDxcContainerReflection);
    IDxcResult *result = compile(STORE, WORDS(CS, L"-DN=2"), NULL);
    uint32_t index, count, kind;
    void *reflection;
    assert(CALL(parts, GetPartCount, &count) == E_NOT_VALID_STATE);
    assert(CALL(parts, Load, output_of(result, DXC_OUT_SHADER_HASH)) == E_INVALIDARG);
    assert(thread_count(buffer_of(output_of(result, DXC_OUT_REFLECTION))) == 16);
    OK(CALL(parts, Load, output_of(result, DXC_OUT_OBJECT)));
    release(result);

    OK(CALL(parts, GetPartCount, &count));
    assert(count == 7 && CALL(parts, GetPartKind, count, &kind) == E_BOUNDS);
    assert(CALL(parts, FindFirstPartKind, KIND("RTS0"), &index) == (HResult)NOT_FOUND);
    assert(CALL(parts, GetPartReflection, 0, &IID_IUnknown, &reflection) == E_NOTIMPL);
    OK(CALL(parts, FindFirstPartKind, KIND("DXIL"), &index));
    assert(CALL(parts, GetPartReflection, index, &IID_ID3D12LibraryReflection, &reflection) ==
           E_NOINTERFACE);
    OK(CALL(parts, GetPartReflection, index, &IID_ID3D12ShaderReflection, &reflection));
    IDxcBlob *content;
    OK(CALL(parts, FindFirstPartKind, KIND("STAT"), &index));
    OK(CALL(parts, GetPartContent, index, &content));
    release(parts);
    assert(thread_count(buffer_of(content)) == 16);
    release(content);
    assert(CALL((IShaderReflection *)reflection, GetThreadGroupSize, NULL, NULL, NULL) == 16);
    release(reflection);
}

static void check_missing_names(void) {
    IDxcResult *result = compile(STORE, WORDS(CS, L"-DN=2"), NULL);
    DxcBuffer container = buffer_of(output_of(result, DXC_OUT_OBJECT));
    IShaderReflection *shader;
    OK(CALL(utils, CreateReflection, &container, &IID_ID3D12ShaderReflection, (void **)&shader));
    release(result);
    const IVariable *gain = CALL(shader, GetVariableByName, "gain"),
                    *absent = CALL(shader, GetVariableByName, "x");
    assert(CALL(gain, GetBuffer) == CALL(shader, GetConstantBufferByName, "Scale"));
    assert(CALL(shader, GetConstantBufferByIndex, 1) ==
           CALL(shader, GetConstantBufferByName, "Out"));
    assert(CALL(absent, GetDesc, &(VariableDesc){0}) == E_FAIL &&
           CALL(gain, GetDesc, NULL) == E_POINTER);
    assert(CALL(absent, GetBuffer) == CALL(shader, GetConstantBufferByIndex, 2));
    const IType *invalid = CALL(absent, GetType), *type = CALL(gain, GetType);
    assert(CALL(invalid, GetDesc, &(TypeDesc){0}) == E_FAIL &&
           CALL(invalid, GetSubType) == invalid);
    assert(CALL(type, GetMemberTypeByIndex, 0) == invalid && !CALL(type, GetMemberTypeByName, "x"));
    assert(!CALL(type, GetMemberTypeName, 0) && CALL(type, IsEqual, type) == S_FALSE);
    assert(CALL(shader, GetResourceBindingDescByName, "x", &(BindDesc){0}) == (HResult)NOT_FOUND);
    assert(CALL(shader, GetResourceBindingDesc, 2, &(BindDesc){0}) == E_INVALIDARG);
    assert(CALL(shader, GetInputParameterDesc, 0, &(ParameterDesc){0}) == E_INVALIDARG);
    release(shader);
}

/* Validates a container with one byte changed, or none for offset 0. */
static IDxcResult *validate(size_t offset) {
    IDxcValidator *validator = create(&CLSID_DxcValidator, &IID_IDxcValidator);
    IDxcResult *compiled = compile(STORE, WORDS(CS, L"-DN=2"), NULL), *result;
    IDxcBlob *container = output_of(compiled, DXC_OUT_OBJECT);
    uint8_t *byte = (uint8_t *)CALL(container, GetBufferPointer) + offset,
            changed = *byte ^= offset != 0;
    assert(CALL(validator, Validate, container, DXC_VALIDATE_MODULE_ONLY | DXC_VALIDATE_IN_PLACE,
                &result) == E_INVALIDARG);
    OK(CALL(validator, Validate, container, DXC_VALIDATE_IN_PLACE, &result));
    assert(*byte == changed &&
           (FAILED(status_of(result)) || are_equal(container, output_of(result, DXC_OUT_OBJECT))));
    release(compiled);
    release(validator);
    return result;
}

static void check_validator(void) {
    IDxcResult *result = validate(0);
    assert(status_of(result) == S_OK);
    release(result);
}

static void check_version(void) {
    IDxcVersionInfo *info = query(compiler, &IID_IDxcVersionInfo2);
    IDxcVersionInfo3 *custom = query(compiler, &IID_IDxcVersionInfo3);
    uint32_t major, minor, commits;
    char *hash, *text, source[128];
    OK(CALL(info, GetVersion, &major, &minor));
    OK(CALL(info, GetCommitInfo, &commits, &hash));
    OK(CALL(custom, GetCustomVersionString, &text));
    snprintf(source, sizeof source,
             "#if __DXC_VERSION_MAJOR != %u || __DXC_VERSION_MINOR != %u || __DXC_VERSION_COMMITS "
             "!= %u\n#error\n#endif",
             major, minor, commits);
    IDxcResult *result = compile(source, WORDS(L"-P"), NULL);
    assert(status_of(result) == S_OK && strlen(hash) == 8);
    puts(text);
    shared_free(hash);
    shared_free(text);
    release(result);
    com_release(custom);
    com_release(info);
}

static void report(const char *name, IDxcResult *result) {
    IDxcBlob *errors;
    OK(CALL(result, GetErrorBuffer, &errors));
    printf("%s: %08x %s\n", name, (uint32_t)status_of(result),
           (const char *)buffer_of(errors).data);
    com_release(errors);
    com_release(result);
}

/* Prints what becomes of each thing that hlslc does not do, and of a shader with an error. */
static void check_handing_over(void) {
    report("hull", compile("hull", WORDS(L"-T", L"hs_6_0", L"-unheard-of", L"a b"), NULL));
    report("spirv", compile("spirv", WORDS(CS, L"-spirv"), NULL));
    report("rays", compile("[shader(\"raygeneration\")] void f() {}", WORDS(L"-Tlib_6_3"), NULL));
    report("error", compile("error", WORDS(CS), NULL));
    report("changed", validate(4));
    void *linker;
    Counted allocator = {0};
    HResult created = ((DxcCreate2 *)find_function(library, "DxcCreateInstance2"))(
        (IMalloc *)&allocator, &CLSID_DxcLinker, &IID_IUnknown, &linker);
    printf("linker: %08x %s\n", (uint32_t)created,
           linker == &allocator ? "with the allocator" : "");
}

static void *work(void *expected) {
    for (int i = 0; i < 5; i++) {
        IDxcResult *result = compile(STORE, WORDS(CS, L"-DN=2", L"-Zi"), NULL);
        assert(are_equal(output_of(result, DXC_OUT_OBJECT), output_of(expected, DXC_OUT_OBJECT)));
        release(result);
        check_older_compiler();
        check_container_reflection();
        com_release(compile("hull", WORDS(L"-T", L"hs_6_0"), NULL));
    }
    return NULL;
}

static void check_threads(void) {
    IDxcResult *expected = compile(STORE, WORDS(CS, L"-DN=2", L"-Zi"), NULL);
    pthread_t threads[16];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        assert(pthread_create(&threads[i], NULL, work, expected) == 0);
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        pthread_join(threads[i], NULL);
    release(expected);
}

static const char *library_path;

static size_t heap_after(int rounds) {
    while (rounds-- > 0) {
        client_finish();
        client_start(library_path);
        check_encodings();
        check_outputs();
        check_failures();
        check_debug_files();
        check_older_compiler();
        check_includes();
        check_container_reflection();
        check_handing_over();
    }
    return heap_in_use();
}

/* It needs malloc's cache for each thread turned off, whose blocks count as taken. The library
 * stays loaded, as it always does on Linux; tests/windows/engine.cpp measures an unloading. */
static void check_leaks(void) {
    void *held = load_library(library_path);
    size_t settled = heap_after(3);
    assert(heap_after(20) <= settled + 128);
    assert(unload_library(held));
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } SCENARIOS[] = {
        {"objects", check_objects},
        {"blobs", check_blobs},
        {"files", check_files},
        {"encodings", check_encodings},
        {"arguments", check_arguments},
        {"outputs", check_outputs},
        {"failures", check_failures},
        {"debug-files", check_debug_files},
        {"older-compiler", check_older_compiler},
        {"includes", check_includes},
        {"container-reflection", check_container_reflection},
        {"missing-names", check_missing_names},
        {"validator", check_validator},
        {"version", check_version},
        {"handing-over", check_handing_over},
        {"threads", check_threads},
        {"leaks", check_leaks},
    };
    for (size_t i = 0; argc == 3 && i < COUNT_OF(SCENARIOS); i++) {
        if (strcmp(argv[2], SCENARIOS[i].name) == 0) {
            client_start(library_path = argv[1]);
            SCENARIOS[i].run();
            client_finish();
            return EXIT_SUCCESS;
        }
    }
    return EXIT_FAILURE;
}
