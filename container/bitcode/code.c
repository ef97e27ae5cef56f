/* A function's block: the records that import.c prepared, now that every value has its number. */
#include "container/bitcode/model.h"

enum { CODE_ATTACHMENT = 11 };

enum { SHORT_BINARY, SHORT_FLAGGED_BINARY, SHORT_CAST, SHORT_EXTRACT, SHORT_CALL, NOT_SHORT };

static const Abbreviation abbreviations[] = {
    [SHORT_BINARY] = {CODE_BINARY, {{ENCODE_VBR, 6}, {ENCODE_VBR, 6}, {ENCODE_FIXED, 4}}},
    [SHORT_FLAGGED_BINARY] =
        {CODE_BINARY, {{ENCODE_VBR, 6}, {ENCODE_VBR, 6}, {ENCODE_FIXED, 4}, {ENCODE_FIXED, 5}}},
    [SHORT_CAST] = {CODE_CAST, {{ENCODE_VBR, 6}, {ENCODE_VBR, 6}, {ENCODE_FIXED, 4}}},
    [SHORT_EXTRACT] = {CODE_EXTRACT_VALUE, {{ENCODE_VBR, 6}, {ENCODE_VBR, 4}}},
    [SHORT_CALL] =
        {CODE_CALL,
         {{ENCODE_LITERAL, 0}, {ENCODE_LITERAL, CALL_HAS_TYPE}, {ENCODE_ARRAY}, {ENCODE_VBR, 6}}},
};

static uint32_t abbreviation_of(Instruction instruction) {
    switch (instruction.code) {
    case CODE_BINARY: return instruction.field_count == 3 ? SHORT_BINARY : SHORT_FLAGGED_BINARY;
    case CODE_CAST: return SHORT_CAST;
    case CODE_EXTRACT_VALUE: return instruction.field_count == 2 ? SHORT_EXTRACT : NOT_SHORT;
    case CODE_CALL: return SHORT_CALL;
    default: return NOT_SHORT;
    }
}

/* `next` is the number that the instruction's result would get. Each field gives at most two. */
static uint64_t *resolve_field(const Bitcode *bc, RecordField field, uint32_t next, uint64_t *out) {
    FieldKind kind = field & FIELD_KIND_MASK;
    if (kind == FIELD_NUMBER) {
        *out++ = field >> FIELD_KIND_BITS;
        return out;
    }
    const BcValue *value = bc->referenced.items[field >> FIELD_KIND_BITS];
    uint32_t id = value->kind == VALUE_LOCAL ? bc->global_value_count + value->id : value->id;
    if (kind == FIELD_SIGNED_VALUE)
        *out++ = encode_signed((int64_t)next - id);
    else
        *out++ = kind == FIELD_ABSOLUTE_VALUE ? id : next - id;
    if (kind == FIELD_TYPED_VALUE && id >= next)
        *out++ = value->type->id;
    return out;
}

static void write_instruction(const Bitcode *bc, Stream *s, Instruction instruction,
                              const RecordField *fields, uint32_t next) {
    VEC_RESERVE(s->arena, s->record, 2u * instruction.field_count + 1);
    uint64_t *end = s->record.items;
    for (uint32_t i = 0; i < instruction.field_count; i++)
        end = resolve_field(bc, fields[i], next, end);
    s->record.count = (uint32_t)(end - s->record.items);

    /* No abbreviation has room for the type of a value that is defined later. */
    bool fits = s->record.count == instruction.field_count;
    uint32_t abbreviation = fits ? abbreviation_of(instruction) : NOT_SHORT;
    if (abbreviation == NOT_SHORT)
        record_end(s, instruction.code);
    else
        record_end_abbreviated(s, abbreviation);
}

void bc_locate_code(Bitcode *bc, BcValue *function, BcLocator *locate, void *context) {
    Routine *routine = function->routine;
    const Instruction *instructions = routine->instructions.items;
    BcLocation *locations = NEW_ARRAY(bc->arena, BcLocation, routine->instructions.count);
    for (uint32_t i = 0; i < routine->instructions.count; i++) {
        bool is_repeated = i > 0 && instructions[i].loc == instructions[i - 1].loc;
        locations[i] = is_repeated ? locations[i - 1] : locate(context, instructions[i].loc);
    }
    routine->locations = locations;
}

/* It follows the instruction that it belongs to. */
static void write_location(Stream *s, BcLocation location, BcLocation *last) {
    if (location.scope == MD_NULL)
        return;
    if (memcmp(&location, last, sizeof location) == 0)
        record_end(s, CODE_SAME_LOCATION);
    else
        RECORD(s, CODE_LOCATION, location.line, location.column, location.scope,
               location.inlined_at);
    *last = location;
}

static void write_attachments(Stream *s, const Routine *routine) {
    if (!routine->attachments.count)
        return;
    block_begin(s, BLOCK_ATTACHMENTS, NULL, 0);
    VEC_EACH (attachment, routine->attachments)
        RECORD(s, CODE_ATTACHMENT, attachment->instruction, FIRST_ATTACHMENT_ID + attachment->kind,
               attachment->node - 1);
    block_end(s);
}

void bc_write_code(Bitcode *bc, Stream *s, const Routine *routine) {
    block_begin(s, BLOCK_FUNCTION, abbreviations, COUNT_OF(abbreviations));
    RECORD(s, CODE_BLOCK_COUNT, routine->block_count);
    const RecordField *field = routine->fields.items;
    uint32_t next = bc->global_value_count + routine->parameter_count;
    const BcLocation *location = routine->locations;
    BcLocation last_location = {0};
    VEC_EACH (instruction, routine->instructions) {
        write_instruction(bc, s, *instruction, field, next);
        field += instruction->field_count;
        next += instruction->has_result;
        if (location)
            write_location(s, *location++, &last_location);
    }
    write_attachments(s, routine);
    block_end(s);
}
