#include "client.h"

void *library;
IDxcUtils *utils;
IDxcCompiler3 *compiler;

void client_start(const char *path) {
    library = load_library(path);
    assert(library);
    utils = create(&CLSID_DxcUtils, &IID_IDxcUtils);
    compiler = create(&CLSID_DxcCompiler, &IID_IDxcCompiler3);
}

void client_finish(void) {
    release(utils);
    release(compiler);
    assert(unload_library(library));
}

void *create(const Guid *class, const Guid *iid) {
    void *object;
    OK(((DxcCreate *)find_function(library, "DxcCreateInstance"))(class, iid, &object));
    return object;
}

void *query(void *interface, const Guid *iid) {
    void *found;
    OK(com_query(interface, iid, &found));
    return found;
}

bool has_interface(void *interface, const Guid *iid) {
    void *found = NULL;
    HResult result = com_query(interface, iid, &found);
    assert(result == (found ? S_OK : E_NOINTERFACE));
    com_release(found);
    return found;
}

void release(void *interface) {
    assert(CALL((IUnknown *)interface, Release) == 0);
}

IDxcResult *compile(const char *source, WideWords words, uint32_t count,
                    IDxcIncludeHandler *handler) {
    IDxcResult *result;
    DxcBuffer buffer = {source, strlen(source), DXC_CP_UTF8};
    OK(CALL(compiler, Compile, &buffer, words, count, handler, &IID_IDxcResult, (void **)&result));
    return result;
}

HResult status_of(IDxcResult *result) {
    HResult status;
    OK(CALL(result, GetStatus, &status));
    return status;
}

IDxcBlob *output_of(IDxcResult *result, DxcOutKind kind) {
    IDxcBlob *blob;
    OK(CALL(result, GetOutput, kind, &IID_IDxcBlob, (void **)&blob, NULL));
    com_release(blob);
    return blob;
}

const char *text_of(IDxcResult *result, DxcOutKind kind) {
    IDxcBlob *text = query(output_of(result, kind), &IID_IDxcBlobUtf8);
    com_release(text);
    return CALL(text, GetStringPointer);
}

DxcBuffer buffer_of(IDxcBlob *blob) {
    return (DxcBuffer){CALL(blob, GetBufferPointer), CALL(blob, GetBufferSize)};
}

bool are_equal(IDxcBlob *a, IDxcBlob *b) {
    DxcBuffer x = buffer_of(a), y = buffer_of(b);
    return x.size == y.size && memcmp(x.data, y.data, x.size) == 0;
}

HResult counted_query(void *self, const Guid *iid, void **found) {
    (void)self, (void)iid;
    *found = NULL;
    return E_NOINTERFACE;
}

unsigned long counted_add(void *self) {
    return ++((Counted *)self)->references;
}

unsigned long counted_release(void *self) {
    return --((Counted *)self)->references;
}
