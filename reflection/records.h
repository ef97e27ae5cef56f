/* Reads the blocks and records of an LLVM bitstream, and knows nothing of what they mean. */
#pragma once

#include "support/buffer.h"
#include "support/vec.h"

#include <stdbool.h>

typedef struct BitRecord {
    uint32_t block, code;
    VEC(uint64_t) operands;
} BitRecord;

typedef struct RecordVisitor {
    /* A block that is not wanted is passed over unread. */
    bool (*wants_block)(uint32_t block);
    /* The record holds until this returns. */
    void (*visit)(void *context, const BitRecord *record);
    void *context;
} RecordVisitor;

/* False if the stream is damaged. */
bool records_read(Arena *arena, Bytes bitcode, RecordVisitor visitor);
