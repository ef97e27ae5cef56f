#include "reflection/functions.h"

#include "dxil/runtime_data.h"

/* The start of a function's record, which each version of the format makes longer. */
typedef struct FunctionRecord {
    uint32_t symbol, short_name, resources, imports, kind, payload_size, attribute_size;
    uint32_t low_features, high_features;
} FunctionRecord;

typedef struct Sections {
    Bytes of_kind[RDAT_FUNCTION_TABLE + 1];
} Sections;

static bool word_at(Bytes bytes, size_t index, uint32_t *word) {
    return bytes_get(bytes, index * sizeof *word, word, sizeof *word);
}

/* A version and a count are followed by the offset of each section: its kind, size and bytes. */
static bool read_sections(Bytes part, Sections *sections) {
    uint32_t count, offset, header[2];
    if (!word_at(part, 1, &count))
        return false;
    for (size_t i = 0; i < count; i++) {
        Bytes bytes;
        if (!word_at(part, 2 + i, &offset) || !bytes_get(part, offset, header, sizeof header) ||
            !bytes_slice(part, offset + sizeof header, header[1], &bytes))
            return false;
        if (header[0] < COUNT_OF(sections->of_kind))
            sections->of_kind[header[0]] = bytes;
    }
    return true;
}

static bool read_resource_indices(Arena *arena, Bytes arrays, uint32_t start,
                                  uint32_t resource_count, ReflectedFunction *function) {
    uint32_t count = 0, index;
    if (start != RDAT_NO_REFERENCE && (!word_at(arrays, start, &count) || count > resource_count))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (!word_at(arrays, start + 1 + i, &index) || index >= resource_count)
            return false;
        VEC_PUSH(arena, function->resources, index);
    }
    return true;
}

bool functions_read(Arena *arena, Bytes part, uint32_t resource_count,
                    ReflectedFunctions *functions) {
    Sections sections = {0};
    if (!read_sections(part, &sections))
        return false;
    Bytes table = sections.of_kind[RDAT_FUNCTION_TABLE], strings = sections.of_kind[RDAT_STRINGS];
    struct {
        uint32_t count, stride;
    } header;
    if (!bytes_get(table, 0, &header, sizeof header))
        return table.size == 0;
    if (header.stride < sizeof(FunctionRecord) || !strings.size)
        return false;
    const char *symbols = arena_string(arena, (const char *)strings.data, strings.size);
    for (size_t i = 0; i < header.count; i++) {
        FunctionRecord record;
        if (!bytes_get(table, sizeof header + i * header.stride, &record, sizeof record) ||
            record.symbol >= strings.size)
            return false;
        ReflectedFunction function = {
            symbols + record.symbol, record.kind,
            flags_of_feature_bits((uint64_t)record.high_features << 32 | record.low_features)};
        if (!read_resource_indices(arena, sections.of_kind[RDAT_INDEX_ARRAYS], record.resources,
                                   resource_count, &function))
            return false;
        VEC_PUSH(arena, *functions, function);
    }
    return true;
}
