#include "support/path.h"

#include <string.h>

size_t path_folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

bool path_names_folder(const char *path) {
    return *path && strchr("/\\", path[strlen(path) - 1]);
}

const char *path_tidy(Arena *arena, const char *path) {
    char *tidy = arena_alloc(arena, strlen(path) + 1), *end = tidy;
    if (*path == '/')
        *end++ = '/';
    const char *floor = end;
    for (size_t length; *path; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        bool is_parent = length == 2 && !strncmp(path, "..", 2);
        if (is_parent && end > floor) {
            for (end--; end > floor && end[-1] != '/';)
                end--;
        } else if (length > 1 || (length && *path != '.')) {
            end = mempcpy(end, path, length + (path[length] == '/'));
            floor = is_parent ? end : floor;
        }
    }
    *end = '\0';
    return tidy;
}
