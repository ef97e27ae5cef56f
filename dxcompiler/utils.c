/* IDxcUtils, and IDxcLibrary, which has most of the same methods under other names. */
#include "dxcompiler/arguments.h"
#include "dxcompiler/classes.h"
#include "dxcompiler/container.h"
#include "dxcompiler/fallback.h"
#include "dxcompiler/includes.h"
#include "dxcompiler/reflection/create.h"

/* No offset and no size mean all of it. */
static HResult slice_blob(void *self, IDxcBlob *whole, uint32_t offset, uint32_t size,
                          IDxcBlob **blob) {
    (void)self;
    if (!whole || !blob)
        return E_POINTER;
    *blob = NULL;
    Bytes bytes = blob_bytes(whole);
    if (offset || size)
        return bytes_slice(bytes, offset, size, &bytes) ? blob_within(whole, bytes, blob)
                                                        : E_INVALIDARG;
    return FAILED(com_query(whole, &IID_IDxcBlobEncoding, blob)) ? blob_within(whole, bytes, blob)
                                                                 : S_OK;
}

static HResult pin(void *self, const void *data, uint32_t size, uint32_t code_page,
                   IDxcBlob **blob) {
    (void)self;
    return blob_pin((Bytes){data, size}, ENCODED_AS(code_page), blob);
}

static HResult adopt(void *self, const void *data, IMalloc *allocator, uint32_t size,
                     uint32_t code_page, IDxcBlob **blob) {
    (void)self;
    return blob_adopt((Bytes){data, size}, allocator, ENCODED_AS(code_page), blob);
}

static HResult copy(void *self, const void *data, uint32_t size, uint32_t code_page,
                    IDxcBlob **blob) {
    (void)self;
    return blob_copy((Bytes){data, size}, ENCODED_AS(code_page), blob);
}

static HResult load(void *self, const wchar_t *path, const uint32_t *code_page, IDxcBlob **blob) {
    (void)self;
    return blob_load(path, code_page ? ENCODED_AS(*code_page) : BINARY, blob);
}

static HResult create_stream(void *self, IDxcBlob *blob, IUnknown **stream) {
    (void)self;
    if (!blob || !stream)
        return E_POINTER;
    *stream = NULL;
    IDxcUtils *utils;
    if (FAILED(
            fallback_create(NULL, &CLSID_DxcUtils, &IID_IDxcUtils, &utils, &(FallbackProblem){0})))
        return E_NOTIMPL;
    DEFER(com_release, utils);
    return CALL(utils, CreateReadOnlyStreamFromBlob, blob, stream);
}

static HResult create_include_handler(void *self, IDxcIncludeHandler **handler) {
    (void)self;
    return handler ? include_handler_create(handler) : E_POINTER;
}

static HResult as_utf8(void *self, IDxcBlob *blob, IDxcBlob **text) {
    (void)self;
    return blob_as_text(blob, DXC_CP_UTF8, text);
}

static HResult as_wide(void *self, IDxcBlob *blob, IDxcBlob **text) {
    (void)self;
    return blob_as_text(blob, DXC_CP_WIDE, text);
}

static HResult find_part(void *self, const DxcBuffer *container, uint32_t kind, void **data,
                         uint32_t *size) {
    (void)self;
    if (!container || !data || !size)
        return E_INVALIDARG;
    SCRATCH_ARENA(arena);
    Parts parts;
    HResult result = container_parts(&arena, dxc_buffer_bytes(container), &parts);
    if (FAILED(result))
        return result;
    const Part *part = parts_find_kind(&parts, kind);
    if (!part)
        return DXC_E_MISSING_PART;
    *data = (void *)part->bytes.data;
    *size = (uint32_t)part->bytes.size;
    return S_OK;
}

static HResult create_reflection(void *self, const DxcBuffer *data, const Guid *iid,
                                 void **reflection) {
    (void)self;
    if (!data || data->code_page != DXC_CP_ACP || !reflection)
        return E_INVALIDARG;
    return reflect_bytes(dxc_buffer_bytes(data), iid, reflection);
}

static HResult build_arguments(void *self, const wchar_t *source_name, const wchar_t *entry,
                               const wchar_t *profile, WideWords words, uint32_t word_count,
                               const DxcDefine *defines, uint32_t define_count,
                               IDxcCompilerArgs **arguments) {
    (void)self;
    ArgumentPieces pieces = {source_name, entry, profile, words, word_count, defines, define_count};
    return arguments ? compiler_args_build(&pieces, arguments) : E_POINTER;
}

static HResult open_debug_file(void *self, IDxcBlob *pdb, IDxcBlob **hash, IDxcBlob **container) {
    (void)self;
    if (!pdb || !container)
        return E_POINTER;
    SCRATCH_ARENA(arena);
    Bytes bytes;
    uint8_t digest[DIGEST_SIZE];
    HResult result = container_of_debug_file(&arena, blob_bytes(pdb), &bytes, digest);
    if (!FAILED(result))
        result = blob_copy(bytes, BINARY, container);
    if (FAILED(result) || !hash)
        return result;
    result = blob_copy((Bytes){digest, sizeof digest}, BINARY, hash);
    if (FAILED(result)) {
        com_release(*container);
        *container = NULL;
    }
    return result;
}

static HResult set_allocator(void *self, IMalloc *allocator) {
    (void)self, (void)allocator;
    return E_NOTIMPL; /* as in DXC */
}

static const IDxcUtilsMethods methods = {
    OBJECT_METHODS,
    .CreateBlobFromBlob = slice_blob,
    .CreateBlobFromPinned = pin,
    .MoveToBlob = adopt,
    .CreateBlob = copy,
    .LoadFile = load,
    .CreateReadOnlyStreamFromBlob = create_stream,
    .CreateDefaultIncludeHandler = create_include_handler,
    .GetBlobAsUtf8 = as_utf8,
    .GetBlobAsWide = as_wide,
    .GetDxilContainerPart = find_part,
    .CreateReflection = create_reflection,
    .BuildArguments = build_arguments,
    .GetPDBContents = open_debug_file,
};

static const IDxcLibraryMethods library_methods = {
    OBJECT_METHODS,
    .SetMalloc = set_allocator,
    .CreateBlobFromBlob = slice_blob,
    .CreateBlobFromFile = load,
    .CreateBlobWithEncodingFromPinned = pin,
    .CreateBlobWithEncodingOnHeapCopy = copy,
    .CreateBlobWithEncodingOnMalloc = adopt,
    .CreateIncludeHandler = create_include_handler,
    .CreateStreamFromBlobReadOnly = create_stream,
    .GetBlobAsUtf8 = as_utf8,
    .GetBlobAsWide = as_wide,
};

const Class utils_class = {sizeof(Object),
                           {{&IID_IDxcUtils, &methods}, {&IID_IDxcLibrary, &library_methods}}};
