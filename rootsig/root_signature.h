/* A root signature with its meaning: every clause has a value for each of its fields. */
#pragma once

#include "model/resource.h"
#include "rootsig/tree.h"

/* The parameters have the numbers that RTS0 gives them, and the ranges are in the order of
 * ResourceClass, as there. */
typedef enum {
    ROOT_TABLE,
    ROOT_CONSTANTS,
    ROOT_CBV,
    ROOT_SRV,
    ROOT_UAV,
    ROOT_STATIC_SAMPLER,
    ROOT_SRV_RANGE,
    ROOT_UAV_RANGE,
    ROOT_CBV_RANGE,
    ROOT_SAMPLER_RANGE,
    ROOT_KIND_COUNT
} RootKind;

typedef enum {
#define FIELD(id, ...) SETTING_##id,
#include "rootsig/fields.def"
#undef FIELD
    ROOT_FIELD_COUNT
} RootField;

/* What a field can be set to. */
typedef enum {
    VALUES_NUMBER,
    VALUES_FLOAT, /* kept as its bits */
    VALUES_COUNT, /* this and the next are a number or a name */
    VALUES_OFFSET,
    VALUES_ROOT_FLAG, /* this and the next two are 0, or names joined by | */
    VALUES_DATA_FLAG,
    VALUES_RANGE_FLAG,
    VALUES_VISIBILITY, /* the rest are one name */
    VALUES_ADDRESS,
    VALUES_COMPARISON,
    VALUES_BORDER_COLOR,
    VALUES_FILTER,
} RootValues;

/* The values that the rules speak of. */
#define ROOT_APPEND UINT32_MAX
enum {
    ROOT_VISIBLE_TO_ALL = 0,
    ROOT_VISIBILITY_COUNT = 8,
    ROOT_IS_LOCAL = 0x80,
    ROOT_DESCRIPTORS_VOLATILE = 0x1,
    ROOT_DATA_VOLATILE = 0x2,
    ROOT_DATA_STATIC_WHILE_SET = 0x4,
    ROOT_DATA_STATIC = 0x8,
    ROOT_FILTER_COMPARES = 0x80,
    ROOT_FILTER_REDUCTION = 0x180, /* the bits that hold it */
};

typedef VEC(struct RootClause) RootClauses;

typedef struct RootClause {
    RootKind kind;
    uint32_t fields[ROOT_FIELD_COUNT]; /* a range has its table's visibility */
    RootClauses ranges;                /* of a table */
    const RootNode *node;              /* NULL if it was read from a container */
} RootClause;

typedef struct RootSignature {
    uint32_t version; /* the minor version */
    uint32_t flags;
    RootClauses parameters, samplers;
    SourceLoc loc;
    /* Set by root_signature_check: all that has registers, by class, space and first register. */
    VEC(const RootClause *) bindings;
} RootSignature;

/* Gives a tree its meaning and checks it. Only a signature that stands alone, with no shader, may
 * be local. NULL after an error. */
RootSignature *root_signature_from_tree(Compiler *c, const RootNode *clauses, SourceLoc loc);
/* Direct3D's rules for flags, ranges, spaces and samplers. False after an error. */
bool root_signature_check(Compiler *c, RootSignature *signature);

typedef struct RootUse {
    ResourceSlot slot;
    SourceLoc loc; /* of its declaration, if there is a source */
} RootUse;

typedef VEC(RootUse) RootUses;

/* Reports each resource that a compute shader cannot reach through the checked signature. */
void root_signature_check_coverage(Compiler *c, const RootSignature *signature, Stage stage,
                                   RootUses uses);

/* ---- The tables of the language ---- */

enum { ROOT_MAX_STORED = 14 };

typedef struct RootKindInfo {
    char name[16];
    uint8_t resource_class; /* of its registers */
    /* Its fields in RTS0's order, up to ROOT_FIELD_COUNT. A parameter also has a visibility. */
    uint8_t stored[ROOT_MAX_STORED];
} RootKindInfo;

typedef struct RootFieldInfo {
    char name[19];
    uint8_t values; /* a RootValues */
    uint32_t initial;
} RootFieldInfo;

typedef struct RootWord {
    uint8_t values; /* a RootValues */
    char name[51];
    uint32_t value;
} RootWord;

extern const RootKindInfo root_kinds[ROOT_KIND_COUNT];
extern const RootFieldInfo root_fields[ROOT_FIELD_COUNT];

/* The word after `previous` that the field can be set to. Both are NULL beyond the ends. */
const RootWord *root_next_word(RootField field, const RootWord *previous);
/* The word that has exactly this value, or NULL. */
const RootWord *root_word_of(RootField field, uint32_t value);
/* A clause with every field at its default. */
RootClause root_clause_new(RootKind kind);
bool root_kind_has(RootKind kind, RootField field);

static inline bool root_kind_is_range(RootKind kind) {
    return kind >= ROOT_SRV_RANGE;
}

static inline bool root_field_is_flags(RootField field) {
    return root_fields[field].values >= VALUES_ROOT_FLAG &&
           root_fields[field].values <= VALUES_RANGE_FLAG;
}

/* Version 1.0 has no flags on descriptors and ranges. */
static inline bool root_version_has(uint32_t version, RootField field) {
    return version > 0 || (field != SETTING_DATA_FLAGS && field != SETTING_RANGE_FLAGS);
}

typedef union RootFloat {
    uint32_t bits;
    float value;
} RootFloat;
