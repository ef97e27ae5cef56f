/* Converts between UTF-8, which the compiler reads and writes, and the encodings of a host. */
#pragma once

#include "dxcompiler/dxc_interfaces.h"
#include "support/buffer.h"

/* Of one unit of text, in bytes. */
size_t encoding_unit_size(uint32_t code_page);
/* Drops a byte order mark, and returns the code page that it names; or else DXC_CP_ACP. */
uint32_t encoding_take_mark(Bytes *text);
bool encoding_is_terminated(Bytes text, uint32_t code_page);

/* `to` is DXC_CP_UTF8 or DXC_CP_WIDE. The result is for free(), and ends with one NUL, which its
 * size includes. A code page that is no form of Unicode is taken for UTF-8. */
HResult encoding_convert(Bytes text, uint32_t from, uint32_t to, Bytes *converted);
/* The same for strings. */
HResult encoding_narrow(const wchar_t *wide, char **narrow);
HResult encoding_widen(const char *narrow, wchar_t **wide);

static inline Bytes bytes_of_string(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}
