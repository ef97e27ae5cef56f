/* Works out the names and sizes that a container does not store. */
#include "reflection/reflected_type.h"

#include "support/numbers.h"

enum { WORD = 4, LONGEST_SHORT_VECTOR = 4 };

const ComponentInfo component_info[COMPONENT_LIMIT] = {
    [COMPONENT_INVALID] = {"", "", "", "invalid", 0},
    [COMPONENT_I1] = {"bool", "", "", "i1", 4},
    [COMPONENT_I16] = {"int16_t", "min16int", "", "i16", 2},
    [COMPONENT_U16] = {"uint16_t", "min16uint", "", "u16", 2},
    [COMPONENT_I32] = {"int", "", "", "i32", 4},
    [COMPONENT_U32] = {"uint", "", "", "u32", 4},
    [COMPONENT_I64] = {"int64_t", "", "", "i64", 8},
    [COMPONENT_U64] = {"uint64_t", "", "", "u64", 8},
    [COMPONENT_F16] = {"float16_t", "min16float", "", "f16", 2},
    [COMPONENT_F32] = {"float", "", "", "f32", 4},
    [COMPONENT_F64] = {"double", "", "", "f64", 8},
    [COMPONENT_SNORM_F16] = {"float16_t", "min16float", "snorm ", "snorm_f16", 2},
    [COMPONENT_UNORM_F16] = {"float16_t", "min16float", "unorm ", "unorm_f16", 2},
    [COMPONENT_SNORM_F32] = {"float", "", "snorm ", "snorm_f32", 4},
    [COMPONENT_UNORM_F32] = {"float", "", "unorm ", "unorm_f32", 4},
    [COMPONENT_SNORM_F64] = {"double", "", "snorm ", "snorm_f64", 8},
    [COMPONENT_UNORM_F64] = {"double", "", "unorm ", "unorm_f64", 8},
    [COMPONENT_PACKED_S8X32] = {"int8_t4_packed", "", "", "p32i8", 4},
    [COMPONENT_PACKED_U8X32] = {"uint8_t4_packed", "", "", "p32u8", 4},
};

/* In a cbuffer, every item but the last is padded to whole rows. */
static uint32_t size_in_rows(uint32_t item_size, uint32_t count) {
    return count ? whole_rows(item_size) * (count - 1) + item_size : 0;
}

/* A whole word is set aside for each 16-bit scalar of a matrix. */
static uint32_t matrix_cbuffer_size(const ReflectedType *matrix) {
    uint32_t scalar = reflected_scalar_size(matrix);
    uint32_t lanes = matrix->row_major ? matrix->columns : matrix->rows;
    return size_in_rows(lanes * (scalar < WORD ? WORD : scalar),
                        matrix->row_major ? matrix->rows : matrix->columns);
}

static const char *numeric_name(Arena *arena, const ReflectedType *type) {
    const char *scalar = reflected_scalar_name(type);
    if (type->form == FORM_SCALAR)
        return scalar;
    if (type->form == FORM_MATRIX)
        return arena_format(arena, "%s%ux%u", scalar, type->rows, type->columns);
    return arena_format(arena, type->columns > LONGEST_SHORT_VECTOR ? "vector<%s, %u>" : "%s%u",
                        scalar, type->columns);
}

const ReflectedType *reflected_numeric(Arena *arena, ReflectedType numeric) {
    numeric.name = numeric_name(arena, &numeric);
    numeric.buffer_alignment = reflected_scalar_size(&numeric);
    numeric.buffer_size = numeric.rows * numeric.columns * numeric.buffer_alignment;
    numeric.cbuffer_size =
        numeric.form == FORM_MATRIX ? matrix_cbuffer_size(&numeric) : numeric.buffer_size;
    return arena_copy(arena, &numeric, sizeof numeric);
}

const ReflectedType *reflected_array(Arena *arena, const ReflectedType *element, uint32_t length) {
    ReflectedType array = {
        .form = FORM_ARRAY,
        .cbuffer_size = size_in_rows(element->cbuffer_size, length),
        .buffer_size = element->buffer_size * length,
        .buffer_alignment = element->buffer_alignment,
        .element = element,
        .length = length,
    };
    return arena_copy(arena, &array, sizeof array);
}

void reflected_lay_out(ReflectedType *structure) {
    uint32_t end = 0;
    structure->buffer_alignment = 1;
    VEC_EACH (field, structure->fields) {
        uint32_t alignment = field->type->buffer_alignment;
        field->buffer_offset = round_up(end, alignment);
        end = field->buffer_offset + field->type->buffer_size;
        if (alignment > structure->buffer_alignment)
            structure->buffer_alignment = alignment;
    }
    structure->buffer_size = round_up(end, structure->buffer_alignment);
}
