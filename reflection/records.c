/* Every length is checked against the bits that are left, so damaged input costs no more than whole
 * input. Literal operands and shared abbreviations take no bits where they are used, so they have
 * limits instead, far above what LLVM writes. */
#include "reflection/records.h"

#include "container/bitcode/codes.h"

enum { DEEPEST_BLOCK = 8, LONGEST_ABBREVIATION = 32, MOST_SHARED_ABBREVIATIONS = 32 };
enum { BLOCK_INFO = 0, BLOCK_INFO_SET_BLOCK = 1, SHARED_BLOCK_LIMIT = 32 };

typedef enum { LITERAL, FIXED, VARIABLE, ARRAY, CHAR6, BLOB } Encoding;

typedef struct Operand {
    Encoding encoding;
    uint64_t value; /* of a literal, or else a width */
} Operand;

typedef VEC(Operand) Abbreviation;
typedef VEC(Abbreviation) Abbreviations;

typedef struct Reader {
    Arena *arena;
    RecordVisitor visitor;
    const uint8_t *data;
    uint64_t position, end; /* in bits */
    bool is_damaged;
    Abbreviations shared[SHARED_BLOCK_LIMIT]; /* what the block of block information defines */
    BitRecord record;
} Reader;

static bool require(Reader *r, bool condition) {
    r->is_damaged |= !condition;
    return !r->is_damaged;
}

static uint64_t read_fixed(Reader *r, uint64_t width) {
    if (!require(r, width <= 64 && width <= r->end - r->position))
        return 0;
    uint64_t value = 0;
    for (uint32_t done = 0; done < width;) {
        uint32_t shift = r->position % 8;
        uint32_t count = 8 - shift < width - done ? 8 - shift : width - done;
        value |= (uint64_t)(r->data[r->position / 8] >> shift & ((1U << count) - 1)) << done;
        done += count;
        r->position += count;
    }
    return value;
}

static uint64_t read_variable(Reader *r, uint64_t width) {
    uint64_t value = 0;
    for (uint32_t shift = 0; require(r, width >= 2 && width <= 32 && shift < 64);
         shift += width - 1) {
        uint64_t chunk = read_fixed(r, width), continues = UINT64_C(1) << (width - 1);
        value |= (chunk & ~continues) << shift;
        if (!(chunk & continues))
            break;
    }
    return value;
}

static void align_to_word(Reader *r) {
    read_fixed(r, -r->position % 32);
}

static uint64_t read_scalar(Reader *r, Operand operand) {
    static const char char6[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";
    switch (operand.encoding) {
    case LITERAL: return operand.value;
    case FIXED: return read_fixed(r, operand.value);
    case VARIABLE: return read_variable(r, operand.value);
    case CHAR6: return (uint64_t)char6[read_fixed(r, 6)];
    case ARRAY:
    case BLOB: break;
    }
    return require(r, false);
}

static void read_array(Reader *r, Operand element) {
    uint64_t count = read_variable(r, 6);
    bool takes_bits = element.encoding == CHAR6 || (element.encoding != LITERAL && element.value);
    while (count-- > 0 && require(r, takes_bits))
        VEC_PUSH(r->arena, r->record.operands, read_scalar(r, element));
}

static Abbreviation read_abbreviation(Reader *r) {
    Abbreviation abbreviation = {0};
    for (uint64_t count = read_variable(r, 5); count > 0 && !r->is_damaged; count--) {
        Operand operand = {read_fixed(r, 1) ? LITERAL : (Encoding)read_fixed(r, 3)};
        if (operand.encoding == LITERAL)
            operand.value = read_variable(r, 8);
        else if (operand.encoding == FIXED || operand.encoding == VARIABLE)
            operand.value = read_variable(r, 5);
        VEC_PUSH(r->arena, abbreviation, operand);
    }
    require(r, abbreviation.count > 0 && abbreviation.count <= LONGEST_ABBREVIATION);
    return abbreviation;
}

/* DXIL has no blobs. */
static void read_abbreviated(Reader *r, const Abbreviation *abbreviation) {
    r->record.code = (uint32_t)read_scalar(r, abbreviation->items[0]);
    for (uint32_t i = 1; i < abbreviation->count; i++) {
        if (abbreviation->items[i].encoding == ARRAY && i + 1 < abbreviation->count)
            read_array(r, abbreviation->items[++i]);
        else
            VEC_PUSH(r->arena, r->record.operands, read_scalar(r, abbreviation->items[i]));
    }
}

static void read_record(Reader *r, uint32_t block, uint64_t id, const Abbreviations *known) {
    r->record.block = block;
    r->record.operands.count = 0;
    if (id == PLAIN_RECORD) {
        r->record.code = (uint32_t)read_variable(r, 6);
        read_array(r, (Operand){VARIABLE, 6});
    } else if (require(r, id - FIRST_ABBREVIATION < known->count)) {
        read_abbreviated(r, &known->items[id - FIRST_ABBREVIATION]);
    }
}

static void read_block(Reader *r, uint32_t depth);

static void read_contents(Reader *r, uint32_t block, uint64_t width, uint32_t depth) {
    Abbreviations known = {0}, *defined = &known;
    if (block < SHARED_BLOCK_LIMIT)
        VEC_EACH (abbreviation, r->shared[block])
            VEC_PUSH(r->arena, known, *abbreviation);
    for (uint64_t id; (id = read_fixed(r, width)) != END_BLOCK;) {
        if (id == ENTER_BLOCK) {
            read_block(r, depth + 1);
        } else if (id == DEFINE_ABBREVIATION) {
            VEC_PUSH(r->arena, *defined, read_abbreviation(r));
            require(r, defined == &known || defined->count <= MOST_SHARED_ABBREVIATIONS);
        } else {
            read_record(r, block, id, &known);
            const BitRecord *record = &r->record;
            if (block != BLOCK_INFO && !r->is_damaged)
                r->visitor.visit(r->visitor.context, record);
            else if (record->code == BLOCK_INFO_SET_BLOCK &&
                     require(r, record->operands.count > 0 &&
                                    record->operands.items[0] < SHARED_BLOCK_LIMIT))
                defined = &r->shared[record->operands.items[0]];
        }
    }
    align_to_word(r);
}

static void read_block(Reader *r, uint32_t depth) {
    uint32_t block = (uint32_t)read_variable(r, 8);
    uint64_t width = read_variable(r, 4);
    align_to_word(r);
    uint64_t bits = read_fixed(r, 32) * 32;
    if (!require(r, bits <= r->end - r->position && depth < DEEPEST_BLOCK))
        return;
    if (block == BLOCK_INFO || r->visitor.wants_block(block))
        read_contents(r, block, width, depth);
    else
        r->position += bits;
}

bool records_read(Arena *arena, Bytes bitcode, RecordVisitor visitor) {
    Reader r = {.arena = arena, .visitor = visitor, .data = bitcode.data, .end = bitcode.size * 8};
    require(&r, read_fixed(&r, 32) == BITCODE_MAGIC);
    if (require(&r, read_fixed(&r, OUTERMOST_ID_WIDTH) == ENTER_BLOCK))
        read_block(&r, 0);
    return !r.is_damaged;
}
