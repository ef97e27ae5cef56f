#include "codegen/emit/place.h"

#include "codegen/builder/simplify.h"
#include "codegen/builder/ssa.h"
#include "codegen/emit/variable.h"
#include "model/layout.h"

Place *place_copy(Emitter *e, Place place) {
    return arena_copy(&e->c->arena, &place, sizeof place);
}

static LLVMValueRef add_scaled(Builder *b, LLVMValueRef sum, LLVMValueRef index, uint32_t scale) {
    LLVMValueRef term = build_binary(b, LLVMMul, index, const_i32(b, scale));
    return sum ? build_binary(b, LLVMAdd, sum, term) : term;
}

/* The constant in `i + 1` is kept apart, so that neighbouring accesses share the product. */
static void offset_add(Builder *b, Offset *offset, LLVMValueRef index, uint32_t scale) {
    WithConstant split = split_constant(index);
    if (split.opcode == LLVMAdd) {
        offset_add(b, offset, split.constant, scale);
        index = split.variable;
    }
    if (ir_is_int(index))
        offset->constant += scale * (uint32_t)LLVMConstIntGetZExtValue(index);
    else
        offset->variable = add_scaled(b, offset->variable, index, scale);
}

static void offset_scale(Builder *b, Offset *offset, uint32_t factor) {
    offset->constant *= factor;
    if (offset->variable)
        offset->variable = add_scaled(b, NULL, offset->variable, factor);
}

LLVMValueRef offset_value(Builder *b, Offset offset, uint32_t extra) {
    LLVMValueRef constant = const_i32(b, offset.constant + extra);
    return offset.variable ? build_binary(b, LLVMAdd, offset.variable, constant) : constant;
}

/* A cbuffer is addressed by rows, and `bytes` is a whole number of them. */
static void advance_uniform(Builder *b, Place *place, LLVMValueRef index, uint32_t bytes) {
    if (ir_is_int(index))
        offset_add(b, &place->at, index, bytes);
    else if (bytes)
        place->at.variable = add_scaled(b, place->at.variable, index, bytes / CBUFFER_ROW);
}

uint32_t place_lane(const Place *place, uint32_t index) {
    if (place->lanes)
        return place->lanes[index];
    if (place->kind != PLACE_UNIFORM && place->kind != PLACE_BUFFER)
        return index;
    const Type *type = place->type;
    uint32_t size = layout_scalar_size(type->numeric.scalar);
    if (type->kind != TYPE_MATRIX)
        return index * size;
    uint32_t row = index / type->numeric.columns, column = index % type->numeric.columns;
    uint32_t stride = place->kind == PLACE_UNIFORM
                          ? layout_cbuffer_stride(type)
                          : size * (type->row_major ? type->numeric.columns : type->numeric.rows);
    return type->row_major ? row * stride + column * size : column * stride + row * size;
}

/* In group-shared memory the scalars of a vector or matrix lie side by side in its first column,
 * so that a thread can write one that it picks at run time and leave the others alone. */
Place place_as(Emitter *e, Place place, const Type *type) {
    place.type = type;
    if (!type_is_numeric(type))
        return place;
    place.extent = scalars_in(e, type);
    if (place_is_shared(&place))
        offset_scale(e->b, &place.at, place.extent);
    return place;
}

static Place new_choice(Emitter *e, LLVMValueRef selector, uint32_t count, const Type *type) {
    return (Place){PLACE_CHOICE, .type = type, .selector = selector,
                   .options = NEW_ARRAY(&e->c->arena, Place, count), .option_count = count};
}

/* Takes a step, an expression of `option`, from each option of a choice. */
#define RETURN_IF_CHOICE(e, place, result_type, step)                                        \
    if ((place)->kind == PLACE_CHOICE) {                                                     \
        Place choice = new_choice(e, (place)->selector, (place)->option_count, result_type); \
        for (uint32_t at = 0; at < choice.option_count; at++) {                              \
            const Place *option = &(place)->options[at];                                     \
            choice.options[at] = step;                                                       \
        }                                                                                    \
        return choice;                                                                       \
    }

Place place_field_storage(Emitter *e, const Place *structure, const Field *field) {
    const Type *type = field_storage_type(e, field);
    RETURN_IF_CHOICE(e, structure, type, place_field_storage(e, option, field))
    Place part = *structure;
    const Counts *before = &shape_of(e, part.type)->fields[field - part.type->record->fields.items];
    part.is_precise |= field->is_precise;
    switch (part.kind) {
    case PLACE_VALUE: part.scalars += before->scalars; break;
    case PLACE_VIEW: part.cells += before->scalars; break;
    case PLACE_VARIABLE: part.columns += before->columns; break;
    case PLACE_BUFFER: part.at.constant += field->buffer_offset; break;
    case PLACE_TEXEL: part.at.constant += before->scalars; break;
    case PLACE_UNIFORM:
        part.at.constant += field->cbuffer_offset;
        if (part.resources)
            part.resources += before->resources;
        break;
    case PLACE_CHOICE:
    case PLACE_LANE:
    case PLACE_BITFIELD: break;
    }
    return place_as(e, part, type);
}

Place place_field(Emitter *e, const Place *structure, const Field *field) {
    Place part = place_field_storage(e, structure, field);
    if (!field->is_bitfield)
        return part;
    return (Place){PLACE_BITFIELD, .type = field->type, .storage = place_copy(e, part),
                   .field = field};
}

static Place choose_by_index(Emitter *e, const Place *place, LLVMValueRef index, uint32_t count,
                             const Type *type) {
    Place choice = new_choice(e, index, count, type);
    for (uint32_t i = 0; i < count; i++)
        choice.options[i] = place_index(e, place, const_i32(e->b, i), type);
    return choice;
}

/* An index that is out of range may give any element of a value. */
static uint32_t index_within(LLVMValueRef constant, uint32_t count) {
    uint64_t index = LLVMConstIntGetZExtValue(constant);
    return index < count ? (uint32_t)index : 0;
}

enum { PACKED_LANES = 4 };

Place place_cast(Emitter *e, const Place *place, const Type *type) {
    const Type *from = place->type;
    if (place->kind != PLACE_UNIFORM || from->kind != TYPE_ARRAY || type->kind != TYPE_ARRAY ||
        type->element->kind != TYPE_SCALAR ||
        from->element->plain != type_vector(e->c, type->element->numeric.scalar, PACKED_LANES))
        return place_of_value(emit_convert(e, place_load(e, place), type));
    Place packed = *place;
    packed.type = type;
    packed.is_packed = true;
    return packed;
}

static Place packed_element(Emitter *e, const Place *array, LLVMValueRef index) {
    Builder *b = e->b;
    const Type *scalar = array->type->element;
    const Type *vector = type_vector(e->c, scalar->numeric.scalar, PACKED_LANES);
    LLVMValueRef lanes = const_i32(b, PACKED_LANES);
    Place rows = *array;
    rows.type = type_array(e->c, vector, (array->type->length + PACKED_LANES - 1) / PACKED_LANES);
    rows.is_packed = false;
    Place row = place_index(e, &rows, build_binary(b, LLVMUDiv, index, lanes), vector);
    return place_index(e, &row, build_binary(b, LLVMURem, index, lanes), scalar);
}

static Place array_element(Emitter *e, const Place *array, LLVMValueRef index) {
    if (array->is_packed)
        return packed_element(e, array, index);
    Builder *b = e->b;
    const Type *type = array->type->element;
    uint32_t length = array->type->length;
    bool repeats_resources = type->holds.objects && type_without_arrays(type)->kind == TYPE_STRUCT;
    if (!ir_is_int(index) && array->kind == PLACE_VALUE) {
        Place copy = variable_holding(e, NULL, (Value){array->type, array->scalars});
        return array_element(e, &copy, index);
    }
    if (!ir_is_int(index) && (array->kind == PLACE_TEXEL || array->kind == PLACE_VIEW ||
                              (array->kind == PLACE_UNIFORM && repeats_resources)))
        return choose_by_index(e, array, index, length, type);

    Place part = *array;
    if (part.kind == PLACE_VALUE) {
        part.scalars += (size_t)index_within(index, length) * scalars_in(e, type);
    } else if (part.kind == PLACE_VIEW) {
        part.cells += (size_t)index_within(index, length) * scalars_in(e, type);
    } else if (part.kind == PLACE_TEXEL) {
        part.at.constant += index_within(index, length) * scalars_in(e, type);
    } else if (part.kind == PLACE_VARIABLE) {
        offset_scale(b, &part.at, length);
        offset_add(b, &part.at, index, 1);
    } else if (part.kind == PLACE_BUFFER) {
        offset_add(b, &part.at, index, layout_buffer_size(type));
    } else if (type_without_arrays(type)->kind == TYPE_OBJECT) {
        offset_scale(b, &part.element, length);
        offset_add(b, &part.element, index, 1);
    } else {
        advance_uniform(b, &part, index, layout_cbuffer_stride(array->type));
        if (repeats_resources && part.resources)
            part.resources +=
                (size_t)index_within(index, length) * shape_of(e, type)->counts.resources;
    }
    return place_as(e, part, type);
}

/* The scalars from `first` on, or if `lanes` is given those that it names. */
static Place some_lanes(Emitter *e, const Place *place, const uint8_t *lanes, uint32_t first,
                        const Type *type) {
    uint32_t count = scalars_in(e, type);
    uint32_t *chosen = NEW_ARRAY(&e->c->arena, uint32_t, count);
    for (uint32_t i = 0; i < count; i++)
        chosen[i] = place_lane(place, lanes ? lanes[i] : first + i);
    Place part = *place;
    part.type = type;
    part.lanes = chosen;
    return part;
}

/* How far apart the rows or components lie, or 0 if a swizzle has made that uneven. */
static uint32_t even_stride(const Place *place, uint32_t count, uint32_t width) {
    uint32_t first = place_lane(place, 0), second = place_lane(place, width);
    for (uint32_t i = 2; i < count; i++)
        if (place_lane(place, i * width) != first + i * (second - first))
            return 0;
    return second > first ? second - first : 0;
}

/* A row or component in memory, whose address the index changes. */
static Place addressed_lanes(Emitter *e, const Place *place, LLVMValueRef index, uint32_t count,
                             const Type *type) {
    Builder *b = e->b;
    uint32_t width = scalars_in(e, type), stride = even_stride(place, count, width);
    Place part = some_lanes(e, place, NULL, 0, type);
    if (stride) {
        offset_add(b, &part.at, index, stride);
    } else {
        LLVMValueRef lane = const_i32(b, place_lane(place, 0));
        for (uint32_t i = 1; i < count; i++)
            lane = build_select(b, build_icmp(b, LLVMIntEQ, index, const_i32(b, i)),
                                const_i32(b, place_lane(place, i)), lane);
        offset_add(b, &part.at, lane, 1);
        part.lanes = NEW(&e->c->arena, uint32_t);
    }
    part.extent = part.lanes[width - 1] / layout_scalar_size(type->numeric.scalar) + 1;
    return part;
}

static Place long_vector_lane(Emitter *e, const Place *vector, LLVMValueRef index,
                              const Type *type) {
    if (vector->kind != PLACE_BUFFER)
        return (Place){
            PLACE_LANE,   .is_fixed = vector->is_fixed,      .is_precise = vector->is_precise,
            .type = type, .storage = place_copy(e, *vector), .lane = index};
    Place part = *vector;
    offset_add(e->b, &part.at, index, layout_scalar_size(type->numeric.scalar));
    return place_as(e, part, type);
}

Place place_index(Emitter *e, const Place *place, LLVMValueRef index, const Type *type) {
    RETURN_IF_CHOICE(e, place, type, place_index(e, option, index, type))
    if (place->copied_in && !ir_is_int(index)) { /* the index may be valid only here */
        Place here = *place;
        here.copied_in = NULL;
        return place_index(e, &here, index, type);
    }
    if (place->type->kind == TYPE_ARRAY)
        return array_element(e, place, index);
    if (type_is_long_vector(place->type))
        return long_vector_lane(e, place, index, type);
    uint32_t width = scalars_in(e, type), count = scalars_in(e, place->type) / width;
    if (ir_is_int(index) || count == 1)
        return some_lanes(e, place, NULL, count == 1 ? 0 : index_within(index, count) * width,
                          type);
    if (place->kind == PLACE_BUFFER || place_is_shared(place))
        return addressed_lanes(e, place, index, count, type);
    uint32_t stride = place->kind == PLACE_UNIFORM ? even_stride(place, count, width) : 0;
    if (!stride || stride % CBUFFER_ROW)
        return choose_by_index(e, place, index, count, type);
    Place row = some_lanes(e, place, NULL, 0, type);
    advance_uniform(e->b, &row, index, stride);
    return row;
}

Place place_swizzle(Emitter *e, const Place *place, const uint8_t *lanes, const Type *type) {
    RETURN_IF_CHOICE(e, place, type, place_swizzle(e, option, lanes, type))
    return some_lanes(e, place, lanes, 0, type);
}

/* Adds the scalars of a place to the cells of a view, until there are no more to fill. */
static Place *fill_cells(Emitter *e, const Place *place, Place *next, const Place *end) {
    const Type *type = place->type;
    if (!type_is_aggregate(type)) {
        for (uint8_t lane = 0; lane < type->scalar_count && next < end; lane++)
            *next++ = place_swizzle(e, place, &lane, type_scalar(e->c, type->numeric.scalar));
        return next;
    }
    bool is_array = type->kind == TYPE_ARRAY;
    uint32_t count = is_array ? type->length : type->record->fields.count;
    for (uint32_t i = 0; i < count && next < end; i++) {
        Place part = is_array ? place_index(e, place, const_i32(e->b, i), type->element)
                              : place_field(e, place, &type->record->fields.items[i]);
        next = fill_cells(e, &part, next, end);
    }
    return next;
}

Place place_view(Emitter *e, const Place *place, const Type *type) {
    value_check_size(e, type);
    Place *cells = NEW_ARRAY(&e->c->arena, Place, type->scalar_count);
    if (type->kind != TYPE_MATRIX)
        fill_cells(e, place, cells, cells + type->scalar_count);
    for (uint32_t row = 0; type->kind == TYPE_MATRIX && row < type->numeric.rows; row++) {
        Place whole_row =
            place_index(e, place, const_i32(e->b, row),
                        type_vector(e->c, type->numeric.scalar, place->type->numeric.columns));
        Place *first = cells + (size_t)row * type->numeric.columns;
        fill_cells(e, &whole_row, first, first + type->numeric.columns);
    }
    return place_as(e, (Place){PLACE_VIEW, .cells = cells}, type);
}
