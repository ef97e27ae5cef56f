/* Finds and reads files. */
#include "support/path.h"
#include "support/reading.h"
#include "support/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40 }; /* in one path, as in Linux */

/* Unlike strerror, this is the same in every locale and safe on any thread. */
const char *system_error_text(int error) {
    return strerrordesc_np(error);
}

bool system_is_missing(int error) {
    return error == ENOENT || error == ENOTDIR || error == EISDIR || error == ENAMETOOLONG;
}

bool system_exists(const char *path) {
    return access(path, F_OK) == 0;
}

static int read_some(void *file, void *room, size_t *size) {
    ssize_t count = TEMP_FAILURE_RETRY(read(*(int *)file, room, *size));
    *size = (size_t)count;
    return count < 0 ? errno : 0;
}

static FileInfo info_of(const struct stat *status) {
    return (FileInfo){{status->st_dev, status->st_ino}, S_ISREG(status->st_mode)};
}

int system_identify_file(const char *path, FileInfo *info) {
    struct stat status;
    if (stat(path, &status) != 0)
        return errno;
    *info = info_of(&status);
    return 0;
}

static void close_file(void *file) {
    close(*(int *)file);
}

static int read_open_file(Arena *arena, int file, Bytes *contents, FileInfo *info) {
    struct stat status;
    if (fstat(file, &status) != 0)
        return errno;
    if (S_ISDIR(status.st_mode))
        return EISDIR;
    if (info)
        *info = info_of(&status);
    uint64_t expected = S_ISREG(status.st_mode) ? (uint64_t)status.st_size : 0;
    return read_to_end(arena, read_some, &file, expected, contents);
}

int system_read_file(Arena *arena, const char *path, Bytes *contents, FileInfo *info) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return errno;
    DEFER(close_file, &file);
    return read_open_file(arena, file, contents, info);
}

int system_read_input(Arena *arena, Bytes *contents, FileInfo *info) {
    return read_open_file(arena, STDIN_FILENO, contents, info);
}

/* Unlike realpath, it goes on where a file or a folder is yet to be made. */
typedef struct Resolver {
    Arena *arena;
    ResolvedFolders *folders;
    uint32_t link_count;
    char text[PATH_MAX];
} Resolver;

static const char *resolve(Resolver *r, const char *path);

/* `path` is empty or ends in a slash, which the result lacks: the root is "". */
static const char *resolve_folder(Resolver *r, const char *path, size_t length) {
    Arena *lasting = r->folders->arena;
    void **known = bytes_map_slot(lasting, &r->folders->by_path, path, length);
    if (*known)
        return *known;
    const char *folder = "";
    if (length > 1)
        folder = resolve(r, arena_string(r->arena, path, length - 1));
    else if (!length)
        folder = getcwd(r->text, sizeof r->text) ? r->text : ".";
    return *known = arena_format(lasting, "%s", strcmp(folder, "/") == 0 ? "" : folder);
}

static const char *resolve(Resolver *r, const char *path) {
    size_t length = path_folder_length(path);
    const char *folder = resolve_folder(r, path, length), *name = path + length;
    if (!*name || strcmp(name, ".") == 0)
        return folder;
    if (strcmp(name, "..") == 0)
        return path_folder_length(folder)
                   ? arena_string(r->arena, folder, path_folder_length(folder) - 1)
                   : folder;
    const char *place = arena_format(r->arena, "%s/%s", folder, name);
    int size = (int)readlink(place, r->text, sizeof r->text);
    if (size <= 0 || ++r->link_count > MAX_LINKS)
        return place;
    return resolve(r,
                   arena_format(r->arena, "%s/%.*s", *r->text == '/' ? "" : folder, size, r->text));
}

const char *system_resolve_path(Arena *arena, ResolvedFolders *folders, const char *path) {
    return strlen(path) < PATH_MAX ? resolve(&(Resolver){arena, folders}, path) : path;
}

const char *system_fold_case(Arena *arena, const char *path) {
    (void)arena;
    return path;
}

static void close_folder(void *folder) {
    closedir(folder);
}

FolderNames system_list_folder(Arena *arena, const char *path) {
    FolderNames names = {0};
    DIR *folder = opendir(path);
    if (!folder && errno == ENOMEM)
        memory_exhausted();
    if (!folder)
        return names;
    DEFER(close_folder, folder);
    for (struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            VEC_PUSH(arena, names, arena_string(arena, entry->d_name, strlen(entry->d_name)));
    return names;
}
