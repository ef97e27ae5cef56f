/* Where data lies in a constant buffer, and in a structured or raw buffer. All are in bytes. */
#pragma once

#include "model/types.h"

/* The same in either kind of buffer. */
uint32_t layout_scalar_size(ScalarKind scalar);

/* Up to the end of its last scalar. Objects take no room, except that DXC sets aside one element
 * for a structured buffer. */
uint32_t layout_cbuffer_size(const Type *type);
/* Its rows if it is row-major, and else its columns. */
uint32_t layout_major_vector_count(const Type *matrix);
/* An array, or a matrix of several major vectors. */
bool layout_has_rows(const Type *type);
/* From one element of an array to the next, or from one major vector of a matrix to the next. */
uint32_t layout_cbuffer_stride(const Type *array_or_matrix);

/* The top level of a block is packed by slightly other rules than a struct. */
typedef struct BlockLayout {
    uint32_t end;
    bool row_is_min_precision;
} BlockLayout;

/* The offset of a block's next member. */
uint32_t layout_block_append(const Compiler *c, BlockLayout *block, const Type *type);

typedef VEC(const Field *) SortedFields;

/* A block's members by their offsets; those at one offset stay in the order of the source. */
SortedFields layout_sort_fields(Arena *arena, const Record *block);

/* What sizeof gives; also the stride in an array. */
uint32_t layout_buffer_size(const Type *type);
uint32_t layout_buffer_alignment(const Type *type);

/* Sets the offsets, bit offsets and sizes of a record whose fields are complete. */
void layout_record(const Compiler *c, Record *record);
/* Whether the field is a member of its struct's LLVM type: not an empty base, and not a bit-field
 * that shares the storage of another. */
bool layout_has_storage(const Field *field);
