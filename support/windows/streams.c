/* A console gets UTF-16, whatever its code page is. A file or a pipe gets the bytes as they are. */
#include "support/windows/win32.h"

enum { CONVERTED_AT_ONCE = 4096, MAX_UTF8_LENGTH = 4 };

static HANDLE handle_of(Stream stream) {
    return GetStdHandle(stream == STREAM_OUTPUT ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

/* Of the first part of the text, which cuts no character in two. */
static int part_size(const uint8_t *text, size_t size) {
    if (size <= CONVERTED_AT_ONCE)
        return (int)size;
    int part = CONVERTED_AT_ONCE;
    while (part > CONVERTED_AT_ONCE - MAX_UTF8_LENGTH && (text[part] & 0xC0) == 0x80)
        part--;
    return part;
}

/* It allocates nothing, since it may have to say that memory has run out. */
static int write_to_console(HANDLE console, Bytes text) {
    wchar_t wide[CONVERTED_AT_ONCE];
    for (size_t done = 0; done < text.size;) {
        int size = part_size(text.data + done, text.size - done);
        int count = MultiByteToWideChar(CP_UTF8, 0, (const char *)text.data + done, size, wide,
                                        CONVERTED_AT_ONCE);
        if (!WriteConsoleW(console, wide, (DWORD)count, &(DWORD){0}, NULL))
            return win32_last_error();
        done += (size_t)size;
    }
    return 0;
}

int system_write_stream(Stream stream, Bytes contents) {
    HANDLE handle = handle_of(stream);
    return GetConsoleMode(handle, &(DWORD){0}) ? write_to_console(handle, contents)
                                               : win32_write_all(handle, contents);
}

/* A console understands escape sequences only once it has been asked to. */
bool system_is_terminal(Stream stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode) &&
           SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}
