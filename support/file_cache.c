#include "support/file_cache.h"

#include "support/map.h"

#include <errno.h>
#include <string.h>

struct FileCache {
    Monitor monitor;
    Arena arena;
    BytesMap by_path;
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

FileText file_cache_read(FileCache *cache, const char *path) {
    monitor_enter(&cache->monitor);
    void **slot = bytes_map_slot(&cache->arena, &cache->by_path, path, strlen(path));
    if (!*slot) {
        FileText file = file_read_text(&cache->arena, path);
        *slot = arena_copy(&cache->arena, &file, sizeof file);
    }
    const FileText *file = *slot;
    monitor_leave(&cache->monitor);
    return *file;
}
