#include "dxcompiler/blob.h"

#include "dxcompiler/object.h"
#include "support/system.h"

#include <stdlib.h>

typedef struct Blob {
    Object object;
    Bytes bytes;
    Encoding encoding;
    void *block;        /* to be freed with the blob, or NULL */
    IMalloc *allocator; /* of that block, unless it is malloc's */
    IDxcBlob *whole;    /* that holds the bytes, or NULL */
} Blob;

static void *get_pointer(void *self) {
    return (void *)((Blob *)self)->bytes.data;
}

static size_t get_size(void *self) {
    return ((Blob *)self)->bytes.size;
}

static HResult get_encoding(void *self, Bool *is_known, uint32_t *code_page) {
    if (!is_known || !code_page)
        return E_POINTER;
    *is_known = ((Blob *)self)->encoding.is_known;
    *code_page = ((Blob *)self)->encoding.code_page;
    return S_OK;
}

static const void *get_string(void *self) {
    return get_size(self) ? get_pointer(self) : L"";
}

static size_t get_length(void *self) {
    size_t units = get_size(self) / encoding_unit_size(((Blob *)self)->encoding.code_page);
    return units ? units - 1 : 0;
}

static void dispose(void *object) {
    Blob *blob = object;
    if (!blob->allocator)
        free(blob->block);
    else if (blob->block)
        CALL(blob->allocator, Free, blob->block);
    com_release(blob->allocator);
    com_release(blob->whole);
}

static const IDxcBlobMethods methods = {
    OBJECT_METHODS,
    .GetBufferPointer = get_pointer,
    .GetBufferSize = get_size,
    .GetEncoding = get_encoding,
    .GetStringPointer = get_string,
    .GetStringLength = get_length,
};

#define BLOB_CLASS(string_iid)                  \
    {                                           \
        sizeof(Blob),                           \
            {{&IID_IDxcBlob, &methods},         \
             {&IID_IDxcBlobEncoding, &methods}, \
             {string_iid, &methods}},           \
            dispose                             \
    }

static const Class plain_class = BLOB_CLASS(NULL), utf8_class = BLOB_CLASS(&IID_IDxcBlobUtf8),
                   wide_class = BLOB_CLASS(&IID_IDxcBlobWide);

static bool is_string_encoding(Encoding encoding) {
    return encoding.code_page == DXC_CP_UTF8 || encoding.code_page == DXC_CP_WIDE;
}

/* `block` is freed on failure too. */
static HResult create(Bytes bytes, Encoding encoding, void *block, IDxcBlob **interface) {
    const Class *class = &plain_class;
    if (is_string_encoding(encoding) &&
        (!bytes.size || encoding_is_terminated(bytes, encoding.code_page)))
        class = encoding.code_page == DXC_CP_UTF8 ? &utf8_class : &wide_class;
    Blob *blob = object_new(class);
    *interface = (IDxcBlob *)blob;
    if (!blob) {
        free(block);
        return E_OUTOFMEMORY;
    }
    bool is_empty =
        bytes.size <= (class == &plain_class ? 0 : encoding_unit_size(encoding.code_page));
    blob->bytes = is_empty ? (Bytes){0} : bytes;
    blob->encoding = encoding;
    blob->block = block;
    return S_OK;
}

/* Text whose encoding is given needs no mark. */
static Bytes without_mark(Bytes bytes, Encoding encoding) {
    if (!bytes.data)
        return (Bytes){0};
    if (encoding.code_page != DXC_CP_ACP)
        encoding_take_mark(&bytes);
    return bytes;
}

HResult blob_pin(Bytes bytes, Encoding encoding, IDxcBlob **blob) {
    return blob ? create(without_mark(bytes, encoding), encoding, NULL, blob) : E_INVALIDARG;
}

HResult blob_adopt(Bytes bytes, IMalloc *allocator, Encoding encoding, IDxcBlob **blob) {
    HResult result = blob_pin(bytes, encoding, blob);
    if (!FAILED(result)) {
        ((Blob *)*blob)->block = (void *)bytes.data;
        ((Blob *)*blob)->allocator = com_retain(allocator);
    }
    return result;
}

static HResult convert(Bytes text, uint32_t from, uint32_t to, IDxcBlob **blob) {
    *blob = NULL;
    HResult result = encoding_convert(text, from, to, &text);
    return FAILED(result) ? result : create(text, ENCODED_AS(to), (void *)text.data, blob);
}

static HResult copy_exactly(Bytes bytes, Encoding encoding, IDxcBlob **blob) {
    void *copy = malloc(bytes.size + 1);
    *blob = NULL;
    if (!copy)
        return E_OUTOFMEMORY;
    if (bytes.size)
        memcpy(copy, bytes.data, bytes.size);
    return create((Bytes){copy, bytes.size}, encoding, copy, blob);
}

HResult blob_copy(Bytes bytes, Encoding encoding, IDxcBlob **blob) {
    if (!blob)
        return E_INVALIDARG;
    bytes = without_mark(bytes, encoding);
    return is_string_encoding(encoding)
               ? convert(bytes, encoding.code_page, encoding.code_page, blob)
               : copy_exactly(bytes, encoding, blob);
}

HResult blob_of_text(Bytes text, uint32_t code_page, IDxcBlob **blob) {
    return convert(text, DXC_CP_UTF8, code_page, blob);
}

typedef struct Reading {
    Arena arena;
    char *path;
    Bytes contents;
    int error;
} Reading;

static void read_file(void *argument) {
    Reading *reading = argument;
    reading->error = system_read_file(&reading->arena, reading->path, &reading->contents, NULL);
}

HResult blob_load(const wchar_t *path, Encoding encoding, IDxcBlob **blob) {
    if (!path || !blob)
        return E_POINTER;
    *blob = NULL;
    Reading reading = {0};
    HResult result = encoding_narrow(path, &reading.path);
    if (FAILED(result))
        return result;
    if (!memory_guard(NULL, read_file, &reading))
        result = E_OUTOFMEMORY;
    else if (reading.error)
        result = platform_file_error(reading.error);
    else
        result = copy_exactly(without_mark(reading.contents, encoding), encoding, blob);
    arena_free(&reading.arena);
    free(reading.path);
    return result;
}

HResult blob_within(IDxcBlob *whole, Bytes bytes, IDxcBlob **blob) {
    HResult result = blob_pin(bytes, BINARY, blob);
    if (!FAILED(result))
        ((Blob *)*blob)->whole = com_retain(whole);
    return result;
}

DxcBuffer blob_buffer(IDxcBlob *blob) {
    Bytes bytes = blob_bytes(blob);
    Bool is_known = false;
    uint32_t code_page = DXC_CP_ACP;
    IDxcBlob *encoded = NULL;
    if (!FAILED(com_query(blob, &IID_IDxcBlobEncoding, &encoded)) && encoded) {
        CALL(encoded, GetEncoding, &is_known, &code_page);
        com_release(encoded);
    }
    return (DxcBuffer){bytes.data, bytes.size, is_known ? code_page : DXC_CP_ACP};
}

HResult dxc_buffer_convert(const DxcBuffer *buffer, uint32_t code_page, Bytes *converted) {
    Bytes text = dxc_buffer_bytes(buffer);
    uint32_t marked = encoding_take_mark(&text);
    return encoding_convert(text, marked ? marked : buffer->code_page, code_page, converted);
}

HResult blob_as_text(IDxcBlob *blob, uint32_t code_page, IDxcBlob **text) {
    if (!blob || !text)
        return E_POINTER;
    if (!FAILED(com_query(blob, code_page == DXC_CP_UTF8 ? &IID_IDxcBlobUtf8 : &IID_IDxcBlobWide,
                          text)))
        return S_OK;
    *text = NULL;
    DxcBuffer buffer = blob_buffer(blob);
    Bytes converted;
    HResult result = dxc_buffer_convert(&buffer, code_page, &converted);
    return FAILED(result) ? result
                          : create(converted, ENCODED_AS(code_page), (void *)converted.data, text);
}
