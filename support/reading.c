#include "support/reading.h"

#include <errno.h>
#include <string.h>

enum {
    MAX_FILE_SIZE = 1 << 28, /* which also ends the reading of a device without end */
    READ_CHUNK_SIZE = 4096,
};

int read_to_end(Arena *arena, ReadSome *read_some, void *file, uint64_t expected, Bytes *contents) {
    if (expected > MAX_FILE_SIZE)
        return EFBIG;
    size_t size = 0, capacity = expected ? expected : READ_CHUNK_SIZE;
    uint8_t *data = arena_alloc_uncleared(arena, capacity + 1);
    for (size_t count = 1; count && (!expected || size < expected); size += count) {
        if (size == capacity) {
            if (capacity >= MAX_FILE_SIZE)
                return EFBIG;
            capacity *= 2;
            data = memcpy(arena_alloc_uncleared(arena, capacity + 1), data, size);
        }
        count = capacity - size;
        int error = read_some(file, data + size, &count);
        if (error)
            return error;
    }
    data[size] = 0;
    *contents = (Bytes){data, size};
    return 0;
}
