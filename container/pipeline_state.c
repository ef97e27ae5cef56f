#include "container/pipeline_state.h"

#include "container/signature.h"
#include "dxil/models.h"
#include "dxil/parts.h"
#include "model/resource.h"

#include <string.h>

/* Versions 2 and 3 of the part's header. The validator version decides which is written. */
typedef struct RuntimeInfo {
    union {
        uint8_t of_any_stage[16];
        bool has_position; /* of a vertex shader */
        struct {
            bool has_depth, runs_per_sample;
        };
    };
    uint32_t min_wave_size, max_wave_size;
    uint8_t shader_kind;
    bool has_view_id;
    uint16_t of_other_stages;
    uint8_t input_count, output_count, patch_constant_count; /* of elements */
    uint8_t input_rows, output_rows[4];                      /* one for each stream */
    uint32_t threads[3];
    uint32_t entry_name; /* an offset in the strings; only in version 3 */
} RuntimeInfo;

typedef enum {
    VIEW_SAMPLER = 1,
    VIEW_CBUFFER,
    VIEW_TYPED_SRV,
    VIEW_RAW_SRV,
    VIEW_STRUCTURED_SRV,
    VIEW_TYPED_UAV,
    VIEW_RAW_UAV,
    VIEW_STRUCTURED_UAV,
    VIEW_COUNTED_UAV,
} ViewType;

typedef struct BindingInfo {
    uint32_t view_type, space, lower_bound, upper_bound, kind;
    uint32_t has_64bit_atomics;
} BindingInfo;

typedef struct ElementInfo {
    uint32_t name, indices; /* where they start in their tables */
    uint8_t rows, start_row;
    uint8_t columns; /* with the first column at bit 4, and ELEMENT_IS_PACKED */
    uint8_t system_value, component_type, interpolation;
    uint8_t indexed_columns;
    uint8_t reserved;
} ElementInfo;

enum { FIRST_COLUMN_SHIFT = 4, ELEMENT_IS_PACKED = 0x40 };

/* What follows the bindings. */
typedef struct Tables {
    Buffer strings, indices, elements;
} Tables;

static ViewType view_type(const Resource *resource) {
    bool is_uav = resource_class(resource) == CLASS_UAV;
    switch (resource_kind(resource)) {
    case KIND_SAMPLER: return VIEW_SAMPLER;
    case KIND_CBUFFER: return VIEW_CBUFFER;
    case KIND_ACCELERATION_STRUCTURE:
    case KIND_RAW_BUFFER: return is_uav ? VIEW_RAW_UAV : VIEW_RAW_SRV;
    case KIND_STRUCTURED_BUFFER:
        if (!is_uav)
            return VIEW_STRUCTURED_SRV;
        return resource->has_counter ? VIEW_COUNTED_UAV : VIEW_STRUCTURED_UAV;
    default: return is_uav ? VIEW_TYPED_UAV : VIEW_TYPED_SRV;
    }
}

static RuntimeInfo runtime_info(const Entry *entry, ShaderFlags flags) {
    uint32_t min = entry->wave_size.min, max = entry->wave_size.max;
    RuntimeInfo info = {
        .min_wave_size = min,
        .max_wave_size = max   ? max
                         : min ? min
                               : UINT32_MAX,
        .shader_kind = entry->stage,
        .has_view_id = flags_have(flags, FLAG_VIEW_ID),
        .input_count = entry->inputs.elements.count,
        .output_count = entry->outputs.elements.count,
        .input_rows = entry->inputs.rows,
        .output_rows = {entry->outputs.rows},
        .threads = {entry->threads[0], entry->threads[1], entry->threads[2]},
    };
    info.has_position = signature_find(&entry->outputs, SV_POSITION);
    info.runs_per_sample = signature_is_per_sample(&entry->inputs);
    VEC_EACH (output, entry->outputs.elements)
        info.has_depth |= is_depth((*output)->system_value);
    return info;
}

static void write_bindings(Buffer *part, UsedResources used) {
    uint32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(listed_classes); i++)
        count += used.of_class[i].count;
    buffer_u32(part, count);
    if (count)
        buffer_u32(part, sizeof(BindingInfo));
    for (size_t i = 0; i < COUNT_OF(listed_classes); i++) {
        VEC_EACH (at, used.of_class[listed_classes[i]]) {
            const Resource *resource = *at;
            BindingInfo info = {view_type(resource),     resource->space,
                                resource->lower_bound,   resource_upper_bound(resource),
                                resource_kind(resource), resource->has_64bit_atomics};
            buffer_append(part, &info, sizeof info);
        }
    }
}

static uint32_t add_string(Tables *tables, const char *text) {
    uint32_t offset = (uint32_t)tables->strings.size;
    buffer_append(&tables->strings, text, strlen(text) + 1);
    return offset;
}

/* A run of indices that the table has already is shared. */
static uint32_t add_indices(Tables *tables, const SignatureElement *element) {
    Buffer *table = &tables->indices;
    size_t size = element_rows(element) * sizeof(uint32_t), at = 0;
    while (at + size <= table->size && memcmp(table->data + at, element->indices.items, size) != 0)
        at += sizeof(uint32_t);
    if (at + size > table->size) {
        at = table->size;
        buffer_append(table, element->indices.items, size);
    }
    return (uint32_t)(at / sizeof(uint32_t));
}

static void add_elements(Tables *tables, const Signature *signature, const ElementUse *uses) {
    VEC_EACH (each, signature->elements) {
        const SignatureElement *element = *each;
        ElementInfo info = {
            .name = element->system_value ? 0 : add_string(tables, element->name),
            .indices = add_indices(tables, element),
            .rows = element_rows(element),
            .columns = element->columns,
            .system_value = element->system_value,
            .component_type = register_component_type(element),
            .interpolation = element->interpolation,
            .indexed_columns = uses[element->id].indexed,
        };
        if (element_is_packed(element)) {
            info.start_row = element->start_row;
            info.columns |= element->start_column << FIRST_COLUMN_SHIFT | ELEMENT_IS_PACKED;
        }
        buffer_append(&tables->elements, &info, sizeof info);
    }
}

static void write_table(Buffer *part, size_t heading, const Buffer *table) {
    buffer_u32(part, (uint32_t)heading);
    buffer_append(part, table->data, table->size);
}

Bytes pipeline_state_part(Compiler *c, const Module *module, ShaderFlags flags) {
    const Entry *entry = &module->program->entries.items[0];
    Buffer part = {.arena = &c->arena};
    Tables tables = {part, part, part};
    add_string(&tables, "");
    add_elements(&tables, &entry->inputs, module->signature_uses->inputs);
    add_elements(&tables, &entry->outputs, module->signature_uses->outputs);
    RuntimeInfo info = runtime_info(entry, flags);
    bool with_name = c->options->validator_version >= FIRST_VALIDATOR_WITH_ENTRY_NAME;
    if (with_name)
        info.entry_name = add_string(&tables, entry->function->name->text);
    buffer_align(&tables.strings, sizeof(uint32_t));

    uint32_t info_size = with_name ? sizeof info : offsetof(RuntimeInfo, entry_name);
    buffer_u32(&part, info_size);
    buffer_append(&part, &info, info_size);
    write_bindings(&part, module->used);
    write_table(&part, tables.strings.size, &tables.strings);
    write_table(&part, tables.indices.size / sizeof(uint32_t), &tables.indices);
    if (tables.elements.size)
        write_table(&part, sizeof(ElementInfo), &tables.elements);
    write_dependences(&part, module, info.has_view_id, entry->inputs.rows * ROW_COMPONENTS);
    return buffer_bytes(&part);
}
