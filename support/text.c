#include "support/text.h"

#include <ctype.h>
#include <string.h>
#include <unictype.h>
#include <unistr.h>

#define UTF8_MARK "\xEF\xBB\xBF"
enum { BYTE_ORDER_MARK = 0xFEFF, SWAPPED_BYTE_ORDER_MARK = 0xFFFE, MAX_UTF8_LENGTH = 4 };

/* Characters that arrive by pasting from a web page or a word processor. */
typedef struct Lookalike {
    uint16_t code;
    char plain;
    char name[29];
} Lookalike;

static const Lookalike LOOKALIKES[] = {
    {0x00A0, ' ', "no-break space"},
    {0x00D7, '*', "multiplication sign"},
    {0x037E, ';', "Greek question mark"},
    {0x2002, ' ', "en space"},
    {0x2003, ' ', "em space"},
    {0x2009, ' ', "thin space"},
    {0x200B, ' ', "zero-width space"},
    {0x2010, '-', "hyphen"},
    {0x2011, '-', "non-breaking hyphen"},
    {0x2013, '-', "en dash"},
    {0x2014, '-', "em dash"},
    {0x2018, '\'', "left curly single quote"},
    {0x2019, '\'', "right curly single quote"},
    {0x201C, '"', "left curly double quote"},
    {0x201D, '"', "right curly double quote"},
    {0x201E, '"', "low curly double quote"},
    {0x202F, ' ', "narrow no-break space"},
    {0x2212, '-', "minus sign"},
    {0x3000, ' ', "ideographic space"},
    {0xFEFF, ' ', "byte order mark"},
    {0xFF08, '(', "full-width left parenthesis"},
    {0xFF09, ')', "full-width right parenthesis"},
    {0xFF0C, ',', "full-width comma"},
    {0xFF1B, ';', "full-width semicolon"},
};

static bool decode_utf16(Arena *arena, Bytes bytes, bool is_swapped, Text *text) {
    uint16_t *units = arena_copy(arena, bytes.data, bytes.size);
    if (is_swapped)
        for (size_t i = 0; i < bytes.size / 2; i++)
            units[i] = __builtin_bswap16(units[i]);
    size_t count = bytes.size / 2 - 1;
    /* There is room for the worst case, so the library does not allocate. */
    text->size = count * MAX_UTF8_LENGTH;
    uint8_t *room = arena_alloc(arena, text->size + 1);
    text->chars = (const char *)u16_to_u8(units + 1, count, room, &text->size);
    return text->chars && bytes.size % 2 == 0;
}

bool text_decode(Arena *arena, Bytes bytes, Text *text) {
    uint16_t first = 0;
    if (bytes.size >= sizeof first)
        memcpy(&first, bytes.data, sizeof first);
    if (first == BYTE_ORDER_MARK || first == SWAPPED_BYTE_ORDER_MARK)
        return decode_utf16(arena, bytes, first == SWAPPED_BYTE_ORDER_MARK, text);
    const char *chars = bytes.size ? (const char *)bytes.data : "";
    size_t mark = text_starts_with(chars, UTF8_MARK) ? strlen(UTF8_MARK) : 0;
    *text = (Text){chars + mark, bytes.size - mark};
    return true;
}

static size_t read_character(const char *chars, ucs4_t *code) {
    int length = u8_strmbtouc(code, (const uint8_t *)chars);
    return length > 0 ? (size_t)length : 0;
}

size_t text_character_length(const char *chars) {
    ucs4_t code;
    return read_character(chars, &code);
}

size_t text_letter_length(const char *chars) {
    ucs4_t code;
    size_t length = read_character(chars, &code);
    return length && uc_is_alpha(code) ? length : 0;
}

static const Lookalike *find_lookalike(const char *chars) {
    ucs4_t code;
    if ((unsigned char)*chars < 0x80 || !read_character(chars, &code))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(LOOKALIKES); i++)
        if (LOOKALIKES[i].code == code)
            return &LOOKALIKES[i];
    return NULL;
}

const char *text_name_character(Arena *arena, const char *chars) {
    ucs4_t code;
    size_t length = read_character(chars, &code);
    if (!length)
        return arena_format(arena, "byte 0x%02X", (unsigned char)*chars);
    const Lookalike *lookalike = find_lookalike(chars);
    if (lookalike)
        return arena_format(arena, "U+%04X (%s)", code, lookalike->name);
    if (code > 0xA0 || (code > ' ' && code < 0x7F))
        return arena_format(arena, "U+%04X ('%.*s')", code, (int)length, chars);
    return arena_format(arena, "U+%04X", code);
}

char text_plain_character(const char *chars) {
    const Lookalike *lookalike = find_lookalike(chars);
    return lookalike ? lookalike->plain : 0;
}

void text_print_on_one_line(Buffer *out, const char *text) {
    for (const uint8_t *at = (const uint8_t *)text; *at; at++) {
        if (iscntrl(*at))
            buffer_print(out, "\\%02X", *at);
        else
            buffer_u8(out, *at);
    }
}

#define IDENTIFIER_START "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_"

size_t text_identifier_length(const char *text) {
    return strspn(text, IDENTIFIER_START) ? strspn(text, IDENTIFIER_START "0123456789") : 0;
}

void text_print_readable(Buffer *out, const char *at, const char *end) {
    for (size_t length; at < end; at += length ? length : 1) {
        length = text_character_length(at);
        if (length && ((unsigned char)*at >= ' ' || *at == '\t' || *at == '\n'))
            buffer_append(out, at, length);
        else
            buffer_u8(out, '?');
    }
}
