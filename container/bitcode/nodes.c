/* Metadata: strings, wrapped values and nodes, each already in the form of its record. */
#include "container/bitcode/model.h"

#include <assert.h>

typedef struct MetadataRecord {
    uint32_t code, count;
    union {
        const uint8_t *text;
        const BcValue *value;
        const uint32_t *numbers;
    };
} MetadataRecord;

typedef struct NamedMetadata {
    const char *name;
    const Metadata *nodes;
    uint32_t count;
} NamedMetadata;

static Metadata add_record(Bitcode *bc, MetadataRecord record) {
    VEC_PUSH(bc->arena, bc->metadata, record);
    return bc->metadata.count;
}

Metadata md_bytes(Bitcode *bc, Bytes text) {
    return add_record(bc, (MetadataRecord){CODE_STRING, (uint32_t)text.size, .text = text.data});
}

Metadata md_string(Bitcode *bc, const char *text) {
    return md_bytes(bc, text_bytes(text));
}

Metadata md_value(Bitcode *bc, BcValue *value) {
    if (!value->metadata)
        value->metadata = add_record(bc, (MetadataRecord){CODE_VALUE, .value = value});
    return value->metadata;
}

Metadata md_bool(Bitcode *bc, bool value) {
    return md_value(bc, bc_scalar(bc, bc_int(bc, 1), value));
}

Metadata md_i32(Bitcode *bc, uint32_t value) {
    return md_value(bc, bc_scalar(bc, bc->i32, value));
}

Metadata md_i64(Bitcode *bc, uint64_t value) {
    return md_value(bc, bc_scalar(bc, bc_int(bc, 64), value));
}

Metadata md_record(Bitcode *bc, uint32_t code, const uint32_t *numbers, uint32_t count) {
    numbers = arena_copy(bc->arena, numbers, count * sizeof *numbers);
    return add_record(bc, (MetadataRecord){code, count, .numbers = numbers});
}

Metadata md_node(Bitcode *bc, const Metadata *operands, uint32_t count) {
    return md_record(bc, CODE_NODE, operands, count);
}

Metadata md_unique_node(Bitcode *bc, const Metadata *operands, uint32_t count) {
    Metadata *all = NEW_ARRAY(bc->arena, Metadata, 1 + count);
    all[0] = bc->metadata.count + 1;
    memcpy(all + 1, operands, count * sizeof *operands);
    return add_record(bc, (MetadataRecord){CODE_DISTINCT_NODE, 1 + count, .numbers = all});
}

Metadata md_list(Bitcode *bc, const Metadata *items, uint32_t count) {
    return count ? md_node(bc, items, count) : MD_NULL;
}

Metadata md_numbers(Bitcode *bc, const uint32_t *numbers, uint32_t count) {
    Metadata *operands = NEW_ARRAY(bc->arena, Metadata, count);
    for (uint32_t i = 0; i < count; i++)
        operands[i] = md_i32(bc, numbers[i]);
    return add_record(bc, (MetadataRecord){CODE_NODE, count, .numbers = operands});
}

void md_name(Bitcode *bc, const char *name, const Metadata *nodes, uint32_t count) {
    nodes = arena_copy(bc->arena, nodes, count * sizeof *nodes);
    VEC_PUSH(bc->arena, bc->names, (NamedMetadata){name, nodes, count});
}

void md_add(MdOperands *operands, Metadata operand) {
    assert(operands->count < MAX_GATHERED_OPERANDS);
    operands->items[operands->count++] = operand;
}

void md_add_tagged(Bitcode *bc, MdOperands *operands, uint32_t tag, Metadata value) {
    md_add(operands, md_i32(bc, tag));
    md_add(operands, value);
}

enum { SHORT_STRING, SHORT_NAME };

static const Abbreviation abbreviations[] = {
    [SHORT_STRING] = {CODE_STRING, {{ENCODE_ARRAY}, {ENCODE_FIXED, 8}}},
    [SHORT_NAME] = {CODE_NAME, {{ENCODE_ARRAY}, {ENCODE_FIXED, 8}}},
};

static void write_record(Stream *s, const MetadataRecord *record) {
    if (record->code == CODE_STRING) {
        record_end_with_text(s, SHORT_STRING, (Bytes){record->text, record->count});
    } else if (record->code == CODE_VALUE) {
        RECORD(s, CODE_VALUE, record->value->type->id, record->value->id);
    } else {
        for (uint32_t i = 0; i < record->count; i++)
            record_add(s, record->numbers[i]);
        record_end(s, record->code);
    }
}

static void write_kinds(Stream *s) {
    block_begin(s, BLOCK_METADATA, NULL, 0);
    for (AttachmentKind kind = 0; kind < ATTACHMENT_KIND_COUNT; kind++) {
        record_add(s, FIRST_ATTACHMENT_ID + kind);
        record_add_text(s, attachment_names[kind].in_dxil);
        record_end(s, CODE_KIND);
    }
    block_end(s);
}

void bc_write_metadata(Bitcode *bc, Stream *s) {
    block_begin(s, BLOCK_METADATA, abbreviations, COUNT_OF(abbreviations));
    VEC_EACH (record, bc->metadata)
        write_record(s, record);
    VEC_EACH (named, bc->names) {
        record_end_with_text(s, SHORT_NAME, text_bytes(named->name));
        for (uint32_t i = 0; i < named->count; i++)
            record_add(s, named->nodes[i] - 1);
        record_end(s, CODE_NAMED_NODE);
    }
    block_end(s);
    if (bc->has_attachments)
        write_kinds(s);
}
