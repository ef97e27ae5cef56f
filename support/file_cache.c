#include "support/file_cache.h"

#include "support/map.h"

#include <errno.h>
#include <string.h>

struct FileCache {
    Monitor monitor;
    Arena arena;
    BytesMap by_path, by_identity;
    Map derived; /* by the address of a text */
};

FileText file_read_text(Arena *arena, const char *path) {
    FileText file = {0};
    Bytes bytes;
    file.error = system_read_file(arena, path, &bytes, &file.identity);
    if (!file.error && !text_decode(arena, bytes, &file.text))
        file.error = EILSEQ;
    return file;
}

const char *file_error_text(int error) {
    return error == EILSEQ ? "it starts as UTF-16 text, but is damaged" : system_error_text(error);
}

FileCache *file_cache_create(void) {
    Arena arena = {0};
    FileCache *cache = NEW(&arena, FileCache);
    cache->arena = arena;
    return cache;
}

void file_cache_destroy(FileCache *cache) {
    Arena arena = cache->arena;
    arena_free(&arena);
}

/* Shaders in different folders reach one header by different paths. */
static FileText *read_new_path(FileCache *cache, const char *path) {
    FileText *file = NEW(&cache->arena, FileText);
    file->error = system_identify_file(path, &file->identity);
    if (file->error)
        return file;
    void **same =
        bytes_map_slot(&cache->arena, &cache->by_identity, &file->identity, sizeof file->identity);
    if (!*same) {
        *file = file_read_text(&cache->arena, path);
        *same = file;
    }
    return *same;
}

FileText file_cache_read(FileCache *cache, const char *path) {
    monitor_enter(&cache->monitor);
    void **slot = bytes_map_slot(&cache->arena, &cache->by_path, path, strlen(path));
    if (!*slot)
        *slot = read_new_path(cache, path);
    const FileText *file = *slot;
    monitor_leave(&cache->monitor);
    return *file;
}

const void *file_cache_derive(FileCache *cache, Text text, FileCacheMaker *make, void *argument) {
    monitor_enter(&cache->monitor);
    const void **slot = (const void **)map_slot(&cache->arena, &cache->derived, text.chars);
    if (!*slot)
        *slot = make(&cache->arena, argument);
    const void *derived = *slot;
    monitor_leave(&cache->monitor);
    return derived;
}
