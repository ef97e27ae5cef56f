#include "support/windows/win32.h"

#include "support/text.h"

#include <wchar.h>

enum {
    /* CreateDirectory's limit, less the room for a temporary file's name. */
    LONGEST_PLAIN_PATH = MAX_PATH - 48,
    /* More than this can fail on a pipe or a share. */
    WRITTEN_AT_ONCE = 1 << 20,
};

wchar_t *win32_widen(Arena *arena, const char *text) {
    int count = (int)strlen(text) + 1;
    wchar_t *wide = NEW_ARRAY(arena, wchar_t, count);
    MultiByteToWideChar(CP_UTF8, 0, text, count, wide, count);
    return wide;
}

char *win32_narrow(Arena *arena, const wchar_t *text) {
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = arena_alloc(arena, (size_t)size + 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    return narrow;
}

static wchar_t *with_long_prefix(Arena *arena, const char *path) {
    if (text_starts_with(path, "\\\\?\\") || text_starts_with(path, "\\\\.\\"))
        return win32_widen(arena, path);
    bool is_on_server = text_starts_with(path, "\\\\");
    return win32_widen(arena, is_on_server ? arena_format(arena, "\\\\?\\UNC%s", path + 1)
                                           : arena_format(arena, "\\\\?\\%s", path));
}

wchar_t *win32_path(Arena *arena, const char *path) {
    wchar_t *wide = win32_widen(arena, path), *full;
    DWORD room, length = MAX_PATH;
    do {
        room = length;
        full = NEW_ARRAY(arena, wchar_t, room);
        length = GetFullPathNameW(wide, room, full, NULL);
    } while (length > room);
    if (!length)
        return wide;
    return length <= LONGEST_PLAIN_PATH ? full : with_long_prefix(arena, win32_narrow(arena, full));
}

HANDLE win32_open(const wchar_t *path, DWORD access) {
    return CreateFileW(path, access, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS,
                       NULL);
}

void win32_close(void *handle) {
    HANDLE open = *(HANDLE *)handle;
    if (open && open != INVALID_HANDLE_VALUE)
        CloseHandle(open);
}

int win32_write_all(HANDLE file, Bytes contents) {
    DWORD count;
    for (size_t done = 0; done < contents.size; done += count)
        if (!WriteFile(file, contents.data + done,
                       (DWORD)min(contents.size - done, WRITTEN_AT_ONCE), &count, NULL))
            return win32_last_error();
    return 0;
}
