/* What lies between our text and errors and those of Windows. */
#pragma once

#include "support/system.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

/* GetLastError, as an error of support/system.h. Call it at once, since allocating clears that. */
int win32_last_error(void);
/* The same for a code of Windows, and back. */
int win32_error_from_code(DWORD code);
DWORD win32_code_of_error(int error);

wchar_t *win32_widen(Arena *arena, const char *text);
char *win32_narrow(Arena *arena, const wchar_t *text);

/* From the root, without `.` and `..`. If it is long, it has the prefix that lifts MAX_PATH. */
wchar_t *win32_path(Arena *arena, const char *path);
/* Opens a file or a folder that is there, and keeps nobody else from it. */
HANDLE win32_open(const wchar_t *path, DWORD access);
/* For DEFER. It takes the address of a handle, which may be NULL or invalid. */
void win32_close(void *handle);
int win32_write_all(HANDLE file, Bytes contents);
/* `expected` is the file's size, or 0 where only reading can tell. */
int win32_read_all(Arena *arena, HANDLE file, uint64_t expected, Bytes *contents);

/* The path of a file in the folder of a DLL, or of the program if `module` is NULL. NULL if that
 * cannot be told. */
const char *win32_path_beside(Arena *arena, HMODULE module, const char *name);
