#include "support/file_cache.h"

#include <errno.h>
#include <string.h>

FileText file_read_text(Arena *arena, const char *path) {
    FileText file = {0};
    Bytes bytes;
    file.error = system_read_file(arena, path, &bytes, &file.info);
    if (!file.error && !text_decode(arena, bytes, &file.text))
        file.error = EILSEQ;
    return file;
}

const char *file_error_text(int error) {
    return error == EILSEQ ? "it starts as UTF-16 text, but is damaged" : system_error_text(error);
}

static bool has_room(const FileCache *cache, Text text) {
    return cache->arena.size + text.size < cache->budget;
}

/* Shaders in different folders reach one header by different paths. They are matched by their text,
 * since a file that is saved meanwhile may have the identity that another one had. */
static FileText *keep(FileCache *cache, FileText file) {
    file.is_shared = has_room(cache, file.text);
    if (!file.error)
        file.text.chars =
            bytes_map_record(&cache->arena, &cache->by_text, file.text.chars, file.text.size, 0);
    return arena_copy(&cache->arena, &file, sizeof file);
}

/* A file is kept from the second time that it is asked for, since most inputs serve one job. */
FileText file_cache_read(FileCache *cache, Arena *arena, const char *path) {
    MONITOR_HOLD(&cache->monitor);
    FileText **known = bytes_map_find(&cache->by_path, path, strlen(path), sizeof *known);
    if (known && *known)
        return **known;
    FileText file = file_read_text(arena, path);
    bool is_pipe = !file.error && !file.info.is_regular;
    if (!is_pipe && !has_room(cache, file.text))
        return file;
    FileText **slot =
        (FileText **)bytes_map_slot(&cache->arena, &cache->by_path, path, strlen(path));
    return known || is_pipe ? *(*slot = keep(cache, file)) : file;
}

const void *file_cache_derive(FileCache *cache, Text text, FileCacheMaker *make, void *argument) {
    MONITOR_HOLD(&cache->monitor);
    const void *derived = map_get(&cache->derived, text.chars);
    if (!derived && has_room(cache, text)) {
        derived = make(&cache->arena, argument);
        *(const void **)map_slot(&cache->arena, &cache->derived, text.chars) = derived;
    }
    return derived;
}
