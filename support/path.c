#include "support/path.h"

#include <string.h>

static bool is_slash(char character) {
    return character && strchr(PATH_SLASHES, character);
}

/* With the slash that follows it, if there is one. */
static size_t name_length(const char *path) {
    size_t length = strcspn(path, PATH_SLASHES);
    return length + is_slash(path[length]);
}

size_t path_root_length(const char *path) {
    if (HOST_HAS_WINDOWS_PATHS && *path && path[1] == ':')
        return strlen("C:") + is_slash(path[2]);
    if (!HOST_HAS_WINDOWS_PATHS || !is_slash(path[0]) || !is_slash(path[1]))
        return is_slash(*path);
    size_t server_end = strlen("//") + name_length(path + 2);
    return server_end + name_length(path + server_end);
}

size_t path_folder_length(const char *path) {
    size_t root = path_root_length(path), length = strlen(path);
    while (length > root && !is_slash(path[length - 1]))
        length--;
    return length;
}

bool path_names_folder(const char *path) {
    return *path && strchr("/\\", path[strlen(path) - 1]);
}

static char *copy_with_forward_slashes(char *end, const char *path, size_t length) {
    for (size_t i = 0; i < length; i++)
        *end++ = is_slash(path[i]) ? (char)'/' : path[i];
    return end;
}

const char *path_tidy(Arena *arena, const char *path) {
    size_t root = path_root_length(path);
    char *tidy = arena_alloc(arena, strlen(path) + 1);
    char *end = copy_with_forward_slashes(tidy, path, root);
    const char *floor = end;
    for (path += root; *path; path += name_length(path)) {
        size_t length = strcspn(path, PATH_SLASHES);
        bool is_parent = length == 2 && !strncmp(path, "..", 2);
        if (is_parent && end > floor) {
            for (end--; end > floor && end[-1] != '/';)
                end--;
        } else if (length > 1 || (length && *path != '.')) {
            end = copy_with_forward_slashes(end, path, name_length(path));
            floor = is_parent ? end : floor;
        }
    }
    *end = '\0';
    return tidy;
}
