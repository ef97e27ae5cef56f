/* IDxcBlob and its kinds. A blob is an IDxcBlobUtf8 or IDxcBlobWide only if it is known to have
 * that encoding, and is empty or ends with a NUL, which its size then includes. */
#pragma once

#include "dxcompiler/encoding.h"

typedef struct Encoding {
    bool is_known;
    uint32_t code_page;
} Encoding;

#define BINARY ((Encoding){false, DXC_CP_ACP})
#define ENCODED_AS(code_page) ((Encoding){true, code_page})

/* The caller keeps the bytes for as long as the blob lives. */
HResult blob_pin(Bytes bytes, Encoding encoding, IDxcBlob **blob);
/* The blob frees the bytes through `allocator`. */
HResult blob_adopt(Bytes bytes, IMalloc *allocator, Encoding encoding, IDxcBlob **blob);
HResult blob_copy(Bytes bytes, Encoding encoding, IDxcBlob **blob);
HResult blob_load(const wchar_t *path, Encoding encoding, IDxcBlob **blob);
/* Bytes within another blob, which it keeps alive. */
HResult blob_within(IDxcBlob *whole, Bytes bytes, IDxcBlob **blob);
/* UTF-8 text in the code page DXC_CP_UTF8 or DXC_CP_WIDE. */
HResult blob_of_text(Bytes text, uint32_t code_page, IDxcBlob **blob);

/* These take the host's blobs too. */
HResult blob_as_text(IDxcBlob *blob, uint32_t code_page, IDxcBlob **text);
DxcBuffer blob_buffer(IDxcBlob *blob);

static inline Bytes blob_bytes(IDxcBlob *blob) {
    return (Bytes){CALL(blob, GetBufferPointer), CALL(blob, GetBufferSize)};
}

static inline Bytes dxc_buffer_bytes(const DxcBuffer *buffer) {
    return (Bytes){buffer->data, buffer->data ? buffer->size : 0};
}

/* As encoding_convert, after a byte order mark has had its say. */
HResult dxc_buffer_convert(const DxcBuffer *buffer, uint32_t code_page, Bytes *converted);
