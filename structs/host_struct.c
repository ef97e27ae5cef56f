/* In a cbuffer, an array, a matrix or a struct is padded to whole rows, but the next member may lie
 * in its last row. No C type has that shape, so such a member is taken apart until its parts fit:
 *
 *     float c[3];        float c[2][4];
 *     float d;           float c_last;
 *                        float d; */
#include "structs/host_struct.h"

#include "model/layout.h"
#include "support/numbers.h"

/* A member of the HLSL struct or of a base, or a part of one. */
typedef struct Piece {
    const char *name;
    bool owns_name; /* it has been taken, as it is */
    const Type *type;
    uint32_t offset;
    const Field *field;
} Piece;

typedef VEC(Piece) Pieces;

typedef struct Builder {
    HostStructs *structs;
    Arena *arena;
    HostStruct *host;
    Identifiers names;
} Builder;

static bool is_in_cbuffer(const Builder *b) {
    return b->host->packing == PACKING_CBUFFER;
}

/* Up to the end of its last scalar. */
static uint32_t exact_size(const Builder *b, const Type *type) {
    return is_in_cbuffer(b) ? layout_cbuffer_size(type) : layout_buffer_size(type);
}

static uint32_t lane_count(const Type *numeric) {
    return numeric->kind == TYPE_MATRIX && !numeric->row_major ? numeric->numeric.rows
                                                               : numeric->numeric.columns;
}

/* Of its C type. */
static uint32_t padded_size(const Builder *b, const Type *type) {
    bool is_padded = is_in_cbuffer(b) && (type->kind == TYPE_STRUCT || layout_has_rows(type));
    return is_padded ? round_up(layout_cbuffer_size(type), CBUFFER_ROW) : layout_buffer_size(type);
}

/* C has no type for a 16-bit float, so it gets the bits. */
static const char *scalar_in_c(Arena *arena, const Type *numeric) {
    uint32_t bits = 8 * layout_scalar_size(numeric->numeric.scalar);
    if (type_family(numeric) == FAMILY_FLOAT && bits > 16)
        return bits == 64 ? "double" : "float";
    bool is_signed = type_family(numeric) == FAMILY_SIGNED &&
                     !(numeric->kind == TYPE_ENUM && numeric->record->is_stored_unsigned);
    return arena_format(arena, "%sint%u_t", is_signed ? "" : "u", bits);
}

static const char *struct_in_c(Builder *b, const Record *record) {
    Packing packing = b->host->packing;
    host_structs_add(b->structs, record, packing, packing_suffix(packing));
    const HostStruct *host = map_get(&b->structs->by_record[packing], record);
    return arena_format(b->arena, "struct %s", host->name);
}

/* Where vectors have a stride, the last dimension takes in their padding. */
static const char *dimensions_in_c(const Builder *b, const Type *type) {
    Buffer text = {.arena = b->arena};
    bool fills_rows = is_in_cbuffer(b) && layout_has_rows(type);
    for (; type->kind == TYPE_ARRAY; type = type->element)
        buffer_print(&text, "[%u]", type->length);
    if (type->kind == TYPE_STRUCT)
        return buffer_text(&text);
    if (type->kind == TYPE_MATRIX)
        buffer_print(&text, "[%u]", layout_major_vector_count(type));
    uint32_t scalar = layout_scalar_size(type->numeric.scalar);
    if (fills_rows)
        buffer_print(&text, "[%u]", round_up(lane_count(type) * scalar, CBUFFER_ROW) / scalar);
    else if (type->kind == TYPE_VECTOR || type->kind == TYPE_MATRIX)
        buffer_print(&text, "[%u]", lane_count(type));
    return buffer_text(&text);
}

static void add_member(Builder *b, Piece piece) {
    const Type *leaf = type_without_arrays(piece.type);
    HostMember member = {
        .name = piece.owns_name ? piece.name : identifiers_take_like(&b->names, piece.name),
        .type =
            leaf->kind == TYPE_STRUCT ? struct_in_c(b, leaf->record) : scalar_in_c(b->arena, leaf),
        .dimensions = dimensions_in_c(b, piece.type),
        .source = piece.field->type,
        .is_part = piece.type != piece.field->type,
        .offset = piece.offset,
        .size = padded_size(b, piece.type),
        .alignment = layout_buffer_alignment(leaf),
        .bit_offset = piece.field->bit_offset,
        .bit_width = piece.field->bit_width,
    };
    VEC_PUSH(b->arena, b->host->members, member);
}

static void place(Builder *b, Piece piece, uint32_t limit);
static void place_fields(Builder *b, const Record *record, Piece whole, uint32_t limit);

static void place_last_apart(Builder *b, Piece piece, const Type *array, uint32_t limit) {
    Piece last = piece;
    last.type = array->element;
    if (array->length > 1) {
        last.name = arena_format(b->arena, "%s_last", piece.name);
        last.owns_name = false;
        last.offset += (array->length - 1) * layout_cbuffer_stride(piece.type);
        piece.type = type_array(b->structs->c, array->element, array->length - 1);
        add_member(b, piece);
    }
    place(b, last, limit);
}

/* A matrix comes apart as an array of its major vectors would. */
static const Type *as_array(Compiler *c, const Type *type) {
    if (type->kind == TYPE_ARRAY)
        return type;
    return type_array(c, type_vector(c, type->numeric.scalar, lane_count(type)),
                      layout_major_vector_count(type));
}

/* Its members end by `limit`. */
static void place(Builder *b, Piece piece, uint32_t limit) {
    if (piece.offset + padded_size(b, piece.type) <= limit) {
        add_member(b, piece);
    } else if (piece.type->kind == TYPE_STRUCT) {
        place_fields(b, piece.type->record, piece, limit);
    } else {
        place_last_apart(b, piece, as_array(b->structs->c, piece.type), limit);
    }
}

/* A struct's own members come before its base's, so that those which hide others keep their names.
 * `whole` has no name if it is the struct that is being built. */
static void gather(Builder *b, const Record *record, Piece whole, Pieces *pieces) {
    Pieces bases = {0};
    VEC_EACH (field, record->fields) {
        Piece piece = {whole.name, .type = field->type, .field = field};
        piece.offset =
            whole.offset + (is_in_cbuffer(b) ? field->cbuffer_offset : field->buffer_offset);
        if (field->is_base)
            VEC_PUSH(b->arena, bases, piece);
        if (!field->name || type_without_arrays(field->type)->kind == TYPE_OBJECT ||
            !exact_size(b, field->type))
            continue;
        piece.name = whole.name ? arena_format(b->arena, "%s_%s", whole.name, field->name->text)
                                : field->name->text;
        piece.owns_name = identifiers_take(&b->names, piece.name);
        VEC_PUSH(b->arena, *pieces, piece);
    }
    VEC_EACH (base, bases)
        gather(b, base->type->record, *base, pieces);
}

static int compare_pieces(const void *left, const void *right) {
    const Piece *a = left, *b = right;
    return (a->offset > b->offset) - (a->offset < b->offset);
}

/* The start of the next piece that is clear of this one. */
static uint32_t limit_of(const Builder *b, Pieces pieces, const Piece *piece, uint32_t limit) {
    uint32_t end = piece->offset + exact_size(b, piece->type);
    for (const Piece *later = piece + 1; later < pieces.items + pieces.count; later++)
        if (later->offset >= end)
            return later->offset;
    return limit;
}

static void place_fields(Builder *b, const Record *record, Piece whole, uint32_t limit) {
    Pieces pieces = {0};
    gather(b, record, whole, &pieces);
    VEC_SORT(b->arena, pieces, compare_pieces);
    VEC_EACH (piece, pieces)
        place(b, *piece, limit_of(b, pieces, piece, limit));
}

static int compare_members(const void *left, const void *right) {
    const HostMember *a = left, *b = right;
    return (a->offset > b->offset) - (a->offset < b->offset);
}

void host_structs_add(HostStructs *structs, const Record *record, Packing packing,
                      const char *suffix) {
    Arena *arena = &structs->c->arena;
    uint32_t size = packing == PACKING_CBUFFER ? round_up(record->cbuffer_size, CBUFFER_ROW)
                                               : record->buffer_size;
    if (!size || map_get(&structs->by_record[packing], record))
        return;
    const char *name = arena_format(arena, "%s%s%s", structs->c->options->struct_prefix,
                                    identifier_characters(arena, record->name->text), suffix);
    HostStruct *host = *map_slot(arena, &structs->by_record[packing], record) =
        NEW(arena, HostStruct);
    *host = (HostStruct){identifiers_take_like(&structs->names, name), record, packing, size};
    Builder builder = {structs, arena, host, {arena}};
    identifiers_take(&builder.names, host->name); /* C++ keeps it for the constructor */
    place_fields(&builder, record, (Piece){0}, size);
    VEC_SORT(arena, host->members, compare_members); /* parts may overlap later members */
    VEC_PUSH(arena, structs->all, host);
}
