#include "container/pipeline_state.h"

#include "dxil/models.h"
#include "dxil/parts.h"
#include "model/resource.h"

/* Versions 2 and 3 of the part's header. The validator version decides which is written. */
typedef struct RuntimeInfo {
    uint8_t graphics_stage_info[16];
    uint32_t min_wave_size, max_wave_size;
    uint8_t shader_kind;
    uint8_t signature_info[11];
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

static void write_runtime_info(Buffer *part, const Entry *entry, bool with_name) {
    uint32_t min = entry->wave_size.min, max = entry->wave_size.max;
    RuntimeInfo info = {
        .min_wave_size = min,
        .max_wave_size = max   ? max
                         : min ? min
                               : UINT32_MAX,
        .shader_kind = entry->stage,
        .threads = {entry->threads[0], entry->threads[1], entry->threads[2]},
        .entry_name = 1,
    };
    uint32_t size = with_name ? sizeof info : offsetof(RuntimeInfo, entry_name);
    buffer_u32(part, size);
    buffer_append(part, &info, size);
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

/* The empty string, and then the entry's name unless that is NULL. */
static void write_strings(Buffer *part, const Name *entry_name) {
    size_t size_at = part->size;
    buffer_u32(part, 0);
    buffer_u8(part, '\0');
    if (entry_name)
        buffer_append(part, entry_name->text, entry_name->length + 1);
    buffer_align(part, sizeof(uint32_t));
    buffer_patch_u32(part, size_at, (uint32_t)(part->size - size_at - sizeof(uint32_t)));
}

Bytes pipeline_state_part(Compiler *c, const Module *module) {
    const Entry *entry = &module->program->entries.items[0];
    bool with_name = c->options->validator_version >= FIRST_VALIDATOR_WITH_ENTRY_NAME;
    Buffer part = {.arena = &c->arena};
    write_runtime_info(&part, entry, with_name);
    write_bindings(&part, module->used);
    write_strings(&part, with_name ? entry->function->name : NULL);
    buffer_u32(&part, 0); /* semantic indices */
    return buffer_bytes(&part);
}
