/* Writes files so that no failure or Ctrl-C leaves one in part, as far as other programs let us. */
#include "support/path.h"
#include "support/windows/win32.h"

#include <errno.h>

/* A virus scanner or an indexer lets go of a file within about a second. */
enum { LONGEST_PAUSE_MILLISECONDS = 512 };

typedef struct Output {
    Arena *arena;
    const char *path;
    const wchar_t *wide;
    Bytes contents;
    Durability durability;
} Output;

/* Each thread that has a temporary file shares it. */
static SRWLOCK temporaries = SRWLOCK_INIT;

/* It runs on a thread of its own, and the next handler ends the process. */
static BOOL WINAPI wait_for_temporaries(DWORD event) {
    (void)event;
    AcquireSRWLockExclusive(&temporaries);
    return FALSE;
}

void system_delay_interrupts(void) {
    SetConsoleCtrlHandler(wait_for_temporaries, TRUE);
}

static int write_and_close(const Output *output, HANDLE file) {
    if (file == INVALID_HANDLE_VALUE)
        return win32_last_error();
    int error = win32_write_all(file, output->contents);
    if (!error && output->durability == WRITE_WAIT_FOR_DISK && !FlushFileBuffers(file))
        error = win32_last_error();
    CloseHandle(file);
    return error;
}

static int move_file(const Output *output, const wchar_t *from, const wchar_t *to) {
    DWORD waits = output->durability == WRITE_WAIT_FOR_DISK ? MOVEFILE_WRITE_THROUGH : 0;
    return MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | waits) ? 0 : win32_last_error();
}

/* Windows replaces no file that is open. If its holder shares deletion, it can be moved aside, and
 * goes when it is closed. If it shares only writing, as fopen does, it is written over as by DXC.
 */
static int replace_open_file(const Output *output, const wchar_t *temporary, const wchar_t *aside) {
    if (move_file(output, output->wide, aside) != 0)
        return write_and_close(output, CreateFileW(output->wide, GENERIC_WRITE, SHARE_ALL, NULL,
                                                   TRUNCATE_EXISTING, 0, NULL));
    int error = move_file(output, temporary, output->wide);
    if (error)
        move_file(output, aside, output->wide);
    else
        DeleteFileW(aside);
    return error;
}

static int put_in_place(const Output *output, const wchar_t *temporary, const wchar_t *aside) {
    for (DWORD pause = 1;; pause *= 2) {
        int error = move_file(output, temporary, output->wide);
        if (!error)
            return 0;
        if (error == EACCES || error == EBUSY)
            error = replace_open_file(output, temporary, aside);
        if (error != EBUSY || pause > LONGEST_PAUSE_MILLISECONDS) {
            DeleteFileW(temporary);
            return error;
        }
        Sleep(pause);
    }
}

/* In the output's folder, since a rename cannot cross volumes. */
static const wchar_t *temporary_path(const Output *output, const char *extension) {
    return win32_path(output->arena,
                      arena_format(output->arena, "%.*s.hlslc-%lx-%llx.%s",
                                   (int)path_folder_length(output->path), output->path,
                                   GetCurrentThreadId(), system_nanoseconds(), extension));
}

static int replace_file(const Output *output) {
    const wchar_t *temporary = temporary_path(output, "tmp"),
                  *aside = temporary_path(output, "old");
    AcquireSRWLockShared(&temporaries);
    int error = write_and_close(output, CreateFileW(temporary, GENERIC_WRITE, 0, NULL, CREATE_NEW,
                                                    FILE_ATTRIBUTE_NORMAL, NULL));
    if (error)
        DeleteFileW(temporary);
    else
        error = put_in_place(output, temporary, aside);
    ReleaseSRWLockShared(&temporaries);
    return error;
}

/* Most outputs of a rebuild come out as they were. The first byte is written again, so that the
 * date is from the file system's clock and MSBuild's tracker sees an output. */
static bool touch_if_unchanged(const Output *output) {
    HANDLE file = win32_open(output->wide, GENERIC_READ | GENERIC_WRITE);
    DEFER(win32_close, &file);
    FILE_STANDARD_INFO facts;
    Bytes old, new = output->contents;
    return file != INVALID_HANDLE_VALUE &&
           GetFileInformationByHandleEx(file, FileStandardInfo, &facts, sizeof facts) &&
           facts.NumberOfLinks == 1 && win32_read_all(output->arena, file, new.size, &old) == 0 &&
           old.size == new.size &&memcmp(old.data, new.data, new.size) == 0 &&
           WriteFile(file, new.data, 1, &(DWORD){0}, &(OVERLAPPED){0});
}

static int make_folder(Arena *arena, const char *path, size_t length) {
    if (length <= path_root_length(path))
        return 0;
    const char *folder = arena_string(arena, path, length - 1);
    const wchar_t *wide = win32_path(arena, folder);
    DWORD attributes = GetFileAttributesW(wide);
    if (attributes != INVALID_FILE_ATTRIBUTES)
        return attributes & FILE_ATTRIBUTE_DIRECTORY ? 0 : ENOTDIR;
    int error = make_folder(arena, folder, path_folder_length(folder));
    if (!error && !CreateDirectoryW(wide, NULL))
        error = win32_last_error();
    return error == EEXIST ? 0 : error;
}

int system_make_parent_folders(Arena *arena, const char *path) {
    const char *full = win32_narrow(arena, win32_path(arena, path));
    return make_folder(arena, full, path_folder_length(full));
}

/* NUL, CON and pipes have full paths such as \\.\NUL. Only a drive's has a colon there. */
bool system_names_stream(const char *path) {
    SCRATCH_ARENA(scratch);
    const wchar_t *full = win32_path(&scratch, path);
    return wcsncmp(full, L"\\\\.\\", 4) == 0 && !wcschr(full, L':');
}

/* A link stays, and the file that it leads to is replaced. */
static int write_over(Output *output, const WIN32_FILE_ATTRIBUTE_DATA *old) {
    if (old->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)
        return EISDIR;
    if (old->dwFileAttributes & FILE_ATTRIBUTE_READONLY)
        return EACCES;
    if (old->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) {
        Arena *arena = output->arena;
        output->path = system_resolve_path(arena, &(ResolvedFolders){arena}, output->path);
        output->wide = win32_path(arena, output->path);
    }
    bool may_be_same = output->contents.size && !old->nFileSizeHigh &&
                       old->nFileSizeLow == output->contents.size &&
                       output->durability != WRITE_WAIT_FOR_DISK;
    return may_be_same && touch_if_unchanged(output) ? 0 : replace_file(output);
}

int system_write_file(Arena *arena, const char *path, Bytes contents, Durability durability) {
    Output output = {arena, path, win32_path(arena, path), contents};
    if (system_names_stream(path))
        return write_and_close(&output, win32_open(output.wide, GENERIC_WRITE));
    output.durability = durability;
    WIN32_FILE_ATTRIBUTE_DATA old;
    if (GetFileAttributesExW(output.wide, GetFileExInfoStandard, &old))
        return write_over(&output, &old);
    int error =
        GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : system_make_parent_folders(arena, path);
    return error ? error : replace_file(&output);
}
