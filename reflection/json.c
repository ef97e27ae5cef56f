/* Writes a Reflection as JSON. docs/reflection.md describes the fields. */
#include "reflection/reflection.h"

#include "reflection/signatures.h"

#include <jansson.h>
#include <stdlib.h>

/* jansson makes a NULL of a string that is not UTF-8, and refuses to add a NULL. */
typedef struct Json {
    Arena *arena;
    bool has_failed;
} Json;

static void set(Json *j, json_t *object, const char *key, json_t *value) {
    j->has_failed |= json_object_set_new(object, key, value) != 0;
}

static void append(Json *j, json_t *array, json_t *value) {
    j->has_failed |= json_array_append_new(array, value) != 0;
}

static json_t *string_or_null(const char *text) {
    return text ? json_string(text) : json_null();
}

static json_t *integer_unless(uint32_t value, uint32_t none) {
    return value == none ? json_null() : json_integer(value);
}

static json_t *members_json(Json *j, const ReflectedType *type, bool in_cbuffer,
                            bool are_variables);

static void describe_type(Json *j, json_t *object, const ReflectedType *type, bool in_cbuffer) {
    const ReflectedType *leaf = reflected_without_arrays(type);
    set(j, object, "type", json_string(leaf->name));
    set(j, object, "size", json_integer(in_cbuffer ? type->cbuffer_size : type->buffer_size));
    if (type != leaf) {
        json_t *dimensions = json_array();
        for (; type != leaf; type = type->element)
            append(j, dimensions, json_integer(type->length));
        set(j, object, "dimensions", dimensions);
        set(j, object, "stride",
            json_integer(in_cbuffer ? whole_rows(leaf->cbuffer_size) : leaf->buffer_size));
    }
    if (leaf->form == FORM_MATRIX)
        set(j, object, "rowMajor", json_boolean(leaf->row_major));
    if (leaf->form == FORM_STRUCT)
        set(j, object, "members", members_json(j, leaf, in_cbuffer, false));
}

static json_t *members_json(Json *j, const ReflectedType *type, bool in_cbuffer,
                            bool are_variables) {
    json_t *members = json_array();
    VEC_EACH (field, type->members) {
        json_t *member = json_object();
        set(j, member, "name", json_string(field->name));
        set(j, member, "offset",
            json_integer(in_cbuffer ? field->cbuffer_offset : field->buffer_offset));
        if (field->bit_width) {
            set(j, member, "bitOffset", json_integer(field->bit_offset));
            set(j, member, "bitWidth", json_integer(field->bit_width));
        }
        if (are_variables) /* a buffer is used, so its only variable must be */
            set(j, member, "used", json_boolean(field->is_used || type->members.count == 1));
        describe_type(j, member, field->type, in_cbuffer);
        append(j, members, member);
    }
    return members;
}

static void describe_contents(Json *j, json_t *object, const ReflectedResource *resource) {
    const ReflectedType *contents = resource->contents;
    ResourceKind kind = resource->slot.kind;
    if (kind_is_typed(kind)) {
        set(j, object, "format",
            json_sprintf("%s%s", component_info[contents->component].norm, contents->name));
    } else if (kind == KIND_STRUCTURED_BUFFER) {
        json_t *element = json_object();
        describe_type(j, element, contents, false);
        set(j, object, "element", element);
    } else if (kind == KIND_CBUFFER || kind == KIND_TBUFFER) {
        set(j, object, "size", json_integer(contents->cbuffer_size));
        set(j, object, "variables", members_json(j, contents, true, true));
    }
    if (resource->samples > 0)
        set(j, object, "samples", json_integer(resource->samples));
}

static json_t *resource_json(Json *j, const ReflectedResource *resource) {
    static const char classes[][8] = {"SRV", "UAV", "CBV", "sampler"};
    const ResourceSlot *slot = &resource->slot;
    json_t *object = json_object();
    set(j, object, "name", json_string(slot->name));
    set(j, object, "class", json_string(classes[slot->class]));
    set(j, object, "type", json_string(resource->spelling));
    set(j, object, "register", integer_unless(slot->lower_bound, UNBOUND));
    set(j, object, "space", integer_unless(slot->space, UNBOUND));
    set(j, object, "count", integer_unless(slot->count, UNBOUNDED));
    if (slot->class == CLASS_UAV) {
        set(j, object, "hasCounter", json_boolean(slot->has_counter));
        set(j, object, "globallyCoherent", json_boolean(resource->is_globally_coherent));
    }
    describe_contents(j, object, resource);
    return object;
}

static json_t *resources_json(Json *j, ReflectedResources resources) {
    json_t *array = json_array();
    VEC_EACH (resource, resources)
        append(j, array, resource_json(j, resource));
    return array;
}

static json_t *element_json(Json *j, const ReflectedElement *element) {
    const ComponentInfo *component = &component_info[element->component];
    json_t *object = json_object(), *indices = json_array();
    VEC_EACH (index, element->semantic_indices)
        append(j, indices, json_integer(*index));
    set(j, object, "semantic", json_string(element->semantic));
    set(j, object, "indices", indices);
    set(j, object, "systemValue", json_boolean(element->system_value));
    set(j, object, "type",
        json_string(element->is_min_precision ? component->min_precision : component->spelling));
    set(j, object, "register", integer_unless(element->row, UINT32_MAX));
    set(j, object, "mask", json_string(mask_letters(j->arena, element->mask, false)));
    set(j, object, "used", json_string(mask_letters(j->arena, element->used_mask, false)));
    if (element->interpolation)
        set(j, object, "interpolation", json_string(interpolation_name(element->interpolation)));
    return object;
}

static json_t *signature_json(Json *j, ReflectedSignature signature) {
    json_t *elements = json_array();
    VEC_EACH (element, signature)
        append(j, elements, element_json(j, element));
    return elements;
}

static json_t *entry_json(Json *j, const ReflectedEntry *entry) {
    const uint32_t *wave = entry->wave_size;
    json_t *object = json_object();
    set(j, object, "name", json_string(entry->name));
    set(j, object, "stage", json_string(stage_info[entry->stage].name));
    if (entry->threads[0]) {
        set(j, object, "threads",
            json_pack("[iii]", entry->threads[0], entry->threads[1], entry->threads[2]));
    } else {
        set(j, object, "inputs", signature_json(j, entry->signatures[SIGNATURE_INPUT]));
        set(j, object, "outputs", signature_json(j, entry->signatures[SIGNATURE_OUTPUT]));
    }
    if (entry->stage == STAGE_PIXEL)
        set(j, object, "earlyDepthStencil", json_boolean(entry->has_early_depth));
    if (wave[0] > 0)
        set(j, object, "waveSize",
            json_pack("{si si so}", "min", wave[0], "max", wave[1] ? wave[1] : wave[0], "preferred",
                      integer_unless(wave[2], 0)));
    return object;
}

const char *reflection_json(Arena *arena, const Reflection *reflection) {
    Json j = {arena};
    json_t *entries = json_array(), *requirements = json_array();
    VEC_EACH (entry, reflection->entries)
        append(&j, entries, entry_json(&j, entry));
    for (Flag flag = 0; flag < FLAG_COUNT; flag++)
        if (flags_have(reflection->requirements, flag))
            append(&j, requirements, json_string(flag_info[flag].description));

    json_t *root = json_object();
    set(&j, root, "target", string_or_null(reflection->target));
    set(&j, root, "hash", string_or_null(reflection->hash));
    set(&j, root, "entries", entries);
    set(&j, root, "featureFlags", json_integer(flags_feature_bits(reflection->requirements)));
    set(&j, root, "requires", requirements);
    set(&j, root, "groupSharedBytes", json_integer(reflection->groupshared_bytes));
    set(&j, root, "rootSignature", string_or_null(reflection->root_signature));
    set(&j, root, "resources", resources_json(&j, reflection->resources));
    if (reflection->heap_resources.count)
        set(&j, root, "heapResources", resources_json(&j, reflection->heap_resources));

    char *dump = j.has_failed ? NULL : json_dumps(root, JSON_INDENT(2));
    const char *text = dump ? arena_format(arena, "%s\n", dump) : NULL;
    free(dump);
    json_decref(root);
    return text;
}
