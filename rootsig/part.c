/* RTS0 is made of 32-bit words: a header, an entry for each parameter, what each parameter holds,
 * and the static samplers. Offsets count from the start of the part. */
#include "rootsig/part.h"

#include <string.h>

/* A flag that Direct3D allows, though the language has no name for it. */
#define UNNAMED_ROOT_FLAG 0x80000000u
enum { NEWEST_VERSION = 1 };

typedef struct Span {
    uint32_t count, offset;
} Span;

typedef struct Header {
    uint32_t version; /* 1 for 1.0, 2 for 1.1 */
    Span parameters, samplers;
    uint32_t flags;
} Header;

typedef struct ParameterEntry {
    uint32_t kind, visibility, offset;
} ParameterEntry;

static void write_fields(Buffer *part, const RootClause *clause, uint32_t version) {
    for (const uint8_t *field = root_kinds[clause->kind].stored; *field != ROOT_FIELD_COUNT;
         field++)
        if (root_version_has(version, *field))
            buffer_u32(part, clause->fields[*field]);
}

static void write_table(Buffer *part, const RootClause *table, uint32_t version) {
    Span ranges = {table->ranges.count, (uint32_t)(part->size + sizeof ranges)};
    buffer_append(part, &ranges, sizeof ranges);
    VEC_EACH (range, table->ranges) {
        buffer_u32(part, range->kind - ROOT_SRV_RANGE);
        write_fields(part, range, version);
    }
}

Bytes root_signature_write(Arena *arena, const RootSignature *signature) {
    uint32_t version = signature->version, count = signature->parameters.count;
    Buffer part = {.arena = arena};
    buffer_extend(&part, sizeof(Header) + count * sizeof(ParameterEntry));
    for (uint32_t i = 0; i < count; i++) {
        const RootClause *parameter = &signature->parameters.items[i];
        ParameterEntry entry = {parameter->kind, parameter->fields[SETTING_VISIBILITY],
                                (uint32_t)part.size};
        memcpy(part.data + sizeof(Header) + i * sizeof entry, &entry, sizeof entry);
        if (parameter->kind == ROOT_TABLE)
            write_table(&part, parameter, version);
        else
            write_fields(&part, parameter, version);
    }
    Header header = {version + 1,
                     {count, sizeof header},
                     {signature->samplers.count, (uint32_t)part.size},
                     signature->flags};
    memcpy(part.data, &header, sizeof header);
    VEC_EACH (sampler, signature->samplers)
        write_fields(&part, sampler, version);
    return buffer_bytes(&part);
}

typedef struct Reader {
    Arena *arena;
    Bytes part;
    uint32_t version;
    size_t unread; /* no byte belongs to two records, which bounds the work */
    bool is_damaged;
} Reader;

/* Leaves `record` as it is if the part does not hold it. */
static void read_record(Reader *r, uint32_t *offset, void *record, uint32_t size) {
    r->is_damaged |= (uint64_t)*offset + size > r->part.size || size > r->unread;
    if (r->is_damaged)
        return;
    memcpy(record, r->part.data + *offset, size);
    *offset += size;
    r->unread -= size;
}

static bool is_known_value(RootField field, uint32_t value) {
    if (!root_field_is_flags(field))
        return root_fields[field].values <= VALUES_OFFSET || root_word_of(field, value);
    for (const RootWord *word = NULL; (word = root_next_word(field, word));)
        value &= ~word->value;
    return !value;
}

static RootClause read_fields(Reader *r, uint32_t *offset, RootKind kind) {
    RootClause clause = root_clause_new(kind);
    for (const uint8_t *field = root_kinds[kind].stored; *field != ROOT_FIELD_COUNT; field++) {
        if (root_version_has(r->version, *field))
            read_record(r, offset, &clause.fields[*field], sizeof(uint32_t));
        r->is_damaged |= !is_known_value(*field, clause.fields[*field]);
    }
    return clause;
}

static void read_ranges(Reader *r, uint32_t offset, RootClause *table) {
    Span ranges = {0};
    read_record(r, &offset, &ranges, sizeof ranges);
    for (uint32_t i = 0; i < ranges.count && !r->is_damaged; i++) {
        uint32_t class = 0;
        read_record(r, &ranges.offset, &class, sizeof class);
        r->is_damaged |= class >= CLASS_NONE;
        if (!r->is_damaged)
            VEC_PUSH(r->arena, table->ranges,
                     read_fields(r, &ranges.offset, ROOT_SRV_RANGE + class));
    }
}

static RootClause read_parameter(Reader *r, uint32_t *offset) {
    ParameterEntry entry = {0};
    read_record(r, offset, &entry, sizeof entry);
    r->is_damaged |= entry.kind > ROOT_UAV || !is_known_value(SETTING_VISIBILITY, entry.visibility);
    if (r->is_damaged)
        return (RootClause){0};
    RootClause parameter = read_fields(r, &entry.offset, entry.kind);
    parameter.fields[SETTING_VISIBILITY] = entry.visibility;
    if (parameter.kind == ROOT_TABLE)
        read_ranges(r, entry.offset, &parameter);
    return parameter;
}

RootSignature *root_signature_read(Arena *arena, Bytes part) {
    Reader r = {.arena = arena, .part = part, .unread = part.size};
    Header header = {0};
    read_record(&r, &(uint32_t){0}, &header, sizeof header);
    r.version = header.version - 1;
    if (r.version > NEWEST_VERSION ||
        !is_known_value(SETTING_ROOT_FLAGS, header.flags & ~UNNAMED_ROOT_FLAG))
        return NULL;
    RootSignature *signature = NEW(arena, RootSignature);
    *signature = (RootSignature){.version = r.version, .flags = header.flags};
    for (uint32_t i = 0; i < header.parameters.count && !r.is_damaged; i++)
        VEC_PUSH(arena, signature->parameters, read_parameter(&r, &header.parameters.offset));
    for (uint32_t i = 0; i < header.samplers.count && !r.is_damaged; i++)
        VEC_PUSH(arena, signature->samplers,
                 read_fields(&r, &header.samplers.offset, ROOT_STATIC_SAMPLER));
    return r.is_damaged ? NULL : signature;
}
