#include "reflection/signatures.h"

#include "dxil/tags.h"

static ReflectedElement read_element(Arena *arena, const Outline *outline, const Node *record) {
    const Node *tags = node_at(record, ELEMENT_PROPERTIES);
    uint32_t value = node_number(record, ELEMENT_SYSTEM_VALUE);
    uint32_t component = node_number(record, ELEMENT_COMPONENT);
    uint32_t mode = node_number(record, ELEMENT_INTERPOLATION);
    uint32_t columns = node_number(record, ELEMENT_COLUMNS),
             first = node_number(record, ELEMENT_FIRST_COLUMN);
    first = first < ROW_COMPONENTS ? first : 0;
    uint32_t all = (1U << ROW_COMPONENTS) - 1,
             own = columns < ROW_COMPONENTS ? (1U << columns) - 1 : all;
    ReflectedElement element = {
        .semantic = node_at(record, ELEMENT_SEMANTIC)->text,
        .system_value = value < SV_COUNT ? value : SV_NONE,
        .component = component < COMPONENT_LIMIT ? component : COMPONENT_INVALID,
        .interpolation = mode <= INTERPOLATION_NO_PERSPECTIVE_SAMPLE ? mode : INTERPOLATION_NONE,
        .row = node_number(record, ELEMENT_FIRST_ROW),
        .stream = (uint32_t)node_tagged(tags, TAG_STREAM)->number,
        .mask = own << first & all,
        .used_mask =
            (outline_knows_usage(outline) ? node_tagged(tags, TAG_USED_COLUMNS)->number : own)
                << first &
            all,
        .indexed_mask = node_tagged(tags, TAG_INDEXED_COLUMNS)->number & all,
    };
    element.is_min_precision =
        !outline->has_native_16bit && *component_info[element.component].min_precision;
    VEC_EACH (index, node_at(record, ELEMENT_SEMANTIC_INDICES)->operands)
        VEC_PUSH(arena, element.semantic_indices, (uint32_t)(*index)->number);
    return element;
}

void signatures_read(Arena *arena, const Outline *outline, const Node *entry,
                     ReflectedSignature signatures[SIGNATURE_COUNT]) {
    for (SignatureKind kind = 0; kind < SIGNATURE_COUNT; kind++)
        VEC_EACH (record, node_at(node_at(entry, ENTRY_SIGNATURES), kind)->operands)
            VEC_PUSH(arena, signatures[kind], read_element(arena, outline, *record));
}

const char *interpolation_name(Interpolation mode) {
    static const char names[][sizeof "noperspective centroid"] = {
        [INTERPOLATION_CONSTANT] = "nointerpolation",
        [INTERPOLATION_LINEAR] = "linear",
        [INTERPOLATION_CENTROID] = "centroid",
        [INTERPOLATION_NO_PERSPECTIVE] = "noperspective",
        [INTERPOLATION_NO_PERSPECTIVE_CENTROID] = "noperspective centroid",
        [INTERPOLATION_SAMPLE] = "sample",
        [INTERPOLATION_NO_PERSPECTIVE_SAMPLE] = "noperspective sample",
    };
    return names[mode];
}

const char *mask_letters(Arena *arena, uint8_t mask, bool keeps_places) {
    char *letters = NEW_ARRAY(arena, char, ROW_COMPONENTS + 1), *end = letters;
    for (int column = 0; column < ROW_COMPONENTS; column++)
        if (mask >> column & 1)
            *end++ = "xyzw"[column];
        else if (keeps_places)
            *end++ = ' ';
    return letters;
}
