/* The usual errors become errno values, in the words that they have on Linux. */
#include "support/windows/win32.h"

#include <errno.h>
#include <stdio.h>

/* Any other error is Windows' code with this bit. */
enum { WINDOWS_CODE = 1 << 30, LONGEST_TEXT = 256 };
/* MinGW-w64 10 lacks its name. */
enum { ERROR_DIRECTORY_NOT_SUPPORTED = 336 };

static const struct {
    DWORD code;
    int error;
    const char *text; /* in the first row of each error */
} ERRORS[] = {
    {ERROR_FILE_NOT_FOUND, ENOENT, "No such file or directory"},
    {ERROR_PATH_NOT_FOUND, ENOENT},
    {ERROR_INVALID_DRIVE, ENOENT},
    {ERROR_BAD_NETPATH, ENOENT},
    {ERROR_BAD_NET_NAME, ENOENT},
    {ERROR_INVALID_NAME, EINVAL, "The name is not valid on Windows"},
    {ERROR_BAD_PATHNAME, EINVAL},
    {ERROR_DIRECTORY, ENOTDIR, "Not a directory"},
    {ERROR_DIRECTORY_NOT_SUPPORTED, EISDIR, "Is a directory"},
    {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG, "File name too long"},
    {ERROR_CANT_RESOLVE_FILENAME, ELOOP, "Too many levels of symbolic links"},
    {ERROR_ACCESS_DENIED, EACCES, "Permission denied"},
    {ERROR_SHARING_VIOLATION, EBUSY, "Another program has it open"},
    {ERROR_LOCK_VIOLATION, EBUSY},
    {ERROR_USER_MAPPED_FILE, EBUSY},
    {ERROR_FILE_EXISTS, EEXIST, "File exists"},
    {ERROR_ALREADY_EXISTS, EEXIST},
    {ERROR_FILE_TOO_LARGE, EFBIG, "File too large"},
    {ERROR_DISK_FULL, ENOSPC, "No space left on device"},
    {ERROR_HANDLE_DISK_FULL, ENOSPC},
    {ERROR_BROKEN_PIPE, EPIPE, "Broken pipe"},
    {ERROR_NO_DATA, EPIPE},
    {ERROR_INVALID_HANDLE, EBADF, "Bad file descriptor"},
    {ERROR_BAD_EXE_FORMAT, ENOEXEC, "Not a program"},
    {ERROR_NOT_ENOUGH_MEMORY, ENOMEM, "Cannot allocate memory"},
    {ERROR_OUTOFMEMORY, ENOMEM},
};

int win32_error_from_code(DWORD code) {
    for (size_t i = 0; i < COUNT_OF(ERRORS); i++)
        if (ERRORS[i].code == code)
            return ERRORS[i].error;
    return (int)(WINDOWS_CODE | code);
}

int win32_last_error(void) {
    return win32_error_from_code(GetLastError());
}

DWORD win32_code_of_error(int error) {
    for (size_t i = 0; i < COUNT_OF(ERRORS); i++)
        if (ERRORS[i].error == error)
            return ERRORS[i].code;
    return (DWORD)error & ~WINDOWS_CODE;
}

/* The text lasts until the thread asks for another. */
static const char *text_of_code(DWORD code) {
    static _Thread_local char text[3 * LONGEST_TEXT];
    wchar_t wide[LONGEST_TEXT];
    DWORD flags = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS;
    DWORD length = FormatMessageW(flags | FORMAT_MESSAGE_MAX_WIDTH_MASK, NULL, code, 0, wide,
                                  LONGEST_TEXT, NULL);
    while (length && wcschr(L". ", wide[length - 1]))
        wide[--length] = L'\0';
    /* MinGW allocates a thread's variables at their first use, and they must outlive the guard. */
    MemoryGuard *guard = memory_suspend();
    if (!length || !WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, sizeof text, NULL, NULL))
        snprintf(text, sizeof text, "Error %lu of Windows", code);
    memory_resume(guard);
    return text;
}

const char *system_error_text(int error) {
    for (size_t i = 0; i < COUNT_OF(ERRORS); i++)
        if (ERRORS[i].error == error)
            return ERRORS[i].text;
    return error & WINDOWS_CODE ? text_of_code(win32_code_of_error(error)) : strerror(error);
}

bool system_is_missing(int error) {
    return error == ENOENT || error == ENOTDIR || error == EISDIR || error == ENAMETOOLONG ||
           error == EINVAL;
}
