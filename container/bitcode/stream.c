#include "container/bitcode/stream.h"

#include "container/bitcode/codes.h"

#include <assert.h>
#include <string.h>

enum {
    WORD_BITS = 32,
    RECORD_VBR = 6,
    WORDS_PER_NUMBER = 3, /* at most, for 64 bits in chunks of 4 or more */
    WORDS_PER_HEADER = 16,
};

/* The functions that put bits rely on this, so that they need not check for room. */
static void reserve(Stream *s, size_t words) {
    VEC_RESERVE(s->arena, s->words, (uint32_t)(s->words.count + words + WORDS_PER_HEADER));
}

static inline void put_fixed(Stream *s, uint32_t value, uint32_t width) {
    uint64_t bits = s->pending | (uint64_t)value << s->pending_count;
    uint32_t count = s->pending_count + width;
    if (count >= WORD_BITS) {
        s->words.items[s->words.count++] = (uint32_t)bits;
        bits >>= WORD_BITS;
        count -= WORD_BITS;
    }
    s->pending = bits;
    s->pending_count = count;
}

/* Chunks of `width` bits, whose top bit says that another follows. */
static inline void put_vbr(Stream *s, uint64_t value, uint32_t width) {
    uint32_t more = 1u << (width - 1);
    for (; value >= more; value >>= width - 1)
        put_fixed(s, (value & (more - 1)) | more, width);
    put_fixed(s, (uint32_t)value, width);
}

static void align_to_word(Stream *s) {
    put_fixed(s, 0, -s->pending_count % WORD_BITS);
}

Stream *stream_new(Arena *arena, size_t size) {
    Stream *s = NEW(arena, Stream);
    s->arena = arena;
    s->block = s->blocks;
    s->block->id_width = OUTERMOST_ID_WIDTH;
    reserve(s, size / sizeof(uint32_t));
    put_fixed(s, BITCODE_MAGIC, WORD_BITS);
    return s;
}

Bytes stream_bytes(const Stream *s) {
    return (Bytes){(const uint8_t *)s->words.items, s->words.count * sizeof(uint32_t)};
}

static void put_literal_operand(Stream *s, uint32_t literal) {
    put_fixed(s, 1, 1);
    put_vbr(s, literal, 8);
}

static void define_abbreviation(Stream *s, const Abbreviation *abbreviation) {
    uint32_t count = 0;
    while (count < MAX_ABBREVIATION_OPERANDS && abbreviation->operands[count].encoding)
        count++;
    reserve(s, 0);
    put_fixed(s, DEFINE_ABBREVIATION, s->block->id_width);
    put_vbr(s, 1 + count, 5);
    put_literal_operand(s, abbreviation->code);
    for (uint32_t i = 0; i < count; i++) {
        Encoding encoding = abbreviation->operands[i].encoding;
        if (encoding == ENCODE_LITERAL) {
            put_literal_operand(s, abbreviation->operands[i].value);
            continue;
        }
        put_fixed(s, 0, 1);
        put_fixed(s, encoding, 3);
        if (encoding != ENCODE_ARRAY)
            put_vbr(s, abbreviation->operands[i].value, 5);
    }
}

void block_begin(Stream *s, uint32_t id, const Abbreviation *abbreviations, uint32_t count) {
    assert(s->block < s->blocks + MAX_BLOCK_DEPTH);
    uint32_t id_width = 3;
    while (FIRST_ABBREVIATION + count > 1u << id_width)
        id_width++;
    reserve(s, 0);
    put_fixed(s, ENTER_BLOCK, s->block->id_width);
    put_vbr(s, id, 8);
    put_vbr(s, id_width, 4);
    align_to_word(s);
    *++s->block = (struct OpenBlock){s->words.count++, id_width, abbreviations};
    for (uint32_t i = 0; i < count; i++)
        define_abbreviation(s, &abbreviations[i]);
}

void block_end(Stream *s) {
    reserve(s, 0);
    put_fixed(s, END_BLOCK, s->block->id_width);
    align_to_word(s);
    s->words.items[s->block->length_word] = s->words.count - s->block->length_word - 1;
    s->block--;
}

void record_add_text(Stream *s, const char *text) {
    for (; *text; text++)
        record_add(s, (uint8_t)*text);
}

void record_write(Stream *s, uint32_t code, const uint64_t *numbers, uint32_t count) {
    reserve(s, (size_t)count * WORDS_PER_NUMBER);
    put_fixed(s, PLAIN_RECORD, s->block->id_width);
    put_vbr(s, code, RECORD_VBR);
    put_vbr(s, count, RECORD_VBR);
    for (uint32_t i = 0; i < count; i++)
        put_vbr(s, numbers[i], RECORD_VBR);
}

void record_end(Stream *s, uint32_t code) {
    record_write(s, code, s->record.items, s->record.count);
    s->record.count = 0;
}

void record_end_abbreviated(Stream *s, uint32_t abbreviation) {
    uint32_t count = s->record.count;
    reserve(s, (size_t)count * WORDS_PER_NUMBER);
    put_fixed(s, FIRST_ABBREVIATION + abbreviation, s->block->id_width);
    __auto_type operand = s->block->abbreviations[abbreviation].operands;
    uint32_t step = 1;
    for (uint32_t i = 0; i < count; i++, operand += step) {
        if (operand->encoding == ENCODE_ARRAY) {
            put_vbr(s, count - i, RECORD_VBR);
            operand++;
            step = 0;
        }
        if (operand->encoding == ENCODE_VBR)
            put_vbr(s, s->record.items[i], operand->value);
        else if (operand->encoding == ENCODE_FIXED)
            put_fixed(s, (uint32_t)s->record.items[i], operand->value);
    }
    s->record.count = 0;
}

void record_end_with_text(Stream *s, uint32_t abbreviation, Bytes text) {
    record_end_abbreviated(s, abbreviation);
    reserve(s, text.size / sizeof(uint32_t));
    put_vbr(s, text.size, RECORD_VBR);
    size_t at = 0;
    for (uint32_t word; at + sizeof word <= text.size; at += sizeof word) {
        memcpy(&word, text.data + at, sizeof word);
        put_fixed(s, word, WORD_BITS);
    }
    for (; at < text.size; at++)
        put_fixed(s, text.data[at], 8);
}
