/* LLVM's bitstream: bits make records, and records make blocks. */
#pragma once

#include "support/buffer.h"
#include "support/vec.h"

enum { MAX_BLOCK_DEPTH = 3, MAX_ABBREVIATION_OPERANDS = 6 };

/* All but END and LITERAL are numbered as the format does. */
typedef enum {
    ENCODE_END,
    ENCODE_FIXED,
    ENCODE_VBR,
    ENCODE_ARRAY, /* the rest of the record, each as the next operand says */
    ENCODE_LITERAL,
} Encoding;

/* A shorter form for the records of one code whose numbers fit it. */
typedef struct Abbreviation {
    uint8_t code;
    struct {
        uint8_t encoding;
        uint16_t value; /* a width, or the literal */
    } operands[MAX_ABBREVIATION_OPERANDS];
} Abbreviation;

/* Where the next bit goes. */
typedef struct Cursor {
    uint8_t *byte;
    uint64_t bits; /* that it already has */
    uint32_t bit_count;
} Cursor;

/* Start with stream_new. */
typedef struct Stream {
    Arena *arena;
    uint8_t *start, *limit;
    Cursor cursor;
    struct OpenBlock {
        uint32_t start, id_width;
        const Abbreviation *abbreviations;
    } blocks[MAX_BLOCK_DEPTH + 1], *block;
    VEC(uint64_t) record;
} Stream;

/* Writes bitcode's magic number. `size` is a guess at the bytes that will follow. */
Stream *stream_new(Arena *arena, size_t size);
Bytes stream_bytes(const Stream *s);

/* The block's records may use these abbreviations, by their place in the array. */
void block_begin(Stream *s, uint32_t id, const Abbreviation *abbreviations, uint32_t count);
void block_end(Stream *s);

/* A record is gathered number by number, and written when it ends. */
static inline void record_add(Stream *s, uint64_t number) {
    VEC_PUSH(s->arena, s->record, number);
}

/* The sign goes in the lowest bit. */
static inline uint64_t encode_signed(int64_t number) {
    return number >= 0 ? (uint64_t)number << 1 : -(uint64_t)number << 1 | 1;
}

void record_add_text(Stream *s, const char *text);
void record_end(Stream *s, uint32_t code);
/* An array in the abbreviation must be of 6-bit chunks. */
void record_end_abbreviated(Stream *s, uint32_t abbreviation);
/* The abbreviation ends in an array of 8-bit numbers, which `text` fills. */
void record_end_with_text(Stream *s, uint32_t abbreviation, Bytes text);

void record_write(Stream *s, uint32_t code, const uint64_t *numbers, uint32_t count);
#define RECORD(s, code, ...)                               \
    record_write(s, code, (const uint64_t[]){__VA_ARGS__}, \
                 COUNT_OF(((const uint64_t[]){__VA_ARGS__})))
