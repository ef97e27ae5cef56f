/* Most changes of bytes end in a syntax error. Changes of whole words and lines reach the stages
 * behind the parser, so they make up most of the shader fuzzer's mutations. */
#include "tests/fuzz/fuzz.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);

typedef bool Belongs(uint8_t byte);

static const char *const types[] = {
    "bool",     "int",     "uint2",       "float3",         "half4",        "double",
    "uint64_t", "int1",    "float2x3",    "bool2x2",        "min16float2",  "void",
    "auto",     "RayDesc", "RayQuery<0>", "Buffer<float4>", "SamplerState", "RWByteAddressBuffer",
};
static const char *const numbers[] = {
    "0", "1", "-1", "5", "33", "0.5", "1e39", "true", "4294967295", "0x8000000000000000", "1.xx",
};
static const char *const qualifiers[] = {
    "static ", "const ", "groupshared ", "inout ", "out ", "precise ", "row_major ", "[unroll] ",
};
static const char *const postfixes[] = {"[2]", "[]", "[0]", "()", ".x", ".yx", "++", "._12"};

#define ANY(choices, seed) text_of(choices[rand_r(seed) % COUNT_OF(choices)])

static Bytes text_of(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

static bool is_in_word(uint8_t byte) {
    return isalnum(byte) || byte == '_';
}

static bool is_in_line(uint8_t byte) {
    return byte != '\n';
}

/* The run of bytes at or after a random place. */
static Bytes pick(Bytes text, Belongs *belongs, unsigned *seed) {
    size_t start = (size_t)rand_r(seed) % text.size;
    while (start < text.size && !belongs(text.data[start]))
        start++;
    size_t end = start;
    while (start > 0 && belongs(text.data[start - 1]))
        start--;
    while (end < text.size && belongs(text.data[end]))
        end++;
    return (Bytes){text.data + start, end - start};
}

static size_t replace(uint8_t *data, size_t size, size_t capacity, Bytes old, Bytes new) {
    if (size - old.size + new.size > capacity)
        return size;
    Arena arena = {0};
    const void *copy = arena_copy(&arena, new.data, new.size);
    uint8_t *at = data + (old.data - data);
    memmove(at + new.size, at + old.size, size - (size_t)(at - data) - old.size);
    memcpy(at, copy, new.size);
    arena_free(&arena);
    return size - old.size + new.size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    enum { WORD, TYPE, NUMBER, QUALIFY, POSTFIX, COPY_LINE, DROP_LINE, BYTES, KIND_COUNT };
    int kind = size ? rand_r(&seed) % KIND_COUNT : BYTES;
    if (kind == BYTES)
        return LLVMFuzzerMutate(data, size, capacity);
    Bytes text = {data, size}, new = text_of("");
    Bytes old = pick(text, kind >= COPY_LINE ? is_in_line : is_in_word, &seed);
    switch (kind) {
    case WORD: new = pick(text, is_in_word, &seed); break;
    case TYPE: new = ANY(types, &seed); break;
    case NUMBER: new = ANY(numbers, &seed); break;
    case QUALIFY: old.size = 0, new = ANY(qualifiers, &seed); break;
    case POSTFIX: old = (Bytes){old.data + old.size, 0}, new = ANY(postfixes, &seed); break;
    case COPY_LINE: old.size = 0, new = pick(text, is_in_line, &seed); break;
    }
    return replace(data, size, capacity, old, new);
}
