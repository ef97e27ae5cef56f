/* Finds and reads files. */
#include "support/path.h"
#include "support/reading.h"
#include "support/text.h"
#include "support/windows/win32.h"

#include <errno.h>
#include <wchar.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

bool system_exists(const char *path) {
    SCRATCH_ARENA(scratch);
    return GetFileAttributesW(win32_path(&scratch, path)) != INVALID_FILE_ATTRIBUTES;
}

const char *system_fold_case(Arena *arena, const char *path) {
    wchar_t *wide = win32_widen(arena, path);
    int count = (int)wcslen(wide);
    LCMapStringW(LOCALE_INVARIANT, LCMAP_UPPERCASE, wide, count, wide, count);
    return win32_narrow(arena, wide);
}

/* Some shares give every file the number 0. There the name has to stand for it. */
static uint64_t number_of(Arena *arena, const char *path, const BY_HANDLE_FILE_INFORMATION *facts) {
    if (facts->nFileIndexHigh || facts->nFileIndexLow)
        return (uint64_t)facts->nFileIndexHigh << 32 | facts->nFileIndexLow;
    const char *name = system_fold_case(arena, win32_narrow(arena, win32_path(arena, path)));
    return XXH3_64bits(name, strlen(name));
}

/* A device or a pipe has no identity. */
static int identify(Arena *arena, const char *path, HANDLE file, FileInfo *info) {
    *info = (FileInfo){0};
    if (GetFileType(file) != FILE_TYPE_DISK)
        return 0;
    BY_HANDLE_FILE_INFORMATION facts;
    if (!GetFileInformationByHandle(file, &facts))
        return win32_last_error();
    *info = (FileInfo){{facts.dwVolumeSerialNumber, number_of(arena, path, &facts)},
                       !(facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)};
    return 0;
}

int system_identify_file(const char *path, FileInfo *info) {
    *info = (FileInfo){0};
    /* To open a pipe is to connect to it. */
    if (system_names_stream(path))
        return 0;
    SCRATCH_ARENA(scratch);
    HANDLE file = win32_open(win32_path(&scratch, path), 0);
    if (file == INVALID_HANDLE_VALUE)
        return win32_last_error();
    DEFER(win32_close, &file);
    return identify(&scratch, path, file, info);
}

static int read_some(void *file, void *room, size_t *size) {
    DWORD count = 0;
    bool is_read = ReadFile(file, room, (DWORD)*size, &count, NULL);
    *size = count;
    return is_read || GetLastError() == ERROR_BROKEN_PIPE ? 0 : win32_last_error();
}

int win32_read_all(Arena *arena, HANDLE file, uint64_t expected, Bytes *contents) {
    return read_to_end(arena, read_some, file, expected, contents);
}

static int read_open_file(Arena *arena, HANDLE handle, Bytes *contents) {
    FILE_STANDARD_INFO facts;
    if (!GetFileInformationByHandleEx(handle, FileStandardInfo, &facts, sizeof facts))
        facts = (FILE_STANDARD_INFO){0}; /* a console has none */
    return facts.Directory ? EISDIR
                           : win32_read_all(arena, handle, facts.EndOfFile.QuadPart, contents);
}

int system_read_file(Arena *arena, const char *path, Bytes *contents, FileInfo *info) {
    HANDLE file = win32_open(win32_path(arena, path), GENERIC_READ);
    if (file == INVALID_HANDLE_VALUE)
        return win32_last_error();
    DEFER(win32_close, &file);
    int error = info ? identify(arena, path, file, info) : 0;
    return error ? error : read_open_file(arena, file, contents);
}

int system_read_input(Arena *arena, Bytes *contents, FileInfo *info) {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    /* Wine cannot identify a file that a shell of Linux has opened. It then counts as a pipe. */
    (void)identify(arena, "CONIN$", input, info);
    return read_open_file(arena, input, contents);
}

/* Through links, mapped drives and short names. NULL if nothing is there. */
static const char *final_path(Arena *arena, const char *path) {
    HANDLE file = win32_open(win32_path(arena, path), 0);
    DEFER(win32_close, &file);
    DWORD room = file == INVALID_HANDLE_VALUE ? 0 : GetFinalPathNameByHandleW(file, NULL, 0, 0);
    wchar_t *final = NEW_ARRAY(arena, wchar_t, room + 1);
    return room && GetFinalPathNameByHandleW(file, final, room + 1, 0) ? win32_narrow(arena, final)
                                                                       : NULL;
}

static const char *resolve(Arena *arena, ResolvedFolders *folders, const char *path);

/* `path` ends in a slash, and so does the result. */
static const char *resolve_folder(Arena *arena, ResolvedFolders *folders, const char *path,
                                  size_t length) {
    void **known = bytes_map_slot(folders->arena, &folders->by_path, path, length);
    if (*known)
        return *known;
    const char *written = arena_string(arena, path, length), *folder = final_path(arena, written);
    if (!folder && length > path_root_length(path))
        folder = resolve(arena, folders, arena_string(arena, path, length - 1));
    folder = folder ? folder : written;
    return *known = arena_format(folders->arena, path_names_folder(folder) ? "%s" : "%s\\", folder);
}

/* Opening a file is slow, and only a link or a short name such as SHADER~1.HLS needs it. */
static bool may_be_alias(Arena *arena, const char *path, const char *name) {
    DWORD attributes = GetFileAttributesW(win32_path(arena, path));
    return attributes != INVALID_FILE_ATTRIBUTES &&
           (attributes & FILE_ATTRIBUTE_REPARSE_POINT || strchr(name, '~'));
}

/* `path` is a full one. */
static const char *resolve(Arena *arena, ResolvedFolders *folders, const char *path) {
    size_t length = path_folder_length(path);
    const char *name = path + length;
    const char *final = may_be_alias(arena, path, name) ? final_path(arena, path) : NULL;
    if (final || !length)
        return final ? final : path;
    return arena_format(arena, "%s%s", resolve_folder(arena, folders, path, length), name);
}

/* Without the prefix of a long path, and with forward slashes. */
const char *system_resolve_path(Arena *arena, ResolvedFolders *folders, const char *path) {
    path = resolve(arena, folders, win32_narrow(arena, win32_path(arena, path)));
    if (text_take_prefix(&path, "\\\\?\\UNC\\"))
        path = arena_format(arena, "//%s", path);
    else if (text_starts_with(path, "\\\\?\\") && strchr(path, ':'))
        path += strlen("\\\\?\\");
    return path_tidy(arena, path);
}

static void close_search(void *search) {
    FindClose(search);
}

FolderNames system_list_folder(Arena *arena, const char *path) {
    FolderNames names = {0};
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(win32_path(arena, arena_format(arena, "%s/*", path)), &entry);
    if (search == INVALID_HANDLE_VALUE)
        return names;
    DEFER(close_search, search);
    do {
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0)
            VEC_PUSH(arena, names, win32_narrow(arena, entry.cFileName));
    } while (FindNextFileW(search, &entry));
    return names;
}
