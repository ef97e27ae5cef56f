/* Packs types into constant buffers and into structured buffers, as DXC does. */
#include "model/layout.h"

#include "support/numbers.h"

#include <stdlib.h>

enum { WORD = 4 };

static uint32_t larger(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

uint32_t layout_scalar_size(ScalarKind scalar) {
    const ScalarInfo *info = &scalar_info[scalar];
    return info->family == FAMILY_BOOL || info->min_precision ? WORD : info->bits / 8U;
}

uint32_t layout_major_vector_count(const Type *matrix) {
    return matrix->row_major ? matrix->numeric.rows : matrix->numeric.columns;
}

/* DXC sets aside a whole word for each 16-bit scalar of a matrix, yet packs them tightly. */
static uint32_t major_vector_size(const Type *matrix) {
    uint32_t lanes = matrix->row_major ? matrix->numeric.columns : matrix->numeric.rows;
    return lanes * larger(layout_scalar_size(matrix->numeric.scalar), WORD);
}

/* Every item but the last is padded to whole rows. */
static uint32_t size_in_rows(uint32_t item_size, uint32_t count) {
    if (count == 0 || count == UNBOUNDED)
        return 0;
    return round_up(item_size, CBUFFER_ROW) * (count - 1) + item_size;
}

uint32_t layout_cbuffer_size(const Type *type) {
    if (type->kind == TYPE_MATRIX)
        return size_in_rows(major_vector_size(type), layout_major_vector_count(type));
    if (type->kind == TYPE_ARRAY)
        return size_in_rows(layout_cbuffer_size(type->element), type->length);
    if (type->kind == TYPE_STRUCT)
        return type->record->cbuffer_size;
    if (type->kind == TYPE_OBJECT && object_info[type->object.kind].kind == KIND_STRUCTURED_BUFFER)
        return layout_cbuffer_size(type->element);
    return layout_buffer_size(type);
}

uint32_t layout_cbuffer_stride(const Type *array_or_matrix) {
    uint32_t size = array_or_matrix->kind == TYPE_MATRIX
                        ? major_vector_size(array_or_matrix)
                        : layout_cbuffer_size(array_or_matrix->element);
    return round_up(size, CBUFFER_ROW);
}

bool layout_has_rows(const Type *type) {
    return type->kind == TYPE_ARRAY ||
           (type->kind == TYPE_MATRIX && layout_major_vector_count(type) > 1);
}

static bool starts_a_row(const Type *type) {
    return type->kind == TYPE_STRUCT || layout_has_rows(type);
}

/* A value may not straddle two rows. */
static uint32_t place_in_row(uint32_t end, uint32_t size, uint32_t alignment) {
    return round_up(end, end % CBUFFER_ROW + size > CBUFFER_ROW ? CBUFFER_ROW : alignment);
}

/* Here DXC decides whether a matrix starts a row by the default orientation, not by its own. */
static uint32_t place_in_struct(const Compiler *c, const Type *type, uint32_t end) {
    Type oriented = *type;
    oriented.row_major = c->options->row_major;
    if (starts_a_row(&oriented))
        return round_up(end, CBUFFER_ROW);
    if (!type_is_numeric(type))
        return end;
    bool aligns_to_word = type->kind == TYPE_ENUM || type->numeric.promoted_from;
    uint32_t alignment = aligns_to_word ? WORD : layout_scalar_size(type->numeric.scalar);
    return place_in_row(end, layout_buffer_size(type), alignment);
}

/* DXC goes by the bits of a scalar, and one of a bool matrix has a single bit. */
static bool counts_as_min_precision(const Compiler *c, const Type *type) {
    if (type->kind == TYPE_MATRIX && type->numeric.scalar == SCALAR_BOOL)
        return !c->options->native_16bit;
    return type_is_numeric(type) && scalar_info[type->numeric.scalar].min_precision;
}

/* Here an empty member is not aligned, and a row does not mix minimum and full precision. A struct
 * counts as full precision, and an array leaves the precision as it was before it. */
uint32_t layout_block_append(const Compiler *c, BlockLayout *block, const Type *type) {
    uint32_t size = layout_cbuffer_size(type);
    if (size == 0)
        return block->end;
    bool was_min_precision = block->row_is_min_precision;
    if (type->kind != TYPE_ARRAY)
        block->row_is_min_precision = counts_as_min_precision(c, type);

    bool needs_row = starts_a_row(type) || type->kind == TYPE_OBJECT ||
                     block->row_is_min_precision != was_min_precision;
    uint32_t offset =
        needs_row ? round_up(block->end, CBUFFER_ROW)
                  : place_in_row(block->end, size, layout_scalar_size(type->numeric.scalar));
    block->end = offset + size;
    return offset;
}

uint32_t layout_buffer_size(const Type *type) {
    if (type_is_numeric(type))
        return type->numeric.rows * type->numeric.columns *
               layout_scalar_size(type->numeric.scalar);
    if (type->kind == TYPE_ARRAY && type->length != UNBOUNDED)
        return type->length * layout_buffer_size(type->element);
    return type->kind == TYPE_STRUCT ? type->record->buffer_size : 0;
}

uint32_t layout_buffer_alignment(const Type *type) {
    type = type_without_arrays(type);
    if (type_is_numeric(type))
        return layout_scalar_size(type->numeric.scalar);
    return type->kind == TYPE_STRUCT ? larger(type->record->buffer_alignment, 1) : 1;
}

/* Microsoft's rule: neighbours share storage when their types are of one size and the bits fit. */
static bool shares_storage(const Field *field, const Field *previous) {
    if (!previous || !previous->is_bitfield || !field->is_bitfield)
        return false;
    uint32_t size = layout_buffer_size(field->type);
    return previous->bit_width > 0 && field->bit_width > 0 &&
           size == layout_buffer_size(previous->type) &&
           (uint32_t)previous->bit_offset + previous->bit_width + field->bit_width <= size * 8;
}

static bool takes_storage(const Field *field) {
    if (field->is_bitfield)
        return field->bit_width > 0;
    return !field->is_base || layout_cbuffer_size(field->type) > 0;
}

bool layout_has_storage(const Field *field) {
    if (field->is_bitfield && field->bit_offset > 0)
        return false;
    return takes_storage(field) || field->type->holds.objects;
}

static void append_field(const Compiler *c, Record *record, Field *field) {
    field->cbuffer_offset = record->cbuffer_size;
    field->buffer_offset = record->buffer_size;
    if (!takes_storage(field))
        return;
    uint32_t alignment = layout_buffer_alignment(field->type);
    field->cbuffer_offset = place_in_struct(c, field->type, record->cbuffer_size);
    field->buffer_offset = round_up(record->buffer_size, alignment);
    record->cbuffer_size = field->cbuffer_offset + layout_cbuffer_size(field->type);
    record->buffer_size = field->buffer_offset + layout_buffer_size(field->type);
    record->buffer_alignment = larger(record->buffer_alignment, alignment);
}

void layout_record(const Compiler *c, Record *record) {
    record->cbuffer_size = record->buffer_size = 0;
    record->buffer_alignment = 1;
    const Field *previous = NULL;
    VEC_EACH (field, record->fields) {
        if (shares_storage(field, previous)) {
            field->bit_offset = previous->bit_offset + previous->bit_width;
            field->cbuffer_offset = previous->cbuffer_offset;
            field->buffer_offset = previous->buffer_offset;
        } else {
            append_field(c, record, field);
        }
        previous = field;
    }
    record->buffer_size = round_up(record->buffer_size, record->buffer_alignment);
}

static int compare_offsets(const void *left, const void *right) {
    const Field *a = *(Field *const *)left, *b = *(Field *const *)right;
    if (a->cbuffer_offset != b->cbuffer_offset)
        return a->cbuffer_offset < b->cbuffer_offset ? -1 : 1;
    return a < b ? -1 : 1;
}

SortedFields layout_sort_fields(Arena *arena, const Record *block) {
    SortedFields sorted = {0};
    VEC_EACH (field, block->fields)
        VEC_PUSH(arena, sorted, field);
    VEC_SORT(arena, sorted, compare_offsets);
    return sorted;
}
