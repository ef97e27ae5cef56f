/* The validator writes this part again from the module and compares the bytes, so the order of
 * everything, down to that of the strings, is fixed. */
#include "container/runtime_data.h"

#include "container/runtime_data_needs.h"
#include "dxil/models.h"
#include "dxil/parts.h"
#include "dxil/runtime_data.h"
#include "support/map.h"

#include <string.h>

enum { FORMAT_VERSION = 0x10 };

enum {
    VIEW_GLOBALLY_COHERENT = 1 << 0,
    VIEW_HAS_COUNTER = 1 << 1,
    VIEW_ORDERED = 1 << 2,
    VIEW_ATOMIC64 = 1 << 4,
    VIEW_REORDER_COHERENT = 1 << 5,
};

/* A section in which equal entries are shared. */
typedef struct Pool {
    Buffer bytes;
    BytesMap ends; /* where each entry ends */
} Pool;

typedef struct Table {
    Buffer records;
    uint32_t count;
} Table;

typedef struct Writer {
    Compiler *c;
    Pool strings, arrays;
    Table resources, functions;
    uint32_t first_record[CLASS_NONE]; /* of each class of resources */
} Writer;

/* Returns the entry's offset. */
static uint32_t pool_add(Pool *pool, const void *entry, size_t size) {
    uintptr_t *end = (uintptr_t *)bytes_map_slot(pool->bytes.arena, &pool->ends, entry, size);
    if (!*end) {
        buffer_append(&pool->bytes, entry, size);
        *end = pool->bytes.size;
    }
    return (uint32_t)(*end - size);
}

static uint32_t add_string(Writer *w, const char *text) {
    return pool_add(&w->strings, text, strlen(text) + 1);
}

static uint32_t add_array(Writer *w, Numbers numbers) {
    if (!numbers.count)
        return RDAT_NO_REFERENCE;
    Buffer array = {.arena = &w->c->arena};
    buffer_u32(&array, numbers.count);
    VEC_EACH (number, numbers)
        buffer_u32(&array, *number);
    return pool_add(&w->arrays, array.data, array.size) / sizeof(uint32_t);
}

static uint32_t view_flags(const Options *options, const Resource *view) {
    bool is_reorder_coherent = view->type->object.reorder_coherent &&
                               options->validator_version >= FIRST_VALIDATOR_WITH_REORDER_COHERENCE;
    return view->type->object.globally_coherent * VIEW_GLOBALLY_COHERENT |
           view->has_counter * VIEW_HAS_COUNTER | resource_is_ordered(view) * VIEW_ORDERED |
           view->has_64bit_atomics * VIEW_ATOMIC64 | is_reorder_coherent * VIEW_REORDER_COHERENT;
}

static void add_resource(Writer *w, const Resource *resource) {
    Buffer *record = &w->resources.records;
    buffer_u32(record, resource_class(resource));
    buffer_u32(record, resource_kind(resource));
    buffer_u32(record, resource->id);
    buffer_u32(record, resource->space);
    buffer_u32(record, resource->lower_bound);
    buffer_u32(record, resource_upper_bound(resource));
    buffer_u32(record, add_string(w, resource->name->text));
    buffer_u32(record,
               resource_class(resource) == CLASS_UAV ? view_flags(w->c->options, resource) : 0);
    w->resources.count++;
}

static void add_resources(Writer *w, const Module *module) {
    UsedResources used = module->used;
    for (size_t i = 0; i < COUNT_OF(listed_classes); i++) {
        w->first_record[listed_classes[i]] = w->resources.count;
        VEC_EACH (resource, used.of_class[listed_classes[i]])
            add_resource(w, *resource);
    }
}

static Numbers resource_records(Writer *w, const FunctionNeeds *needs) {
    Numbers records = {0};
    for (size_t i = 0; i < COUNT_OF(listed_classes); i++)
        VEC_EACH (id, needs->resource_ids[listed_classes[i]])
            VEC_PUSH(&w->c->arena, records, w->first_record[listed_classes[i]] + *id);
    return records;
}

static Numbers import_names(Writer *w, const LibraryNeeds *library, const FunctionNeeds *needs) {
    Numbers names = {0};
    VEC_EACH (import, needs->imports)
        VEC_PUSH(&w->c->arena, names, add_string(w, library->imports.items[*import]));
    return names;
}

/* What stands between the "\1?" of a mangled name and its first '@'. */
static const char *short_name(Writer *w, const char *symbol) {
    if (!symbol_is_mangled(symbol))
        return symbol;
    return arena_string(&w->c->arena, symbol + 2, strcspn(symbol + 2, "@"));
}

static void add_function(Writer *w, const Entry *entry, const LibraryNeeds *library,
                         const FunctionNeeds *needs) {
    Buffer *record = &w->functions.records;
    Stage kind = entry->stage;
    buffer_u32(record, add_string(w, needs->symbol));
    buffer_u32(record, add_string(w, short_name(w, needs->symbol)));
    buffer_u32(record, add_array(w, resource_records(w, needs)));
    buffer_u32(record, add_array(w, import_names(w, library, needs)));
    buffer_u32(record, kind);
    buffer_u64(record, 0); /* the sizes of a ray's payload and attributes */
    buffer_u64(record, flags_feature_bits(needs->flags));
    buffer_u32(record, needs->stages);
    buffer_u32(record, kind << 16 | 6 << 4 | needs->shader_model);
    if (w->c->options->validator_version >= FIRST_VALIDATOR_WITH_WAVE_SIZES) {
        buffer_u8(record, entry->wave_size.min);
        buffer_u8(record, entry->wave_size.max ? entry->wave_size.max : entry->wave_size.min);
        buffer_u16(record, 0);                 /* flags, of other stages */
        buffer_u32(record, RDAT_NO_REFERENCE); /* more about a work graph's node */
    }
    w->functions.count++;
}

static Bytes table_bytes(Writer *w, const Table *table) {
    Buffer section = {.arena = &w->c->arena};
    if (table->count) {
        buffer_u32(&section, table->count);
        buffer_u32(&section, (uint32_t)table->records.size / table->count);
        buffer_append(&section, table->records.data, table->records.size);
    }
    return buffer_bytes(&section);
}

static Bytes assemble(Writer *w) {
    buffer_align(&w->strings.bytes, sizeof(uint32_t));
    const struct {
        SectionKind kind;
        Bytes bytes;
    } sections[] = {
        {RDAT_STRINGS, buffer_bytes(&w->strings.bytes)},
        {RDAT_RESOURCE_TABLE, table_bytes(w, &w->resources)},
        {RDAT_FUNCTION_TABLE, table_bytes(w, &w->functions)},
        {RDAT_INDEX_ARRAYS, buffer_bytes(&w->arrays.bytes)},
    };
    uint32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        count += sections[i].bytes.size > 0;

    Buffer part = {.arena = &w->c->arena};
    buffer_u32(&part, FORMAT_VERSION);
    buffer_u32(&part, count);
    size_t offset_at = part.size;
    buffer_extend(&part, count * sizeof(uint32_t));
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        if (!sections[i].bytes.size)
            continue;
        buffer_patch_u32(&part, offset_at, (uint32_t)part.size);
        offset_at += sizeof(uint32_t);
        buffer_u32(&part, sections[i].kind);
        buffer_u32(&part, (uint32_t)sections[i].bytes.size);
        buffer_append(&part, sections[i].bytes.data, sections[i].bytes.size);
    }
    return buffer_bytes(&part);
}

Bytes runtime_data_part(Compiler *c, const Module *module) {
    Buffer empty = {.arena = &c->arena};
    Writer w = {c, {empty}, {empty}, {empty}, {empty}};
    const Program *program = module->program;
    LibraryNeeds library = library_needs(c, module);
    add_string(&w, "");
    add_resources(&w, module);
    VEC_EACH (import, library.imports)
        add_string(&w, *import);
    for (uint32_t i = 0; i < program->entries.count; i++)
        add_function(&w, &program->entries.items[i], &library, &library.functions[i]);
    return assemble(&w);
}
