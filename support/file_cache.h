/* Reads and decodes each file once for any number of compiles, on any number of threads. */
#pragma once

#include "support/system.h"
#include "support/text.h"

typedef struct FileCache FileCache;

typedef struct FileText {
    int error; /* an errno value, EILSEQ for damaged UTF-16; or 0 */
    Text text;
    FileIdentity identity;
} FileText;

FileCache *file_cache_create(void);
void file_cache_destroy(FileCache *cache);
/* The text holds for as long as the cache. */
FileText file_cache_read(FileCache *cache, const char *path);
/* What `make` has made of a text of this cache. It is called once for each text, with the cache's
 * arena, and must return. */
typedef const void *FileCacheMaker(Arena *arena, void *argument);
const void *file_cache_derive(FileCache *cache, Text text, FileCacheMaker *make, void *argument);
/* As file_cache_read, without a cache. */
FileText file_read_text(Arena *arena, const char *path);
/* Says why a file could not be read. */
const char *file_error_text(int error);
