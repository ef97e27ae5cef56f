/* Bytes or text that grow at the end, in an arena. */
#pragma once

#include "support/arena.h"

#include <stdarg.h>
#include <stdbool.h>

typedef struct Bytes {
    const uint8_t *data;
    size_t size;
} Bytes;

/* These are false if `bytes` ends too soon. The second copies. */
bool bytes_slice(Bytes bytes, size_t offset, size_t size, Bytes *result);
bool bytes_get(Bytes bytes, size_t offset, void *result, size_t size);

/* Start with `(Buffer){.arena = arena}`. A NUL always follows the contents. */
typedef struct Buffer {
    Arena *arena;
    uint8_t *data;
    size_t size, capacity;
} Buffer;

/* Appends `size` zero bytes and returns their address, which holds until the next append. */
void *buffer_extend(Buffer *buffer, size_t size);
void buffer_append(Buffer *buffer, const void *bytes, size_t size);
void buffer_print(Buffer *buffer, const char *format, ...)
    __attribute__((format(HOST_PRINTF, 2, 3)));
void buffer_vprint(Buffer *buffer, const char *format, va_list arguments)
    __attribute__((nonnull(2)));
/* Numbers are written little-endian. */
void buffer_u8(Buffer *buffer, uint8_t value);
void buffer_u16(Buffer *buffer, uint16_t value);
void buffer_u32(Buffer *buffer, uint32_t value);
void buffer_u64(Buffer *buffer, uint64_t value);
void buffer_patch_u32(Buffer *buffer, size_t offset, uint32_t value);
/* Appends zeros up to the next multiple of `alignment`. */
void buffer_align(Buffer *buffer, size_t alignment);
/* Empties the buffer, and keeps its memory. */
void buffer_clear(Buffer *buffer);

static inline Bytes buffer_bytes(const Buffer *buffer) {
    return (Bytes){buffer->data, buffer->size};
}

static inline const char *buffer_text(const Buffer *buffer) {
    return buffer->data ? (const char *)buffer->data : "";
}

/* Unlike those of buffer_bytes, these have an address even if there are none. */
static inline Bytes buffer_text_bytes(const Buffer *buffer) {
    return (Bytes){(const uint8_t *)buffer_text(buffer), buffer->size};
}
