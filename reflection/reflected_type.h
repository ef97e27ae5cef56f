/* The types of what buffers and textures hold, with their sizes. All sizes are in bytes. */
#pragma once

#include "dxil/resources.h"
#include "support/vec.h"

typedef struct ComponentInfo {
    char spelling[16];      /* in HLSL */
    char min_precision[12]; /* the spelling without native 16-bit types, if that is another */
    char norm[8];           /* what stands before the spelling */
    char format[10];        /* in a listing */
    uint8_t size;
} ComponentInfo;

enum { COMPONENT_LIMIT = COMPONENT_PACKED_U8X32 + 1 };

extern const ComponentInfo component_info[COMPONENT_LIMIT];

typedef enum { FORM_SCALAR, FORM_VECTOR, FORM_MATRIX, FORM_ARRAY, FORM_STRUCT, FORM_OBJECT } Form;

typedef struct ReflectedType ReflectedType;
typedef struct ReflectedField ReflectedField;
typedef VEC(ReflectedField) ReflectedFields;

struct ReflectedField {
    const char *name;
    const ReflectedType *type;
    uint32_t cbuffer_offset, buffer_offset;
    bool is_used;                  /* of a variable of a cbuffer or tbuffer */
    uint8_t bit_offset, bit_width; /* of a bit-field; the width is 0 for other fields */
    ReflectedFields bit_fields;    /* those that share this storage */
};

struct ReflectedType {
    Form form;
    const char *name; /* as HLSL spells it; an array has none */
    uint32_t cbuffer_size, buffer_size, buffer_alignment;

    /* Of a scalar, vector or matrix. A vector has one row. */
    ComponentType component;
    bool is_min_precision, row_major;
    uint32_t rows, columns;

    /* Of an array. */
    const ReflectedType *element;
    uint32_t length;

    /* Of a struct. Without an annotation it has no fields. */
    const char *symbol;      /* its name in the module */
    ReflectedFields fields;  /* as they are stored */
    ReflectedFields members; /* as they were declared: bit-fields one by one, and no objects */
};

/* `numeric` has its form, component, precision and shape. This gives it its name and sizes. */
const ReflectedType *reflected_numeric(Arena *arena, ReflectedType numeric);
const ReflectedType *reflected_array(Arena *arena, const ReflectedType *element, uint32_t length);
/* Sets the offsets that a struct's fields have in a structured buffer, and its size there. */
void reflected_lay_out(ReflectedType *structure);

static inline const ReflectedType *reflected_without_arrays(const ReflectedType *type) {
    while (type->form == FORM_ARRAY)
        type = type->element;
    return type;
}

static inline const char *reflected_scalar_name(const ReflectedType *numeric) {
    const ComponentInfo *info = &component_info[numeric->component];
    return numeric->is_min_precision ? info->min_precision : info->spelling;
}

static inline uint32_t reflected_scalar_size(const ReflectedType *numeric) {
    return numeric->is_min_precision ? sizeof(uint32_t) : component_info[numeric->component].size;
}

/* Rounds up to a cbuffer's rows. */
static inline uint32_t whole_rows(uint32_t size) {
    return (size + CBUFFER_ROW - 1) / CBUFFER_ROW * CBUFFER_ROW;
}
