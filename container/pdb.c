/* A PDB is a file of blocks. Its header points to a list of the directory's blocks, and the
 * directory gives the size and the blocks of each stream. Here all of them are consecutive. */
#include "container/pdb.h"

#include <string.h>

#define MAGIC "Microsoft C/C++ MSF 7.00\r\n\032DS"

enum { BLOCK_SIZE = 512, FREE_MAP_BLOCK = 1, FIRST_FREE_BLOCK = 3, VERSION_VC70 = 20000404 };
enum { STREAM_INFO = 1, STREAM_CONTAINER = 5, STREAM_COUNT };

typedef struct FileHeader {
    char magic[32];
    uint32_t block_size, free_map_block, block_count, directory_size, reserved, directory_list;
} FileHeader;

typedef struct InfoStream {
    uint32_t version, time, age;
    uint8_t id[DIGEST_SIZE];
    /* An empty table of named streams. */
    uint32_t names_size, name_count, capacity, rest[4];
} InfoStream;

/* Appends `bytes` as whole blocks, and their numbers to `list`. */
static void append_blocks(Buffer *file, Bytes bytes, Buffer *list) {
    size_t block = file->size / BLOCK_SIZE;
    buffer_append(file, bytes.data, bytes.size);
    buffer_align(file, BLOCK_SIZE);
    for (; block < file->size / BLOCK_SIZE; block++)
        buffer_u32(list, (uint32_t)block);
}

Bytes pdb_wrap(Arena *arena, Bytes container, const uint8_t id[DIGEST_SIZE]) {
    InfoStream info = {VERSION_VC70, .age = 1, .capacity = 1};
    memcpy(info.id, id, DIGEST_SIZE);
    const Bytes streams[STREAM_COUNT] = {
        [STREAM_INFO] = {(const uint8_t *)&info, sizeof info},
        [STREAM_CONTAINER] = container,
    };

    Buffer file = {.arena = arena}, directory = {.arena = arena}, list = {.arena = arena};
    buffer_extend(&file, (size_t)FIRST_FREE_BLOCK * BLOCK_SIZE);
    buffer_u32(&directory, STREAM_COUNT);
    for (int i = 0; i < STREAM_COUNT; i++)
        buffer_u32(&directory, (uint32_t)streams[i].size);
    for (int i = 0; i < STREAM_COUNT; i++)
        append_blocks(&file, streams[i], &directory);
    append_blocks(&file, buffer_bytes(&directory), &list);
    size_t list_block = file.size / BLOCK_SIZE;
    buffer_append(&file, list.data, list.size);
    buffer_align(&file, BLOCK_SIZE);

    *(FileHeader *)file.data = (FileHeader){
        .magic = MAGIC,
        .block_size = BLOCK_SIZE,
        .free_map_block = FREE_MAP_BLOCK,
        .block_count = (uint32_t)(file.size / BLOCK_SIZE),
        .directory_size = (uint32_t)directory.size,
        .directory_list = (uint32_t)list_block,
    };
    return buffer_bytes(&file);
}

typedef struct Reader {
    Arena *arena;
    Bytes file;
    uint32_t block_size;
} Reader;

/* Joins the blocks whose numbers start at `*at` in `list`, and moves `at` past those. */
static bool read_stream(const Reader *r, Bytes list, size_t *at, uint32_t size, Bytes *stream) {
    if (size > r->file.size)
        return false;
    uint8_t *data = arena_alloc(r->arena, size);
    *stream = (Bytes){data, size};
    for (size_t done = 0; done < size; done += r->block_size, *at += sizeof(uint32_t)) {
        uint32_t block;
        if (!bytes_get(list, *at, &block, sizeof block) ||
            !bytes_get(r->file, (size_t)block * r->block_size, data + done,
                       size - done < r->block_size ? size - done : r->block_size))
            return false;
    }
    return true;
}

bool pdb_unwrap(Arena *arena, Bytes file, Bytes *container, uint8_t id[DIGEST_SIZE]) {
    FileHeader header;
    if (!bytes_get(file, 0, &header, sizeof header) ||
        memcmp(header.magic, MAGIC, sizeof MAGIC) != 0 || !header.block_size)
        return false;
    Reader r = {arena, file, header.block_size};
    size_t at = (size_t)header.directory_list * header.block_size;
    Bytes directory, streams[STREAM_COUNT];
    struct {
        uint32_t count, sizes[STREAM_COUNT];
    } start;
    if (!read_stream(&r, file, &at, header.directory_size, &directory) ||
        !bytes_get(directory, 0, &start, sizeof start) || start.count < STREAM_COUNT)
        return false;
    at = sizeof(uint32_t) * (1 + (size_t)start.count);
    for (int i = 0; i < STREAM_COUNT; i++)
        if (!read_stream(&r, directory, &at, start.sizes[i], &streams[i]))
            return false;
    *container = streams[STREAM_CONTAINER];
    return bytes_get(streams[STREAM_INFO], offsetof(InfoStream, id), id, DIGEST_SIZE);
}
