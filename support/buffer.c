#include "support/buffer.h"

#include <stdio.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "numbers are copied as they are");

void *buffer_extend(Buffer *buffer, size_t size) {
    if (buffer->size + size >= buffer->capacity) {
        buffer->capacity = 2 * buffer->capacity + size + 64;
        uint8_t *grown = arena_alloc(buffer->arena, buffer->capacity);
        buffer->data = buffer->size ? memcpy(grown, buffer->data, buffer->size) : grown;
    }
    buffer->size += size;
    return buffer->data + buffer->size - size;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t size) {
    if (size)
        memcpy(buffer_extend(buffer, size), bytes, size);
}

void buffer_vprint(Buffer *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    vsnprintf(buffer_extend(buffer, length), length + 1, format, again);
    va_end(again);
}

void buffer_print(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(buffer, format, arguments);
    va_end(arguments);
}

void buffer_u8(Buffer *buffer, uint8_t value) {
    buffer_append(buffer, &value, sizeof value);
}

void buffer_u16(Buffer *buffer, uint16_t value) {
    buffer_append(buffer, &value, sizeof value);
}

void buffer_u32(Buffer *buffer, uint32_t value) {
    buffer_append(buffer, &value, sizeof value);
}

void buffer_u64(Buffer *buffer, uint64_t value) {
    buffer_append(buffer, &value, sizeof value);
}

void buffer_patch_u32(Buffer *buffer, size_t offset, uint32_t value) {
    memcpy(buffer->data + offset, &value, sizeof value);
}

void buffer_align(Buffer *buffer, size_t alignment) {
    buffer_extend(buffer, (alignment - buffer->size % alignment) % alignment);
}

void buffer_clear(Buffer *buffer) {
    if (buffer->size)
        memset(buffer->data, 0, buffer->size);
    buffer->size = 0;
}

bool bytes_slice(Bytes bytes, size_t offset, size_t size, Bytes *result) {
    if (offset > bytes.size || size > bytes.size - offset)
        return false;
    *result = (Bytes){bytes.data + offset, size};
    return true;
}

bool bytes_get(Bytes bytes, size_t offset, void *result, size_t size) {
    return bytes_slice(bytes, offset, size, &bytes) && memcpy(result, bytes.data, size);
}
