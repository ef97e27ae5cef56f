#include "dxcompiler/encoding.h"

#include <errno.h>
#include <stdlib.h>
#include <unistr.h>

enum { CP_UTF16_SWAPPED = 1201, CP_UTF32_SWAPPED = 12001 };

size_t encoding_unit_size(uint32_t code_page) {
    if (code_page == DXC_CP_UTF32 || code_page == CP_UTF32_SWAPPED)
        return sizeof(uint32_t);
    return code_page == DXC_CP_UTF16 || code_page == CP_UTF16_SWAPPED ? sizeof(uint16_t) : 1;
}

uint32_t encoding_take_mark(Bytes *text) {
    static const struct {
        char bytes[5];
        uint8_t size;
        uint32_t code_page;
    } marks[] = {
        {"\xef\xbb\xbf", 3, DXC_CP_UTF8},      {"\xff\xfe\0\0", 4, DXC_CP_UTF32},
        {"\0\0\xfe\xff", 4, CP_UTF32_SWAPPED}, {"\xff\xfe", 2, DXC_CP_UTF16},
        {"\xfe\xff", 2, CP_UTF16_SWAPPED},
    };
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (text->size >= marks[i].size && !memcmp(text->data, marks[i].bytes, marks[i].size)) {
            *text = (Bytes){text->data + marks[i].size, text->size - marks[i].size};
            return marks[i].code_page;
        }
    }
    return DXC_CP_ACP;
}

bool encoding_is_terminated(Bytes text, uint32_t code_page) {
    size_t unit = encoding_unit_size(code_page);
    return text.size >= unit && text.size % unit == 0 &&
           !memcmp(text.data + text.size - unit, &(uint32_t){0}, unit);
}

/* In this machine's byte order, aligned, and with one NUL at the end. */
static Bytes terminated_copy(Bytes text, uint32_t code_page) {
    size_t unit = encoding_unit_size(code_page);
    size_t size = text.size + (encoding_is_terminated(text, code_page) ? 0 : unit);
    bool is_swapped = code_page == CP_UTF16_SWAPPED || code_page == CP_UTF32_SWAPPED;
    uint8_t *copy = calloc(1, size);
    if (copy && text.size)
        memcpy(copy, text.data, text.size);
    for (size_t i = 0; copy && is_swapped && i < text.size; i++)
        copy[i ^ (unit - 1)] = text.data[i];
    return (Bytes){copy, size};
}

static Bytes recode(const void *units, size_t count, size_t from_unit, size_t to_unit) {
    size_t length = 0;
    const void *text;
    if (to_unit == sizeof(uint8_t))
        text = from_unit == sizeof(uint16_t) ? u16_to_u8(units, count, NULL, &length)
                                             : u32_to_u8(units, count, NULL, &length);
    else if (to_unit == sizeof(uint16_t))
        text = from_unit == sizeof(uint8_t) ? u8_to_u16(units, count, NULL, &length)
                                            : u32_to_u16(units, count, NULL, &length);
    else
        text = from_unit == sizeof(uint8_t) ? u8_to_u32(units, count, NULL, &length)
                                            : u16_to_u32(units, count, NULL, &length);
    return (Bytes){text, length * to_unit};
}

HResult encoding_convert(Bytes text, uint32_t from, uint32_t to, Bytes *converted) {
    size_t from_unit = encoding_unit_size(from), to_unit = encoding_unit_size(to);
    *converted = (Bytes){0};
    if (text.size % from_unit != 0)
        return DXC_E_STRING_ENCODING_FAILED;
    Bytes copy = *converted = terminated_copy(text, from);
    if (!copy.data || from_unit == to_unit)
        return copy.data ? S_OK : E_OUTOFMEMORY;
    *converted = recode(copy.data, copy.size / from_unit, from_unit, to_unit);
    HResult result = converted->data   ? S_OK
                     : errno == ENOMEM ? E_OUTOFMEMORY
                                       : DXC_E_STRING_ENCODING_FAILED;
    free((void *)copy.data);
    return result;
}

HResult encoding_narrow(const wchar_t *wide, char **narrow) {
    Bytes text = {(const uint8_t *)wide, wcslen(wide) * sizeof *wide};
    HResult result = encoding_convert(text, DXC_CP_WIDE, DXC_CP_UTF8, &text);
    *narrow = (char *)text.data;
    return result;
}

HResult encoding_widen(const char *narrow, wchar_t **wide) {
    Bytes text;
    HResult result = encoding_convert(bytes_of_string(narrow), DXC_CP_UTF8, DXC_CP_WIDE, &text);
    *wide = (wchar_t *)text.data;
    return result;
}
