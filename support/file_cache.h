/* Keeps the text of files for any number of compiles, on any number of threads. */
#pragma once

#include "support/system.h"
#include "support/text.h"

/* Set the budget, and leave the rest zero. Release its arena after the last compile. */
typedef struct FileCache {
    /* Once its arena is this large it takes in only pipes, which cannot be read again. */
    size_t budget;

    Monitor monitor;
    Arena arena;
    BytesMap by_path, by_text;
    Map derived; /* by the address of a text */
} FileCache;

typedef struct FileText {
    int error; /* an errno value, EILSEQ for damaged UTF-16; or 0 */
    Text text;
    FileInfo info;
    bool is_shared; /* file_cache_derive takes the text */
} FileText;

/* The text is the cache's, or else in `arena`. */
FileText file_cache_read(FileCache *cache, Arena *arena, const char *path);
/* What `make` has made of a shared text, or NULL if there is no room for that. It is called once
 * for each text, with the cache's arena, and must not call diag_fatal. */
typedef const void *FileCacheMaker(Arena *arena, void *argument);
const void *file_cache_derive(FileCache *cache, Text text, FileCacheMaker *make, void *argument);
/* As file_cache_read, without a cache. */
FileText file_read_text(Arena *arena, const char *path);
/* Says why a file could not be read. */
const char *file_error_text(int error);
