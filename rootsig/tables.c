/* The clauses, fields and named values of the root signature language. */
#include "rootsig/root_signature.h"

#define STORED(...) \
    { __VA_ARGS__, ROOT_FIELD_COUNT }
#define DESCRIPTOR STORED(SETTING_REGISTER, SETTING_SPACE, SETTING_DATA_FLAGS)
#define RANGE \
    STORED(SETTING_COUNT, SETTING_REGISTER, SETTING_SPACE, SETTING_RANGE_FLAGS, SETTING_OFFSET)

const RootKindInfo root_kinds[ROOT_KIND_COUNT] = {
    [ROOT_TABLE] = {"DescriptorTable", CLASS_NONE, {ROOT_FIELD_COUNT}},
    [ROOT_CONSTANTS] = {"RootConstants", CLASS_CBUFFER,
                        STORED(SETTING_REGISTER, SETTING_SPACE, SETTING_CONSTANT_COUNT)},
    [ROOT_CBV] = {"CBV", CLASS_CBUFFER, DESCRIPTOR},
    [ROOT_SRV] = {"SRV", CLASS_SRV, DESCRIPTOR},
    [ROOT_UAV] = {"UAV", CLASS_UAV, DESCRIPTOR},
    [ROOT_STATIC_SAMPLER] = {"StaticSampler", CLASS_SAMPLER,
                             STORED(SETTING_FILTER, SETTING_ADDRESS_U, SETTING_ADDRESS_V,
                                    SETTING_ADDRESS_W, SETTING_MIP_LOD_BIAS, SETTING_MAX_ANISOTROPY,
                                    SETTING_COMPARISON, SETTING_BORDER_COLOR, SETTING_MIN_LOD,
                                    SETTING_MAX_LOD, SETTING_REGISTER, SETTING_SPACE,
                                    SETTING_VISIBILITY)},
    [ROOT_SRV_RANGE] = {"SRV", CLASS_SRV, RANGE},
    [ROOT_UAV_RANGE] = {"UAV", CLASS_UAV, RANGE},
    [ROOT_CBV_RANGE] = {"CBV", CLASS_CBUFFER, RANGE},
    [ROOT_SAMPLER_RANGE] = {"Sampler", CLASS_SAMPLER, RANGE},
};

const RootFieldInfo root_fields[ROOT_FIELD_COUNT] = {
#define FIELD(id, name, values, initial) {name, VALUES_##values, initial},
#include "rootsig/fields.def"
#undef FIELD
};

static const RootWord WORDS[] = {
#define WORD(values, name, value) {VALUES_##values, name, value},
#include "rootsig/words.def"
#undef WORD
};

const RootWord *root_next_word(RootField field, const RootWord *previous) {
    RootValues values = root_fields[field].values;
    for (const RootWord *word = previous ? previous + 1 : WORDS; word < WORDS + COUNT_OF(WORDS);
         word++)
        if (word->values == values ||
            (values == VALUES_RANGE_FLAG && word->values == VALUES_DATA_FLAG))
            return word;
    return NULL;
}

const RootWord *root_word_of(RootField field, uint32_t value) {
    const RootWord *word = NULL;
    while ((word = root_next_word(field, word)) && word->value != value)
        continue;
    return word;
}

RootClause root_clause_new(RootKind kind) {
    RootClause clause = {.kind = kind};
    for (RootField field = 0; field < ROOT_FIELD_COUNT; field++)
        clause.fields[field] = root_fields[field].initial;
    return clause;
}

bool root_kind_has(RootKind kind, RootField field) {
    if (field == SETTING_VISIBILITY)
        return !root_kind_is_range(kind);
    const uint8_t *stored = root_kinds[kind].stored;
    while (*stored != ROOT_FIELD_COUNT && *stored != field)
        stored++;
    return *stored == field;
}
