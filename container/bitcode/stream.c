#include "container/bitcode/stream.h"

#include "container/bitcode/codes.h"

#include <assert.h>
#include <string.h>

enum {
    WORD_BITS = 32,
    RECORD_VBR = 6,
    BYTES_PER_NUMBER = 11, /* at most, for 64 bits in chunks of 4 or more */
    BYTES_PER_HEADER = 64,
};

static size_t size_of(const Stream *s) {
    return (size_t)(s->cursor.byte - s->start);
}

static void grow(Stream *s, size_t extra) {
    size_t size = size_of(s), capacity = 2 * size + extra;
    s->start = memcpy(arena_alloc(s->arena, capacity), s->start, size);
    s->cursor.byte = s->start + size;
    s->limit = s->start + capacity;
}

/* Makes room, so that the functions that put bits need not check. They work on a copy of the
 * cursor, which can stay in registers, and which the caller stores back. */
static inline Cursor reserve(Stream *s, size_t bytes) {
    if (bytes + BYTES_PER_HEADER > (size_t)(s->limit - s->cursor.byte))
        grow(s, bytes + BYTES_PER_HEADER);
    return s->cursor;
}

static inline void put_fixed(Cursor *at, uint32_t value, uint32_t width) {
    at->bits |= (uint64_t)value << at->bit_count;
    at->bit_count += width;
    memcpy(at->byte, &at->bits, sizeof at->bits);
    at->byte += at->bit_count / 8;
    at->bits >>= at->bit_count & ~7u;
    at->bit_count %= 8;
}

/* Chunks of `width` bits, whose top bit says that another follows. */
static inline void put_vbr(Cursor *at, uint64_t value, uint32_t width) {
    uint32_t more = 1u << (width - 1);
    for (; value >= more; value >>= width - 1)
        put_fixed(at, (value & (more - 1)) | more, width);
    put_fixed(at, (uint32_t)value, width);
}

static void align_to_word(Stream *s) {
    put_fixed(&s->cursor, 0, -(8 * size_of(s) + s->cursor.bit_count) % WORD_BITS);
}

Stream *stream_new(Arena *arena, size_t size) {
    Stream *s = NEW(arena, Stream);
    s->arena = arena;
    s->block = s->blocks;
    s->block->id_width = OUTERMOST_ID_WIDTH;
    s->cursor.byte = s->start = arena_alloc(arena, size + BYTES_PER_HEADER);
    s->limit = s->start + size + BYTES_PER_HEADER;
    put_fixed(&s->cursor, BITCODE_MAGIC, WORD_BITS);
    return s;
}

Bytes stream_bytes(const Stream *s) {
    return (Bytes){s->start, size_of(s)};
}

static void put_literal_operand(Cursor *at, uint32_t literal) {
    put_fixed(at, 1, 1);
    put_vbr(at, literal, 8);
}

static void define_abbreviation(Stream *s, const Abbreviation *abbreviation) {
    uint32_t count = 0;
    while (count < MAX_ABBREVIATION_OPERANDS && abbreviation->operands[count].encoding)
        count++;
    Cursor at = reserve(s, 0);
    put_fixed(&at, DEFINE_ABBREVIATION, s->block->id_width);
    put_vbr(&at, 1 + count, 5);
    put_literal_operand(&at, abbreviation->code);
    for (uint32_t i = 0; i < count; i++) {
        Encoding encoding = abbreviation->operands[i].encoding;
        if (encoding == ENCODE_LITERAL) {
            put_literal_operand(&at, abbreviation->operands[i].value);
            continue;
        }
        put_fixed(&at, 0, 1);
        put_fixed(&at, encoding, 3);
        if (encoding != ENCODE_ARRAY)
            put_vbr(&at, abbreviation->operands[i].value, 5);
    }
    s->cursor = at;
}

void block_begin(Stream *s, uint32_t id, const Abbreviation *abbreviations, uint32_t count) {
    assert(s->block < s->blocks + MAX_BLOCK_DEPTH);
    uint32_t id_width = 3;
    while (FIRST_ABBREVIATION + count > 1u << id_width)
        id_width++;
    reserve(s, 0);
    put_fixed(&s->cursor, ENTER_BLOCK, s->block->id_width);
    put_vbr(&s->cursor, id, 8);
    put_vbr(&s->cursor, id_width, 4);
    align_to_word(s);
    put_fixed(&s->cursor, 0, WORD_BITS); /* the block's length in words */
    *++s->block = (struct OpenBlock){(uint32_t)size_of(s), id_width, abbreviations};
    for (uint32_t i = 0; i < count; i++)
        define_abbreviation(s, &abbreviations[i]);
}

void block_end(Stream *s) {
    reserve(s, 0);
    put_fixed(&s->cursor, END_BLOCK, s->block->id_width);
    align_to_word(s);
    uint32_t words = (uint32_t)((size_of(s) - s->block->start) / sizeof words);
    memcpy(s->start + s->block->start - sizeof words, &words, sizeof words);
    s->block--;
}

void record_add_text(Stream *s, const char *text) {
    for (; *text; text++)
        record_add(s, (uint8_t)*text);
}

static inline void put_array(Cursor *at, const uint64_t *numbers, uint32_t count) {
    put_vbr(at, count, RECORD_VBR);
    for (uint32_t i = 0; i < count; i++)
        put_vbr(at, numbers[i], RECORD_VBR);
}

void record_write(Stream *s, uint32_t code, const uint64_t *numbers, uint32_t count) {
    Cursor at = reserve(s, (size_t)count * BYTES_PER_NUMBER);
    put_fixed(&at, PLAIN_RECORD, s->block->id_width);
    put_vbr(&at, code, RECORD_VBR);
    put_array(&at, numbers, count);
    s->cursor = at;
}

void record_end(Stream *s, uint32_t code) {
    record_write(s, code, s->record.items, s->record.count);
    s->record.count = 0;
}

void record_end_abbreviated(Stream *s, uint32_t abbreviation) {
    const uint64_t *numbers = s->record.items;
    uint32_t count = s->record.count;
    const Abbreviation *form = &s->block->abbreviations[abbreviation];
    Cursor at = reserve(s, (size_t)count * BYTES_PER_NUMBER);
    put_fixed(&at, FIRST_ABBREVIATION + abbreviation, s->block->id_width);
    for (uint32_t i = 0; i < count; i++) {
        Encoding encoding = form->operands[i].encoding;
        if (encoding == ENCODE_VBR) {
            put_vbr(&at, numbers[i], form->operands[i].value);
        } else if (encoding == ENCODE_FIXED) {
            put_fixed(&at, (uint32_t)numbers[i], form->operands[i].value);
        } else if (encoding == ENCODE_ARRAY) {
            put_array(&at, numbers + i, count - i);
            break;
        }
    }
    s->cursor = at;
    s->record.count = 0;
}

void record_end_with_text(Stream *s, uint32_t abbreviation, Bytes text) {
    record_end_abbreviated(s, abbreviation);
    Cursor at = reserve(s, text.size);
    put_vbr(&at, text.size, RECORD_VBR);
    size_t done = 0;
    for (uint32_t word; done + sizeof word <= text.size; done += sizeof word) {
        memcpy(&word, text.data + done, sizeof word);
        put_fixed(&at, word, WORD_BITS);
    }
    for (; done < text.size; done++)
        put_fixed(&at, text.data[done], 8);
    s->cursor = at;
}
