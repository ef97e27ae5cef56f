/* IDxcCompiler3, and the two older compilers in its terms. The object holds no state, so threads
 * may share it. */
#include "dxcompiler/arguments.h"
#include "dxcompiler/blob.h"
#include "dxcompiler/classes.h"
#include "dxcompiler/compile.h"
#include "dxcompiler/disassemble.h"
#include "dxcompiler/version.h"

static bool is_result_id(const Guid *iid) {
    return guid_is(iid, &IID_IDxcResult) || guid_is(iid, &IID_IDxcOperationResult);
}

static HResult compile_buffer(void *self, const DxcBuffer *source, WideWords words,
                              uint32_t word_count, IDxcIncludeHandler *handler, const Guid *iid,
                              void **result) {
    (void)self;
    if (!source || !result || (word_count && !words) || !is_result_id(iid))
        return E_INVALIDARG;
    *result = NULL;
    return compile_source(&(CompileCall){source, words, word_count, handler},
                          (IDxcResult **)result);
}

static HResult disassemble_buffer(void *self, const DxcBuffer *container, const Guid *iid,
                                  void **result) {
    (void)self;
    if (!container || !result || !is_result_id(iid))
        return E_INVALIDARG;
    *result = NULL;
    return disassemble(container, (IDxcResult **)result);
}

typedef enum { TASK_COMPILE, TASK_COMPILE_WITH_DEBUG_FILE, TASK_PREPROCESS } Task;

static bool has_flag(const ArgumentPieces *pieces, const wchar_t *name) {
    for (uint32_t i = 0; i < pieces->word_count; i++)
        if (wcsspn(pieces->words[i], L"-/") == 1 && wcscmp(pieces->words[i] + 1, name) == 0)
            return true;
    return false;
}

/* Debug information that has nowhere else to go is embedded. */
static HResult add_task(IDxcCompilerArgs *arguments, const ArgumentPieces *pieces, Task task) {
    static const wchar_t *const preprocess[] = {L"-P", L"-Fi", L"preprocessed.hlsl"},
                                *const embed[] = {L"-Qembed_debug"};
    if (task == TASK_PREPROCESS)
        return CALL(arguments, AddArguments, preprocess, COUNT_OF(preprocess));
    if (task == TASK_COMPILE && has_flag(pieces, L"Zi") && !has_flag(pieces, L"Qstrip_debug") &&
        !has_flag(pieces, L"Qembed_debug"))
        return CALL(arguments, AddArguments, embed, COUNT_OF(embed));
    return S_OK;
}

static HResult compile_pieces(IDxcBlob *source, const ArgumentPieces *pieces, Task task,
                              IDxcIncludeHandler *handler, IDxcResult **result) {
    if (!source || !result || (pieces->word_count && !pieces->words) ||
        (pieces->define_count && !pieces->defines) || (task != TASK_PREPROCESS && !pieces->profile))
        return E_INVALIDARG;
    *result = NULL;
    IDxcCompilerArgs *arguments;
    HResult built = compiler_args_build(pieces, &arguments);
    DEFER(com_release, arguments);
    if (!FAILED(built))
        built = add_task(arguments, pieces, task);
    if (FAILED(built))
        return built;
    DxcBuffer buffer = blob_buffer(source);
    CompileCall call = {&buffer, CALL(arguments, GetArguments), CALL(arguments, GetCount), handler};
    return compile_source(&call, result);
}

static HResult compile_blob(void *self, IDxcBlob *source, const wchar_t *source_name,
                            const wchar_t *entry, const wchar_t *profile, WideWords words,
                            uint32_t word_count, const DxcDefine *defines, uint32_t define_count,
                            IDxcIncludeHandler *handler, IDxcResult **result) {
    (void)self;
    ArgumentPieces pieces = {source_name, entry, profile, words, word_count, defines, define_count};
    return compile_pieces(source, &pieces, TASK_COMPILE, handler, result);
}

static HResult preprocess_blob(void *self, IDxcBlob *source, const wchar_t *source_name,
                               WideWords words, uint32_t word_count, const DxcDefine *defines,
                               uint32_t define_count, IDxcIncludeHandler *handler,
                               IDxcResult **result) {
    (void)self;
    ArgumentPieces pieces = {source_name, NULL, NULL, words, word_count, defines, define_count};
    return compile_pieces(source, &pieces, TASK_PREPROCESS, handler, result);
}

static HResult give_debug_file(IDxcResult *result, wchar_t **debug_name, IDxcBlob **debug_file) {
    IDxcBlob *file = NULL, *name = NULL;
    CALL(result, GetOutput, DXC_OUT_PDB, &IID_IDxcBlob, (void **)&file, &name);
    DEFER(com_release, file);
    DEFER(com_release, name);
    if (debug_name && name) {
        Bytes text = blob_bytes(name);
        if (!(*debug_name = platform_shared_allocate(text.size)))
            return E_OUTOFMEMORY;
        memcpy(*debug_name, text.data, text.size);
    }
    if (debug_file)
        *debug_file = com_retain(file);
    return S_OK;
}

static HResult compile_with_debug(void *self, IDxcBlob *source, const wchar_t *source_name,
                                  const wchar_t *entry, const wchar_t *profile, WideWords words,
                                  uint32_t word_count, const DxcDefine *defines,
                                  uint32_t define_count, IDxcIncludeHandler *handler,
                                  IDxcResult **result, wchar_t **debug_name,
                                  IDxcBlob **debug_file) {
    (void)self;
    if (debug_name)
        *debug_name = NULL;
    if (debug_file)
        *debug_file = NULL;
    ArgumentPieces pieces = {source_name, entry, profile, words, word_count, defines, define_count};
    Task task = debug_file ? TASK_COMPILE_WITH_DEBUG_FILE : TASK_COMPILE;
    HResult compiled = compile_pieces(source, &pieces, task, handler, result);
    if (FAILED(compiled))
        return compiled;
    HResult given = give_debug_file(*result, debug_name, debug_file);
    if (FAILED(given)) {
        com_release(*result);
        *result = NULL;
    }
    return given;
}

static HResult disassemble_blob(void *self, IDxcBlob *container, IDxcBlob **listing) {
    (void)self;
    if (!container || !listing)
        return E_INVALIDARG;
    *listing = NULL;
    DxcBuffer buffer = blob_buffer(container);
    IDxcResult *result = NULL;
    HResult status = disassemble(&buffer, &result);
    DEFER(com_release, result);
    if (!FAILED(status))
        CALL(result, GetStatus, &status);
    return FAILED(status) ? status
                          : CALL(result, GetOutput, DXC_OUT_DISASSEMBLY, &IID_IDxcBlobEncoding,
                                 (void **)listing, NULL);
}

static const IDxcCompiler3Methods methods = {OBJECT_METHODS, .Compile = compile_buffer,
                                             .Disassemble = disassemble_buffer};

static const IDxcCompilerMethods older_methods = {
    OBJECT_METHODS,
    .Compile = compile_blob,
    .Preprocess = preprocess_blob,
    .Disassemble = disassemble_blob,
    .CompileWithDebug = compile_with_debug,
};

const Class compiler_class = {
    sizeof(Object),
    {
        {&IID_IDxcCompiler3, &methods},
        {&IID_IDxcCompiler, &older_methods},
        {&IID_IDxcCompiler2, &older_methods},
        {&IID_IDxcVersionInfo, &version_methods},
        {&IID_IDxcVersionInfo2, &version_methods},
        {&IID_IDxcVersionInfo3, &version_string_methods},
    },
};
